//! The numbers that the user may take as the program's answer.

use super::calibrate::{Attempt, Following};
use super::numbers::{Printed, Spot};
use crate::check::program::report::Candidate;
use crate::check::program::run::Halt;

const MAX_CANDIDATES: usize = 8;
/// Of a long output, only this many numbers at each end are looked at.
const MAX_LOOKED_AT: usize = 40;

fn shown<'a>(attempt: &'a Attempt, following: Option<&Following>) -> &'a Printed {
    &attempt.probes[following.map_or(0, |it| it.probe)].printed
}

/// The spots of the candidate with this key, each with the index of its number.
pub(super) fn picked(
    attempt: &Attempt,
    following: Option<&Following>,
    key: &str,
) -> Result<Vec<(usize, Spot)>, Halt> {
    let printed = shown(attempt, following);
    let at = key.parse::<usize>().ok().and_then(|it| it.checked_sub(1));
    let Some(at) = at.filter(|&at| at < printed.numbers.len()) else {
        return Err(Halt(format!(
            "It prints no number {key} to take as its answer."
        )));
    };
    let known = following
        .iter()
        .flat_map(|it| &it.spots)
        .filter(|it| it.0 == at);
    let mut spots = Vec::from_iter(known.cloned());
    if spots.is_empty() {
        // With nothing to check them against, the others might point at another number.
        spots.extend(printed.spots(at).into_iter().take(1).map(|it| (at, it)));
    }
    Ok(spots)
}

/// The candidates in the order printed, and which of them is number `taken`. Those that follow the
/// maze are sure of a place, and the rest go to the last that are printed.
pub(super) fn candidates(
    attempt: &Attempt,
    following: Option<&Following>,
    taken: Option<usize>,
) -> (Vec<Candidate>, Option<usize>) {
    let printed = shown(attempt, following);
    let count = printed.numbers.len();
    let near_an_end = (0..count)
        .rev()
        .filter(|at| at.min(&(count - at)) < &MAX_LOOKED_AT);
    let whole = near_an_end.filter(|&at| printed.numbers[at].value.is_some());
    let is_worth_offering = |&at: &usize| count <= MAX_CANDIDATES || printed.stands_alone(at);
    let follows = following.iter().flat_map(|it| &it.spots).map(|it| it.0);
    let mut places = Vec::new();
    for at in taken
        .into_iter()
        .chain(follows)
        .chain(whole.filter(is_worth_offering))
    {
        if !places.contains(&at) && places.len() < MAX_CANDIDATES {
            places.push(at);
        }
    }
    places.sort_unstable();
    let taken = places.iter().position(|&at| Some(at) == taken);
    (
        places.into_iter().map(|at| printed.candidate(at)).collect(),
        taken,
    )
}
