//! What the Solve view asks of a tool.

use yew::{Callback, Html};

use super::super::request::Request;
use super::super::scene::Pane;
use super::super::shelf::Shelf;
use crate::web::board::Touch;
use crate::web::saved::{Fields, Origin, Unreadable};
use crate::web::views::Handle;

/// A tool owns its state, which its controls change through its own handle. It only reads the
/// shelf, and sends a [`Request`] to change that. Most methods are called only while it is in use.
pub(crate) trait Tool {
    fn new(handle: Handle<Self>, ask: Callback<Request>) -> Self
    where
        Self: Sized;

    /// The word for links. It never changes.
    fn name(&self) -> &'static str;

    /// The title of its section, or `None` if it has none and only a request opens it.
    fn title(&self) -> Option<&'static str>;

    /// The body of its section.
    fn panel(&self, shelf: &Shelf) -> Html;

    /// The boards, given the one with the plain solution.
    fn panes(&self, _shelf: &Shelf, plain: Pane) -> Vec<Pane> {
        vec![plain]
    }

    /// The strip under the board.
    fn dock(&self, _shelf: &Shelf) -> Option<Html> {
        None
    }

    /// Asks the worker for what the tool now needs, and takes in replies and frames.
    fn settle(&mut self, _shelf: &Shelf) {}

    fn touch(&mut self, _touch: Touch) {}

    /// Returns whether the key was used.
    fn key(&mut self, _key: &str) -> bool {
        false
    }

    /// The user has opened it.
    fn enter(&mut self) {}

    /// Another view is shown.
    fn pause(&mut self) {}

    /// It is closed, and should give up its worker.
    fn leave(&mut self) {}

    /// Another maze was chosen, whether or not the tool is in use. Returns whether it can stay so.
    fn note_other_maze(&mut self) -> bool {
        true
    }

    /// What it shows, for a link.
    fn write_link(&self, _fields: &mut Fields) {}

    /// Why [`Self::write_link`] leaves out something that is on screen.
    fn left_out_of_links(&self) -> Option<&'static str> {
        None
    }

    /// All of its state, for storage, whether or not it is in use.
    fn write_work(&self, fields: &mut Fields) {
        self.write_link(fields);
    }

    /// Whether the user has typed something into it that is worth keeping.
    fn holds_work(&self) -> bool {
        false
    }

    /// Takes on what either of the `write` methods wrote.
    fn read(&mut self, _fields: &Fields, _origin: Origin) -> Result<(), Unreadable> {
        Ok(())
    }

    /// Takes on the fields of a [`Request::UseTool`], which unlike a link's come from the page.
    fn set_up(&mut self, fields: &Fields) {
        let _ = self.read(fields, Origin::Link);
    }

    /// Whether all that it shows must wait while the answer is hidden.
    fn tells_answer(&self) -> bool {
        false
    }

    /// Whether the board, rather than the section, is what to see on a narrow screen.
    fn acts_on_board(&self) -> bool {
        false
    }

    /// Whether the user sets the start and the goal through it, so that the view does not ask.
    fn sets_ends(&self) -> bool {
        false
    }

    /// Whether a drawing is changing too often to be stored each time.
    fn is_mid_change(&self) -> bool {
        false
    }
}
