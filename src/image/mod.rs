//! Pixels to a maze.

mod error;
mod pixels;
mod scan;
mod text;

pub(crate) use error::PictureError;
pub(crate) use pixels::{Area, Pixels};
pub(crate) use scan::{Scan, Side, Sighting};
