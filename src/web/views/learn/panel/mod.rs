//! The Learn view's markup: the stage, the result, and the sections folded below it.

mod evidence;
mod hand_in;
mod settings;
mod stage;
mod world;

use yew::prelude::*;

use super::LearnView;
use super::session::Mode;
use crate::learn::{Example, Path, World};
use crate::report::learning::{cell_numbers, expected_score, path_outcome};
use crate::web::browser::reveal;
use crate::web::widgets::{
    Button, Icon, PlaybackCommand, Problem, errors, fold, hint, line, notes, row,
};
use crate::words::{Choice, grouped};

/// A longer path is set in small type, in a box that can scroll.
const SHORT_PATH: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fold {
    Settings,
    Verdict,
    Luck,
    Why,
    Table,
    World,
    HandIn,
}

pub(super) fn render(view: &LearnView, recent: Html) -> Html {
    let section = |which: Fold, title, summary: String, body: fn(&LearnView) -> Html| {
        let is_open = view.open_folds.contains(&which);
        let toggle = view.handle.act(move |view| view.toggle(which));
        fold(title, summary, is_open.then(|| body(view)), toggle)
    };
    html! {
        <div class="split">
            {stage::render(view)}
            <div class="side">
                {errors(problems(view))}
                {result(view)}
                {section(Fold::Settings, "Settings", settings::summary(view), settings::render)}
                {section(Fold::Verdict, "Did it work?", evidence::verdict_summary(view), evidence::verdict)}
                {section(Fold::Luck, "Was it luck?", evidence::luck_summary(view), evidence::luck)}
                {section(Fold::Why, "Why?", String::new(), stage::why)}
                {section(Fold::Table, "Check my table", String::new(), evidence::own_table)}
                {section(Fold::World, "World", world_name(view.session.world()).to_owned(), world::render)}
                {section(Fold::HandIn, "Hand in", String::new(), hand_in::render)}
                {recent}
            </div>
        </div>
    }
}

impl LearnView {
    /// Folding a section also ends what it had the board show.
    fn toggle(&mut self, fold: Fold) {
        if !self.open_folds.contains(&fold) {
            return self.unfold(fold);
        }
        self.open_folds.retain(|&it| it != fold);
        if let (Fold::Table, Mode::Table { .. }) | (Fold::World, Mode::Edit) =
            (fold, &self.session.mode)
        {
            self.session.enter(Mode::Train);
        }
    }

    fn button(&self, button: Button, action: fn(&mut Self)) -> Html {
        button.click(self.handle.act(action))
    }
}

/// On a narrow screen, the board is far above the controls that put it to a new use.
pub(super) fn reveal_board() {
    reveal(".world-pane");
}

fn world_name(world: &World) -> &'static str {
    Example::behind(world).map_or("Your own", Example::label)
}

fn problems(view: &LearnView) -> Vec<Problem> {
    let failures = [
        &view.training.failure,
        &view.comparing.failure,
        &view.inspecting.failure,
    ];
    let retry = || view.button(Button::with(Icon::Reset, "Retry"), LearnView::retry);
    let failure = failures
        .into_iter()
        .flatten()
        .next()
        .map(|it| Problem::new(it).with(retry()));
    let refused = view
        .refused
        .as_ref()
        .map(|(name, refusal)| Problem::refused(name, refusal));
    [failure, refused, view.unsolvable().map(Problem::new)]
        .into_iter()
        .flatten()
        .collect()
}

fn result(view: &LearnView) -> Html {
    let (setup, done) = (&view.session.setup, view.steps_done());
    let can_train = !view.session.has_bad_field() && view.unsolvable().is_none();
    let main = |icon, label: &'static str| Button::with(icon, label).primary().test_id("train");
    let train = |view: &mut LearnView| view.start(Mode::Train);
    let main = match (view.is_training(), view.finished(), done) {
        (true, ..) => view.button(main(Icon::Pause, "Pause"), |view| {
            view.command(PlaybackCommand::Pause)
        }),
        (_, Some(_), _) => view.button(main(Icon::Play, "Replay").enabled(can_train), train),
        (.., 0) => view.button(main(Icon::Play, "Train").enabled(can_train), train),
        _ => view.button(main(Icon::Play, "Resume").enabled(can_train), train),
    };
    let second = match view.finished() {
        Some(_) => view.button(Button::new("Next seed").enabled(can_train), |view| {
            view.session
                .adjust(&|setup| setup.seed = setup.seed.wrapping_add(1));
            view.start(Mode::Train);
        }),
        None => view.button(
            Button::new("Finish now").enabled(can_train),
            LearnView::finish,
        ),
    };
    let status = match view.finished() {
        Some(it) => html! {
            <>
                {path(&it.verdict.path, "robot-path")}
                {line(path_outcome(&setup.world, &it.verdict.path) + " " + &expected_score(&it.exact, &it.verdict))}
            </>
        },
        None if view.session.has_bad_field() => hint("Correct the marked setting, and then train."),
        None if done > 0 => hint(format!(
            "The robot is learning by trial and error. Its path appears after step {}.",
            grouped(setup.settings.steps)
        )),
        None => hint(format!(
            "The robot knows nothing of this world. It learns from {} steps of trial and error, \
             and then shows its path.",
            grouped(setup.settings.steps),
        )),
    };
    let reset = Button::new("Reset").enabled(done > 0 || view.is_running());
    html! {
        <section class="card" aria-label="Training">
            <p class="headline">
                <span><b data-testid="steps-done">{steps_text(done)}</b>{if done == 1 { " step" } else { " steps" }}</span>
                <span class="muted">{format!("{}, seed {}", setup.settings.algorithm.label(), setup.seed)}</span>
            </p>
            <div class="learned" role="status">{status}</div>
            {row(vec![main, second, view.button(reset, |view| view.session.reset())])}
            {notes(&view.notes)}
        </section>
    }
}

fn steps_text(steps: u32) -> String {
    if steps < 10_000 {
        steps.to_string()
    } else {
        grouped(steps)
    }
}

fn path(path: &Path, test_id: &'static str) -> Html {
    let is_long = path.cells.len() > SHORT_PATH;
    html! {
        <p class={classes!("path", is_long.then_some("long"))} tabindex={is_long.then_some("0")} data-testid={test_id}>
            {cell_numbers(&path.cells, " → ")}
        </p>
    }
}

fn list(sentences: Vec<String>) -> Html {
    html! { <ul class="findings">{for sentences.into_iter().map(|it| html! { <li>{it}</li> })}</ul> }
}

/// A table whose first row and first column are headings.
fn table(label: &'static str, rows: Vec<Vec<String>>) -> Html {
    let row = |(y, cells): (usize, Vec<String>)| {
        let cell = |(x, text): (usize, String)| {
            let scope = [(y, "col"), (x, "row")]
                .into_iter()
                .find(|it| it.0 == 0)
                .map(|it| it.1);
            html! { <@{if scope.is_some() { "th" } else { "td" }} {scope}>{text}</@> }
        };
        html! { <tr>{for cells.into_iter().enumerate().map(cell)}</tr> }
    };
    html! {
        <div class="figures" role="group" aria-label={label} tabindex="0">
            <table><tbody>{for rows.into_iter().enumerate().map(row)}</tbody></table>
        </div>
    }
}
