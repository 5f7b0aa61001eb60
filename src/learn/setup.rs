//! Everything that decides a run, and the settings that suit each world.

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::examples::Example;
use super::settings::Settings;
use super::world::{Plan, Terrain, Tile, World};
use crate::maze::Maze;
use crate::maze::read::Format;

/// All that a run depends on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) world: World,
    pub(crate) settings: Settings,
    pub(crate) seed: u64,
}

/// Settings for the assignment's world that each make a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Preset {
    #[strum(message = "Default")]
    Default,
    #[strum(message = "Textbook α = ε = 0.1")]
    Textbook,
    #[strum(message = "Never risk a trap")]
    NeverRiskATrap,
}

impl Default for Setup {
    fn default() -> Self {
        Self::of_example(Example::Assignment)
    }
}

impl Setup {
    /// `world` with the default settings, unless it is like a maze: nothing slips and every move
    /// costs 1. Then one try of an action tells all, but the steps must grow with the cells.
    pub(crate) fn new(world: World) -> Self {
        let costs_one = |tile: &Tile| tile.terrain == Terrain::Wall || tile.reward == -1.0;
        let states = world.states().count() as u32;
        let settings = match world.slip == 0.0 && world.tiles.iter().all(costs_one) {
            true => Settings::constant((4 * states * states).next_multiple_of(5_000), 1.0, 0.1),
            false => Settings::default(),
        };
        Self {
            world,
            settings,
            seed: 1,
        }
    }

    /// The example with its book's settings, or else with enough steps to learn it.
    pub(crate) fn of_example(example: Example) -> Self {
        let world = example.world();
        let settings = match example {
            Example::Assignment => Settings::default(),
            Example::RussellNorvig => Settings::lasting(20_000, 5.0),
            Example::FrozenLake4 | Example::FrozenLake8 => lake_settings(&world),
            Example::Cliff | Example::Windy => Settings::constant(20_000, 0.5, 0.1),
        };
        Self {
            settings,
            ..Self::new(world)
        }
    }

    /// A maze that was read as `format`: a lake if it is a FrozenLake map.
    pub(crate) fn of_maze(maze: &Maze, format: Format) -> Result<Self, String> {
        match format {
            Format::FrozenLake => World::from_lake(maze).map(|lake| Self::usual(&lake)),
            _ => World::from_maze(maze).map(Self::new),
        }
    }

    /// What "Default" means for the map of `world`. Only an example has rules to go back to.
    fn usual(world: &World) -> Self {
        let mut setup = Self::new(world.clone());
        if let Some(example) = Example::behind(world) {
            setup = Self::of_example(example);
        } else if world.edited(Plan::freeze).as_ref() == Ok(world) {
            setup.settings = lake_settings(world);
        }
        setup
    }

    pub(crate) fn with_seed(&self, seed: u64) -> Self {
        Self {
            seed,
            ..self.clone()
        }
    }

    /// The example that this world is in every respect.
    pub(crate) fn example(&self) -> Option<Example> {
        Example::behind(&self.world).filter(|it| it.world() == self.world)
    }

    /// The cell to plot at first: 9 for the assignment, and otherwise the start.
    pub(crate) fn usual_cell(&self) -> usize {
        match Example::behind(&self.world) {
            Some(Example::Assignment) => 8,
            _ => self.world.start,
        }
    }
}

/// With a discount so near 1, the rate must stay high for longer.
fn lake_settings(lake: &World) -> Settings {
    let steps = match lake.tiles.len() as u32 {
        ..=16 => 200_000,
        cells => 1_000_000 * cells.div_ceil(64),
    };
    Settings::lasting(steps, 100.0)
}

impl Preset {
    /// The map and seed of `setup`, with everything else as this preset has it.
    pub(crate) fn applied_to(self, setup: &Setup) -> Setup {
        let mut applied = Setup::usual(&setup.world).with_seed(setup.seed);
        let steps = applied.settings.steps;
        match self {
            Self::Default => {}
            Self::Textbook => applied.settings = Settings::constant(steps, 0.1, 0.1),
            Self::NeverRiskATrap => {
                applied.settings = Settings::constant(steps.max(100_000), 0.1, 0.5);
                let undiscounted = applied.world.edited(|plan| plan.discount = 1.0);
                applied.world = undiscounted.unwrap_or(applied.world);
            }
        }
        applied
    }
}
