//! Learners as students write them, with no code of the product's but its random numbers.

use crate::check::table::RobotMistake;
use crate::check::table::moves::Twist;
use crate::random::Random;

pub(crate) type Table = [[f64; 4]; 16];

#[derive(Clone, Debug)]
pub(crate) struct Student {
    seed: u64,
    mistake: Option<RobotMistake>,
    /// 0 stands for 1/n.
    rate: f64,
    /// At the first step and at the last.
    exploration: [f64; 2],
    pub(crate) discount: f64,
    pub(crate) traps_end: bool,
    /// If not 0, so many episodes of at most 100 steps instead of 5,000 steps.
    episodes: u32,
    /// The range of the initial values.
    initial: [f64; 2],
    /// What moves into the wall are set to, if they are never made.
    mask: Option<f64>,
    stops_at_the_end: bool,
    takes_first_best: bool,
    /// How far the goal and the traps are off.
    shift: i32,
    pub(super) twist: Option<Twist>,
}

fn chance(random: &mut Random) -> f64 {
    f64::from(random.below(1 << 30)) / f64::from(1 << 30)
}

fn moved(cell: usize, action: usize) -> usize {
    match action {
        0 if !cell.is_multiple_of(4) => cell - 1,
        1 if cell % 4 < 3 => cell + 1,
        2 if cell > 3 => cell - 4,
        3 if cell < 12 => cell + 4,
        _ => cell,
    }
}

impl Student {
    pub(crate) fn new(seed: u64, mistake: Option<RobotMistake>) -> Self {
        let it = &mut Random::new(seed ^ 0x5eed);
        let explorations = [
            [0.1; 2],
            [0.1; 2],
            [0.2; 2],
            [0.3; 2],
            [0.5; 2],
            [1.0, 0.01],
            [1.0, 0.1],
            [0.9, 0.2],
        ];
        let initials = [
            [0.0; 2],
            [0.0; 2],
            [0.0; 2],
            [0.0; 2],
            [0.0; 2],
            [0.0; 2],
            [0.0, 1.0],
            [-0.1, 0.1],
            [1.0; 2],
            [10.0; 2],
            [20.0; 2],
            [50.0; 2],
        ];
        let initial = it.pick(&initials).unwrap();
        let mask = it.pick(&[f64::NEG_INFINITY, -1e9, initial[0]]);
        Self {
            seed,
            mistake,
            twist: None,
            rate: it
                .pick(&[0.05, 0.1, 0.1, 0.1, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9, 0.0])
                .unwrap(),
            exploration: it.pick(&explorations).unwrap(),
            discount: it
                .pick(&[0.8, 0.85, 0.9, 0.9, 0.9, 0.95, 0.99, 1.0])
                .unwrap(),
            traps_end: it.below(3) == 0,
            episodes: it.pick(&[0, 0, 0, 0, 500, 1000]).unwrap(),
            initial,
            mask: mask.filter(|_| it.below(6) == 0),
            stops_at_the_end: it.below(2) == 0,
            takes_first_best: it.below(2) == 0,
            shift: it.pick(&[1, 1, 1, -1]).unwrap()
                * i32::from(mistake == Some(RobotMistake::CellsOffByOne)),
        }
    }

    fn allowed(&self, cell: usize) -> impl Iterator<Item = usize> {
        (0..4).filter(move |&action| self.mask.is_none() || moved(cell, action) != cell)
    }

    fn best(&self, table: &Table, cell: usize) -> f64 {
        self.allowed(cell)
            .map(|it| table[cell][it])
            .fold(f64::MIN, f64::max)
    }

    pub(crate) fn train(&self) -> Table {
        self.run().0
    }

    /// Whether the robot finds the goal more than twice. If not, no table can show its mistake.
    pub(crate) fn visits_goal(&self) -> bool {
        self.run().1 > 2
    }

    /// The table, and how often the goal was reached.
    fn run(&self) -> (Table, u32) {
        let random = &mut Random::new(self.seed);
        let makes = |mistake| self.mistake == Some(mistake);
        let [low, high] = self.initial;
        let mut table: Table = std::array::from_fn(|cell| {
            std::array::from_fn(|action| match self.mask {
                Some(mask) if moved(cell, action) == cell => mask,
                _ => low + (high - low) * chance(random),
            })
        });
        let mut tries = [[0.0; 4]; 16];
        let (mut cell, mut steps, mut episodes, mut age, mut goals) = (0, 0, 0, 0, 0);
        loop {
            let done = match self.episodes {
                0 => f64::from(steps) / 5000.0,
                all => f64::from(episodes) / f64::from(all),
            };
            if done >= 1.0 {
                return (table, goals);
            }
            let [first, last] = self.exploration;
            let explores = chance(random) < first + (last - first) * done;
            let top = self.best(&table, cell);
            let choices: Vec<usize> = self
                .allowed(cell)
                .filter(|&it| explores || table[cell][it] == top)
                .collect();
            let action = match self.takes_first_best && !explores {
                true => choices[0],
                false => random.pick(&choices).unwrap(),
            };
            let way = match random.below(10) {
                side @ (0 | 1) if !makes(RobotMistake::NoSlip) => {
                    ((action & 2) ^ 2) + side as usize
                }
                _ => action,
            };
            let next = match (self.twist, way) {
                (Some(Twist::RowsRunOn), 0) => cell.max(1) - 1,
                (Some(Twist::RowsRunOn), 1) => cell.min(14) + 1,
                (Some(Twist::EdgesJoin), 0 | 1) => cell / 4 * 4 + (cell + 3 + 2 * way) % 4,
                (Some(Twist::EdgesJoin), _) => (cell + 12 + 8 * (way - 2)) % 16,
                _ => moved(cell, way),
            };
            let (reward, ends) = match next as i32 + 1 - self.shift {
                12 => (20.0, !makes(RobotMistake::NoReset)),
                7 | 14 => (-10.0, self.traps_end),
                _ => (0.0, false),
            };
            goals += u32::from(reward > 0.0);
            let reward = match self.twist {
                Some(Twist::FreeTraps) => f64::max(reward, 0.0),
                Some(Twist::PayingTraps) => f64::abs(reward),
                Some(Twist::TrapsOnLeaving) if [6, 13].contains(&cell) => reward.max(0.0) - 10.0,
                Some(Twist::TrapsOnLeaving) => reward.max(0.0),
                _ => reward,
            };
            let is_blind = makes(RobotMistake::NoLookAhead) || ends && self.stops_at_the_end;
            let ahead = if is_blind {
                0.0
            } else {
                self.best(&table, next)
            };
            tries[cell][action] += 1.0;
            let rate = if self.rate > 0.0 {
                self.rate
            } else {
                1.0 / tries[cell][action]
            };
            table[cell][action] += rate * (reward + self.discount * ahead - table[cell][action]);
            (cell, steps, age) = (next, steps + 1, age + 1);
            if ends || self.episodes > 0 && age == 100 {
                (cell, episodes, age) = (0, episodes + 1, 0);
            }
        }
    }

    /// The cells of the greedy path, if it reaches the goal.
    pub(crate) fn path(&self, table: &Table) -> Option<Vec<usize>> {
        let mut path = vec![0];
        for _ in 0..16 {
            let cell = *path.last()?;
            let action = self
                .allowed(cell)
                .find(|&it| table[cell][it] == self.best(table, cell))?;
            path.push(moved(cell, action));
            match path.last() {
                Some(11) => return Some(path),
                Some(6 | 13) => return None,
                _ => {}
            }
        }
        None
    }
}
