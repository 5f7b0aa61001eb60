//! Screenshots of a maze's text.
//!
//! 1. `blobs` and `blocks` find evenly spaced lines of glyphs, and `lines` measures them.
//! 2. `lattice` finds the glyphs of monospaced text, and `flow` those of any other. The `network`
//!    names each from a patch of its `strip`.
//! 3. `trim` keeps the rows and columns that are written in one `alphabet`.
//! 4. `decide` compares each cell with the `likeness` of each symbol in the same picture. What
//!    lies under a `cover` is doubtful, and no guess adds to the `ends`.
//! 5. `edges` looks for signs that the maze goes on, and `join` puts parts together.

mod alphabet;
mod blobs;
mod blocks;
mod cover;
mod decide;
mod digit;
mod edges;
mod ends;
mod flow;
mod ink;
mod join;
mod lattice;
mod likeness;
mod lines;
mod network;
mod noise;
mod outline;
mod reading;
mod search;
mod sets;
mod strip;
mod table;
mod trim;
mod verdict;

pub(crate) use digit::digit_odds;
pub(crate) use join::join;
pub(crate) use search::read;
