//! A class's marks, and the forms in which they leave.

use serde::{Deserialize, Serialize};

use super::sheet::{Given, Layout, Place, Table};
use super::student::Student;
use crate::check::{Answer, Mistake};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Marks {
    pub(crate) table: Table,
    pub(crate) layout: Layout,
    pub(crate) places: Vec<Place>,
    /// What must be settled first. While there is one, there are no `rows`.
    pub(crate) question: Option<String>,
    /// One for each row of the table: `None` for those that are no students.
    pub(crate) rows: Vec<Option<Mark>>,
    pub(crate) notes: Vec<String>,
}

/// One student's row, marked.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub(crate) line: u32,
    pub(crate) student: Student,
    /// Whose mazes it is marked against, or empty for shared ones.
    pub(crate) identity: String,
    /// Why it has no mark, in which case it has no `answers`.
    pub(crate) problem: Option<String>,
    /// For the mazes that the sheet asks for.
    pub(crate) answers: Vec<Judged>,
    /// The student whose mazes the row answers.
    pub(crate) same_as: Option<Student>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Judged {
    pub(crate) place: usize,
    pub(crate) given: Given,
    pub(crate) expected: Answer,
    /// The likeliest mistakes that give a wrong answer, once they have been looked for.
    pub(crate) mistakes: Vec<Mistake>,
}

impl Judged {
    pub(crate) fn is_right(&self) -> bool {
        self.given.answer() == Some(self.expected)
    }

    /// The answer, if there is one and it is wrong.
    pub(crate) fn wrong(&self) -> Option<Answer> {
        self.given.answer().filter(|_| !self.is_right())
    }

    pub(crate) fn text(&self) -> String {
        match &self.given {
            Given::Absent => String::new(),
            Given::Unreadable(text) => text.clone(),
            Given::Answer(answer) => answer.to_string(),
        }
    }
}

impl Mark {
    /// How many answers are right, unless the row cannot be marked.
    pub(crate) fn right(&self) -> Option<usize> {
        let right = self.answers.iter().filter(|it| it.is_right()).count();
        self.problem.is_none().then_some(right)
    }

    pub(crate) fn name(&self) -> String {
        match self.student.is_nobody() {
            true => format!("Line {}", self.line),
            false => self.student.to_string(),
        }
    }

    /// The ids of every answer's mistakes, each once.
    pub(crate) fn mistake_ids(&self) -> Vec<&'static str> {
        distinct_ids(self.answers.iter().flat_map(|it| &it.mistakes))
    }

    /// The id of the likeliest mistake behind each answer, each once.
    pub(crate) fn likely_ids(&self) -> Vec<&'static str> {
        distinct_ids(self.answers.iter().filter_map(|it| it.mistakes.first()))
    }

    /// What the teacher should look at, apart from mistakes.
    pub(crate) fn remark(&self) -> Option<String> {
        let same_as = self
            .same_as
            .as_ref()
            .map(|it| format!("These are the answers to the mazes of {it}."));
        let is_unreadable = |it: &&Judged| matches!(it.given, Given::Unreadable(_));
        let unreadable = self
            .answers
            .iter()
            .find(is_unreadable)
            .map(|it| format!("Cannot read “{}”.", it.text()));
        self.problem.clone().or(same_as).or(unreadable)
    }
}

fn distinct_ids<'a>(mistakes: impl Iterator<Item = &'a Mistake>) -> Vec<&'static str> {
    let mut ids = Vec::new();
    for id in mistakes.map(|it| it.entry().id) {
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    ids
}

impl Marks {
    pub(crate) fn students(&self) -> impl Iterator<Item = &Mark> {
        self.rows.iter().flatten()
    }

    /// The mazes that count towards a mark.
    pub(crate) fn asked(&self) -> impl Iterator<Item = &Place> {
        let places = self.places.iter().enumerate();
        places
            .filter(|(index, _)| self.layout.asks_for(*index))
            .map(|(_, it)| it)
    }

    fn is_titles(&self, row: usize) -> bool {
        row + 1 == self.layout.heading_rows
    }

    /// A line for each row of the sheet, to paste beside it.
    pub(crate) fn column(&self) -> String {
        let line = |(index, row): (usize, &Option<Mark>)| match row.as_ref().map(Mark::right) {
            Some(Some(right)) => format!("{right}\n"),
            Some(None) => "not marked\n".to_owned(),
            None if self.is_titles(index) => "Mark\n".to_owned(),
            None => "\n".to_owned(),
        };
        self.rows.iter().enumerate().map(line).collect()
    }

    /// Titles, and then a row for each row of the sheet below its own titles.
    pub(crate) fn cells(&self) -> Vec<Vec<String>> {
        let titles = ["line", "student", "right", "of"].into_iter();
        let titles = titles
            .chain(self.asked().map(|it| it.name.as_str()))
            .chain(["mistakes", "note"]);
        let titles: Vec<String> = titles.map(str::to_owned).collect();
        let (of, width) = (self.asked().count(), titles.len());
        let cells = |row: &Option<Mark>| {
            let Some(mark) = row else {
                return vec![String::new(); width];
            };
            let right = mark.right().map(|it| it.to_string()).unwrap_or_default();
            let mut cells = vec![
                mark.line.to_string(),
                mark.student.to_string(),
                right,
                of.to_string(),
            ];
            cells.extend(mark.answers.iter().map(Judged::text));
            cells.resize(width - 2, String::new());
            cells.extend([
                mark.likely_ids().join(" "),
                mark.remark().unwrap_or_default(),
            ]);
            cells
        };
        let rows = self.rows.iter().skip(self.layout.heading_rows).map(cells);
        std::iter::once(titles).chain(rows).collect()
    }
}
