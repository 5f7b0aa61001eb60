//! Which doubtful cells could change the answer.

use std::collections::VecDeque;

use super::scan::Scan;
use crate::grid::{Direction, Grid, Pos};
use crate::maze::{Layout, Maze, Rules, WALL};

const UNREACHED: u32 = u32::MAX;

impl Scan {
    /// Whether each symbol became one block of `maze`.
    pub(crate) fn is_aligned_with(&self, maze: &Maze) -> bool {
        let blocks = maze.blocks();
        (blocks.width(), blocks.height()) == (self.symbols.width(), self.symbols.height())
    }

    /// The doubtful cells that could change the answer for `maze`, which was read from this scan.
    /// It may name too many, but never too few. `is_shortest` says that fewer moves always win.
    pub(crate) fn decisive(&self, maze: &Maze, rules: Rules, is_shortest: bool) -> Vec<Pos> {
        let (mut doubtful, blocks) = (self.doubtful(), maze.blocks());
        if doubtful.is_empty() || !self.is_aligned_with(maze) {
            return doubtful;
        }
        let rules = if maze.layout() == Layout::Rooms {
            Rules::FOUR
        } else {
            rules
        };
        let maze = maze.to_blocks();
        let Ok((start, goals)) = maze.ends() else {
            return doubtful;
        };
        // What a symbol is follows from a cell that has it. An end or a stranger is `None`.
        let is_end = |pos| pos == start || maze.is_goal(pos);
        let mut is_wall = [None; 256];
        for pos in blocks.positions() {
            is_wall[usize::from(self.symbols[pos])] = (!is_end(pos)).then(|| blocks[pos] == WALL);
        }
        let rivals = |pos| match self.sighting(pos).rivals {
            [0, ..] | [.., 1..=u8::MAX] => vec![None],
            rivals => (rivals.into_iter().filter(|&it| it != 0))
                .map(|it| is_wall[usize::from(it)].or(it.is_ascii_digit().then_some(false)))
                .collect(),
        };
        let mut hopeful = blocks.clone();
        for &pos in &doubtful {
            if rivals(pos).iter().any(|&it| it != Some(true)) {
                hopeful[pos] = 0;
            }
        }
        let hopeful = Maze::new(hopeful, Layout::Blocks).expect("it has the size of a maze");
        let as_read = moves_from(&maze, rules, &[start]);
        let best = goals
            .iter()
            .map(|&it| as_read[it])
            .min()
            .filter(|_| is_shortest);
        let best = best.unwrap_or(UNREACHED).min(UNREACHED - 1);
        let from_start = moves_from(&hopeful, rules, &[start]);
        let to_goal = moves_from(&hopeful, rules, goals);
        let is_on_a_route = |pos| {
            from_start
                .get(pos)
                .is_some_and(|it| it.saturating_add(to_goal[pos]) <= best)
        };
        // Unless corners may be cut, a wall also bars the diagonals that pass it.
        let bars_diagonals = rules.directions().len() == 8 && rules != Rules::default();
        let is_on_border = |it: Pos| {
            Direction::STRAIGHT
                .iter()
                .any(|&way| !blocks.contains(it.toward(way)))
        };
        let has_openings_as_ends = !self.symbols.values().iter().any(|it| b"GEP".contains(it))
            || !self.symbols.values().iter().any(|it| b"SAO".contains(it));
        doubtful.retain(|&pos| {
            let mut beside = Direction::STRAIGHT.into_iter().map(|way| pos.toward(way));
            is_end(pos)
                || is_on_a_route(pos)
                || has_openings_as_ends && is_on_border(pos)
                || rivals(pos).contains(&None) && from_start[pos] <= best
                || bars_diagonals && beside.any(is_on_a_route)
        });
        doubtful
    }
}

/// The fewest moves from any of `sources` to each position.
fn moves_from(maze: &Maze, rules: Rules, sources: &[Pos]) -> Grid<u32> {
    let mut moves = Grid::filled(maze.width(), maze.height(), UNREACHED);
    let mut queue = VecDeque::from_iter(sources.iter().copied());
    sources.iter().for_each(|&it| moves[it] = 0);
    while let Some(pos) = queue.pop_front() {
        for (_, next) in maze.neighbours(pos, rules) {
            if moves[next] == UNREACHED {
                moves[next] = moves[pos] + 1;
                queue.push_back(next);
            }
        }
    }
    moves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::image::scan::{Sighting, Sightings};
    use crate::maze::generate::{Style, generate};
    use crate::maze::read::Choices;
    use crate::random::Random;
    use crate::solve::solve;

    fn scan_of(maze: &Maze) -> Scan {
        let (width, height) = (maze.width(), maze.height());
        let symbols = maze.to_text().replace('\n', "").into_bytes();
        let sure = Sighting {
            confidence: 100,
            ..Sighting::default()
        };
        Scan {
            symbols: Grid::from_values(width, height, symbols),
            sightings: Sightings::Text(Grid::filled(width, height, sure)),
            cut_off: Vec::new(),
            notes: Vec::new(),
        }
    }

    fn doubt(scan: &mut Scan, pos: Pos, rival: u8, look: u32) {
        if let Sightings::Text(all) = &mut scan.sightings {
            (all[pos].confidence, all[pos].rivals, all[pos].look) = (50, [rival, 0, 0, 0], look);
        }
    }

    #[test]
    fn doubts_that_are_called_harmless_never_change_the_answer() {
        let (random, mut harmless) = (&mut Random::new(1), 0);
        for seed in 0..400 {
            let style = random
                .pick(&[Style::Braided, Style::Open, Style::Prim])
                .unwrap();
            let (maze, rules) = (
                generate(11, 9, style, seed).unwrap(),
                Rules::DISTINCT[seed as usize % 4],
            );
            let mut scan = scan_of(&maze);
            let rival = |_| {
                (
                    Pos::new(random.below(11), random.below(9)),
                    random.pick(b"XX079G").unwrap(),
                )
            };
            let rivals = [0, 1].map(rival);
            rivals
                .iter()
                .for_each(|&(pos, rival)| doubt(&mut scan, pos, rival, 0));
            if rivals[0].0 == rivals[1].0 || !scan.decisive(&maze, rules, true).is_empty() {
                continue;
            }
            harmless += 1;
            let answer = |maze: &Maze| {
                solve(maze, rules)
                    .unwrap()
                    .map(|it| (it.moves(), it.coins()))
            };
            for changed in [&rivals[..1], &rivals[1..], &rivals] {
                let mut other = scan.clone();
                changed
                    .iter()
                    .for_each(|&(pos, rival)| other.symbols[pos] = rival);
                let other = other.reading(&Choices::default()).unwrap().maze;
                assert_eq!(answer(&other), answer(&maze), "seed {seed}");
            }
        }
        assert!(harmless > 40, "only {harmless} were called harmless");
    }

    #[test]
    fn a_correction_reaches_only_doubtful_look_alikes() {
        let mut scan = scan_of(&Maze::sketch("S8888/XXXXG"));
        for (x, look) in [(1, 7), (2, 7), (3, 9)] {
            doubt(&mut scan, Pos::new(x, 0), b'3', look);
        }
        assert_eq!(scan.correct(Pos::new(2, 0), b'3'), 2);
        assert_eq!(scan.text(), "S3388\nXXXXG\n");
        assert_eq!(scan.doubtful(), [Pos::new(3, 0)]);
    }
}
