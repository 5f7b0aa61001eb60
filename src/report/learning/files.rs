//! The hand-in text and the history as CSV.

use std::fmt::Write;

use super::sentences::{Figure, survey, tries};
use crate::learn::figures::{cell_numbers, fixed, q_name};
use crate::learn::sentences::{expected_score, mistakes, path_outcome, worth};
use crate::learn::{
    Action, Algorithm, Band, Example, Field, Setup, Snapshot, Solution, Summary, Verdict,
};
use crate::words::{Choice, counted};

/// The name of the example whose map this is, which says so if its rules have been changed.
pub(crate) fn world_name(setup: &Setup) -> Option<String> {
    let label = Example::behind(&setup.world)?.label();
    Some(match setup.example() {
        Some(_) => label.to_owned(),
        None => format!("{label}, with other rules"),
    })
}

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
            world_name(setup).unwrap_or_else(|| "Custom world".to_owned()),
            world.width,
            world.height(),
            setup.seed,
            counted(run.steps_done, "step"),
        ),
        settings_line(setup),
        String::new(),
        format!("Path: {}", cell_numbers(&verdict.path.cells, "-")),
        path_outcome(world, verdict),
        expected_score(exact, verdict),
        worth(exact, verdict),
    ];
    lines.extend(mistakes(verdict));
    lines.push(String::new());
    for action in Action::ALL {
        lines.push(format!(
            "{} {:5} = {} (exact {})",
            q_name(run.watched, action),
            action.word(),
            fixed(run.table[run.watched][action], 4),
            fixed(exact.table[run.watched][action], 4),
        ));
    }
    lines.extend(tries(exact, run));
    lines.push("\nCell     1 left    2 right       3 up     4 down  Best".to_owned());
    for cell in world.states() {
        let values = run.table[cell].map(|value| format!(" {:>10}", fixed(value, 4)));
        let best = verdict.policy.action(cell).word();
        lines.push(format!("{:4}{}  {best}", cell + 1, values.concat()));
    }
    lines.join("\n") + "\n"
}

/// A row for each span of the history, with the values at full precision. The last two columns
/// tell of the episodes that ended since the row before.
pub(crate) fn history_csv(run: &Snapshot) -> String {
    let names = Action::ALL.map(|action| format!("\"{}\"", q_name(run.watched, action)));
    let mut csv = format!("step,{},episodes_ended,mean_score\n", names.join(","));
    for span in &run.history {
        let [left, right, up, down] = span.last;
        let score = span.mean_score().map(|it| it.to_string());
        let (step, episodes, score) = (span.end, span.episodes, score.unwrap_or_default());
        let _ = writeln!(csv, "{step},{left},{right},{up},{down},{episodes},{score}");
    }
    csv
}

/// The figures of many seeds, from that of `setup` upward.
pub(crate) fn survey_text(
    setup: &Setup,
    exact: &Solution,
    cell: usize,
    summary: &Summary,
) -> String {
    let mut text = format!(
        "{} from seed {}\n{}\nRanges are the median (10% to 90%).\n\n",
        counted(summary.runs, "run"),
        setup.seed,
        settings_line(setup),
    );
    for Figure { name, value } in survey(exact, cell, summary) {
        let _ = writeln!(text, "{name}: {value}");
    }
    text
}

/// A row for each step at which the seeds were sampled, with every curve and band of their chart.
pub(crate) fn survey_csv(cell: usize, summary: &Summary) -> String {
    let mut csv = "step".to_owned();
    let names = Action::ALL.map(|action| q_name(cell, action));
    for name in names.iter().map(String::as_str).chain(["score"]) {
        let _ = write!(csv, ",\"{name} 10%\",\"{name} median\",\"{name} 90%\"");
    }
    for spread in &summary.history {
        let _ = write!(csv, "\n{}", spread.step);
        for band in spread.values.map(Some).into_iter().chain([spread.score]) {
            let _ = match band {
                Some(Band { low, median, high }) => write!(csv, ",{low},{median},{high}"),
                None => write!(csv, ",,,"),
            };
        }
    }
    csv + "\n"
}
