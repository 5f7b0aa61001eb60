//! The three views, and what the app asks of each.
//!
//! A view is a struct that lives as long as the page, so switching loses nothing. Its controls
//! change it through a [`Handle`], after which the app draws it again and keeps its state.

mod handle;
pub(crate) mod learn;
pub(crate) mod play;
pub(crate) mod solve;

use std::rc::Rc;

pub(crate) use handle::{Handle, Signal};
use yew::Html;

use super::browser::files::OpenedFile;
use super::saved::{Fields, Unreadable};
use crate::maze::Maze;

pub(crate) trait View {
    /// Files that were dropped, chosen or pasted while this view was showing.
    fn open_files(&mut self, files: Vec<OpenedFile>);

    /// A maze sent from another view.
    fn open_maze(&mut self, _name: &str, _maze: Rc<Maze>) {}

    /// `?seed=N` in the address.
    fn open_seed(&mut self, _seed: u64) {}

    /// Shows what [`Self::links`] made. After an error nothing may have changed.
    fn open_link(&mut self, fields: &Fields) -> Result<(), Unreadable>;

    /// The state to keep for the next visit. It is asked for after every change, so it must be
    /// quick, and it should not change by itself while the worker catches up with a link.
    fn keep(&self) -> Fields;

    /// Shows what [`Self::keep`] made.
    fn restore(&mut self, fields: &Fields) -> Result<(), Unreadable> {
        self.open_link(fields)
    }

    /// What is on screen as candidates for a link, the fullest first. The first that fits is used.
    /// `None` stands for one that cannot be made, so that those after it count as partial.
    fn links(&self) -> Vec<Option<Fields>> {
        vec![Some(self.keep())]
    }

    /// The name and text of the file to offer when no link fits.
    fn file(&self) -> Option<(String, String)>;

    /// A key that no field, focused button or browser shortcut wants: its `KeyboardEvent.key`, or
    /// `Undo` or `Redo`. Returns whether it was used.
    fn key(&mut self, _key: &str) -> bool {
        false
    }

    /// Starts whatever work the state now needs. Called when shown and after every change.
    fn settle(&mut self) {}

    /// Called when another view is shown.
    fn leave(&mut self) {}

    fn render(&self) -> Html;
}
