//! Settles on one sum and one route for each maze that the output is about.

use super::claim::{Claim, Said, Subject};
use super::pieces::pieces;
use super::scan::{About, Mention, Scan};
use super::sums;
use crate::check::console::visible;
use crate::check::tokens::Written;
use crate::maze::Maze;
use crate::refusal::Refusal;
use crate::words::grouped;

/// More sums and routes than any one run of a solver prints as its results.
const MAX_MENTIONS: usize = 1000;

/// How many things that were left out are told.
const MAX_PROBLEMS: usize = 3;

/// Whether `name` is a program's word for a number, such as `Answer`, and so nobody's name.
pub(in crate::check) fn is_label(name: &str) -> bool {
    sums::is_label(&pieces(name))
}

/// What `text` says about the open mazes, which is nothing if it shows no result.
///
/// # Errors
/// If it has two results for one maze, or only results that cannot be used.
pub(in crate::check) fn read_printout(
    text: &str,
    on_show: &Maze,
    row: &[Subject],
) -> Result<Vec<Claim>, Refusal> {
    let lines: Vec<String> = text.lines().map(visible).collect();
    let scan = Scan::of(&lines, on_show, row);
    let (mut mentions, mut problems) = (scan.mentions, scan.problems);
    if mentions.is_empty() && problems.is_empty() && lines.iter().any(|it| is_statistic(it)) {
        return Err(Refusal::new(
            "No coin sum and no route were found in the text. Give the sum alone, or label it, \
             as in “coins: 33”.",
        ));
    }
    if mentions.len() > MAX_MENTIONS {
        let count = grouped(mentions.len());
        return Err(format!("The text has {count} sums and routes. {KEEP_ONE}").into());
    }
    keep_surest(&mut mentions);
    place_unnamed(&mut mentions, row.len());
    // Until now, the maze on show may have gone by two names.
    for mention in &mut mentions {
        let is_on_show = match mention.about {
            About::Open(Some(place)) => row[place].maze == Some(on_show),
            about => about == About::Unnamed,
        };
        if is_on_show {
            mention.about = About::Open(None);
        }
    }
    keep_surest(&mut mentions);

    let mut kept: Vec<(Option<usize>, Mention)> = Vec::new();
    for mention in mentions {
        let place = match mention.about {
            About::Other(width, height) => {
                problems.push(format!(
                    "To check {} on {}, open the {width}x{height} maze and show it.",
                    mention.said.words(),
                    mention.lines
                ));
                continue;
            }
            About::Open(place) => place,
            About::Unnamed => None,
        };
        match kept.iter().find(|(_, it)| are_rivals(it, &mention)) {
            Some((_, first)) if first.said == mention.said => {}
            Some((_, first)) => return Err(conflict(first, &mention)),
            None => kept.push((place, mention)),
        }
    }
    problems.truncate(MAX_PROBLEMS);
    let mut claims: Vec<Claim> = kept.into_iter().map(claim).collect();
    match (claims.last_mut(), problems.join(" ")) {
        (_, problems) if problems.is_empty() => {}
        (Some(last), problems) => last.reading += &format!(" {problems}"),
        (None, problems) => return Err(problems.into()),
    }
    Ok(claims)
}

const KEEP_ONE: &str = "Leave only the result to be checked.";

/// Whether `line` is like `Moves: 28`, which no plain answer holds.
fn is_statistic(line: &str) -> bool {
    !line.contains([',', '\t']) && line.contains(char::is_numeric) && is_label(line)
}

fn are_rivals(one: &Mention, other: &Mention) -> bool {
    one.about == other.about && one.said.is_same_kind(&other.said)
}

fn keep_surest(mentions: &mut Vec<Mention>) {
    let is_surest = |one: &Mention| {
        let mut rivals = mentions.iter().filter(|it| are_rivals(one, it));
        rivals.all(|it| it.certainty <= one.certainty)
    };
    let mut is_kept = Vec::from_iter(mentions.iter().map(is_surest)).into_iter();
    mentions.retain(|_| is_kept.next() == Some(true));
}

/// As many results in the same words as there are `places` are a row, printed by a loop.
fn place_unnamed(mentions: &mut [Mention], places: usize) {
    for first in 0..mentions.len() {
        let one = &mentions[first];
        let is_alike = |it: &Mention| are_rivals(one, it) && it.wording == one.wording;
        let alike = Vec::from_iter((0..mentions.len()).filter(|&it| is_alike(&mentions[it])));
        if one.about == About::Unnamed && places > 1 && alike.len() == places {
            for (place, index) in alike.into_iter().enumerate() {
                mentions[index].about = About::Open(Some(place));
            }
        }
    }
}

fn conflict(first: &Mention, second: &Mention) -> Refusal {
    let other = match second.said {
        Said::Sum(_) => second.said.words(),
        Said::Route(_) => "another".to_owned(),
    };
    let (one, here, there) = (first.said.words(), first.lines, second.lines);
    format!("The text has {one} on {here}, and {other} on {there}. {KEEP_ONE}").into()
}

fn claim((place, Mention { said, lines, .. }): (Option<usize>, Mention)) -> Claim {
    let reading = match &said {
        Said::Sum(_) => format!("The answer was read as {}, from {lines}.", said.words()),
        Said::Route(Written::Marked(_)) => format!("The grid is on {lines}."),
        Said::Route(_) => format!("The route is on {lines}."),
    };
    Claim {
        place,
        said,
        reading,
    }
}
