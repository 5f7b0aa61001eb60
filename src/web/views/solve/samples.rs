//! The mazes that come with the app.

use super::shelf::File;
use crate::web::browser::files::OpenedFile;

macro_rules! sample {
    ($name:literal) => {
        (
            $name,
            include_str!(concat!("../../../../static/samples/", $name)),
        )
    };
}

/// Names and texts.
pub(super) const ALL: [(&str, &str); 4] = [
    sample!("maze_7x7.txt"),
    sample!("maze_11x11.txt"),
    sample!("maze_31x31.txt"),
    sample!("generated_101x101.txt"),
];

pub(super) fn file(&(name, text): &(&str, &str)) -> File {
    OpenedFile::from_text(name, text).into()
}

/// The one that a first visit opens with.
pub(super) fn first() -> File {
    file(&ALL[2])
}
