//! What there is to test, and its form in links and storage.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::check::program::{Assignment, Options, Program, TextFile};
use crate::open::{check_program_size, main_file};
use crate::web::saved::{Fields, Unreadable};
use crate::words::Choice;

const SAMPLE_NAME: &str = "sample_solver.py";
const SAMPLE: &str = include_str!("../../../../static/samples/sample_solver.py");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Subject {
    #[default]
    #[strum(message = "Python")]
    Program,
    #[strum(message = "Game transcript")]
    Transcript,
    #[strum(message = "Other languages")]
    Answers,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Draft {
    pub(super) subject: Subject,
    /// It has a file at least, and `main` names one.
    pub(super) program: Program,
    /// `None` leaves it to be guessed.
    pub(super) assignment: Option<Assignment>,
    /// The answers to the program's questions, one a line.
    pub(super) inputs: String,
    pub(super) pick: Option<String>,
    pub(super) transcript: String,
    pub(super) answers: String,
}

impl Draft {
    pub(super) fn sample() -> Self {
        let (name, text) = (SAMPLE_NAME.to_owned(), SAMPLE.to_owned());
        Self::of(vec![TextFile { name, text }])
    }

    pub(super) fn of(files: Vec<TextFile>) -> Self {
        let main = main_file(&files).map_or_else(String::new, |it| it.name.clone());
        Self {
            program: Program { main, files },
            ..Self::default()
        }
    }

    pub(super) fn has_sample(&self) -> bool {
        matches!(&self.program.files[..], [it] if it.name == SAMPLE_NAME && it.text == SAMPLE)
    }

    pub(super) fn is_own(&self) -> bool {
        !(self.has_sample() && self.transcript.is_empty() && self.answers.is_empty())
    }

    pub(super) fn title(&self) -> &str {
        match self.subject {
            Subject::Program => &self.program.main,
            Subject::Transcript => "A game's transcript",
            Subject::Answers => "Answers for the test mazes",
        }
    }

    pub(super) fn index_of(&self, name: &str) -> Option<usize> {
        self.program.files.iter().position(|it| it.name == name)
    }

    /// The subject's text, which for a program is that of its file at `index`.
    pub(super) fn text(&self, index: usize) -> &str {
        match self.subject {
            Subject::Program => &self.program.files[index].text,
            Subject::Transcript => &self.transcript,
            Subject::Answers => &self.answers,
        }
    }

    pub(super) fn set_text(&mut self, index: usize, text: String) {
        match self.subject {
            Subject::Program => self.program.files[index].text = text,
            Subject::Transcript => self.transcript = text,
            Subject::Answers => self.answers = text,
        }
    }

    pub(super) fn assignment(&self) -> Assignment {
        let sources = self.program.files.iter().map(|it| it.text.as_str());
        let guess = || Assignment::guess(&sources.collect::<String>());
        match self.subject {
            Subject::Program => self.assignment.unwrap_or_else(guess),
            Subject::Transcript => Assignment::Prize,
            Subject::Answers => Assignment::Coins,
        }
    }

    pub(super) fn options(&self) -> Options {
        Options {
            assignment: self.assignment(),
            inputs: self.inputs.lines().map(str::to_owned).collect(),
            pick: self.pick.clone(),
        }
    }

    /// Only what is on screen, so that a link does not carry the other subjects along.
    pub(super) fn shown(&self) -> Self {
        let mut shown = match self.subject {
            Subject::Program => self.clone(),
            _ => Self::sample(),
        };
        (shown.subject, shown.transcript, shown.answers) = Default::default();
        if self.subject != Subject::Program {
            shown.subject = self.subject;
            shown.set_text(0, self.text(0).to_owned());
        }
        shown
    }

    pub(super) fn to_fields(&self) -> Fields {
        let mut fields = Fields::default();
        fields.put("subject", self.subject.name());
        fields.put_some("assignment", self.assignment.map(Choice::name));
        fields.put_some("pick", self.pick.as_ref());
        for (name, text) in [
            ("inputs", &self.inputs),
            ("transcript", &self.transcript),
            ("answers", &self.answers),
        ] {
            fields.put_some(name, Some(text).filter(|it| !it.is_empty()));
        }
        if !self.has_sample() {
            fields.put("main", &self.program.main);
            for file in &self.program.files {
                fields.put("file", &file.name);
                fields.put("content", &file.text);
            }
        }
        fields
    }

    pub(super) fn from_fields(fields: &Fields) -> Result<Self, Unreadable> {
        let read_file = |group: &Fields| {
            let is_inside = |name: &str| name.split('/').all(|it| !["", ".", ".."].contains(&it));
            let name = group.line("file")?.filter(|it| is_inside(it));
            Ok(TextFile {
                name: name.ok_or(Unreadable::Field("file"))?,
                text: group.get("content")?.unwrap_or_default(),
            })
        };
        let groups = fields.groups("file");
        let files: Vec<TextFile> = groups.iter().map(read_file).collect::<Result<_, _>>()?;
        check_program_size(&files).or(Err(Unreadable::Oversized))?;
        let mut draft = match files.is_empty() {
            true => Self::sample(),
            false => Self::of(files),
        };
        if let Some(main) = fields.line("main")? {
            draft.index_of(&main).ok_or(Unreadable::Field("main"))?;
            draft.program.main = main;
        }
        Ok(Self {
            subject: fields.choice("subject")?.unwrap_or_default(),
            assignment: fields.choice("assignment")?,
            inputs: fields.get("inputs")?.unwrap_or_default(),
            pick: fields.line("pick")?,
            transcript: fields.get("transcript")?.unwrap_or_default(),
            answers: fields.get("answers")?.unwrap_or_default(),
            ..draft
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn full() -> Draft {
        let file = |name: &str, text: &str| TextFile {
            name: name.to_owned(),
            text: text.to_owned(),
        };
        let mut draft = Draft {
            assignment: Some(Assignment::Robot),
            inputs: "y\n\n".to_owned(),
            pick: Some("2".to_owned()),
            transcript: "XOX".to_owned(),
            answers: "1,2".to_owned(),
            ..Draft::of(vec![file("main.py", "é = 1"), file("lib/b.py", "")])
        };
        draft.program.main = "lib/b.py".to_owned();
        draft
    }

    #[test]
    fn a_draft_survives_its_fields() {
        for draft in [Draft::sample(), full()] {
            assert_eq!(Draft::from_fields(&draft.to_fields()), Ok(draft));
        }
    }

    #[test]
    fn a_link_holds_only_the_subject_on_show() {
        let held = |subject| {
            let fields = Draft { subject, ..full() }.shown().to_fields();
            ["content", "transcript", "answers"].map(|name| fields.has(name))
        };
        assert_eq!(held(Subject::Program), [true, false, false]);
        assert_eq!(held(Subject::Transcript), [false, true, false]);
        assert_eq!(held(Subject::Answers), [false, false, true]);
    }

    #[test]
    fn a_link_names_no_file_outside_the_program() {
        for (name, value) in [("file", "../a.py"), ("file", "/a.py"), ("main", "b.py")] {
            let mut fields = Fields::default();
            fields.put(name, value);
            assert_eq!(Draft::from_fields(&fields), Err(Unreadable::Field(name)));
        }
    }
}
