//! What to make of the files that arrive in Test.

use std::rc::Rc;

use js_sys::Uint8Array;
use wasm_bindgen_futures::JsFuture;

use super::draft::Subject;
use crate::check::decode_console;
use crate::check::program::{TextFile, is_transcript};
use crate::open::{Kind, check_program_size, kind, may_hold_python, python_in, python_lines};
use crate::web::browser::files::{Content, OpenedFile};
use crate::web::worker::open::UNREADABLE;
use crate::words::counted;

/// A zip may hold a report and a video beside the code.
const MAX_ZIP_MEGABYTES: f64 = 200.0;

#[derive(Debug, PartialEq)]
pub(super) enum Opening {
    /// With notes on what was left out.
    Program(Vec<TextFile>, Vec<String>),
    Text(Subject, String),
    /// They are for Solve.
    Mazes,
}

/// The name of a file, and why nothing was opened.
pub(super) type Refused = (String, String);

/// Reads the large files that may hold Python, which the page leaves unread.
pub(super) async fn read_large(mut files: Vec<OpenedFile>) -> Vec<OpenedFile> {
    let mut room = MAX_ZIP_MEGABYTES * 1e6;
    for file in files.iter_mut().filter(|it| may_hold_python(&it.name)) {
        let Content::Large(blob) = &file.content else {
            continue;
        };
        room -= blob.size();
        file.content = match room >= 0.0 {
            true => JsFuture::from(blob.array_buffer()).await.map_or_else(
                |_| Content::Refused(UNREADABLE.to_owned()),
                |it| Content::Bytes(Uint8Array::new(&it).to_vec().into()),
            ),
            false => Content::Refused(format!(
                "Test reads up to {MAX_ZIP_MEGABYTES} MB at once. Drop only the Python files."
            )),
        };
    }
    files
}

/// `subject` is the one on show, which takes any text that is not plainly something else.
pub(super) fn sort(files: &[OpenedFile], subject: Subject) -> Result<Opening, Refused> {
    if files.iter().any(|it| may_hold_python(&it.name)) {
        return program(files);
    }
    let [file] = files else {
        return Ok(Opening::Mazes);
    };
    let Ok(bytes) = bytes_of(file) else {
        return Ok(Opening::Mazes);
    };
    let Ok(text) = decode_console(bytes).map(String::from) else {
        return Ok(Opening::Mazes);
    };
    Ok(if is_transcript(&text) && python_lines(&text) < 2 {
        Opening::Text(Subject::Transcript, text)
    } else if python_lines(&text) > 0 {
        let name = "program.py".to_owned();
        Opening::Program(vec![TextFile { name, text }], Vec::new())
    } else if subject != Subject::Program {
        Opening::Text(subject, text)
    } else if kind(bytes) == Kind::Number {
        Opening::Text(Subject::Answers, text)
    } else {
        Opening::Mazes
    })
}

fn bytes_of(file: &OpenedFile) -> Result<&Rc<[u8]>, String> {
    match &file.content {
        Content::Bytes(bytes) => Ok(bytes),
        Content::Large(_) => Err(UNREADABLE.to_owned()),
        Content::Refused(reason) => Err(reason.clone()),
    }
}

fn program(files: &[OpenedFile]) -> Result<Opening, Refused> {
    let (wanted, others): (Vec<_>, Vec<_>) = files.iter().partition(|it| may_hold_python(&it.name));
    let mut sources: Vec<TextFile> = Vec::new();
    for file in &wanted {
        let refused = |reason| (file.name.clone(), reason);
        let found = bytes_of(file).and_then(|bytes| python_in(&file.name, bytes));
        for source in found.map_err(refused)? {
            if sources.iter().any(|it| it.name == source.name) {
                let reason = format!(
                    "There are two files {}. Test takes one program.",
                    source.name
                );
                return Err(refused(reason));
            }
            sources.push(source);
            check_program_size(&sources).map_err(refused)?;
        }
    }
    let is_only_a_maze = |it: &TextFile| {
        python_lines(&it.text) == 0
            && matches!(&crate::read(it.text.as_bytes(), None)[..], [Ok(_), ..])
    };
    if sources.iter().all(is_only_a_maze) && wanted.iter().all(|it| it.name.ends_with(".py")) {
        return Ok(Opening::Mazes);
    }
    let note = (!others.is_empty()).then(|| {
        let count = counted(others.len(), "other file");
        format!("Left out {count}: the test gives the program mazes of its own.")
    });
    Ok(Opening::Program(sources, note.into_iter().collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorted(files: &[(&str, &str)], subject: Subject) -> Result<Opening, Refused> {
        let open = |&(name, text): &(&str, &str)| OpenedFile::from_text(name, text);
        sort(&files.iter().map(open).collect::<Vec<_>>(), subject)
    }

    #[test]
    fn a_program_is_taken_from_among_its_mazes() {
        let files = [("a.py", "1 / 0"), ("maze.txt", "S1G")];
        let Ok(Opening::Program(sources, notes)) = sorted(&files, Subject::Answers) else {
            panic!("no program");
        };
        assert_eq!((sources.len(), notes.len()), (1, 1));
        let twice = sorted(&[files[0], files[0]], Subject::Program).unwrap_err();
        assert!(twice.1.contains("two files a.py"));
    }

    #[test]
    fn a_maze_is_for_solve_even_in_a_python_file() {
        let list = "maze = [\n 'S12',\n 'X3X',\n '45G',\n]";
        for file in [("maze.txt", "S1\nXG"), ("maze.py", list)] {
            assert_eq!(sorted(&[file], Subject::Program), Ok(Opening::Mazes));
        }
    }

    #[test]
    fn a_console_may_have_colour_codes() {
        let console = [("console.txt", "X\x1b[32mO\x1b[0mX")];
        let opening = sorted(&console, Subject::Transcript);
        assert!(matches!(opening, Ok(Opening::Text(Subject::Transcript, _))));
    }

    #[test]
    fn pasted_text_is_code_or_else_for_the_subject_on_show() {
        let pasted = |text| sorted(&[("Pasted text", text)], Subject::Answers).unwrap();
        assert!(matches!(pasted("print(1)"), Opening::Program(..)));
        assert!(matches!(pasted("a: 4"), Opening::Text(Subject::Answers, _)));
    }
}
