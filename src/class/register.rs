//! Finds a sheet's students on the roster.

use std::collections::{BTreeMap, BTreeSet};

use super::roster::Roster;
use super::student::Student;

/// Each student's index on the roster, under the texts that they go by.
#[derive(Default)]
struct Index(BTreeMap<String, BTreeSet<usize>>);

impl Index {
    fn of<Keys: IntoIterator<Item = String>>(
        students: &[Student],
        keys: impl Fn(&Student) -> Keys,
    ) -> Self {
        let mut index = Self::default();
        for (at, student) in students.iter().enumerate() {
            for key in keys(student) {
                index.0.entry(key).or_default().insert(at);
            }
        }
        index
    }

    fn get(&self, key: &str) -> &BTreeSet<usize> {
        static NOBODY: BTreeSet<usize> = BTreeSet::new();
        self.0.get(key).unwrap_or(&NOBODY)
    }
}

pub(super) struct Register<'a> {
    students: &'a [Student],
    by_identity: Index,
    by_name: Index,
    by_spelling: Index,
    by_word: Index,
}

impl<'a> Register<'a> {
    pub(super) fn new(roster: &'a Roster) -> Self {
        let students = &roster.students[..];
        Self {
            students,
            by_identity: Index::of(students, |it| [it.identity()]),
            by_name: Index::of(students, |it| [it.identity_by_name()]),
            by_spelling: Index::of(students, Student::loose_names),
            by_word: Index::of(students, Student::name_words),
        }
    }

    /// The one whose identity `student` has, whoever else may be meant.
    pub(super) fn exactly(&self, student: &Student) -> Option<&'a Student> {
        let index = self.by_identity.get(&student.identity()).first()?;
        Some(&self.students[*index])
    }

    /// # Errors
    /// With the reason, if the roster has no such student or several, or name and id disagree.
    pub(super) fn find(&self, student: &Student) -> Result<&'a Student, String> {
        let called = self.called(student);
        let exact = self.exactly(student);
        if let Some(holder) = exact.filter(|_| student.has_id()) {
            let is_unnamed = !student.has_name() || !holder.has_name();
            let is_within = |part: &Student, whole: &Student| {
                let words = whole.name_words();
                part.name_words().iter().all(|it| words.contains(it))
            };
            let is_alike = is_within(student, holder) || is_within(holder, student);
            return match called[..] {
                _ if called.contains(&holder) => Ok(holder),
                [] if is_unnamed || is_alike => Ok(holder),
                [] => Err(format!(
                    "On the roster, this id is that of {holder}. Check the name and the id."
                )),
                [other, ..] => Err(format!(
                    "The name is that of {other}, but the id is that of {holder}. Correct it, or ignore the id's column."
                )),
            };
        }
        match (exact, &called[..]) {
            (Some(only), [] | [_]) | (None, &[only]) => Ok(only),
            (None, []) => Err("Not on the roster. Check the spelling, or add the student.".into()),
            _ => Err("Several on the roster have this name. Add the id.".into()),
        }
    }

    /// Those whose name fits: as it is, or else in another spelling, or else as a part of theirs.
    fn called(&self, student: &Student) -> Vec<&'a Student> {
        let mut found = self.by_name.get(&student.identity_by_name()).clone();
        if found.is_empty() {
            let names = student.loose_names();
            found.extend(names.iter().flat_map(|it| self.by_spelling.get(it)));
        }
        let words = student.name_words();
        let has_digits = words.iter().any(|it| it.contains(char::is_numeric));
        if found.is_empty() && words.len() > 1 && !has_digits {
            let holders = || words.iter().map(|it| self.by_word.get(it));
            let fewest = holders().min_by_key(|it| it.len()).into_iter().flatten();
            found.extend(fewest.filter(|at| holders().all(|it| it.contains(at))));
        }
        found.into_iter().map(|it| &self.students[it]).collect()
    }
}
