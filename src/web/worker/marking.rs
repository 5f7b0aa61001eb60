//! Marking what was typed into "Check my answer": one person's answer, or a class's.

use serde::{Deserialize, Serialize};

use super::study::Subject;
use crate::refusal::Refusal;
use crate::solve::{Claim, Finding, Submission, Verdict, check_route, check_sum};

/// A mistaken route is drawn for this many cells either side of where it goes wrong.
const DRAWN_CELLS: usize = 5000;

/// A number this long in front of an answer is a student's, not a coordinate.
const MIN_ID_DIGITS: usize = 4;

/// Each with its place in the answer row, or `None` for the maze on show.
type Verdicts = Vec<(Option<usize>, Verdict)>;

/// One person's answer, marked.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Marking {
    /// Whose it is, where several were given at once.
    pub(crate) label: Option<String>,
    pub(crate) verdicts: Verdicts,
    /// Why a line of several could not be marked.
    pub(crate) problem: Option<String>,
}

impl Marking {
    pub(crate) fn is_right(&self) -> bool {
        self.problem.is_none() && self.verdicts.iter().all(|(_, verdict)| verdict.correct)
    }

    /// A few words for a list of marks.
    pub(crate) fn grade(&self) -> String {
        let right = self
            .verdicts
            .iter()
            .filter(|(_, verdict)| verdict.correct)
            .count();
        match self.verdicts.len() {
            0 => "unreadable".to_owned(),
            all if right == all => "right".to_owned(),
            _ if right == 0 => "wrong".to_owned(),
            all => format!("{right} of {all} right"),
        }
    }
}

pub(super) struct Marker<'a> {
    pub(super) on_show: &'a Subject,
    /// The mazes of the answer row, with `None` for a bad file.
    pub(super) row: &'a [Option<Subject>],
}

impl Marker<'_> {
    /// The text as a class's if its lines have names, or if only its lines make sense.
    pub(super) fn mark(&self, text: &str) -> Result<Vec<Marking>, Refusal> {
        let lines = || {
            (1..)
                .zip(text.lines())
                .filter(|(_, line)| !line.trim().is_empty())
        };
        let has_names = lines().any(|(_, line)| self.named(line).is_some());
        if !has_names {
            match self.verdicts(text) {
                Err(_) if lines().any(|(_, line)| self.is_numbers(line)) => {}
                whole => return Ok(vec![marking(None, Ok(whole?))]),
            }
        }
        let is_heading = |&(number, line): &(usize, &str)| {
            number == 1
                && !line.contains(|it: char| it.is_ascii_digit() || it == ':')
                && self.named(line).is_none()
        };
        let mark_line = |(number, line): (usize, &str)| {
            let anyhow = || {
                line.split_once([':', '\t'])
                    .filter(|_| has_names && !self.is_numbers(line))
            };
            match self.named(line).or_else(anyhow) {
                Some((name, answer)) => {
                    marking(Some(name.trim().to_owned()), self.verdicts(answer))
                }
                None => marking(Some(format!("Line {number}")), self.verdicts(line)),
            }
        };
        Ok(lines()
            .filter(|it| !is_heading(it))
            .map(mark_line)
            .collect())
    }

    /// Splits `Group 3: 99,1076`, or a spreadsheet's row, into a name and a sum or row.
    fn named<'t>(&self, line: &'t str) -> Option<(&'t str, &'t str)> {
        let split = |separator: char| {
            let (name, answer) = line.split_once(separator)?;
            let is_short_number = name.trim().len() < MIN_ID_DIGITS
                && name.trim().bytes().all(|it| it.is_ascii_digit());
            let is_name = match (separator, Submission::parse(answer, self.row.len()).ok()?) {
                (_, Submission::Route) => false,
                (':', _) | ('\t', Submission::Row(_)) => true,
                _ => !is_short_number,
            };
            is_name.then_some((name, answer))
        };
        [':', '\t', ';', ',']
            .into_iter()
            .find_map(split)
            .filter(|_| !self.is_numbers(line))
    }

    fn is_numbers(&self, text: &str) -> bool {
        matches!(
            Submission::parse(text, self.row.len()),
            Ok(Submission::Sum(_) | Submission::Row(_))
        )
    }

    fn verdicts(&self, text: &str) -> Result<Verdicts, Refusal> {
        let Subject { maze, rules, .. } = self.on_show;
        let mut verdicts = match Submission::parse(text, self.row.len())? {
            Submission::Sum(claim) => vec![(None, self.check(Some(self.on_show), claim)?)],
            Submission::Route => vec![(None, check_route(maze, *rules, text)?)],
            Submission::Row(claims) => {
                let check = |(place, claim): (usize, _)| {
                    Ok((Some(place), self.check(self.row[place].as_ref(), claim)?))
                };
                claims
                    .into_iter()
                    .enumerate()
                    .map(check)
                    .collect::<Result<_, Refusal>>()?
            }
        };
        verdicts
            .iter_mut()
            .for_each(|(_, verdict)| shorten_routes(verdict));
        Ok(verdicts)
    }

    fn check(&self, subject: Option<&Subject>, claim: Claim) -> Result<Verdict, Refusal> {
        let mut verdict = match subject {
            Some(Subject { maze, rules, .. }) => check_sum(maze, *rules, claim)?,
            None => Verdict {
                correct: claim == Claim::Error,
                expected: None,
                summary: "This maze has no answer here, so its place in the row is “error”."
                    .to_owned(),
                explanations: Vec::new(),
                route: Vec::new(),
            },
        };
        let is_answered = |it: &&Subject| it.coins.map(Claim::Coins) == Some(claim);
        if let Some(other) = self
            .row
            .iter()
            .flatten()
            .find(is_answered)
            .filter(|_| !verdict.correct)
        {
            let sentence = format!("It is the right answer for {}, though.", other.name);
            verdict.explanations.insert(0, Finding::in_words(sentence));
        }
        Ok(verdict)
    }
}

fn marking(label: Option<String>, verdicts: Result<Verdicts, Refusal>) -> Marking {
    Marking {
        label,
        problem: verdicts.as_ref().err().map(Refusal::to_string),
        verdicts: verdicts.unwrap_or_default(),
    }
}

fn shorten_routes(verdict: &mut Verdict) {
    verdict.route.truncate(2 * DRAWN_CELLS);
    for finding in &mut verdict.explanations {
        let at = finding
            .route
            .iter()
            .position(|&pos| Some(pos) == finding.at)
            .unwrap_or(0);
        finding.route.truncate(at + DRAWN_CELLS);
        finding.route.drain(..at.saturating_sub(DRAWN_CELLS));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The row's answers are 1, error and 7.
    fn mark(text: &str) -> Vec<Marking> {
        let row = [
            Some(Subject::sketch("S9G/X1X")),
            None,
            Some(Subject::sketch("S7G")),
        ];
        let on_show = &Subject::sketch("S9G/X1X");
        Marker { on_show, row: &row }.mark(text).unwrap()
    }

    fn grades(text: &str) -> String {
        let line = |it: &Marking| format!("{}={}", it.label.as_deref().unwrap_or(""), it.grade());
        mark(text).iter().map(line).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn one_answer_is_a_sum_a_row_or_a_route() {
        for right in [
            "1",
            "1,error,7",
            "1\terror\t7",
            "0,0\n1,1\n2,0",
            "0\t0\n1\t1\n2\t0",
            "0,0,1,1,2,0",
            "DR,UR",
        ] {
            assert_eq!(grades(right), "=right", "{right}");
        }
        assert_eq!(grades("9,error,7"), "=2 of 3 right");
    }

    #[test]
    fn a_class_is_marked_however_its_names_are_written() {
        for [first, second] in [["Group 1", "Group 2"], ["20231", "20232"], ["S0", "S1"]] {
            for separator in [": ", "\t", ";", ","] {
                let text = format!("{first}{separator}1,error,7\n\n{second}{separator}2,5,8");
                assert_eq!(
                    grades(&text),
                    format!("{first}=right|{second}=wrong"),
                    "{text}"
                );
            }
        }
        assert_eq!(grades("1\t1,error,7\n2\t1,5,7"), "1=right|2=2 of 3 right");
        assert_eq!(grades("1,error,7\n2,5,8"), "Line 1=right|Line 2=wrong");
        assert_eq!(
            grades("Name\tAnswer\nA\t1\nB\t?\n1"),
            "A=right|B=unreadable|Line 4=right"
        );
    }

    #[test]
    fn an_answer_in_the_wrong_place_is_traced_to_its_maze() {
        let verdicts = mark("7,error,1").remove(0).verdicts;
        assert_eq!(
            verdicts[0].1.explanations[0].sentence,
            "It is the right answer for S7G, though."
        );
    }
}
