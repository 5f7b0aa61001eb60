//! The top of the side panel: what went wrong, the result, and the buttons that train.

use yew::prelude::*;

use super::command::{Command, Move};
use super::context::Context;
use super::markup::path;
use super::session::Mode;
use crate::report::learning::{expected_score, path_outcome, too_short};
use crate::web::runtime::PlaybackCommand;
use crate::web::widgets::{Button, Icon, Problem, hint, line, notes, paragraph, row};
use crate::words::{Choice, grouped};

pub(super) fn problems(context: &Context, refused: Option<Problem>) -> Vec<Problem> {
    let retry = || context.button(Button::with(Icon::Reset, "Retry"), Command::Retry);
    let failure = context
        .bulletin
        .failure
        .map(|it| Problem::new(it).with(retry()));
    let unsolvable = context.run.unsolvable().map(Problem::new);
    [failure, refused, unsolvable]
        .into_iter()
        .flatten()
        .collect()
}

pub(super) fn card(context: &Context, assumed: &[String]) -> Html {
    let (setup, done) = (&context.session.setup, context.run.steps_done());
    let steps = if done < 10_000 {
        done.to_string()
    } else {
        grouped(done)
    };
    let finished = context.run.finished().filter(|_| context.can_run());
    html! {
        <section class="card" aria-label="Training">
            <p class="headline">
                <span><b data-testid="steps-done">{steps}</b>{if done == 1 { " step" } else { " steps" }}</span>
                <span class="muted">{format!("{}, seed {}", setup.settings.algorithm.label(), setup.seed)}</span>
            </p>
            <div class="learned" role="status">{status(context)}</div>
            {buttons(context)}
            if let Some(untried) = finished.and_then(|it| it.untried) {
                {paragraph(Some("caution"), too_short(untried).into())}
            }
            {notes(assumed)}
        </section>
    }
}

fn status(context: &Context) -> Html {
    let setup = &context.session.setup;
    let steps = grouped(setup.settings.steps);
    match context.run.finished() {
        _ if context.bulletin.is_blocked => hint("Correct the marked setting, and then train."),
        Some(it) => {
            let (verdict, score) = (&it.verdict, expected_score(&it.exact, &it.verdict));
            let mut parts = [
                path(&verdict.path.cells, "robot-path"),
                line(path_outcome(&setup.world, verdict) + " " + &score),
            ];
            // Where slips do the work, the chance of the goal says more than the path.
            if verdict.path.likeliest.is_some() {
                parts.reverse();
            }
            parts.into_iter().collect()
        }
        None if context.run.steps_done() > 0 => hint(format!(
            "The robot is learning by trial and error. Its path appears after step {steps}."
        )),
        None => hint(format!(
            "The robot knows nothing of this world. It learns from {steps} steps of trial and \
             error, and then shows its path."
        )),
    }
}

/// Each click changes what these buttons mean, so none takes the second of a double click.
fn buttons(context: &Context) -> Html {
    let (run, can_run) = (context.run, context.can_run());
    let main =
        |icon, label: &'static str| Button::with(icon, label).primary().test_id("train").once();
    let start = |label| {
        context.button(
            main(Icon::Play, label).enabled(can_run),
            Move::Start(Mode::Train),
        )
    };
    let other = |label: &'static str, is_enabled| Button::new(label).enabled(is_enabled).once();
    row(vec![
        match (run.is_training(), run.finished(), run.steps_done()) {
            (true, ..) => context.button(
                main(Icon::Pause, "Pause"),
                Move::Playback(PlaybackCommand::Pause),
            ),
            (_, Some(_), _) => start("Replay"),
            (.., 0) => start("Train"),
            _ => start("Resume"),
        },
        match run.finished() {
            Some(_) => context.button(other("Next seed", can_run), Move::NextSeed),
            None => context.button(other("Finish now", can_run), Move::Finish),
        },
        context.button(
            other("Reset", context.session.has_begun() || run.is_running()),
            Command::Reset,
        ),
    ])
}
