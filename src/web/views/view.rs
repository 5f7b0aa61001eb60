//! What the app asks of a view.

use std::rc::Rc;

use yew::Html;

use crate::maze::Maze;
use crate::maze::read::Format;
use crate::web::browser::files::OpenedFile;
use crate::web::saved::{Fields, Origin, Tab, Unreadable, Work};

/// A maze on its way from one view to another.
pub(crate) struct SentMaze {
    pub(crate) name: String,
    pub(crate) maze: Rc<Maze>,
    pub(crate) format: Format,
}

/// Before a view replaces or clears work by itself, it hands that work to `Handle::set_aside`.
/// Around [`Self::open_seed`] and [`Self::open_fields`] the app does so.
pub(crate) trait View {
    /// Files that were dropped, chosen or pasted for this view.
    fn open_files(&mut self, files: Vec<OpenedFile>);

    /// Which view was on show when the files that follow were opened.
    fn come_from(&mut self, _tab: Tab) {}

    /// A maze sent from another view.
    fn open_maze(&mut self, _sent: SentMaze) {}

    /// `?seed=N` in the address.
    fn open_seed(&mut self, _seed: u64) {}

    /// Shows what [`Self::work`] or [`Self::links`] made. After an error nothing may have changed.
    fn open_fields(&mut self, fields: &Fields, origin: Origin) -> Result<(), Unreadable>;

    /// The state to keep. It is asked for after every change, so it must be quick, and it should
    /// not change by itself while the worker catches up with a link.
    fn work(&self) -> Work;

    /// What is on screen as candidates for a link, the fullest first. The first that fits is used.
    /// `None` stands for one that cannot be made, so that those after it count as partial.
    fn links(&self) -> Vec<Option<Fields>> {
        vec![Some(self.work().fields)]
    }

    /// A sentence for each thing on screen that links never hold.
    fn left_out_of_links(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// Downloads the file that is offered when no link fits.
    fn save_file(&mut self);

    /// A key that no field, focused button or browser shortcut wants: its `KeyboardEvent.key`, or
    /// `Undo`, `Redo` or `Pause`. Returns whether it was used.
    fn key(&mut self, _key: &str) -> bool {
        false
    }

    /// HTML to print in place of the page, unless it is empty. Users' text in it is escaped.
    fn paper(&self) -> String {
        String::new()
    }

    /// Takes in replies and frames, and starts whatever work the state now needs. Called when
    /// shown, and after every change.
    fn settle(&mut self) {}

    /// Called when another view is shown.
    fn leave(&mut self) {}

    /// `recent` is the section that lists recent work, which ends the side panel.
    fn render(&self, recent: Html) -> Html;
}
