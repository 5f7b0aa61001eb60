//! The mazes that come with the app.

use super::file::{File, Source};
use crate::maze::generate::Style;
use crate::web::browser::files::OpenedFile;
use crate::web::worker::solve::Recipe;

pub(crate) const NAMES: [&str; 4] = [
    "maze_7x7.txt",
    "maze_11x11.txt",
    "maze_31x31.txt",
    "generated_101x101.txt",
];

const TEXTS: [&str; 3] = [
    include_str!("../../../../../static/samples/maze_7x7.txt"),
    include_str!("../../../../../static/samples/maze_11x11.txt"),
    include_str!("../../../../../static/samples/maze_31x31.txt"),
];

/// The last sample, which is lighter to generate than to download.
const GENERATED: Recipe = Recipe {
    width: 101,
    height: 101,
    style: Style::Braided,
    seed: 1,
};

/// The one that a first visit opens with.
pub(crate) const FIRST: usize = 2;

pub(crate) fn file(index: usize) -> File {
    match TEXTS.get(index) {
        Some(text) => File {
            is_given: true,
            ..OpenedFile::from_text(NAMES[index], text).into()
        },
        None => File::new(NAMES[index].to_owned(), Source::Generated(GENERATED)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generated_sample_is_the_shipped_file() {
        let Recipe {
            width,
            height,
            style,
            seed,
        } = GENERATED;
        let text = crate::generate(width, height, style, seed)
            .unwrap()
            .to_text();
        assert_eq!(
            text,
            include_str!("../../../../../static/samples/generated_101x101.txt")
        );
    }
}
