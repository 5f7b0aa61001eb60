//! The section "Why?": single updates, driving, trials and value iteration.

use yew::prelude::*;

use crate::learn::{Action, Ending, Trial};
use crate::report::learning::{brief, hop_numbers};
use crate::web::browser::fresh_seed;
use crate::web::runtime::Errand;
use crate::web::views::learn::command::{Command, Display, Move};
use crate::web::views::learn::context::{Bulletin, Context};
use crate::web::views::learn::figures::Figures;
use crate::web::views::learn::markup::{reveal_board, step_words};
use crate::web::views::learn::section::{Event, Section, Staging, Ties};
use crate::web::views::learn::session::{Mode, Session};
use crate::web::widgets::{Button, Icon, choose, hint, line, row, stack};
use crate::web::worker::learn::Sweep;
use crate::words::counted;

/// The latest cells of a trial that are written out.
const TRIAL_CELLS: usize = 16;

pub(super) struct Why {
    errand: Errand<Sweep>,
}

impl Why {
    pub(super) fn new(ties: Ties<Self>) -> Self {
        Self {
            errand: Errand::new(ties.handle.runtime()),
        }
    }

    fn sweeps<'a>(&'a self, context: &Context<'a>) -> Staging<'a> {
        let latest = self.errand.latest();
        let latest = latest.filter(|(job, _)| job.world == *context.session.world());
        let words = match latest {
            Some((
                Sweep {
                    sweeps: sweeps @ 1..,
                    ..
                },
                swept,
            )) => format!(
                "Sweep {sweeps}. Each Q value became its expected reward plus γ times the best \
                 value, before this sweep, of where it leads. The largest change was {}.",
                brief(swept.change),
            ),
            _ => "Value iteration knows the whole model, and starts from all zeros. Step forward \
                  to sweep."
                .to_owned(),
        };
        let both = latest.zip(context.run.trained());
        Staging {
            figures: both
                .map(|((_, swept), it)| Figures::new(&swept.table, &it.exact.table, &swept.policy)),
            words: vec![line(words)],
            controls: Vec::new(),
        }
    }
}

impl Section for Why {
    fn title(&self) -> &'static str {
        "Why?"
    }

    fn summary(&self, _: &Context) -> String {
        "each update, step by step".to_owned()
    }

    fn body(&self, context: &Context) -> Html {
        let session = context.session;
        let can_run = context.can_run() && context.run.trained().is_some();
        let switch = |label: &'static str, is_on: bool, turn_on: Command| {
            let button = Button::new(label).pressed(is_on).enabled(is_on || can_run);
            button.click(context.on(move |()| match is_on {
                true => Mode::Train.into(),
                false => {
                    reveal_board();
                    turn_on.clone()
                }
            }))
        };
        let next_change = Button::new(format!("Next change in cell {}", session.watched + 1));
        stack(vec![
            hint(
                "Step or scrub under the board, in either direction, to see each update with its \
                 numbers.",
            ),
            row(vec![
                context.button(next_change.enabled(can_run), Move::NextChange),
                trial_button(context, "Let it run"),
                switch(
                    "Drive the robot",
                    session.mode == Mode::Drive,
                    Move::Drive.into(),
                ),
                switch(
                    "Value iteration",
                    matches!(session.mode, Mode::Sweeps(_)),
                    Mode::Sweeps(0).into(),
                ),
            ]),
            choose("Pace", session.pace, context.on(Display::Pace)),
        ])
    }

    fn staging<'a>(&'a self, context: &Context<'a>) -> Option<Staging<'a>> {
        match context.session.mode {
            Mode::Drive => Some(driving(context)),
            Mode::Trial { step, .. } => Some(trial(context, step).unwrap_or_default()),
            Mode::Sweeps(_) => Some(self.sweeps(context)),
            _ => None,
        }
    }

    fn announce<'a>(&'a self, _: &Session, bulletin: &mut Bulletin<'a>) {
        bulletin.note_failure(&self.errand);
    }

    fn settle(&mut self, session: &Session, _: bool) {
        self.errand.want(match session.mode {
            Mode::Sweeps(sweeps) => Some(Sweep {
                world: session.world().clone(),
                sweeps,
            }),
            _ => None,
        });
    }

    fn react(&mut self, event: &Event, _: &Session) -> bool {
        if let Event::Retry = event {
            self.errand.retry();
        }
        false
    }
}

fn trial_button(context: &Context, label: &'static str) -> Html {
    let button = Button::new(label).enabled(context.can_run() && context.run.steps_done() > 0);
    button.click(context.on(|()| {
        reveal_board();
        Move::Start(Mode::Trial {
            seed: fresh_seed(),
            step: 0,
        })
    }))
}

fn driving<'a>(context: &Context<'a>) -> Staging<'a> {
    let key = |action: Action| {
        let button = match action {
            Action::Left => Button::icon(Icon::Left, "Left"),
            Action::Right => Button::icon(Icon::Right, "Right"),
            Action::Up => Button::icon(Icon::Up, "Up"),
            Action::Down => Button::icon(Icon::Down, "Down"),
        };
        context.button(button.enabled(context.can_run()), Move::Steer(action))
    };
    let advice = "Steer with the arrow keys, the buttons or a swipe. The robot learns from each \
                  step, and can still slip.";
    Staging {
        figures: context.run.figures(),
        words: step_words(context.run).unwrap_or_else(|| vec![line(advice)]),
        controls: Action::ALL.map(key).to_vec(),
    }
}

fn trial<'a>(context: &Context<'a>, step: u32) -> Option<Staging<'a>> {
    let trial = context.run.trial()?;
    let at = (step as usize).min(trial.hops.len() - 1);
    Some(Staging {
        figures: Some(Figures {
            route: trial.hops[..=at].to_vec(),
            robot: Some(trial.hops[at].cell),
            ..context.run.table()?
        }),
        words: vec![line(trial_words(&trial, at))],
        controls: vec![trial_button(context, "Again")],
    })
}

fn trial_words(trial: &Trial, at: usize) -> String {
    let hops = hop_numbers(&trial.hops[at.saturating_sub(TRIAL_CELLS)..=at]);
    let earlier = if at > TRIAL_CELLS { "… " } else { "" };
    let outcome = match trial.ending {
        _ if at + 1 < trial.hops.len() => {
            return format!("The robot follows its policy: {earlier}{hops}");
        }
        Ending::Goal => "It reached the goal",
        Ending::Trap => "It ended in a trap",
        Ending::Loop => "It was still going",
    };
    let (steps, score) = (counted(at, "step"), brief(trial.score));
    format!(
        "The robot followed its policy: {earlier}{hops}. {outcome} after {steps}, with a score of \
         {score}."
    )
}
