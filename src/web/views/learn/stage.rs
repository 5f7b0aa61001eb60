//! The board, the chart, playback, and the words that explain the moment on show.

use yew::prelude::*;

use super::command::{Display, Move};
use super::context::Context;
use super::figures::{Figures, describe};
use super::markup::step_words;
use super::menus::Layer;
use super::plot::Plot;
use super::scene::{ground, scene};
use super::section::Staging;
use super::session::Mode;
use crate::learn::World;
use crate::report::learning::world_name;
use crate::web::board::{Board, Drag, Ground, Touch, centre};
use crate::web::widgets::{Button, Playback, choose, group, hint, row, select};
use crate::words::counted;

pub(super) struct Stage {
    pub(super) hovered: Option<usize>,
    /// The walls to draw, and the world that they were made from.
    ground: Ground,
    world: World,
}

impl Stage {
    pub(super) fn new(world: &World) -> Self {
        Self {
            hovered: None,
            ground: ground(world),
            world: world.clone(),
        }
    }

    pub(super) fn follow(&mut self, world: &World) {
        if self.world != *world {
            let is_same_size =
                (self.world.width, self.world.height()) == (world.width, world.height());
            let hovered = self.hovered.filter(|_| is_same_size);
            *self = Self {
                hovered,
                ..Self::new(world)
            };
        }
    }

    /// Shows the run, unless a section has `staging` of its own.
    pub(super) fn render(
        &self,
        context: &Context,
        staging: Option<Staging>,
        on_touch: Callback<Touch>,
    ) -> Html {
        let (session, world) = (context.session, context.session.world());
        let done = staging
            .is_some()
            .then(|| context.button(Button::new("Done"), Mode::Train));
        let Staging {
            figures,
            words,
            mut controls,
        } = staging.unwrap_or_else(|| Staging {
            figures: context.run.figures(),
            words: step_words(context.run).unwrap_or_else(|| vec![hint(key_to_picture(context))]),
            controls: Vec::new(),
        });
        controls.extend(done);
        let layers = choose("Board", session.layer, context.on(Display::Layer));
        let measures = vec![
            format!("Q values of cell {}", session.watched + 1).into(),
            "Score per episode".into(),
        ];
        let on_measure = context.on(|index| Display::PlotsScore(index == 1));
        let measures = select("Chart", measures, session.plots_score.into(), on_measure);
        let shape = match world.width {
            ..=5 => None,
            width if 2 * width > 3 * world.height() => Some("wide"),
            _ => Some("large"),
        };
        html! {
            <div class="stage">
                <div class={classes!("panes", shape)} style={format!("--shape:{}/{}", world.width, world.height())}>
                    <div class="pane world-pane">{layers}{self.board(context, figures, on_touch)}</div>
                    <div class="pane">{measures}<Plot chart={context.chart()} /></div>
                </div>
                {playback(context)}
                <div class="moment" data-testid="moment" aria-live={liveness(context)}>
                    {group("words", None, words)}{row(controls)}
                </div>
            </div>
        }
    }

    fn board(
        &self,
        context: &Context,
        figures: Option<Figures>,
        on_touch: Callback<Touch>,
    ) -> Html {
        let (session, world) = (context.session, context.session.world());
        let watched =
            Some(session.watched).filter(|_| session.mode != Mode::Edit && !session.plots_score);
        let scene = scene(
            world,
            self.ground.clone(),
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
            "{}: {} by {} cells, numbered in reading order, starting in cell {}. The arrows read \
             out each cell, and Enter picks it.",
            world_name(&session.setup).as_deref().unwrap_or("Your own"),
            world.width,
            world.height(),
            world.start + 1,
        );
        let readout = match (self.hovered, session.mode) {
            (Some(cell), _) => describe(world, figures.as_ref(), cell),
            (None, Mode::Edit) => "Click or drag to paint.".to_owned(),
            (None, _) => "Click a cell to plot its four values.".to_owned(),
        };
        let follow = figures
            .and_then(|it| it.robot)
            .filter(|_| context.run.explains_steps());
        let zoomable = world.width.max(world.height()) > 5;
        html! {
            <>
                // A board settles which keys and gestures are its own when it is made.
                <><Board key={u8::from(drag == Drag::Swipe) + 2 * u8::from(zoomable)} {scene} {label} {drag} {zoomable}
                    picking={drag != Drag::Swipe} follow={follow.map(|cell| centre(world.pos(cell)))} {on_touch} /></>
                <p class="readout" data-testid="board-readout" aria-live={liveness(context)}>{readout}</p>
            </>
        }
    }
}

/// What changes many times a second is not read out.
fn liveness(context: &Context) -> &'static str {
    if context.run.is_running() {
        "off"
    } else {
        "polite"
    }
}

fn playback(context: &Context) -> Html {
    let (run, is_playing) = (context.run, context.run.is_running());
    let step = if is_playing {
        run.position()
    } else {
        context.session.position()
    };
    let playback = Playback {
        step: step.into(),
        last: run.last_position().into(),
        is_playing,
    };
    html! {
        <div class="dock">
            <fieldset disabled={!context.can_run()}>{playback.render(context.on(Move::Playback))}</fieldset>
        </div>
    }
}

fn key_to_picture(context: &Context) -> String {
    let board = match context.session.layer {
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
    let chart = match context.plotted_seeds() {
        Some(seeds) => format!(
            "Curves are medians of {}, and bands hold the middle 80%.",
            counted(seeds.summary.runs, "seed")
        ),
        None => "The chart's dashed lines are exact values, which the robot never sees.".to_owned(),
    };
    let has_slips = context
        .run
        .finished()
        .is_some_and(|it| it.verdict.path.likeliest.is_some());
    let slips = if has_slips {
        ", and orange dashes are slips"
    } else {
        ""
    };
    format!("{board} The arrow is the best action{slips}. {chart}")
}
