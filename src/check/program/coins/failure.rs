//! Finds the clearest failure, its cause and its smallest form.

use super::blame::{Cause, Seen, blame};
use super::calibrate::Attempt;
use super::shrink::shrink;
use super::sketch::Sketch;
use super::subject::{Subject, Tried};
use super::verdict;
use crate::check::answer::Answer;
use crate::check::program::options::Options;
use crate::check::program::report::Report;
use crate::check::program::run::{Ending, Halt, Runner};

/// The verdict when no number follows the maze.
pub(super) async fn without_answer(
    subject: &Subject,
    attempt: &Attempt,
    options: &Options,
    runner: &mut impl Runner,
) -> Result<Report, Halt> {
    let is_guessing = attempt.setup.replies.len() > options.inputs.len();
    if let Some(report) = verdict::unreadable(attempt, is_guessing) {
        return Ok(report);
    }
    let mut probes = attempt.probes.iter();
    let probe = probes
        .find(|it| it.run.broke())
        .expect("otherwise it is only unreadable");
    let mut failure = subject.judged(&probe.sketch, probe.run.clone());
    if let Ending::Crashed(_) = failure.run.ending {
        failure = shrink(subject, failure, 0, None, runner).await?;
    } else {
        // Each endless run costs a whole limit, so the smallest is tried at once.
        for small in [Sketch::new("SG"), probe.sketch.trimmed()] {
            let tried = subject.try_on(&small, runner).await?;
            if tried.run.ending == failure.run.ending {
                failure = tried;
                break;
            }
        }
    }
    Ok(verdict::failed(
        &failure.sketch,
        &failure.run,
        None,
        None,
        0,
    ))
}

/// The verdict on `results`, which no spot gets right throughout, and the spot that it rests on.
pub(super) async fn explain(
    subject: &Subject,
    results: &[Tried],
    runner: &mut impl Runner,
) -> Result<(Report, usize), Halt> {
    let mazes = results.len();
    let mut spots = Vec::from_iter(0..subject.spots.len());
    spots.sort_by_key(|&spot| results.iter().filter(|it| !it.is_right(spot)).count());
    if let Some(endless) = results.iter().find(|it| it.run.is_endless()) {
        return Ok((
            verdict::failed(&endless.sketch, &endless.run, None, None, mazes),
            spots[0],
        ));
    }
    let (spot, cause) =
        find_cause(results, &spots).map_or((spots[0], None), |(spot, it)| (spot, Some(it)));
    // A wrong sum shows a mistake best. With none to show, a crash says most.
    let clarity = |it: &&Tried| {
        let (sketch, got) = (&it.sketch, it.got(spot));
        let is_telling = cause.map_or(got.is_none(), |it| it.is_shown_by(sketch, got));
        let lacks_sum = got.and_then(Answer::coins).is_none();
        (sketch.cells() > 36, !is_telling, lacks_sum, sketch.weight())
    };
    let wrong = results.iter().filter(|it| !it.is_right(spot));
    let clearest = wrong
        .min_by_key(clarity)
        .expect("no spot is right throughout");
    let failure = shrink(subject, clearest.clone(), spot, cause, runner).await?;
    Ok((
        verdict::failed(
            &failure.sketch,
            &failure.run,
            failure.got(spot),
            cause,
            mazes,
        ),
        spot,
    ))
}

/// The first of `spots` whose answers one mistake explains.
fn find_cause(results: &[Tried], spots: &[usize]) -> Option<(usize, Cause)> {
    let mut seen: Vec<Vec<Seen>> = Vec::new();
    spots.iter().find_map(|&spot| {
        let results = Vec::from_iter(
            results
                .iter()
                .map(|it| (&it.sketch, it.expected, it.got(spot))),
        );
        let cause = if seen.contains(&results) {
            None
        } else {
            blame(&results)
        };
        seen.push(results);
        Some((spot, cause?))
    })
}
