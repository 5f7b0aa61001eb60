//! The first layer: cuts a text into lines, takes the markup off each, and measures what is left.

pub(super) mod alphabet;
pub(super) mod line;
pub(super) mod markup;
pub(super) mod numbers;
pub(super) mod repairs;
pub(super) mod sheet;
pub(super) mod split;
pub(super) mod symbols;
mod syntax;
pub(super) mod words;
