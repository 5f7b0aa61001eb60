//! The rules, the objective, the format and the ends: everything that decides the answer.

use yew::prelude::*;

use super::super::request::{End, Request};
use super::super::shelf::{Entry, Settings, Shelf};
use crate::maze::Moves;
use crate::maze::read::{Choices, Format};
use crate::solve::Objective;
use crate::web::browser::reveal;
use crate::web::widgets::{Button, Section, choose, row, select};
use crate::words::Choice;

pub(crate) struct RulesPanel<'a> {
    pub(crate) shelf: &'a Shelf,
    /// The end that the user has asked to move.
    pub(crate) moving: Option<End>,
    pub(crate) can_move_ends: bool,
    pub(crate) ask: &'a Callback<Request>,
}

impl RulesPanel<'_> {
    pub(crate) fn render(&self) -> Html {
        let (settings, chosen) = (self.shelf.settings(), self.shelf.chosen());
        let usual = chosen.and_then(Entry::usual_rules).unwrap_or_default();
        let set = self.ask.reform(Request::SetSettings);
        let moves = set.reform(move |moves| Settings { moves, ..settings });
        let corners = set.reform(move |corners| Settings {
            corners,
            ..settings
        });
        let objective = set.reform(move |objective| Settings {
            objective,
            ..settings
        });
        let move_end = |label: &'static str, end| {
            let button = Button::new(label).pressed(self.moving == Some(end));
            let button = button.enabled(self.can_move_ends);
            button.once().click(self.ask.reform(move |()| {
                reveal(".stage");
                Request::MoveEnd(end)
            }))
        };
        html! {
            <Section title="Rules" summary={self.summary()}>
                {optional("Moves", "As the format", Some(usual.moves), settings.moves, moves)}
                if settings.moves.unwrap_or(usual.moves) == Moves::Eight {
                    {optional("Diagonals", "As the format", Some(usual.corners), settings.corners, corners)}
                }
                {choose("Best route", settings.objective, objective)}
                {for chosen.filter(|it| !it.file.is_painted()).map(|it| self.format_menu(it))}
                {row(vec![
                    move_end("Move the start", End::Start),
                    move_end("Move the goal", End::Goal),
                ])}
            </Section>
        }
    }

    fn summary(&self) -> String {
        let Some(solved) = self.shelf.chosen().and_then(Entry::solved) else {
            return String::new();
        };
        let mut summary = solved.rules.to_string();
        if solved.format != Format::Coin {
            summary = format!("{}, {summary}", solved.format.label());
        }
        if solved.objective != Objective::default() {
            summary += &format!("; {}", solved.objective.label().to_ascii_lowercase());
        }
        summary
    }

    /// For the chosen file, which may be one that could not be read as the format recognised.
    fn format_menu(&self, Entry { file, .. }: Entry) -> Html {
        let read_as = file.entries().find_map(|it| Some(it.solved()?.format));
        let recognised = read_as.filter(|_| file.choices.format.is_none());
        let (id, choices) = (file.id, file.choices.clone());
        let with_format = move |format| Choices {
            format,
            ..choices.clone()
        };
        let chosen = self
            .ask
            .reform(move |it| Request::SetChoices(id, with_format(it)));
        optional(
            "File format",
            "Recognised",
            recognised,
            file.choices.format,
            chosen,
        )
    }
}

/// A menu whose first option leaves the choice to the file, and says what that gives.
fn optional<T: Choice>(
    label: &'static str,
    automatic: &str,
    gives: Option<T>,
    selected: Option<T>,
    chosen: Callback<Option<T>>,
) -> Html {
    let first = gives.map_or(automatic.to_owned(), |it| {
        format!("{automatic}: {}", it.label())
    });
    let options = std::iter::once(first.into()).chain(T::ALL.iter().map(|it| it.label().into()));
    let selected = T::ALL
        .iter()
        .position(|&it| Some(it) == selected)
        .map_or(0, |index| index + 1);
    let option = |index: usize| T::ALL.get(index.wrapping_sub(1)).copied();
    select(label, options.collect(), selected, chosen.reform(option))
}
