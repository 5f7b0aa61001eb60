//! The section "Settings".

use yew::prelude::*;

use super::LearnView;
use crate::learn::{Algorithm, Explorer, Field, Preset};
use crate::web::widgets::{Button, TextField, checkbox, choose, group, hint, row, stack};
use crate::words::Choice;

fn is_in_force(view: &LearnView, preset: Preset) -> bool {
    preset.applied_to(&view.session.setup) == view.session.setup
}

pub(super) fn summary(view: &LearnView) -> String {
    let preset = Preset::ALL
        .iter()
        .find(|&&preset| is_in_force(view, preset));
    preset.map_or("Your own", |it| it.label()).to_owned()
}

pub(super) fn render(view: &LearnView) -> Html {
    let (handle, setup) = (&view.handle, &view.session.setup);
    let preset = |&preset: &Preset| {
        let apply = handle.act(move |view| {
            view.session.forget_typing();
            view.session.change(preset.applied_to(&view.session.setup));
        });
        Button::new(preset.label())
            .pressed(is_in_force(view, preset))
            .click(apply)
    };
    let on_algorithm = handle.on(|view, algorithm: Algorithm| {
        view.session
            .adjust(&|setup| setup.settings.algorithm = algorithm);
    });
    let on_explorer = handle.on(|view, explorer: Explorer| {
        view.session
            .adjust(&|setup| setup.settings.explore_by(explorer));
    });
    let on_traps = handle.on(|view, traps_end: bool| {
        if let Ok(world) = view
            .session
            .world()
            .edited(|plan| plan.traps_end = traps_end)
        {
            view.session.adjust(&|setup| setup.world = world.clone());
        }
    });
    let field = |field| text_field(view, field);
    let mut more = vec![
        choose("Learner", setup.settings.algorithm, on_algorithm),
        choose("Explores by", setup.settings.explorer, on_explorer),
        field(Field::Initial),
        field(Field::EpisodeLimit),
    ];
    more.extend((setup.settings.algorithm == Algorithm::DynaQ).then(|| field(Field::Replays)));
    let usual = [
        Field::Steps,
        Field::Seed,
        Field::Discount,
        Field::Slip,
        Field::Rate,
        Field::Exploration,
    ];
    stack(vec![
        row(Preset::ALL.iter().map(preset).collect()),
        group("pair", None, usual.map(field).to_vec()),
        checkbox("Traps end the episode", setup.world.traps_end, on_traps),
        group("pair", None, more),
        hint(
            "α is a constant, or falls with the tries n of each action, as in 5/(4+n). Exploration \
             is a constant, or changes evenly, as in “1 to 0.2”. An episode limit of 0 means none.",
        ),
    ])
}

fn text_field(view: &LearnView, field: Field) -> Html {
    let (value, problem) = view.session.field(field);
    let on_input = view
        .handle
        .on(move |view, text| view.session.type_into(field, text));
    let keyboard = match field {
        Field::Steps | Field::Seed | Field::Replays | Field::EpisodeLimit => "numeric",
        Field::Discount | Field::Slip => "decimal",
        Field::Rate | Field::Exploration | Field::Initial => "text",
    };
    input(
        field.label(&view.session.setup),
        keyboard,
        value,
        problem,
        on_input,
    )
}

pub(super) fn input(
    label: &'static str,
    keyboard: &'static str,
    value: String,
    problem: Option<&'static str>,
    on_input: Callback<String>,
) -> Html {
    html! { <TextField {label} {keyboard} {value} {problem} {on_input} /> }
}
