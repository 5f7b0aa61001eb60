//! The Python that runs a program, for CPython 3.8 or later and for Pyodide.

/// Each module goes in a raw Python string, so none may hold three single quotes in a row.
macro_rules! bundle {
    ($($name:literal),*) => {
        concat!(
            include_str!("load.py"),
            $("load('", $name, "', r'''", include_str!(concat!($name, ".py")), "''')\n",)*
            "from lab_harness import run_json, serve\n",
        )
    };
}

/// Defines `run_json(text)`, which takes `{"program": Program, "request": Request}` and gives a
/// `Run`, and `serve()`, which does so for each line of standard input.
pub(crate) const HARNESS: &str = bundle!(
    "lab_clock",
    "lab_console",
    "lab_files",
    "lab_stand_ins",
    "lab_values",
    "lab_chance",
    "lab_parallel",
    "lab_imports",
    "lab_harness"
);
