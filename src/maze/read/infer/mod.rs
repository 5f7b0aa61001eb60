//! Works out what no symbol says: the legend of an unknown alphabet, and ends that are not marked.

pub(super) mod ends;
pub(super) mod routes;
pub(super) mod shape;
pub(super) mod symbols;
pub(super) mod walls;
