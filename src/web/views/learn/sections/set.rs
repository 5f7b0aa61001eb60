//! The list of sections, and which of them are unfolded.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use yew::prelude::*;

use crate::learn::Setup;
use crate::web::saved::{Fields, Unreadable};
use crate::web::views::Handle;
use crate::web::views::learn::command::Command;
use crate::web::views::learn::context::{Bulletin, Context};
use crate::web::views::learn::section::{Event, Section, Source, Ties};
use crate::web::views::learn::session::Session;
use crate::web::widgets::fold;

pub(crate) struct Sections(Vec<Fold>);

struct Fold {
    section: Rc<RefCell<dyn Section>>,
    is_open: bool,
}

impl Fold {
    fn new<V: 'static, S: Section + 'static>(
        view: &Handle<V>,
        commands: &Callback<Command>,
        make: fn(Ties<S>) -> S,
    ) -> Self {
        let commands = commands.clone();
        Self {
            section: view.child(|handle| make(Ties { handle, commands })),
            is_open: false,
        }
    }
}

impl Sections {
    pub(crate) fn new<V: 'static>(view: &Handle<V>, commands: &Callback<Command>) -> Self {
        Self(vec![
            Fold::new(view, commands, super::settings::Settings::new),
            Fold::new(view, commands, super::verdict::DidItWork::new),
            Fold::new(view, commands, super::luck::Luck::new),
            Fold::new(view, commands, super::why::Why::new),
            Fold::new(view, commands, super::own_table::OwnTable::new),
            Fold::new(view, commands, super::world::Worlds::new),
            Fold::new(view, commands, super::hand_in::HandIn::new),
        ])
    }

    fn each(&self) -> impl Iterator<Item = Ref<'_, dyn Section>> {
        self.0.iter().map(|it| it.section.borrow())
    }

    pub(crate) fn borrow(&self) -> Vec<Ref<'_, dyn Section>> {
        self.each().collect()
    }

    pub(crate) fn open(
        &mut self,
        fields: &Fields,
        session: &Session,
        replaced: Option<&Fields>,
    ) -> Result<(), Unreadable> {
        let source = Source {
            fields,
            session,
            replaced,
        };
        for fold in &mut self.0 {
            fold.is_open = fold.section.borrow_mut().open(&source)?;
        }
        Ok(())
    }

    pub(crate) fn unfold_as(&mut self, others: &Self) {
        for (fold, other) in self.0.iter_mut().zip(&others.0) {
            fold.is_open |= other.is_open;
        }
    }

    pub(crate) fn toggle(&mut self, index: usize, session: &Session) {
        let fold = &mut self.0[index];
        fold.is_open = !fold.is_open;
        if !fold.is_open {
            fold.section.borrow_mut().react(&Event::Folded, session);
        }
    }

    /// Tells every section, and unfolds those that take the event up.
    pub(crate) fn react(&mut self, event: &Event, session: &Session) {
        for fold in &mut self.0 {
            fold.is_open |= fold.section.borrow_mut().react(event, session);
        }
    }

    pub(crate) fn are_blocking(&self, session: &Session) -> bool {
        self.each().any(|section| {
            let mut bulletin = Bulletin::default();
            section.announce(session, &mut bulletin);
            bulletin.is_blocked
        })
    }

    /// Returns whether they block every run.
    pub(crate) fn settle(&self, session: &Session) -> bool {
        // A section may stop blocking as it settles, which those after it must see.
        for fold in &self.0 {
            let is_blocked = self.are_blocking(session);
            fold.section.borrow_mut().settle(session, is_blocked);
        }
        self.are_blocking(session)
    }

    pub(crate) fn share(&self, session: &Session, fields: &mut Fields) {
        self.each().for_each(|it| it.share(session, fields));
    }

    pub(crate) fn keep(&self, session: &Session, fields: &mut Fields) {
        self.each().for_each(|it| it.keep(session, fields));
    }

    pub(crate) fn link(&self, session: &Session, fields: &mut Fields) {
        self.each().for_each(|it| it.link(session, fields));
    }

    pub(crate) fn are_own(&self) -> bool {
        self.each().any(|it| it.is_own())
    }

    pub(crate) fn lose_by(&self, next: &Setup) -> bool {
        self.each().any(|it| it.loses_by(next))
    }

    pub(crate) fn left_out_of_links(&self) -> Vec<&'static str> {
        let open = self.0.iter().filter(|it| it.is_open);
        open.filter_map(|it| it.section.borrow().left_out_of_links())
            .collect()
    }

    pub(crate) fn render(&self, context: &Context, toggle: &Callback<usize>) -> Html {
        let render = |(index, it): (usize, &Fold)| {
            let section = it.section.borrow();
            let body = it.is_open.then(|| section.body(context));
            fold(
                section.title(),
                section.summary(context),
                body,
                toggle.reform(move |()| index),
            )
        };
        self.0.iter().enumerate().map(render).collect()
    }
}
