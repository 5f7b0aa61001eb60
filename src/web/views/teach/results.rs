//! The rows of the table: the sheet's students, each with their program, and then other programs.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::programs::{Ruling, Tested};
use crate::class::{Dialect, Mark, Marks, spellings_of, to_csv};

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// With its index among the sheet's rows.
    pub(super) mark: Option<(usize, &'a Mark)>,
    /// With its index among the programs.
    pub(super) tested: Option<(usize, &'a Tested)>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Key {
    #[default]
    Sheet,
    Student,
    Mark,
    Mistake,
    Program,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Order {
    pub(super) key: Key,
    pub(super) is_reversed: bool,
}

impl<'a> Line<'a> {
    pub(super) fn name(self) -> String {
        let of_program = || self.tested.map(|(_, it)| it.student.clone());
        self.mark
            .map(|(_, it)| it.name())
            .or_else(of_program)
            .unwrap_or_default()
    }

    pub(super) fn outcome(self) -> Option<&'a Ruling> {
        self.tested?.1.outcome.as_ref()
    }

    /// The ids of the likely mistakes, in the answers or in the program.
    pub(super) fn mistakes(self) -> Vec<&'a str> {
        let mut ids: Vec<&str> = self.mark.map(|(_, it)| it.likely_ids()).unwrap_or_default();
        let of_program = self.outcome().and_then(|it| it.mistake.as_deref());
        ids.extend(of_program.filter(|it| !ids.contains(it)));
        ids
    }

    /// The verdict, the mistake and the failing maze, for a spreadsheet.
    fn program_cells(self) -> [String; 3] {
        let cells = |it: &Ruling| {
            let maze = it
                .maze
                .as_deref()
                .unwrap_or_default()
                .trim()
                .replace('\n', "/");
            [
                it.word().to_owned(),
                it.mistake.clone().unwrap_or_default(),
                maze,
            ]
        };
        self.outcome().map(cells).unwrap_or_default()
    }
}

/// A program joins a student only if each fits the other alone. Of a student's several rows, it
/// joins the last.
pub(super) fn lines<'a>(marks: Option<&'a Marks>, programs: &'a [Tested]) -> Vec<Line<'a>> {
    let rows = marks.into_iter().flat_map(|it| it.rows.iter().enumerate());
    let marked = |(index, row): (usize, &'a Option<Mark>)| {
        Some(Line {
            mark: Some((index, row.as_ref()?)),
            tested: None,
        })
    };
    let mut lines: Vec<Line> = rows.filter_map(marked).collect();
    let mut called: BTreeMap<String, BTreeSet<usize>> = BTreeMap::new();
    for (index, line) in lines.iter().enumerate().filter(|_| !programs.is_empty()) {
        let spellings = line
            .mark
            .into_iter()
            .flat_map(|(_, it)| it.student.spellings());
        for spelling in spellings {
            called.entry(spelling).or_default().insert(index);
        }
    }
    let owner = |it: &Tested| {
        let spellings = spellings_of(&it.student);
        let fitting: BTreeSet<usize> = spellings
            .iter()
            .filter_map(|it| called.get(it))
            .flatten()
            .copied()
            .collect();
        let student = |index: usize| lines[index].mark.map(|(_, it)| &it.student);
        let last = *fitting.last()?;
        let is_same = |&it: &usize| {
            student(it)
                .zip(student(last))
                .is_some_and(|(a, b)| a.is_same(b))
        };
        fitting.iter().all(is_same).then_some(last)
    };
    let owners: Vec<Option<usize>> = programs.iter().map(owner).collect();
    for (tested, owner) in programs.iter().enumerate().zip(&owners) {
        match owner.filter(|_| owners.iter().filter(|&it| it == owner).count() == 1) {
            Some(index) => lines[index].tested = Some(tested),
            None => lines.push(Line {
                mark: None,
                tested: Some(tested),
            }),
        }
    }
    lines
}

impl Order {
    /// The order after a click on the title of `key`.
    pub(super) fn by(self, key: Key) -> Self {
        let is_reversed = self.key == key && !self.is_reversed;
        Self { key, is_reversed }
    }

    pub(super) fn sort(self, lines: &mut [Line]) {
        match self.key {
            Key::Sheet => {}
            Key::Student => lines.sort_by_cached_key(|it| {
                crate::web::browser::files::natural_key(&format!("{}.", it.name()))
            }),
            Key::Mark => lines.sort_by_key(|it| it.mark.and_then(|(_, it)| it.right())),
            Key::Mistake => {
                lines.sort_by_cached_key(|it| (it.mistakes().is_empty(), it.mistakes()))
            }
            Key::Program => lines.sort_by_key(|it| it.outcome().map(|it| it.passed)),
        }
        if self.is_reversed {
            lines.reverse();
        }
    }
}

/// How many students likely made each mistake, the commonest first.
pub(super) fn tally<'a>(lines: &[Line<'a>]) -> Vec<(&'a str, usize)> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    lines
        .iter()
        .flat_map(|it| it.mistakes())
        .for_each(|id| *counts.entry(id).or_default() += 1);
    let mut tally = Vec::from_iter(counts);
    tally.sort_by_key(|&(_, count)| Reverse(count));
    tally
}

/// The byte-order mark makes Excel read it as UTF-8.
pub(super) fn csv(marks: Option<&Marks>, lines: &[Line], dialect: Dialect) -> Vec<u8> {
    let mut rows = marks.map_or(
        vec![vec!["line".to_owned(), "student".to_owned()]],
        Marks::cells,
    );
    let (width, skipped) = (rows[0].len(), marks.map_or(0, |it| it.layout.heading_rows));
    if lines.iter().any(|it| it.tested.is_some()) {
        rows[0].extend(["program", "program mistake", "failing maze"].map(str::to_owned));
        for line in lines {
            let index = line
                .mark
                .map_or(rows.len(), |(index, _)| index + 1 - skipped);
            if line.mark.is_none() {
                rows.push(vec![String::new(), line.name()]);
            }
            rows[index].resize(width, String::new());
            rows[index].extend(line.program_cells());
        }
    }
    ["\u{feff}".as_bytes(), &to_csv(rows, dialect)].concat()
}

#[cfg(test)]
mod tests {
    use super::super::course::Course;
    use super::*;

    #[test]
    fn a_program_joins_a_row_only_if_there_is_no_doubt() {
        let sheet = "Student A: 99\n\nStudent B (1): 99\nStudent B (2): 98\nStudent C: 99";
        let mazes = Course::default().mazes().unwrap();
        let marks = crate::class::mark(sheet, &mazes, None, &mut |_| {}).unwrap();
        let programs = ["astudent", "Student B", "Student C", "student_c"].map(|student| Tested {
            student: student.to_owned(),
            program: None,
            outcome: Some(Ruling::default()),
        });
        let lines = lines(Some(&marks), &programs);
        let joined = lines
            .iter()
            .map(|it| it.mark.is_some() && it.tested.is_some());
        assert_eq!(
            Vec::from_iter(joined),
            [true, false, false, false, false, false, false]
        );
        let csv = String::from_utf8(csv(Some(&marks), &lines, Dialect::Commas)).unwrap();
        let rows: Vec<&str> = csv.lines().collect();
        assert_eq!(rows[1], "1,Student A,1,2,99,,,,not tested,,");
        assert_eq!(rows[6], ",Student B,,,,,,,not tested,,");
    }

    #[test]
    fn a_student_who_answered_twice_has_their_program_on_the_last_row() {
        let sheet = "Student A: 98\nStudent B: 99\nA, Student: 99";
        let mazes = Course::default().mazes().unwrap();
        let marks = crate::class::mark(sheet, &mazes, None, &mut |_| {}).unwrap();
        let programs = [Tested {
            student: "Student A".to_owned(),
            program: None,
            outcome: None,
        }];
        let lines = lines(Some(&marks), &programs);
        let joined = Vec::from_iter(lines.iter().map(|it| it.tested.is_some()));
        assert_eq!(joined, [false, false, true]);
    }
}
