//! A student's program under file names that do not say whose it is.

use crate::check::program::{Program, TextFile};

/// The files of `program`, renamed. A name that the code itself uses stays, so that imports work.
pub(crate) fn anonymous(program: &Program) -> Vec<TextFile> {
    let Program { main, files } = program;
    let parts = || files.iter().flat_map(|it| it.name.split('/'));
    let is_free = |name: &str| !parts().any(|it| stem(it).eq_ignore_ascii_case(name));
    let is_used = |name: &str| {
        ["__init__", "__main__", "main", "setup"].contains(&name)
            || files.iter().any(|it| it.text.contains(name))
    };
    let is_imported = |name: &str| {
        let others = files.iter().filter(|it| it.name != *main);
        let mut lines = others.flat_map(|it| it.text.lines());
        lines.any(|it| it.contains("import") && it.contains(name))
    };
    let numbered = |kind: &str, part: &str| {
        let number = 1 + parts().position(|it| it == part).unwrap_or(0);
        let mut names = (0..).map(|more| format!("{kind}{number}{}", "_".repeat(more)));
        names.find(|it| is_free(it)).unwrap_or_default()
    };
    let renamed = |file: &TextFile| {
        let mut path: Vec<&str> = file.name.split('/').collect();
        let own = path.pop().unwrap_or_default();
        let own = match stem(own) {
            name if file.name == *main && !is_imported(name) && is_free("main") => {
                "main.py".to_owned()
            }
            name if is_used(name) => own.to_owned(),
            // A test must stay one, or it could be taken for the file to run.
            name if name.starts_with("test") => numbered("test", own) + ".py",
            _ => numbered("file", own) + ".py",
        };
        let folder = |name: &str| match is_used(name) {
            true => name.to_owned(),
            false => numbered("folder", name),
        };
        TextFile {
            name: Vec::from_iter(path.into_iter().map(folder).chain([own])).join("/"),
            text: file.text.clone(),
        }
    };
    files.iter().map(renamed).collect()
}

fn stem(name: &str) -> &str {
    name.strip_suffix(".py").unwrap_or(name)
}
