//! Mazes that are drawn: a pixel a cell, enlarged blocks, or walls between rooms.
//!
//! `regions` proposes where the maze is and which shade is wall. For each proposal `inks` learns the
//! two colours, `lattice` finds the lines between cells, `cells` samples them and `outline` trims
//! the margin. `find` keeps the `candidate` that is most like a maze, and `marks` gives it ends.
//! `export` reads the page's own PNG instead.

mod candidate;
mod cells;
mod digits;
mod export;
mod find;
mod inks;
mod lattice;
mod marks;
mod outline;
mod patches;
mod regions;
#[cfg(test)]
mod tests;
mod theme;

pub(super) use export::read as read_export;
pub(super) use find::find;
pub(super) use regions::thresholds;
