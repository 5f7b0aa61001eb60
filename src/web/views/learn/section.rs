//! What the view asks of each fold of the side panel.

use std::rc::Rc;

use yew::prelude::*;

use super::command::Command;
use super::context::{Bulletin, Context};
use super::figures::Figures;
use super::session::Session;
use crate::learn::Setup;
use crate::web::saved::{Fields, Unreadable};
use crate::web::views::Handle;

/// A section is made anew whenever other work is opened, so it has nothing to reset.
pub(super) trait Section {
    fn title(&self) -> &'static str;

    /// A few words beside the title.
    fn summary(&self, _context: &Context) -> String {
        String::new()
    }

    fn body(&self, context: &Context) -> Html;

    /// What to show on the stage, if the session's mode is one of this section's.
    fn staging<'a>(&'a self, _context: &Context<'a>) -> Option<Staging<'a>> {
        None
    }

    fn announce<'a>(&'a self, _session: &Session, _bulletin: &mut Bulletin<'a>) {}

    /// Called after every change, to follow the session and to ask for jobs.
    fn settle(&mut self, _session: &Session, _is_blocked: bool) {}

    /// Returns whether it should be unfolded.
    fn react(&mut self, _event: &Event, _session: &Session) -> bool {
        false
    }

    /// Writes its part of what is on screen, for a link and for storage.
    fn share(&self, _session: &Session, _fields: &mut Fields) {}

    /// Writes what is for storage only.
    fn keep(&self, _session: &Session, _fields: &mut Fields) {}

    /// Writes what is for a link only, in place of something that [`Self::keep`] stores in full.
    fn link(&self, _session: &Session, _fields: &mut Fields) {}

    /// Reads them back, just after it is made. Returns whether it should be unfolded.
    fn open(&mut self, _source: &Source) -> Result<bool, Unreadable> {
        Ok(false)
    }

    /// Whether it holds something that the user made.
    fn is_own(&self) -> bool {
        false
    }

    /// Whether a change to `next` would cost it a result.
    fn loses_by(&self, _next: &Setup) -> bool {
        false
    }

    /// A sentence, if it shows something that no link holds.
    fn left_out_of_links(&self) -> Option<&'static str> {
        None
    }
}

/// How a section changes itself, and how it asks the view for the rest.
pub(super) struct Ties<S> {
    pub(super) handle: Handle<S>,
    pub(super) commands: Callback<Command>,
}

impl<S: 'static> Ties<S> {
    /// The view obeys once the change under way is over.
    pub(super) fn send(&self, command: impl Into<Command>) {
        self.commands.emit(command.into());
    }

    /// Sets the work aside as it is now, and only then makes `change`.
    pub(super) fn replace(&self, change: impl Fn(&mut S) + 'static) {
        self.send(Command::SetAside);
        self.handle.act(change).emit(());
    }
}

/// What a section puts on the board and under it.
#[derive(Default)]
pub(super) struct Staging<'a> {
    pub(super) figures: Option<Figures<'a>>,
    pub(super) words: Vec<Html>,
    pub(super) controls: Vec<Html>,
}

/// What happens outside a section and may concern it.
pub(super) enum Event {
    /// A Q table was dropped or pasted.
    Table(Rc<str>),
    Paint {
        cell: usize,
        begins_stroke: bool,
    },
    Undo,
    Redo,
    Retry,
    /// Sent only to the section that was folded.
    Folded,
}

/// The work that is being opened.
pub(super) struct Source<'a> {
    pub(super) fields: &'a Fields,
    /// Already read from `fields`.
    pub(super) session: &'a Session,
    /// What a link or another world replaces. `None` if `fields` are the user's stored work.
    pub(super) replaced: Option<&'a Fields>,
}

impl Source<'_> {
    /// The fields, if they may be trusted with what is for storage only.
    pub(super) fn stored(&self) -> Option<&Fields> {
        self.replaced.is_none().then_some(self.fields)
    }

    /// Where to find what stays with the user from world to world, such as the group's names.
    pub(super) fn belongings(&self) -> &Fields {
        self.replaced.unwrap_or(self.fields)
    }
}
