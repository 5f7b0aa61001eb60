//! A Python program out of the files that were handed in.

use serde_json::Value;

use crate::archive;
use crate::check::program::TextFile;
use crate::text::decode;

const MAX_FILES: usize = 200;
const MAX_BYTES: usize = 1_000_000;

/// Whether a file of this name is Python, a notebook, or a zip that may hold them.
pub(crate) fn may_hold_python(name: &str) -> bool {
    is_source(name) || has_ending(name, "zip")
}

fn is_source(name: &str) -> bool {
    ["py", "pyw", "ipynb"].iter().any(|it| has_ending(name, it))
}

fn has_ending(name: &str, ending: &str) -> bool {
    let found = name.rsplit_once('.');
    found.is_some_and(|(_, it)| it.eq_ignore_ascii_case(ending))
}

/// How many lines of `text` only Python code would have. A maze written as a list has none.
pub(crate) fn python_lines(text: &str) -> usize {
    let is_code = |line: &&str| {
        let line = line.trim();
        match line.split([' ', '(']).next().unwrap_or("") {
            "def" | "class" | "for" | "while" | "if" | "with" => line.contains(':'),
            "from" => line.contains(" import "),
            "import" => !line.ends_with(';'),
            _ => line.contains("print(") || line.contains("input(") || line.contains("open("),
        }
    };
    text.lines().filter(is_code).count()
}

/// Whether `text` is a program for one of the assignments, each of which reads input or draws
/// lots. Other code may be only a wrapping for a maze.
pub(crate) fn is_hand_in(text: &str) -> bool {
    let signs = ["open(", "read_text(", "input(", "stdin", "random"];
    signs.iter().any(|it| text.contains(it)) && python_lines(text) > 1
}

/// The Python in one file: itself, a notebook's code, or all that a zip holds of both. An error is
/// a sentence about the file.
pub(crate) fn python_in(name: &str, bytes: &[u8]) -> Result<Vec<TextFile>, String> {
    if !archive::is_zip(bytes) && !has_ending(name, "zip") {
        return Ok(vec![source(name, bytes)?]);
    }
    let entries = archive::read(bytes, is_source).map_err(|error| error.to_string())?;
    let read = |it: &archive::Entry| {
        source(&it.path, &it.bytes).map_err(|error| format!("{}: {error}", it.path))
    };
    let mut files: Vec<TextFile> = entries.iter().map(read).collect::<Result<_, _>>()?;
    if files.is_empty() {
        return Err("The zip holds no Python file. To open other files, unpack it.".to_owned());
    }
    while let Some((folder, _)) = files[0].name.split_once('/') {
        let folder = format!("{folder}/");
        if !files.iter().all(|it| it.name.starts_with(&folder)) {
            break;
        }
        for file in &mut files {
            file.name.drain(..folder.len());
        }
    }
    Ok(files)
}

fn source(name: &str, bytes: &[u8]) -> Result<TextFile, String> {
    let text = decode(bytes).map_err(|error| error.to_string())?.text;
    Ok(match has_ending(name, "ipynb") {
        true => TextFile {
            name: format!("{name}.py"),
            text: notebook_code(&text).ok_or("This notebook is damaged.")?,
        },
        false => TextFile {
            name: name.to_owned(),
            text: text.into_owned(),
        },
    })
}

/// The code cells in order. Lines that are for Jupyter or Colab, not Python, do nothing.
fn notebook_code(json: &str) -> Option<String> {
    let notebook: Value = serde_json::from_str(json).ok()?;
    let cells = notebook["cells"].as_array()?.iter();
    let mut code = String::new();
    for cell in cells.filter(|cell| cell["cell_type"] == "code") {
        let text: String = match &cell["source"] {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            other => other.as_str()?.to_owned(),
        };
        for line in text.lines() {
            let (indent, rest) = line.split_at(line.len() - line.trim_start().len());
            // A continued expression may begin with `% n` or `!=`.
            let is_magic = rest.strip_prefix(['%', '!']).is_some_and(|command| {
                command.starts_with(|it: char| it.is_ascii_alphabetic() || it == '%')
            });
            let is_colab = ["from google.colab ", "drive.mount("].map(|it| rest.starts_with(it));
            let skip = is_magic || is_colab.contains(&true);
            code.extend([indent, if skip { "pass  # " } else { "" }, rest, "\n"]);
        }
        code.push('\n');
    }
    Some(code)
}

/// Refuses more than one program can be.
pub(crate) fn check_program_size(files: &[TextFile]) -> Result<(), String> {
    let bytes: usize = files.iter().map(|it| it.text.len()).sum();
    match files.len() <= MAX_FILES && bytes <= MAX_BYTES {
        true => Ok(()),
        false => Err(format!(
            "A program may have up to {MAX_FILES} files and {} MB of code.",
            MAX_BYTES / 1_000_000
        )),
    }
}

/// The file that is likeliest to be the one to run. Of equals, it is the first.
pub(crate) fn main_file(files: &[TextFile]) -> Option<&TextFile> {
    let likelihood = |file: &&TextFile| {
        let name = file.name.rsplit('/').next().unwrap_or("");
        let module = name.split('.').next().unwrap_or("");
        let is_imported = (files.iter()).any(|it| it.name != file.name && imports(it, module));
        let is_aside = module.starts_with("test") || ["__init__", "setup"].contains(&module);
        let uses_others = files.iter().any(|other| {
            let stem = other.name.rsplit(['/', '.']).nth(1);
            stem.is_some_and(|stem| other.name != file.name && imports(file, stem))
        });
        let is_named = module.trim_matches('_').eq_ignore_ascii_case("main");
        let prints = file.text.contains("print(");
        (!is_aside, is_named, !is_imported, uses_others, prints)
    };
    files.iter().rev().max_by_key(likelihood)
}

fn imports(file: &TextFile, module: &str) -> bool {
    // Most files are settled here, without a look at their lines.
    let is_import = |line: &&str| line.starts_with("import ") || line.starts_with("from ");
    let lines = file.text.lines().map(str::trim_start).filter(is_import);
    file.text.contains(module)
        && lines
            .flat_map(|line| line.split([' ', ',', '.']))
            .any(|word| word == module)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn main_of(files: &[(&str, &str)]) -> String {
        let files = python_in("a.zip", &archive::write(files.iter().copied())).unwrap();
        main_file(&files).unwrap().name.clone()
    }

    #[test]
    fn the_main_file_is_the_one_that_uses_the_others() {
        let (grid, run) = (("hw/grid.py", "print(1)"), ("hw/run.py", "import grid"));
        assert_eq!(main_of(&[grid, run, ("hw/report.pdf", "")]), "run.py");
        assert_eq!(
            main_of(&[grid, ("hw/test_it.py", "import grid")]),
            "grid.py"
        );
        assert_eq!(main_of(&[grid, run, ("x/Main.py", "")]), "x/Main.py");
        let package = [("lib/a.py", "print(1)"), ("z.py", "from lib.a import f")];
        assert_eq!(main_of(&package), "z.py");
    }

    #[test]
    fn a_notebook_is_its_code_cells_without_magic() {
        let notebook = r##"{"cells": [
            {"cell_type": "markdown", "source": ["# Title"]},
            {"cell_type": "code", "source": ["%matplotlib inline\n", "if x:\n", "  !ls"]},
            {"cell_type": "code", "source": "y = (7\n  % 2)"}]}"##;
        let files = python_in("hw.ipynb", notebook.as_bytes()).unwrap();
        let code = "pass  # %matplotlib inline\nif x:\n  pass  # !ls\n\ny = (7\n  % 2)\n\n";
        assert_eq!((&*files[0].name, &*files[0].text), ("hw.ipynb.py", code));
        assert!(python_in("hw.ipynb", b"{").is_err());
    }

    #[test]
    fn what_holds_no_python_says_why() {
        let error = |name, bytes: &[u8]| python_in(name, bytes).unwrap_err();
        assert!(error("a.zip", &archive::write([("a.txt", "")])).contains("no Python"));
        assert!(error("a.zip", b"<html>").contains("damaged"));
        assert!(error("a.py", b"%PDF-1.7").contains("a PDF"));
    }

    #[test]
    fn a_maze_in_python_s_notation_is_no_code() {
        assert_eq!(python_lines("maze = [\n  'S1',\n  'XG',\n]"), 0);
        assert_eq!(python_lines("import os\nwhile True: pass\nx = input()"), 3);
        assert!(is_hand_in("import os\nx = input()"));
        assert!(!is_hand_in(
            "maze = ['S1', 'XG']\nfor row in maze:\n  print(row)"
        ));
    }
}
