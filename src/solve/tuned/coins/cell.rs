//! What the coin pass keeps of a cell.

/// A cell on a shortest route.
#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    /// Its word times 32, plus its bit there.
    pub(super) place: u32,
    /// Its index among the blocks.
    pub(super) block: u32,
    /// The fewest coins from the start to here, less some that every route collects.
    pub(super) coins: u32,
}
