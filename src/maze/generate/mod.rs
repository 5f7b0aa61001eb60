//! Seeded random coin mazes. Links store seeds, so the order of random draws must not change.

mod backtracker;
mod braided;
mod division;
mod kruskal;
mod open;
mod plan;
mod prim;
#[cfg(test)]
mod tests;
mod wilson;

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::{Layout, MAX_CELLS, Maze, WALL};
use crate::grid::Pos;
use crate::random::Random;
use plan::Plan;

/// How a generated maze is laid out. All but `Braided` and `Open` are perfect: with 4 directions,
/// exactly one route joins any two passages.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Style {
    /// Long winding corridors, from a depth-first walk.
    #[default]
    #[strum(message = "Backtracker")]
    Backtracker,
    /// Many short dead ends that spread from one point.
    #[strum(message = "Prim")]
    Prim,
    /// Many short dead ends with no centre.
    #[strum(message = "Kruskal")]
    Kruskal,
    /// No bias: every perfect maze is equally likely. A strip more than four times as long as it
    /// is wide is grown in stretches, which is only nearly so.
    #[strum(message = "Wilson")]
    Wilson,
    /// Long straight walls with one door each.
    #[strum(message = "Division")]
    Division,
    /// Corridors with loops in place of dead ends.
    #[strum(message = "Braided")]
    Braided,
    /// A field with scattered walls.
    #[strum(message = "Open")]
    Open,
}

/// Why no maze can be generated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum GenerateError {
    /// There is no room for both ends.
    #[error("A maze needs at least two cells, one for the start and one for the goal.")]
    TooSmall,
    /// There would be more than 8,192 x 8,192 cells.
    #[error("A maze can have at most 8,192 x 8,192 cells.")]
    TooLarge,
}

/// A maze of exactly `width` by `height` cells with 0 to 9 coins on each passage. The start is at
/// the top left and the goal at the bottom right, and a route joins them under any rules. A seed
/// gives the same maze on every platform.
///
/// ```
/// use maze_lab::{Rules, Style, generate, solve};
///
/// let maze = generate(40, 25, Style::Wilson, 7)?;
/// assert_eq!((maze.width(), maze.height()), (40, 25));
/// assert!(solve(&maze, Rules::default())?.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If there would be fewer than two cells, or more than 8,192 x 8,192.
pub fn generate(width: u32, height: u32, style: Style, seed: u64) -> Result<Maze, GenerateError> {
    generate_with_progress(width, height, style, seed, &mut |_| {})
}

/// As [`generate`], calling `progress` now and then with about how many cells are laid out.
pub(crate) fn generate_with_progress(
    width: u32,
    height: u32,
    style: Style,
    seed: u64,
    progress: &mut dyn FnMut(u32),
) -> Result<Maze, GenerateError> {
    match u64::from(width) * u64::from(height) {
        0 | 1 => return Err(GenerateError::TooSmall),
        cells if cells > MAX_CELLS => return Err(GenerateError::TooLarge),
        _ => {}
    }
    let random = &mut Random::new(seed);
    let mut carved = |carve: fn(&mut Plan, &mut Random)| {
        let mut plan = Plan::new(width, height, progress);
        carve(&mut plan, random);
        plan.into_blocks()
    };
    let mut blocks = match style {
        Style::Backtracker => carved(backtracker::carve),
        Style::Prim => carved(prim::carve),
        Style::Kruskal => carved(kruskal::carve),
        Style::Wilson => carved(wilson::carve),
        Style::Division => carved(division::carve),
        Style::Braided => carved(braided::carve),
        Style::Open => open::scatter(width, height, random),
    };
    for block in blocks.values_mut().iter_mut().filter(|it| **it != WALL) {
        *block = random.below(10) as u8;
    }
    let mut maze = Maze::new(blocks, Layout::Blocks).expect("the size was checked");
    maze.set_start(Pos::new(0, 0))
        .and_then(|()| maze.set_goal(Pos::new(width - 1, height - 1)))
        .expect("every style leaves these two corners open");
    progress(width * height);
    Ok(maze)
}
