//! Which view takes the files that are opened.

use crate::open::{Kind, kind};
use crate::web::browser::files::{Content, OpenedFile};
use crate::web::saved::Tab;

const NUMBER: &str = "That is a number, not a maze, so nothing was opened. To check an answer, \
                      paste it into Check my answer on Solve.";

/// The view for `files` that arrive while `current` is on show, or why there is none.
pub(super) fn view_for(files: &[OpenedFile], current: Tab) -> Result<Tab, &'static str> {
    let mut kinds = files.iter().map(|file| match &file.content {
        Content::Bytes(bytes) => kind(bytes),
        Content::Large(_) | Content::Refused(_) => Kind::Maze,
    });
    // Among mazes, another kind of file keeps its place in the list, and is named there.
    let mut is_for_learn = false;
    let has_maze = kinds.any(|kind| {
        is_for_learn |= matches!(kind, Kind::World | Kind::Table);
        kind == Kind::Maze
    });
    match (has_maze, is_for_learn) {
        (true, _) if current != Tab::Teach && files.iter().any(OpenedFile::is_picture) => {
            Ok(Tab::Picture)
        }
        (true, _) if matches!(current, Tab::Test | Tab::Picture) => Ok(Tab::Solve),
        (true, _) => Ok(current),
        (false, true) => Ok(Tab::Learn),
        (false, false) => Err(NUMBER),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::Setup;

    #[test]
    fn worlds_go_to_learn_numbers_nowhere_and_mazes_stay() {
        let world = Setup::default().world.to_file();
        let view = |texts: &[&str]| {
            let files = texts.iter().map(|text| OpenedFile::from_text("", text));
            view_for(&files.collect::<Vec<_>>(), Tab::Play)
        };
        assert_eq!(view(&[&world]), Ok(Tab::Learn));
        assert_eq!(view(&["1076"]), Err(NUMBER));
        assert_eq!(view(&["1076", &world, "S1G"]), Ok(Tab::Play));
    }
}
