//! The parts of the side panel that are always there. Each reads the shelf and sends requests.

pub(super) mod list;
pub(super) mod problems;
pub(super) mod result;
pub(super) mod rules;
pub(super) mod symbols;
