//! The tools that unfold beside the board. One is in use at a time.

mod check;
mod compare;
mod draw;
mod editor;
mod generate;
mod lined_text;
mod save;
mod status;
mod still;
pub(super) mod text;
mod tool;
mod toolbox;
mod verdicts;
mod watch;
mod why;

pub(super) use save::download_text;
pub(super) use toolbox::Toolbox;
