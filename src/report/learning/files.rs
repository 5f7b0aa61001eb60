//! The hand-in text and the history as CSV.

use std::fmt::Write;

use super::{
    action_name, cell_numbers, expected_score, fixed, mistakes, path_outcome, q_name, tries, worth,
};
use crate::learn::{Algorithm, Example, Field, Setup, Snapshot, Solution, Verdict};
use crate::words::{Choice, counted};

/// The learner and every setting that bears on it, in one line.
pub(crate) fn settings_line(setup: &Setup) -> String {
    let settings = &setup.settings;
    let mut line = format!(
        "{}, {}, discount {}, learning rate {}, {} {}, slip {}",
        settings.algorithm.label(),
        counted(settings.steps, "step"),
        Field::Discount.show(setup),
        Field::Rate.show(setup),
        settings.explorer.label(),
        Field::Exploration.show(setup),
        Field::Slip.show(setup),
    );
    let extras = [
        (settings.initial != 0.0, "initial value", Field::Initial),
        (
            settings.algorithm == Algorithm::DynaQ,
            "replays",
            Field::Replays,
        ),
        (
            settings.episode_limit > 0,
            "episode limit",
            Field::EpisodeLimit,
        ),
    ];
    for (_, name, field) in extras.into_iter().filter(|extra| extra.0) {
        let _ = write!(line, ", {name} {}", field.show(setup));
    }
    if setup.world.traps_end {
        line += ", traps end the episode";
    }
    line
}

/// The result of a run in full.
pub(crate) fn hand_in(
    setup: &Setup,
    exact: &Solution,
    run: &Snapshot,
    verdict: &Verdict,
) -> String {
    let world = &setup.world;
    let mut lines = vec![
        format!(
            "{} ({} x {}), seed {}, after {}",
            Example::behind(world).map_or("Custom world", Example::label),
            world.width,
            world.height(),
            setup.seed,
            counted(run.steps_done, "step"),
        ),
        settings_line(setup),
        String::new(),
        format!("Path: {}", cell_numbers(&verdict.path.cells, "-")),
        path_outcome(world, &verdict.path),
        expected_score(exact, verdict),
        worth(exact, verdict),
    ];
    lines.extend(mistakes(verdict));
    lines.push(String::new());
    for action in 0..4 {
        lines.push(format!(
            "{} {:5} = {} (exact {})",
            q_name(run.watched, action),
            action_name(action),
            fixed(run.table[run.watched][action], 4),
            fixed(exact.table[run.watched][action], 4),
        ));
    }
    lines.extend(tries(exact, run));
    lines.push("\nCell     1 left    2 right       3 up     4 down  Best".to_owned());
    for cell in world.states() {
        let values = run.table[cell].map(|value| format!(" {:>10}", fixed(value, 4)));
        let best = action_name(verdict.policy.action(cell));
        lines.push(format!("{:4}{}  {best}", cell + 1, values.concat()));
    }
    lines.join("\n") + "\n"
}

/// A row for each span of the history, with the values at full precision. The last two columns
/// tell of the episodes that ended since the row before.
pub(crate) fn history_csv(run: &Snapshot) -> String {
    let names = [0, 1, 2, 3].map(|action| format!("\"{}\"", q_name(run.watched, action)));
    let mut csv = format!("step,{},episodes_ended,mean_score\n", names.join(","));
    for span in &run.history {
        let [left, right, up, down] = span.last;
        let score = span.mean_score().map(|it| it.to_string());
        let (step, episodes, score) = (span.end, span.episodes, score.unwrap_or_default());
        let _ = writeln!(csv, "{step},{left},{right},{up},{down},{episodes},{score}");
    }
    csv
}
