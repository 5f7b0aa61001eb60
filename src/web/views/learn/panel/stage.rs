//! The board, the chart, playback, and the words that explain the moment on show.

use yew::prelude::*;

use super::super::figures::describe;
use super::super::plot::Plot;
use super::super::scene::scene;
use super::super::session::{Layer, Mode};
use super::{LearnView, reveal_board, world_name};
use crate::learn::{ACTIONS, Ending, Hop, Trial};
use crate::report::learning::{brief, hop_numbers, story, update};
use crate::web::board::{Board, Drag, centre};
use crate::web::browser::now;
use crate::web::widgets::{
    Button, Icon, Playback, choose, group, hint, line, paragraph, row, select, stack,
};
use crate::words::{counted, grouped};

/// The latest cells of a trial that are written out.
const TRIAL_CELLS: usize = 16;

pub(super) fn render(view: &LearnView) -> Html {
    let (handle, session, world) = (&view.handle, &view.session, view.session.world());
    let layers = choose(
        "Board",
        session.layer,
        handle.on(|view, layer| view.session.layer = layer),
    );
    let measures = vec![
        format!("Q values of cell {}", session.watched + 1).into(),
        "Score per episode".into(),
    ];
    let on_measure = handle.on(|view, index: usize| view.session.plots_score = index == 1);
    let measures = select("Chart", measures, session.plots_score.into(), on_measure);
    let playback = Playback {
        step: if view.is_running() {
            view.shown_position()
        } else {
            session.position()
        }
        .into(),
        last: view.last_position().into(),
        is_playing: view.is_running(),
    };
    let shape = match world.width {
        ..=5 => None,
        width if 2 * width > 3 * world.height() => Some("wide"),
        _ => Some("large"),
    };
    html! {
        <div class="stage">
            <div class={classes!("panes", shape)} style={format!("--shape:{}/{}", world.width, world.height())}>
                <div class="pane world-pane">{layers}{board(view)}</div>
                <div class="pane">{measures}<Plot chart={view.chart()} /></div>
            </div>
            {group("dock", None, vec![playback.render(handle.on(LearnView::command))])}
            <div class="moment" data-testid="moment"
                aria-live={if view.is_running() { "off" } else { "polite" }}>
                {moment(view)}
            </div>
        </div>
    }
}

fn board(view: &LearnView) -> Html {
    let (session, world, figures) = (&view.session, view.session.world(), view.figures());
    let watched =
        Some(session.watched).filter(|_| session.mode != Mode::Edit && !session.plots_score);
    let scene = scene(
        world,
        view.ground.1.clone(),
        figures.as_ref(),
        session.layer,
        watched,
    );
    let drag = match session.mode {
        Mode::Edit => Drag::Paint,
        Mode::Drive => Drag::Swipe,
        _ => Drag::Pan,
    };
    let label = format!(
        "{}: {} by {} cells, numbered in reading order, starting in cell {}. The arrows read out \
         each cell, and Enter picks it.",
        world_name(world),
        world.width,
        world.height(),
        world.start + 1,
    );
    let readout = match (view.hovered, &session.mode) {
        (Some(cell), _) => describe(world, figures.as_ref(), cell),
        (None, Mode::Edit) => "Click or drag to paint.".to_owned(),
        (None, _) => "Click a cell to plot its four values.".to_owned(),
    };
    let follow = figures
        .and_then(|it| it.robot)
        .filter(|_| view.explains_steps());
    let zoomable = world.width.max(world.height()) > 5;
    html! {
        <>
            // A board settles which keys and gestures are its own when it is made.
            <><Board key={u8::from(drag == Drag::Swipe) + 2 * u8::from(zoomable)} {scene} {label} {drag} {zoomable}
                picking={drag != Drag::Swipe} follow={follow.map(|cell| centre(world.pos(cell)))}
                on_touch={view.handle.on(LearnView::touch)} /></>
            <p class="readout" data-testid="board-readout" aria-live={if view.is_running() { "off" } else { "polite" }}>{readout}</p>
        </>
    }
}

fn moment(view: &LearnView) -> Html {
    let done = view.button(Button::new("Done"), |view| view.session.enter(Mode::Train));
    let (words, mut controls) = (words(view), vec![done]);
    match view.session.mode {
        Mode::Train => controls.clear(),
        Mode::Drive => {
            let icons = [
                (Icon::Left, "Left"),
                (Icon::Right, "Right"),
                (Icon::Up, "Up"),
                (Icon::Down, "Down"),
            ];
            let key = |action: usize| {
                let steer = view
                    .handle
                    .act(move |view| view.session.steer(action as u8));
                Button::icon(icons[action].0, icons[action].1).click(steer)
            };
            controls.splice(..0, (0..ACTIONS.len()).map(key));
        }
        Mode::Trial(..) => {
            controls.insert(0, view.button(Button::new("Again"), LearnView::start_trial))
        }
        _ => {}
    }
    html! { <>{group("words", None, words)}{row(controls)}</> }
}

fn words(view: &LearnView) -> Vec<Html> {
    let session = &view.session;
    let step = view
        .trained()
        .and_then(|it| it.run.last_step)
        .filter(|_| view.explains_steps());
    let text = match (&session.mode, step) {
        (_, Some(step)) => {
            let [symbols, numbers] = update(&session.setup, &step);
            return vec![
                line(format!(
                    "Step {}. {}",
                    grouped(view.steps_done()),
                    story(&step)
                )),
                paragraph(Some("formula muted"), symbols.into()),
                paragraph(Some("formula"), numbers.into()),
            ];
        }
        (Mode::Drive, _) => {
            "Steer with the arrow keys, the buttons or a swipe. The robot learns from \
                 each step, and can still slip."
                .to_owned()
        }
        (Mode::Trial(..), _) => view
            .trial()
            .map(|(trial, at)| trial_words(&trial, at))
            .unwrap_or_default(),
        (Mode::Sweeps(_), _) => match view.sweep() {
            Some((0, _)) | None => {
                "Value iteration knows the whole model, and starts from all zeros. Step \
                 forward to sweep."
                    .to_owned()
            }
            Some((sweeps, change)) => format!(
                "Sweep {sweeps}. Each Q value became its expected reward plus γ times the best value, \
                 before this sweep, of where it leads. The largest change was {}.",
                brief(change),
            ),
        },
        (Mode::Table { .. }, _) if view.table_check().is_none() => {
            "The board will show your table once it can be read.".to_owned()
        }
        (Mode::Table { rearranged }, _) => format!(
            "The board shows your table {}. The chart is still this page's own run.",
            if *rearranged {
                "rearranged"
            } else {
                "as given"
            }
        ),
        (Mode::Edit, _) => return super::world::brushes(view),
        (Mode::Train, _) => return vec![hint(key_to_picture(view))],
    };
    vec![line(text)]
}

fn key_to_picture(view: &LearnView) -> String {
    let board = match view.session.layer {
        Layer::QValues => "Each cell shows the learned worth of going left, right, up and down.",
        Layer::StateValues => "Each cell shows the learned worth of its best action.",
        Layer::Visits => "Each cell shows how often the robot has acted there.",
        Layer::Error => {
            "Each cell shows how far the worst of its four values is from the exact one."
        }
        Layer::Exact => {
            "Each cell shows the exact worth of going left, right, up and down, by value iteration."
        }
    };
    let chart = match view.plots_runs() {
        true => format!(
            "Curves are medians of {}, and bands hold the middle 80%.",
            counted(view.session.runs, "seed")
        ),
        false => {
            "The chart's dashed lines are exact values, which the robot never sees.".to_owned()
        }
    };
    let has_slips = view
        .finished()
        .is_some_and(|it| it.verdict.path.likeliest.is_some());
    let slips = if has_slips {
        ", and orange dashes are slips"
    } else {
        ""
    };
    format!("{board} The arrow is the best action{slips}. {chart}")
}

fn trial_words(trial: &Trial, at: usize) -> String {
    let hops: &[Hop] = &trial.hops[at.saturating_sub(TRIAL_CELLS)..=at];
    let earlier = if at > TRIAL_CELLS { "… " } else { "" };
    let outcome = match trial.ending {
        _ if at + 1 < trial.hops.len() => {
            return format!(
                "The robot follows its policy: {earlier}{}",
                hop_numbers(hops)
            );
        }
        Ending::Goal => "It reached the goal",
        Ending::Trap => "It ended in a trap",
        Ending::Loop => "It was still going",
    };
    let (steps, score) = (counted(at, "step"), brief(trial.score));
    format!(
        "The robot followed its policy: {earlier}{}. {outcome} after {steps}, \
                 with a score of {score}.",
        hop_numbers(hops)
    )
}

/// The body of the section "Why?".
pub(super) fn why(view: &LearnView) -> Html {
    let session = &view.session;
    let has_values = view.trained().is_some();
    let on_pace = view.handle.on(|view, pace| {
        view.session.pace = pace;
        if view.session.is_playing() {
            view.session.play(now(), view.last_position());
        }
    });
    let next_change = Button::new(format!("Next change in cell {}", session.watched + 1));
    let drive = Button::new("Drive the robot").pressed(session.mode == Mode::Drive);
    let sweeps = Button::new("Value iteration").pressed(matches!(session.mode, Mode::Sweeps(_)));
    let trial = Button::new("Let it run").enabled(view.steps_done() > 0);
    stack(vec![
        hint(
            "Step or scrub under the board, in either direction, to see each update \
                 with its numbers.",
        ),
        row(vec![
            view.button(next_change.enabled(has_values), |view| {
                view.rewind_if_finished(Mode::Train);
                (view.session.seeks_change, view.is_stepping) = (true, true);
            }),
            view.button(trial, LearnView::start_trial),
            view.button(drive.enabled(has_values), |view| match view.session.mode {
                Mode::Drive => view.session.enter(Mode::Train),
                _ => {
                    view.rewind_if_finished(Mode::Drive);
                    reveal_board();
                }
            }),
            view.button(sweeps.enabled(has_values), |view| match view.session.mode {
                Mode::Sweeps(_) => view.session.enter(Mode::Train),
                _ => {
                    view.session.enter(Mode::Sweeps(0));
                    reveal_board();
                }
            }),
        ]),
        choose("Pace", session.pace, on_pace),
    ])
}

impl LearnView {
    /// Enters `mode` at a step that has another after it.
    fn rewind_if_finished(&mut self, mode: Mode) {
        self.session.enter(mode);
        self.session.seek(self.steps_done() % self.last_position());
    }
}
