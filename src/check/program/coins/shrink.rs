//! Makes a failing maze simpler until every further change makes the failure go away.

use std::mem::discriminant;

use super::blame::Cause;
use super::setup::Form;
use super::sketch::Sketch;
use super::subject::{Subject, Tried};
use crate::check::program::run::{Ending, Halt, Progress, Runner};

const MAX_RUNS: usize = 500;
const MAX_MILLIS: u32 = 20_000;

/// Keeps the failure of one kind: the same crash, or a wrong answer at `spot` for the same `cause`.
pub(super) async fn shrink(
    subject: &Subject,
    mut failure: Tried,
    spot: usize,
    cause: Option<Cause>,
    runner: &mut impl Runner,
) -> Result<Tried, Halt> {
    let (mut seen, mut millis) = (Vec::new(), 0);
    'simpler: loop {
        let current = failure.sketch.clone();
        for sketch in simpler(&current, subject.setup.form) {
            if seen.len() >= MAX_RUNS || millis > MAX_MILLIS {
                break;
            } else if seen.contains(&sketch) {
                continue;
            }
            runner.progress(Progress {
                stage: "Shrinking the maze",
                done: seen.len(),
                of: 0,
            });
            let tried = subject.try_on(&sketch, runner).await?;
            millis += tried.run.millis;
            seen.push(sketch);
            if fails_alike(&failure, &tried, spot)
                && cause.is_none_or(|it| it.is_shown_by(&tried.sketch, tried.got(spot)))
            {
                failure = tried;
                continue 'simpler;
            }
        }
        return Ok(failure);
    }
}

fn fails_alike(old: &Tried, new: &Tried, spot: usize) -> bool {
    match (
        old.got(spot),
        new.got(spot),
        &old.run.ending,
        &new.run.ending,
    ) {
        (Some(old), Some(got), ..) => {
            discriminant(&old) == discriminant(&got) && !new.is_right(spot)
        }
        (None, None, Ending::Crashed(old), Ending::Crashed(new)) => {
            let kinds = [old, new].map(|it| it.message.split(':').next());
            (&old.file, old.line, kinds[0]) == (&new.file, new.line, kinds[1])
        }
        (None, None, old, new) => old == new,
        _ => false,
    }
}

/// The mazes of this form that have a route and are one change simpler, the largest changes first.
fn simpler(sketch: &Sketch, form: Form) -> impl Iterator<Item = Sketch> {
    let cuts = |side: u32| {
        let lengths =
            std::iter::successors(Some(side / 2), |it| Some(it / 2)).take_while(|&it| it > 0);
        lengths.flat_map(move |length| {
            (0..side / length).map(move |at| at * length..(at + 1) * length)
        })
    };
    let columns = cuts(sketch.width()).map(|it| sketch.without(it, 0..0));
    let rows = cuts(sketch.height()).map(|it| sketch.without(0..0, it));
    let coins = || {
        sketch
            .0
            .positions()
            .filter(|&it| sketch.0[it].is_ascii_digit())
    };
    let route = Vec::from_iter(sketch.best().iter().flat_map(|it| it.positions()));
    let steps = route
        .len()
        .checked_sub(1)
        .filter(|&last| last > 1)
        .map(|last| {
            [(0, last / 2), (last, last / 2), (0, 1), (last, last - 1)]
                .map(|(end, to)| (route[end], route[to]))
        });
    let moved = steps
        .into_iter()
        .flatten()
        .map(|(end, to)| sketch.with(to, sketch.0[end]).with(end, b'X'));
    let lowered = b"X01"
        .iter()
        .flat_map(move |&letter| coins().map(move |it| sketch.with(it, letter)));
    let changed = [sketch.trimmed()]
        .into_iter()
        .chain(columns)
        .chain(rows)
        .chain(moved)
        .chain(lowered);
    let fitted = changed.flat_map(move |it| {
        let bare = if form == Form::Any {
            it.clone()
        } else {
            it.trimmed()
        };
        [
            form.fit(&bare, false),
            form.fit(&bare, true),
            form.fit(&it, false),
        ]
    });
    fitted
        .flatten()
        .filter(|it| it.weight() < sketch.weight() && it.best().is_some())
}
