//! A gridworld: what each cell is, what entering it pays, and how moves go astray.

use serde::{Deserialize, Serialize};

use crate::grid::{Grid, Pos};
use crate::maze::{Maze, WALL};

/// The most cells along either side of a world.
pub(crate) const MAX_SIDE: u32 = 40;

/// The largest size of a reward or an initial value. It keeps every sum finite.
pub(super) const MAX_REWARD: f64 = 1e6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Terrain {
    #[default]
    Floor,
    Wall,
    /// Ends the episode in success.
    Goal,
    /// Ends the episode where the world says that traps do.
    Trap,
    /// Sends the robot to the start, and the episode goes on.
    Cliff,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tile {
    pub(crate) terrain: Terrain,
    /// Paid for each step that ends here.
    pub(crate) reward: f64,
}

/// The parts of a world, not yet checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub(crate) width: u32,
    /// In reading order.
    pub(crate) tiles: Vec<Tile>,
    pub(crate) start: usize,
    /// For each column, how many cells it pushes a robot that leaves it upward.
    pub(crate) wind: Vec<u8>,
    /// The chance of going to each side instead of ahead.
    pub(crate) slip: f64,
    pub(crate) traps_end: bool,
    pub(crate) discount: f64,
}

/// A checked [`Plan`], which it derefs to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Plan")]
pub(crate) struct World(Plan);

impl Tile {
    pub(crate) const fn new(terrain: Terrain, reward: f64) -> Self {
        Self { terrain, reward }
    }
}

impl Plan {
    /// All floor, starting at the top left, without wind or slips.
    pub(crate) fn open(width: u32, height: u32, reward: f64, discount: f64) -> Self {
        Self {
            width,
            tiles: vec![Tile::new(Terrain::Floor, reward); (width * height) as usize],
            start: 0,
            wind: vec![0; width as usize],
            slip: 0.0,
            traps_end: false,
            discount,
        }
    }

    /// Takes on the rules of Gymnasium's FrozenLake.
    pub(super) fn freeze(&mut self) {
        (self.slip, self.traps_end, self.discount) = (1.0 / 3.0, true, 0.99);
    }

    /// Takes on the slip, discount and endings of `other`.
    pub(crate) fn take_rules_of(&mut self, other: &Self) {
        (self.slip, self.traps_end, self.discount) = (other.slip, other.traps_end, other.discount);
    }

    pub(crate) fn height(&self) -> u32 {
        self.tiles.len() as u32 / self.width
    }

    pub(crate) fn pos(&self, cell: usize) -> Pos {
        Pos::new(cell as u32 % self.width, cell as u32 / self.width)
    }

    pub(crate) fn cell(&self, pos: Pos) -> Option<usize> {
        (pos.x < self.width && pos.y < self.height()).then(|| (pos.y * self.width + pos.x) as usize)
    }

    /// Whether entering `cell` ends the episode.
    pub(crate) fn ends_at(&self, cell: usize) -> bool {
        let terrain = self.tiles[cell].terrain;
        terrain == Terrain::Goal || terrain == Terrain::Trap && self.traps_end
    }

    /// Whether the robot can stand in `cell` and act. All other cells are worth 0.
    pub(crate) fn acts_in(&self, cell: usize) -> bool {
        matches!(self.tiles[cell].terrain, Terrain::Floor | Terrain::Trap) && !self.ends_at(cell)
    }

    /// The cells in which the robot can act.
    pub(crate) fn states(&self) -> impl Iterator<Item = usize> {
        (0..self.tiles.len()).filter(|&cell| self.acts_in(cell))
    }
}

impl TryFrom<Plan> for World {
    type Error = &'static str;

    fn try_from(plan: Plan) -> Result<Self, Self::Error> {
        let sides = 1..=MAX_SIDE;
        let is_floor = |tile: &Tile| tile.terrain == Terrain::Floor;
        let is_modest = |tile: &Tile| tile.reward.abs() <= MAX_REWARD;
        if !sides.contains(&plan.width)
            || !sides.contains(&plan.height())
            || !plan.tiles.len().is_multiple_of(plan.width as usize)
        {
            Err("A world is a rectangle of 1 to 40 cells a side.")
        } else if !plan.tiles.get(plan.start).is_some_and(is_floor) {
            Err("The start must be on plain floor. Move it first.")
        } else if !plan.tiles.iter().all(is_modest) {
            Err("A reward must be a number from -1,000,000 to 1,000,000.")
        } else if plan.wind.len() != plan.width as usize {
            Err("The wind needs one whole number for each column.")
        } else if !(0.0..=0.5).contains(&plan.slip) {
            Err("The slip to each side must be a number from 0 to 0.5.")
        } else if !(0.0..=1.0).contains(&plan.discount) {
            Err("The discount must be a number from 0 to 1.")
        } else {
            Ok(Self(plan))
        }
    }
}

impl std::ops::Deref for World {
    type Target = Plan;

    fn deref(&self) -> &Plan {
        &self.0
    }
}

impl World {
    /// A copy of its parts.
    pub(super) fn plan(&self) -> Plan {
        self.0.clone()
    }

    /// This world after `edit`, if that leaves it valid.
    pub(crate) fn edited(&self, edit: impl FnOnce(&mut Plan)) -> Result<Self, &'static str> {
        let mut plan = self.plan();
        edit(&mut plan);
        plan.try_into()
    }

    /// This world cut or extended at the right and the bottom. New cells are like the start's.
    pub(crate) fn resized(&self, width: u32, height: u32) -> Result<Self, &'static str> {
        if !(1..=MAX_SIDE).contains(&width) || !(1..=MAX_SIDE).contains(&height) {
            return Err("A side must be a whole number from 1 to 40.");
        }
        let grid = Grid::filled(width, height, ());
        let start = self.pos(self.start);
        if !grid.contains(start) {
            return Err("That size would cut off the start. Move it first.");
        }
        let tile = |pos| self.tiles[self.cell(pos).unwrap_or(self.start)];
        self.edited(|plan| {
            plan.width = width;
            plan.tiles = grid.positions().map(tile).collect();
            plan.start = grid.index_of(start);
            plan.wind.resize(width as usize, 0);
        })
    }

    /// The maze as a world in which each move costs 1, so the best path is a shortest one in 4
    /// directions. Coins play no part.
    pub(crate) fn from_maze(maze: &Maze) -> Result<Self, String> {
        let (width, height) = (maze.blocks().width(), maze.blocks().height());
        if width.max(height) > MAX_SIDE {
            return Err(format!(
                "Learn takes up to {MAX_SIDE} x {MAX_SIDE} cells, walls included; this maze has \
                 {width} x {height}."
            ));
        }
        let (start, goals) = maze.ends().map_err(|error| error.to_string())?;
        let cell = |pos| maze.blocks().index_of(maze.block_of(pos));
        let mut plan = Plan::open(width, height, -1.0, 1.0);
        for (tile, &block) in plan.tiles.iter_mut().zip(maze.blocks().values()) {
            if block == WALL {
                *tile = Tile::new(Terrain::Wall, 0.0);
            }
        }
        if goals.contains(&start) {
            return Err("The maze starts at its goal, so there is nothing to learn.".to_owned());
        }
        for &goal in goals {
            plan.tiles[cell(goal)].terrain = Terrain::Goal;
        }
        plan.start = cell(start);
        Ok(plan.try_into()?)
    }

    /// A FrozenLake map under Gymnasium's rules. The maze has the holes as its walls.
    pub(crate) fn from_lake(maze: &Maze) -> Result<Self, String> {
        let frozen = |tile: &Tile| match tile.terrain {
            Terrain::Wall => Tile::new(Terrain::Trap, 0.0),
            Terrain::Goal => Tile::new(Terrain::Goal, 1.0),
            _ => Tile::default(),
        };
        let lake = Self::from_maze(maze)?.edited(|plan| {
            plan.tiles = plan.tiles.iter().map(frozen).collect();
            plan.freeze();
        });
        Ok(lake?)
    }
}
