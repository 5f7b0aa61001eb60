//! Why a picture gives no maze.

use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;
use crate::words::grouped;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub(crate) enum PictureError {
    #[error(
        "The picture has {} x {} pixels. The most that can be read is 8,192 x 8,192, or as many \
         in another shape.",
        grouped(.0),
        grouped(.1)
    )]
    TooLarge(u32, u32),
    #[error("The picture is damaged or cut short. Save or copy it again.")]
    Damaged,
    #[error(
        "No grid was found in the picture. Screenshots of a maze's text and rectangular drawn \
         mazes can be read; round, hexagonal and hand-drawn mazes and photographs cannot."
    )]
    NoGrid,
    #[error(
        "The picture's symbols are too small to read. Zoom in and take several screenshots that \
         overlap by a few rows, then open them together."
    )]
    TooSmall,
    /// Any other cause, in whole sentences.
    #[error("{0}")]
    Unreadable(String),
}

impl From<PictureError> for Refusal {
    fn from(error: PictureError) -> Self {
        Self::new(error)
    }
}
