//! The likely mistake behind each wrong answer of a class.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::marks::{Mark, Marks};
use super::mazes::Mazes;
use super::own::TELLING_SIDE;
use crate::check::{Answer, Mistake, check_sums};
use crate::refusal::Refusal;

/// How many different wrong answers to one maze are explained, the commonest first.
const MAX_EXPLAINED: usize = 500;

/// The ways to get each answer to each maze, by identity and place. A way is one mistake or two.
type Ways = BTreeMap<(String, usize, Answer), Vec<Vec<Mistake>>>;

/// Fills in the mistakes. Each maze is searched as often for a class as for one student.
/// `progress` gets the share that is done.
///
/// # Errors
/// If a maze lacks an end.
pub(crate) fn explain(
    marks: &mut Marks,
    mazes: &Mazes,
    progress: &mut dyn FnMut(f32),
) -> Result<(), Refusal> {
    let mut wrong: BTreeMap<(&str, usize), BTreeMap<Answer, usize>> = BTreeMap::new();
    for mark in marks.students().filter(|it| it.same_as.is_none()) {
        for (place, answer) in mark
            .answers
            .iter()
            .filter_map(|it| Some((it.place, it.wrong()?)))
        {
            *wrong
                .entry((&mark.identity, place))
                .or_default()
                .entry(answer)
                .or_default() += 1;
            // An own maze of this size shows every mistake, and a larger one would cost ten times more.
            if matches!(mazes, Mazes::Own(..)) && marks.places[place].width >= TELLING_SIDE {
                break;
            }
        }
    }
    let mut ways = Ways::new();
    for (done, (&(identity, place), counts)) in wrong.iter().enumerate() {
        progress(done as f32 / wrong.len() as f32);
        let mut answers: Vec<Answer> = counts.keys().copied().collect();
        answers.sort_by_key(|it| Reverse(counts[it]));
        answers.truncate(MAX_EXPLAINED);
        let puzzle = mazes.puzzle(identity, place);
        for (verdict, answer) in check_sums(&puzzle.maze, puzzle.rules, &answers)?
            .into_iter()
            .zip(answers)
        {
            let found = verdict.explanations.into_iter().map(|it| it.mistakes);
            ways.insert((identity.to_owned(), place, answer), found.collect());
        }
    }
    marks
        .rows
        .iter_mut()
        .flatten()
        .for_each(|mark| choose(mark, &ways));
    Ok(())
}

/// One program gave all of a student's answers, so a mistake that explains more of them is likelier.
fn choose(mark: &mut Mark, ways: &Ways) {
    let ways_to = |place, answer: Option<Answer>| {
        let found = answer.and_then(|answer| ways.get(&(mark.identity.clone(), place, answer)));
        found.map_or(&[][..], Vec::as_slice)
    };
    let all: Vec<&[Vec<Mistake>]> = mark
        .answers
        .iter()
        .map(|it| ways_to(it.place, it.wrong()))
        .collect();
    let support = |way: &Vec<Mistake>| {
        let explains = |ways: &&&[Vec<Mistake>]| ways.iter().any(|it| it.first() == way.first());
        all.iter().filter(explains).count()
    };
    for (judged, ways) in mark.answers.iter_mut().zip(&all) {
        let most = ways.iter().map(support).max();
        judged.mistakes = ways
            .iter()
            .filter(|it| Some(support(it)) == most)
            .flatten()
            .copied()
            .collect();
    }
}
