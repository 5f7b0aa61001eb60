//! The suite as files, and the verdict on the answers, for a program that cannot be run here.

use super::blame::blame;
use super::numbers::Printed;
use super::sketch::Sketch;
use super::{suite, verdict};
use crate::check::answer::Answer;
use crate::check::program::report::{Evidence, Report};
use crate::check::program::run::{Run, TextFile};
use crate::words::counted;

/// Square, as the course's are, since nothing can be found out about the program beforehand.
fn mazes() -> Vec<Sketch> {
    let mut all = suite::small();
    all.retain(|it| it.longer_side() <= 11);
    all.extend(suite::large());
    all.sort_by_key(Sketch::longer_side);
    let square =
        |(at, it): (usize, &Sketch)| it.walled(it.longer_side(), it.longer_side(), at % 2 == 1, 0);
    all.iter().enumerate().map(square).collect()
}

fn file_name(index: usize) -> String {
    format!("maze_{:02}.txt", index + 1)
}

/// The mazes, in the order in which [`judge_answers`] wants their sums.
pub(crate) fn suite_files() -> Vec<TextFile> {
    let file = |(index, sketch): (usize, &Sketch)| TextFile {
        name: file_name(index),
        text: sketch.text() + "\n",
    };
    mazes().iter().enumerate().map(file).collect()
}

/// Judges one row of sums, or lines that each end in one.
pub(crate) fn judge_answers(pasted: &str) -> Report {
    let mazes = mazes();
    let answers = match read(pasted, mazes.len()) {
        Ok(answers) => answers,
        Err(why) => return Report::untested(why),
    };
    let expected = |it: &Sketch| it.best().map_or(0, |it| it.coins());
    let results = Vec::from_iter(
        mazes
            .iter()
            .zip(answers)
            .map(|(it, got)| (it, expected(it), Some(got))),
    );
    let wrong = Vec::from_iter(
        (0..results.len()).filter(|&at| results[at].2 != Some(Answer::Coins(results[at].1))),
    );
    let mut report = match wrong.first() {
        None => verdict::passed(mazes.len(), &mazes[mazes.len() - 1]),
        Some(&at) => {
            let mut report = verdict::failed(
                &mazes[at],
                &Run::default(),
                results[at].2,
                blame(&results),
                mazes.len(),
            );
            let (count, name) = (wrong.len(), file_name(at));
            report.remarks.push(format!(
                "Wrong: {count} of {}. The smallest is {name}.",
                mazes.len()
            ));
            report
        }
    };
    if let Evidence::Coins(evidence) = &mut report.evidence {
        evidence.mazes_tried = mazes.len();
    }
    report
}

fn read(pasted: &str, count: usize) -> Result<Vec<Answer>, String> {
    let answer = |value: Option<i64>| {
        value
            .and_then(|it| it.try_into().ok())
            .map_or(Answer::NoRoute, Answer::Coins)
    };
    let all_in = |text: &str| {
        let printed = Printed::of_text(&text.replace("no-route", "none"));
        let answers = Vec::from_iter(printed.numbers.iter().map(|it| answer(it.value)));
        if answers.is_empty() && printed.denies() {
            vec![Answer::NoRoute]
        } else {
            answers
        }
    };
    // A file's name puts its line in its place, since a folder may be listed in any order.
    let mut lines = Vec::new();
    for line in pasted.lines() {
        let index = (0..count).find(|&at| line.contains(&file_name(at)));
        let rest = index.map_or(line.to_owned(), |at| line.replace(&file_name(at), ""));
        lines.push((index, all_in(&rest)));
    }
    lines.retain(|(_, answers)| !answers.is_empty());
    if lines.iter().any(|(index, _)| index.is_some()) {
        lines.retain(|(index, _)| index.is_some());
        lines.sort_by_key(|(index, _)| *index);
        if let Some(at) = (0..count).find(|&at| lines.get(at).is_none_or(|it| it.0 != Some(at))) {
            return Err(format!(
                "There must be exactly one answer for {}.",
                file_name(at.min(lines.get(at).and_then(|it| it.0).unwrap_or(at)))
            ));
        }
    }
    let columns = lines.iter().map(|it| it.1.len()).max().unwrap_or(0);
    if lines.len() != count {
        let all = Vec::from_iter(lines.into_iter().flat_map(|it| it.1));
        let found = counted(all.len(), "number");
        return Some(all).filter(|it| it.len() == count).ok_or(format!(
            "The suite has {count} mazes, but this has {found}. Give one sum for each, in order."
        ));
    }
    // Of several numbers on each line, the sum is the one that is right most often.
    let column = |from_end| {
        Vec::from_iter(lines.iter().map(|it| {
            it.1.iter()
                .nth_back(from_end)
                .copied()
                .unwrap_or(Answer::NoRoute)
        }))
    };
    let right = Vec::from_iter(mazes().iter().map(|it| Answer::of(it.best().as_ref())));
    let misses = |answers: &Vec<Answer>| answers.iter().zip(&right).filter(|(a, b)| a != b).count();
    Ok((0..columns.min(8))
        .map(column)
        .min_by_key(misses)
        .unwrap_or_default())
}
