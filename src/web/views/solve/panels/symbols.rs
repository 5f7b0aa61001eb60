//! What each symbol of the chosen file was taken for, and the means to say otherwise.

use yew::prelude::*;

use super::super::request::Request;
use super::super::shelf::Entry;
use crate::maze::read::{Choices, Format, Legend, Role, Usage};
use crate::web::widgets::{Button, Section, row, select_unlabelled};
use crate::words::{Choice, grouped};

/// Nothing for a whole coin maze, whose symbols are the assignment's.
pub(crate) fn render(entry: Entry, ask: &Callback<Request>) -> Html {
    let (id, choices) = (entry.file.id, &entry.file.choices);
    let none = Legend::default();
    let legend = entry.workings().map_or(&none, |it| &it.legend);
    let is_changed = choices.swap || !choices.roles.is_empty();
    let is_guess = is_changed || legend.is_inferred || legend.suggests_swap;
    let is_plain = entry
        .solved()
        .is_some_and(|it| it.format == Format::Coin && it.maze.ends().is_ok());
    if !is_guess && (is_plain || legend.symbols.is_empty() || entry.file.is_painted()) {
        return Html::default();
    }
    let choose = ask.reform(move |choices| Request::SetChoices(id, choices));
    let button = |label, choices: Choices| {
        Button::new(label).click(choose.reform(move |()| choices.clone()))
    };
    let symbol = |(&symbol, &usage): (&char, &Usage)| table_row(symbol, usage, choices, &choose);
    let summary = match (is_changed, legend.is_inferred) {
        (true, _) => "as you set them",
        (false, true) => "worked out from the grid",
        (false, false) => "",
    };
    html! {
        // The key lets each file's section begin open or folded.
        <Section key={id} title="Symbols" {summary} starts_open={is_guess}>
            {row(vec![
                button("Swap wall and floor", swapped(choices)),
                html! { if is_changed { {button("Undo my changes", as_read(choices))} } },
            ])}
            <table class="symbols" data-testid="legend">
                <thead><tr>{for ["Symbol", "Cells", "Role"].map(|it| html! { <th scope="col">{it}</th> })}</tr></thead>
                <tbody>{for legend.symbols.iter().map(symbol)}</tbody>
            </table>
        </Section>
    }
}

fn table_row(symbol: char, usage: Usage, choices: &Choices, choose: &Callback<Choices>) -> Html {
    let name = if symbol == ' ' {
        "space".to_owned()
    } else {
        symbol.to_string()
    };
    // A symbol that stopped the reading has no role yet, which is the menu's first option.
    let roles: Vec<Option<Role>> = (usage.role.is_none().then_some(None).into_iter())
        .chain(Role::ALL.iter().copied().map(Some))
        .collect();
    let options = roles
        .iter()
        .map(|it| it.map_or("Unknown", Choice::label).into())
        .collect();
    let selected = roles.iter().position(|&it| it == usage.role).unwrap_or(0);
    let choices = choices.clone();
    let chosen = choose.reform(move |option: usize| {
        let mut choices = choices.clone();
        choices
            .roles
            .extend(roles[option].map(|role| (symbol, role)));
        choices
    });
    html! {
        <tr key={u32::from(symbol)}>
            <th scope="row"><kbd>{&name}</kbd></th>
            <td>{grouped(usage.count)}</td>
            <td>{select_unlabelled(format!("Role of {name}"), options, selected, chosen)}</td>
        </tr>
    }
}

fn swapped(choices: &Choices) -> Choices {
    let mut choices = choices.clone();
    choices.swap ^= true;
    choices
        .roles
        .values_mut()
        .for_each(|role| *role = role.swapped());
    choices
}

fn as_read(choices: &Choices) -> Choices {
    let mut choices = choices.clone();
    choices.swap = false;
    choices.roles.clear();
    choices
}
