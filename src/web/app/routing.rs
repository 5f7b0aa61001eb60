//! Which view takes the files that are opened.

use crate::open::{Kind, is_hand_in, kind, may_hold_python};
use crate::web::browser::files::{Content, OpenedFile};
use crate::web::saved::Tab;

const NUMBER: &str = "That is a number, not a maze, so nothing was opened. To check an answer, \
                      paste it into Check my answer on Solve.";

/// The view for `files` that arrive while `current` is on show, or why there is none.
pub(super) fn view_for(files: &[OpenedFile], current: Tab) -> Result<Tab, &'static str> {
    // A sheet can look like any table of numbers.
    if current == Tab::Teach {
        return Ok(current);
    }
    if has_program(files) {
        return Ok(Tab::Test);
    }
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
        (true, _) if files.iter().any(OpenedFile::is_picture) => Ok(Tab::Picture),
        // Test takes transcripts and answers, and passes mazes on.
        (_, false) if current == Tab::Test => Ok(Tab::Test),
        (true, _) if matches!(current, Tab::Test | Tab::Picture) => Ok(Tab::Solve),
        (true, _) => Ok(current),
        (false, true) => Ok(Tab::Learn),
        (false, false) => Err(NUMBER),
    }
}

fn has_program(files: &[OpenedFile]) -> bool {
    let is_pasted_code = |file: &OpenedFile| match &file.content {
        Content::Bytes(bytes) => str::from_utf8(bytes).is_ok_and(is_hand_in),
        Content::Large(_) | Content::Refused(_) => false,
    };
    files.iter().any(|file| may_hold_python(&file.name))
        || matches!(files, [it] if is_pasted_code(it))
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
        assert_eq!(view(&["import sys\nprint(sys.stdin)"]), Ok(Tab::Test));
        assert_eq!(view(&["1076", &world, "S1G"]), Ok(Tab::Play));
    }
}
