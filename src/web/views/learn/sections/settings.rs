//! The section "Settings".

use yew::prelude::*;

use super::typing::Typing;
use crate::learn::{Algorithm, Explorer, Field, Preset, Setup};
use crate::web::saved::{Fields, Unreadable};
use crate::web::views::learn::command::Command;
use crate::web::views::learn::context::{Bulletin, Context};
use crate::web::views::learn::section::{Section, Source, Ties};
use crate::web::views::learn::session::Session;
use crate::web::widgets::{Button, TextField, checkbox, choose, group, hint, row};
use crate::words::Choice;

const USUAL: [Field; 6] = [
    Field::Steps,
    Field::Seed,
    Field::Discount,
    Field::Slip,
    Field::Rate,
    Field::Exploration,
];

pub(super) struct Settings {
    ties: Ties<Self>,
    typing: Typing,
    /// The session's, as of the last change.
    setup: Setup,
}

impl Settings {
    pub(super) fn new(ties: Ties<Self>) -> Self {
        Self {
            ties,
            typing: Typing::default(),
            setup: Setup::default(),
        }
    }

    /// The preset that every setting on show agrees with.
    fn preset(&self) -> Option<Preset> {
        let is_in_force = |it: &Preset| it.applied_to(&self.setup) == self.setup;
        let preset = Preset::ALL.iter().copied().find(is_in_force);
        preset.filter(|_| !self.typing.has_problem(&self.setup))
    }

    fn apply(&mut self, preset: Preset) {
        self.typing = Typing::default();
        if self.preset().is_none() {
            self.ties.send(Command::SetAside);
        }
        self.ties
            .send(Command::Change(preset.applied_to(&self.setup)));
    }

    fn adjust<T: 'static>(&self, edit: fn(&mut Setup, T)) -> Callback<T> {
        self.ties.handle.on(move |section, value| {
            let mut setup = section.setup.clone();
            edit(&mut setup, value);
            section.ties.send(Command::Change(setup));
        })
    }

    fn text_field(&self, field: Field) -> Html {
        let on_input = self.ties.handle.on(move |section, text| {
            let next = section.typing.enter(&section.setup, field, text);
            section.ties.send(Command::Change(next));
        });
        let on_commit = self.ties.handle.act(|section| section.typing.confirm());
        let keyboard = match field {
            Field::Steps | Field::Seed | Field::Replays | Field::EpisodeLimit => "numeric",
            Field::Discount | Field::Slip => "decimal",
            Field::Rate | Field::Exploration | Field::Initial => "text",
        };
        html! {
            <TextField label={field.label(&self.setup)} {keyboard} {on_input} {on_commit}
                value={self.typing.text(&self.setup, field)}
                problem={self.typing.problem(&self.setup, field)} />
        }
    }
}

impl Section for Settings {
    fn title(&self) -> &'static str {
        "Settings"
    }

    fn summary(&self, _: &Context) -> String {
        match self.preset() {
            Some(preset) => preset.label(),
            None if self.typing.has_problem(&self.setup) => "One needs correcting",
            None => "Your own",
        }
        .to_owned()
    }

    fn body(&self, _: &Context) -> Html {
        let (handle, settings, in_force) = (&self.ties.handle, &self.setup.settings, self.preset());
        let preset = |&preset: &Preset| {
            let button = Button::new(preset.label()).pressed(in_force == Some(preset));
            button.click(handle.act(move |section| section.apply(preset)))
        };
        let on_algorithm = self.adjust(|setup, it: Algorithm| setup.settings.algorithm = it);
        let on_explorer = self.adjust(|setup, it: Explorer| setup.settings.explore_by(it));
        let on_traps = self.adjust(|setup, traps_end: bool| {
            if let Ok(world) = setup.world.edited(|plan| plan.traps_end = traps_end) {
                setup.world = world;
            }
        });
        let mut more = vec![
            choose("Learner", settings.algorithm, on_algorithm),
            choose("Explores by", settings.explorer, on_explorer),
            self.text_field(Field::Initial),
            self.text_field(Field::EpisodeLimit),
        ];
        more.extend(
            (settings.algorithm == Algorithm::DynaQ).then(|| self.text_field(Field::Replays)),
        );
        let advice = "α is a constant, or falls with the tries n of each action, as in 5/(4+n). \
            Exploration is a constant, or changes evenly, as in “1 to 0.2”. An episode limit of 0 \
            means none.";
        html! {
            <div class="stack">
                {row(Preset::ALL.iter().map(preset).collect())}
                {group("pair", None, USUAL.map(|it| self.text_field(it)).to_vec())}
                {checkbox("Traps end the episode", self.setup.world.traps_end, on_traps)}
                {group("pair", None, more)}
                {hint(advice)}
            </div>
        }
    }

    fn announce(&self, session: &Session, bulletin: &mut Bulletin) {
        bulletin.is_blocked |= self.typing.has_problem(&session.setup);
    }

    fn settle(&mut self, session: &Session, _: bool) {
        self.setup.clone_from(&session.setup);
        self.typing.follow(&self.setup);
    }

    fn keep(&self, session: &Session, fields: &mut Fields) {
        self.typing.keep(&session.setup, fields);
    }

    fn open(&mut self, source: &Source) -> Result<bool, Unreadable> {
        let setup = &source.session.setup;
        if let Some(stored) = source.stored() {
            self.typing.restore(setup, stored)?;
        }
        Ok(self.typing.has_problem(setup))
    }
}
