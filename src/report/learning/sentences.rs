//! How a run went, in sentences.

use crate::learn::figures::{brief, percent, q_name, trimmed};
use crate::learn::{
    Action, Algorithm, Band, FEW_TRIES, Setup, Slip, Snapshot, Solution, Step, Summary, Untried,
};
use crate::words::{counted, grouped};

/// One of the figures of a survey.
pub(crate) struct Figure {
    pub(crate) name: String,
    pub(crate) value: String,
}

/// How often each plotted action was tried, and what that has done for its value.
pub(crate) fn tries(exact: &Solution, run: &Snapshot) -> Vec<String> {
    let (cell, exact) = (run.watched, exact.table[run.watched]);
    let scale = exact.iter().fold(0.0, |most, it| it.abs().max(most));
    let sentence = |action: Action| {
        let (name, tries) = (q_name(cell, action), run.tries[cell][action]);
        let error = (run.table[cell][action] - exact[action]).abs();
        let times = counted(tries, "time");
        match tries {
            0 => format!("{name} was never tried, so its curve is flat."),
            ..FEW_TRIES if error > 0.02 * scale => {
                format!("{name} was tried {times}, too few to settle.")
            }
            _ if brief(error) == "0" => format!("{name} was tried {times}, and is exact."),
            _ => format!("{name} was tried {times}, and is off by {}.", brief(error)),
        }
    };
    Action::ALL.map(sentence).to_vec()
}

pub(crate) fn too_short(Untried { few, of }: Untried) -> String {
    format!(
        "This run is too short for this world: {} of its {} had fewer than {FEW_TRIES} tries. \
         Train for more steps, or explore more.",
        grouped(few),
        counted(of, "Q value"),
    )
}

/// What the robot did in a step, and what came of it.
pub(crate) fn story(step: &Step) -> String {
    let (from, action) = (step.cell + 1, step.action.word());
    let choice = match (step.steered, step.explored) {
        (true, _) => format!("In cell {from} you steered {action}"),
        (_, true) => format!("In cell {from} the robot explored and tried {action}"),
        _ => format!("In cell {from} the robot chose {action}, a best action"),
    };
    let slip = match step.slip {
        Slip::None => String::new(),
        slip => format!("slipped {} and ", slip.direction(step.action).word()),
    };
    let (entered, next) = (step.outcome.entered(), step.outcome.next());
    let arrival = match entered {
        _ if entered != next => format!("fell from {} back to {}", entered + 1, next + 1),
        _ if entered == step.cell => format!("stayed in {from}"),
        _ => format!("reached {}", next + 1),
    };
    let ending = match step.score.map(brief) {
        Some(score) if step.outcome.ends => {
            format!(" That ends the episode, which scored {score}.")
        }
        Some(score) => format!(" The episode is cut off there, having scored {score}."),
        None => String::new(),
    };
    let reward = brief(step.outcome.reward);
    format!("{choice}. It {slip}{arrival}, for a reward of {reward}.{ending}")
}

/// A step's update, in symbols and then in its actual numbers.
pub(crate) fn update(setup: &Setup, step: &Step) -> [String; 2] {
    let (name, next) = (q_name(step.cell, step.action), step.outcome.next() + 1);
    let ahead = match setup.settings.algorithm {
        _ if step.outcome.ends => "0".to_owned(),
        Algorithm::QLearning | Algorithm::DynaQ => format!("max Q({next},·)"),
        Algorithm::Sarsa => format!("Q({next},next action)"),
        Algorithm::ExpectedSarsa => format!("mean Q({next},·)"),
    };
    let term = |value: f64| match trimmed(value, 4) {
        text if text.starts_with('-') => format!("({text})"),
        text => text,
    };
    [
        format!("{name} ← {name} + α × (reward + γ × {ahead} − {name})"),
        format!(
            "= {} + {} × ({} + {} × {} − {}) = {}",
            trimmed(step.before, 4),
            term(step.rate),
            trimmed(step.outcome.reward, 4),
            term(setup.world.discount),
            term(step.ahead),
            term(step.before),
            trimmed(step.after, 4),
        ),
    ]
}

pub(crate) fn survey(exact: &Solution, cell: usize, summary: &Summary) -> [Figure; 6] {
    let share = |count: u32| {
        let share = percent(f64::from(count) / f64::from(summary.runs.max(1)));
        format!("{share} ({} of {})", grouped(count), grouped(summary.runs))
    };
    let spread = |band: Option<Band>, show: &dyn Fn(f64) -> String| match band {
        Some(it) if show(it.low) == show(it.high) => show(it.median),
        Some(it) => format!(
            "{} ({} to {})",
            show(it.median),
            show(it.low),
            show(it.high)
        ),
        None => "none".to_owned(),
    };
    let worth = |value: f64| match exact.share(value) {
        Some(share) => percent(share),
        None if value.is_finite() => brief(value),
        None => "endless".to_owned(),
    };
    let value = match exact.value > 0.0 {
        true => "Share of the best value".to_owned(),
        false => format!("Value, at best {}", brief(exact.value)),
    };
    let cell = cell + 1;
    [
        ("Path reaches the goal".into(), share(summary.reached)),
        ("And meets no trap".into(), share(summary.clean)),
        (
            "Chance of the goal".into(),
            spread(summary.goal_chance, &percent),
        ),
        (value, spread(summary.value, &worth)),
        (
            format!("Worst error in Q({cell},·)"),
            spread(summary.error, &brief),
        ),
        ("Score while learning".into(), spread(summary.score, &brief)),
    ]
    .map(|(name, value)| Figure { name, value })
}
