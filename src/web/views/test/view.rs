//! The draft on show, its test, and the ways in which another takes its place.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::card::{Card, Stand};
use super::draft::{Draft, Subject};
use super::exhibit::Exhibit;
use super::opening::{self, Opening, Refused};
use super::panel::{Command, Panel};
use crate::archive;
use crate::check::program::{
    Assignment, Report, TextFile, judge_answers, judge_transcript, suite_files,
};
use crate::open::check_program_size;
use crate::web::browser::download;
use crate::web::browser::files::OpenedFile;
use crate::web::sandbox::Examination;
use crate::web::saved::{Fields, Origin, Tab, Unreadable, Work};
use crate::web::views::{Handle, View};
use crate::web::widgets::{Problem, errors, is_typed_over};

pub(crate) struct TestView {
    handle: Handle<Self>,
    draft: Draft,
    /// The index of the program's file that is in the editor.
    editing: usize,
    running: Option<(Draft, Examination)>,
    /// The last report, with what it is about.
    tested: Option<(Draft, Report)>,
    exhibit: Exhibit,
    was_stopped: bool,
    refused: Option<Refused>,
    notes: Vec<String>,
    /// Counts openings, so that a slow one cannot overtake a later one.
    openings: u32,
}

impl TestView {
    pub(crate) fn new(handle: Handle<Self>) -> Self {
        Self {
            handle,
            draft: Draft::sample(),
            editing: 0,
            running: None,
            tested: None,
            exhibit: Exhibit::waiting(Assignment::Coins),
            was_stopped: false,
            refused: None,
            notes: Vec::new(),
            openings: 0,
        }
    }

    fn obey(&mut self, command: Command) {
        let draft = &mut self.draft;
        match command {
            Command::Run => {}
            Command::SetMain(index) => {
                draft.program.main = draft.program.files[index].name.clone();
                (draft.pick, self.editing) = (None, index);
            }
            Command::SetAssignment(it) => (draft.assignment, draft.pick) = (Some(it), None),
            Command::Pick(key) => draft.pick = key,
            Command::TypeInputs(text) => return draft.inputs = text,
            Command::Type(text) => return self.type_text(text),
            Command::Edit(index) => return self.editing = index,
            Command::Stop => return (self.running, self.was_stopped) = (None, true),
            Command::Show(subject) => return self.show(subject),
            Command::OpenSample => return self.replace(Draft::sample()),
            Command::SaveDraft => return self.save_file(),
            Command::SaveSuite => return save_zip("test_mazes.zip", &suite_files()),
            Command::CopyMaze(maze) => return self.handle.copy("the maze", maze),
            Command::SolveMaze(maze) => {
                let file = OpenedFile::from_text("failing_maze.txt", &maze);
                return self.handle.open_in(Tab::Solve, vec![file]);
            }
        }
        self.run();
    }

    fn type_text(&mut self, text: String) {
        if is_typed_over(self.draft.text(self.editing), &text) {
            self.handle.set_aside(&self.work());
            // The choices were about another program.
            if self.draft.subject == Subject::Program {
                (self.draft.assignment, self.draft.pick) = (None, None);
            }
        }
        self.draft.set_text(self.editing, text);
    }

    fn show(&mut self, subject: Subject) {
        if subject != self.draft.subject {
            self.start(Draft {
                subject,
                ..self.draft.clone()
            });
        }
    }

    fn run(&mut self) {
        let draft = self.draft.shown();
        (self.running, self.refused, self.was_stopped) = (None, None, false);
        let report = match draft.subject {
            Subject::Transcript => judge_transcript(&draft.transcript),
            Subject::Answers => judge_answers(&draft.answers),
            Subject::Program => match check_program_size(&draft.program.files) {
                Err(reason) => Report::untested(reason),
                Ok(()) => {
                    let wake = self.handle.act(|_| {});
                    let test = Examination::start(draft.program.clone(), draft.options(), wake);
                    return self.running = Some((draft, test));
                }
            },
        };
        self.finish(draft, report);
    }

    fn finish(&mut self, draft: Draft, report: Report) {
        let crashed_in = report
            .crash
            .as_ref()
            .and_then(|it| draft.index_of(&it.file));
        self.editing = crashed_in.unwrap_or(self.editing);
        self.exhibit = Exhibit::of(&report, draft.assignment());
        self.tested = Some((draft, report));
    }

    fn replace(&mut self, draft: Draft) {
        let work = self.work();
        if draft != self.draft && (work.is_own || !self.handle.can_go_back()) {
            self.handle.set_aside(&work);
        }
        self.start(draft);
    }

    /// Shows `draft` without running anything.
    fn start(&mut self, draft: Draft) {
        *self = Self {
            editing: draft.index_of(&draft.program.main).unwrap_or(0),
            exhibit: Exhibit::waiting(draft.assignment()),
            draft,
            openings: self.openings + 1,
            ..Self::new(self.handle.clone())
        };
        if self.draft.subject != Subject::Program && !self.draft.text(0).is_empty() {
            self.run();
        }
    }

    fn receive(&mut self, files: Vec<OpenedFile>) {
        match opening::sort(&files, self.draft.subject) {
            Ok(Opening::Program(sources, notes)) => {
                let mut draft = Draft::of(sources);
                // A mended program asks the same questions as before.
                if draft.program.main == self.draft.program.main {
                    draft.inputs = self.draft.inputs.clone();
                }
                self.replace(draft);
                self.notes = notes;
                self.run();
            }
            Ok(Opening::Text(subject, text)) => {
                let mut draft = Draft {
                    subject,
                    ..self.draft.clone()
                };
                draft.set_text(0, text);
                self.replace(draft);
            }
            Ok(Opening::Mazes) => self.handle.open_in(Tab::Solve, files),
            Err(refused) => self.refused = Some(refused),
        }
    }

    /// The line of the crash, while it is in the editor and still says what it did.
    fn crash_line(&self) -> Option<u32> {
        let (tested, report) = self.tested.as_ref()?;
        let crash = report.crash.as_ref()?;
        let index = tested.index_of(&crash.file)?;
        let at = crash.line?.checked_sub(1)? as usize;
        let [then, now] = [tested, &self.draft].map(|it| it.text(index).split('\n').nth(at));
        crash
            .line
            .filter(|_| index == self.editing && now.is_some() && then == now)
    }
}

fn save_zip(name: &str, files: &[TextFile]) {
    let zip = archive::write(files.iter().map(|it| (&it.name, &it.text)));
    download::save(name, &zip);
}

impl View for TestView {
    fn open_files(&mut self, files: Vec<OpenedFile>) {
        self.openings += 1;
        let opening = self.openings;
        let receive = self.handle.on(move |view, files| {
            if view.openings == opening {
                view.receive(files);
            }
        });
        spawn_local(async move { receive.emit(opening::read_large(files).await) });
    }

    fn open_fields(&mut self, fields: &Fields, _: Origin) -> Result<(), Unreadable> {
        self.start(Draft::from_fields(fields)?);
        Ok(())
    }

    fn work(&self) -> Work {
        Work {
            title: self.draft.title().to_owned(),
            is_own: self.draft.is_own(),
            fields: self.draft.to_fields(),
        }
    }

    fn links(&self) -> Vec<Option<Fields>> {
        vec![Some(self.draft.shown().to_fields())]
    }

    fn save_file(&mut self) {
        let text = self.draft.text(0).as_bytes();
        match (self.draft.subject, &self.draft.program.files[..]) {
            (Subject::Program, [file]) => download::save(&file.name, text),
            (Subject::Program, files) => save_zip("program.zip", files),
            (Subject::Transcript, _) => download::save("transcript.txt", text),
            (Subject::Answers, _) => download::save("answers.txt", text),
        }
    }

    fn settle(&mut self) {
        let report = self.running.as_ref().and_then(|(_, test)| test.take());
        if let Some((report, (draft, _))) = report.and_then(|it| Some((it, self.running.take()?))) {
            self.finish(draft, report);
        }
    }

    fn render(&self, recent: Html) -> Html {
        let command = self.handle.on(Self::obey);
        let stand = match (&self.running, &self.tested) {
            (Some((_, test)), _) => Stand::Running(test.progress()),
            _ if self.was_stopped => Stand::Stopped,
            (None, Some((draft, report))) if *draft == self.draft.shown() => Stand::Tested(report),
            (None, Some((_, report))) => Stand::Outdated(report),
            (None, None) => Stand::Untested,
        };
        let card = Card {
            draft: &self.draft,
            stand,
            notes: &self.notes,
            command: &command,
        };
        let panel = Panel {
            draft: &self.draft,
            report: self.tested.as_ref().map(|(_, report)| report),
            command: &command,
        };
        let problems = self.refused.iter();
        let problems = problems.map(|(name, reason)| Problem::new(reason).about(name));
        html! {
            <div class="split">
                <div class="stage">{self.exhibit.render()}</div>
                <div class="side">
                    {errors(problems.collect())}
                    {card.render()}
                    {panel.render()}
                    {recent}
                </div>
                {panel.editor(self.openings, self.editing, self.crash_line())}
            </div>
        }
    }
}
