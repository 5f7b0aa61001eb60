//! Pixels to a maze.
//!
//! [`read`] gives a [`Scan`]: the symbols of the maze's file, each with where it was seen and how
//! sure that is. `text` reads screenshots of text, and `drawn` reads drawings.

mod doubts;
mod drawn;
mod error;
mod header;
mod meaning;
mod pixels;
mod read;
mod scan;
mod text;

pub(crate) use error::PictureError;
pub(crate) use header::{check_file, is_picture};
pub(crate) use pixels::{Area, Pixels};
pub(crate) use read::{join, read};
pub(crate) use scan::{Scan, Sightings};
