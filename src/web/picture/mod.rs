//! Summaries that the worker prepares so that drawing costs what is on screen, not what the
//! maze holds.

mod overview;
mod trail;

pub(crate) use overview::{Mask, Overview};
pub(crate) use trail::Trail;
