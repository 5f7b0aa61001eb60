//! The section "World": choosing, editing and saving one.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::super::opening::WORLD_FILE;
use super::super::session::Brush;
use super::settings::input;
use super::{LearnView, Mode, reveal_board, table};
use crate::learn::{Example, MAX_SIDE, Setup, Terrain, best, number};
use crate::report::learning::{brief, fixed};
use crate::web::browser::download;
use crate::web::widgets::{Button, Icon, group, hint, paragraph, row, select, stack};
use crate::words::Choice;

pub(super) fn render(view: &LearnView) -> Html {
    let (world, is_editing) = (view.session.world(), view.session.mode == Mode::Edit);
    let edit = view.button(Button::new("Edit").pressed(is_editing), |view| {
        if view.session.mode == Mode::Edit {
            return view.session.enter(Mode::Train);
        }
        view.session.enter(Mode::Edit);
        reveal_board();
        // From there the arrows and Enter paint.
        if let Ok(Some(board)) = document().query_selector(".world-pane canvas") {
            let _ = board.unchecked_ref::<HtmlElement>().focus();
        }
    });
    let save = view.button(Button::with(Icon::Download, "Save world"), |view| {
        download::save(WORLD_FILE, view.session.world().to_file().as_bytes());
    });
    stack(vec![
        menu(view),
        row(vec![edit, save]),
        if is_editing {
            editor(view)
        } else {
            about(view)
        },
        hint(format!(
            "Unmarked floor has a reward of {}.",
            brief(world.tiles[world.start].reward)
        )),
    ])
}

/// The examples, then the user's shelved worlds, then the one on show if it is the user's own.
fn menu(view: &LearnView) -> Html {
    let session = &view.session;
    let mut options: Vec<AttrValue> = Example::ALL.iter().map(|it| it.label().into()).collect();
    let size = |setup: &Setup| format!("{} x {}", setup.world.width, setup.world.height());
    options.extend(
        (1..)
            .zip(&session.shelf)
            .map(|(age, it)| format!("Your earlier world {age} ({})", size(it)).into()),
    );
    let selected = Example::behind(session.world()).map_or(options.len(), |it| it as usize);
    if selected == options.len() {
        options.push(format!("Your own ({})", size(&session.setup)).into());
    }
    let chosen = view.handle.on(|view, index: usize| {
        let example = Example::ALL.get(index).map(|&it| Setup::of_example(it));
        let shelved = || view.session.shelf.get(index - Example::ALL.len()).cloned();
        if let Some(setup) = example.or_else(shelved) {
            view.open(Setup {
                seed: view.session.setup.seed,
                ..setup
            });
        }
    });
    select("World", options, selected, chosen)
}

fn about(view: &LearnView) -> Html {
    let world = view.session.world();
    let example = Example::behind(world).filter(|it| !it.published().is_empty());
    let Some((example, trained)) = example.zip(view.trained()) else {
        return hint(format!(
            "Drop or open a saved world, or a maze of up to {MAX_SIDE} x {MAX_SIDE} cells, to learn it here."
        ));
    };
    let mut rows = vec![
        ["Cell", "Published", "Exact here", "Learned"]
            .map(String::from)
            .to_vec(),
    ];
    for &(cell, figure) in example.published() {
        let places = figure.split_once('.').map_or(2, |it| it.1.len());
        let [exact, learned] =
            [&trained.exact.table, &trained.run.table].map(|it| fixed(best(it[cell]), places));
        rows.push(vec![
            (cell + 1).to_string(),
            figure.to_owned(),
            exact,
            learned,
        ]);
    }
    let caveat = match *world == example.world() {
        true => "",
        false => " You have changed its discount, slip or endings, so the values differ.",
    };
    stack(vec![
        hint(format!("From {}.{caveat}", example.source())),
        table("Published values", rows),
    ])
}

fn editor(view: &LearnView) -> Html {
    let (handle, world, editor) = (&view.handle, view.session.world(), &view.session.editor);
    let (width, height) = (world.width, world.height());
    let side = |label, now: u32, resize| {
        select(
            label,
            (1..=MAX_SIDE).map(|it| it.to_string().into()).collect(),
            now as usize - 1,
            resize,
        )
    };
    let mut fields = vec![
        side(
            "Width",
            width,
            handle.on(move |view, index: usize| view.session.resize(index as u32 + 1, height)),
        ),
        side(
            "Height",
            height,
            handle.on(move |view, index: usize| view.session.resize(width, index as u32 + 1)),
        ),
    ];
    if editor.brush.has_reward() {
        let problem = world
            .edited(|plan| plan.tiles[0].reward = number(&editor.reward))
            .err();
        let on_input = handle.on(|view, text| view.session.editor.reward = text);
        fields.push(input(
            "Reward to paint",
            "text",
            editor.reward.clone(),
            problem,
            on_input,
        ));
    }
    let undo = Button::with(Icon::Undo, "Undo").enabled(!editor.undo.is_empty());
    let redo = Button::with(Icon::Redo, "Redo").enabled(!editor.redo.is_empty());
    stack(vec![
        hint("The brushes are under the board, and the slip is under Settings."),
        group("pair", None, fields),
        row(vec![
            view.button(undo, |view| view.session.step_through_edits(false)),
            view.button(redo, |view| view.session.step_through_edits(true)),
        ]),
    ])
}

/// The brushes, which stand under the board.
pub(super) fn brushes(view: &LearnView) -> Vec<Html> {
    let (handle, editor) = (&view.handle, &view.session.editor);
    let brush = |(brush, label): (Brush, &'static str)| {
        Button::new(label)
            .pressed(editor.brush == brush)
            .click(handle.act(move |view| view.session.pick_brush(brush)))
    };
    let effect = match editor.brush {
        Brush::Terrain(Terrain::Wall) => "A wall leaves the robot where it was.",
        Brush::Terrain(Terrain::Floor) => "A cell pays its reward for each step that ends there.",
        Brush::Terrain(Terrain::Goal) => "A goal ends the episode.",
        Brush::Terrain(Terrain::Trap) => "A trap ends the episode if Settings says that traps do.",
        Brush::Terrain(Terrain::Cliff) => {
            "A cliff sends the robot to the start, and the episode goes on."
        }
        Brush::Start => "Every episode begins at the start.",
        Brush::Wind => "Each click makes a column push the robot one cell further up, from 0 to 3.",
    };
    let words = match editor.refusal {
        Some(refusal) => paragraph(Some("caution"), refusal.into()),
        None => hint(effect),
    };
    vec![row(Brush::ALL.map(brush).to_vec()), words]
}
