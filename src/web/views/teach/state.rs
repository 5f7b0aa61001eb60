//! The view's state, and the changes that its controls make.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::DragEvent;

use super::super::Handle;
use super::super::set_mazes::{self, SOLVE_ROW, SetMazes};
use super::chores::{KitMaker, Marker};
use super::course::Course;
use super::exhibit::Exhibit;
use super::folder::{self, Listed};
use super::opening::{Opened, Opening, Purpose};
use super::privacy;
use super::programs::Programs;
use super::results::Order;
use crate::class::Layout;
use crate::refusal::Refusal;
use crate::web::saved::{Fields, Work};
use crate::web::widgets::is_typed_over;
use crate::words::counted;

/// What the stage shows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Pane {
    #[default]
    Marks,
    Columns,
}

/// The folding sections, of which one is open at a time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Mazes,
    Answers,
    Programs,
}

pub(crate) struct TeachView {
    pub(super) handle: Handle<Self>,
    pub(super) course: Course,
    pub(super) programs: Programs,
    pub(super) marker: Marker,
    pub(super) kit: KitMaker,
    pub(super) exhibit: Exhibit,
    pub(super) opening: Option<Opening>,
    /// Of the files last opened.
    pub(super) notes: Vec<String>,
    pub(super) problems: Vec<(String, Refusal)>,
    pub(super) pane: Pane,
    pub(super) step: Option<Step>,
    pub(super) order: Order,
    pub(super) page: usize,
    /// What Solve last left, packed and as mazes.
    pub(super) solve_row: (Option<String>, SetMazes),
    /// Whether the next files are a class list from Solve, which is about the mazes there.
    pub(super) is_from_solve: bool,
    /// A dropped folder is read here, so what the app makes of that drop is not wanted.
    pub(super) skips_next_files: bool,
    forgotten_at: Option<String>,
    _listeners: [EventListener; 2],
}

impl TeachView {
    pub(crate) fn new(handle: Handle<Self>) -> Self {
        let (runtime, wake) = (handle.runtime(), handle.act(|_| {}));
        let on_folder = handle.on(|view, listed| view.open(listed, Purpose::HandIns));
        let skip = handle.act(|view| view.skips_next_files = true);
        let on_drop = move |event: &web_sys::Event| {
            let is_shown = gloo::utils::document()
                .query_selector("main.teach")
                .is_ok_and(|it| it.is_some());
            let transfer = event
                .unchecked_ref::<DragEvent>()
                .data_transfer()
                .filter(|_| is_shown);
            if transfer.is_some_and(|it| folder::dropped(&it, on_folder.clone())) {
                skip.emit(());
            }
        };
        Self {
            course: Course::default(),
            programs: Programs::default(),
            marker: Marker::new(runtime.clone()),
            kit: KitMaker::new(runtime.clone()),
            exhibit: Exhibit::new(runtime),
            opening: None,
            notes: Vec::new(),
            problems: Vec::new(),
            pane: Pane::default(),
            step: None,
            order: Order::default(),
            page: 0,
            solve_row: (None, Vec::new()),
            is_from_solve: false,
            skips_next_files: false,
            forgotten_at: handle.storage().forgotten_at(),
            _listeners: [
                EventListener::new(&window(), "drop", on_drop),
                EventListener::new(&window(), "storage", move |event| {
                    let key = js_sys::Reflect::get(event, &"key".into())
                        .ok()
                        .and_then(|it| it.as_string());
                    if key.is_some_and(|it| it.ends_with(crate::web::saved::FORGOTTEN)) {
                        wake.emit(());
                    }
                }),
            ],
            handle,
        }
    }

    pub(super) fn shows_example(&self) -> bool {
        self.course.has_samples() && !self.course.has_sheet() && self.programs.all.is_empty()
    }

    /// Its title names nobody, since the header shows it.
    pub(super) fn kept(&self) -> Work {
        let mut fields = self.course.work();
        self.programs.write(&mut fields);
        let rows = |text: &str| text.lines().filter(|it| !it.trim().is_empty()).count();
        let parts = [
            (rows(&self.course.sheet), "a sheet of ", "row"),
            (rows(self.course.roster_text()), "a roster of ", "line"),
            (self.programs.all.len(), "", "program"),
        ];
        let parts = parts
            .into_iter()
            .filter(|it| it.0 > 0)
            .map(|(count, what, noun)| format!(", {what}{}", counted(count, noun)));
        let mazes = if self.course.is_own {
            "Own mazes"
        } else {
            "Shared mazes"
        };
        Work {
            title: parts.fold(mazes.to_owned(), |title, part| title + &part),
            is_own: !self.course.is_blank() || !self.programs.all.is_empty(),
            fields,
        }
    }

    pub(super) fn set_aside(&self) {
        let work = self.kept();
        if work.is_own {
            self.handle.set_aside(&work);
        }
    }

    pub(super) fn replace(&mut self, course: Course, programs: Programs) {
        (self.course, self.programs, self.opening) = (course, programs, None);
        (self.notes, self.problems, self.pane, self.page) = Default::default();
        self.kit.stop();
        self.exhibit.show(None);
    }

    pub(super) fn open(&mut self, files: Listed, purpose: Purpose) {
        match files {
            Ok(files) if files.is_empty() => {}
            Ok(files) => self.opening = Some(Opening::new(self.handle.runtime(), files, purpose)),
            Err(refusal) => self.problems = vec![("The files".to_owned(), refusal)],
        }
    }

    pub(super) fn take_in(&mut self, opened: Opened) {
        let Opened {
            mazes,
            sheet,
            roster,
            hand_ins,
            notes,
            problems,
        } = opened;
        let replaces = (sheet.is_some() && self.course.has_sheet())
            || (roster.is_some() && self.course.roster().is_some())
            || (!mazes.is_empty() && !self.course.has_samples())
            || (!hand_ins.is_empty() && !self.programs.all.is_empty());
        if replaces {
            self.set_aside();
        }
        (self.notes, self.problems, self.pane, self.page) = (notes, problems, Pane::Marks, 0);
        self.exhibit.show(None);
        if let Some(text) = roster {
            self.change_kit(|course| course.set_roster(&text));
            (self.course.is_own, self.step) = (true, Some(Step::Mazes));
        }
        if !mazes.is_empty() {
            self.course.set_shared(mazes);
        }
        if let Some(text) = sheet {
            (self.course.sheet, self.course.layout) = (text.into(), None);
        }
        if !hand_ins.is_empty() {
            self.programs = Programs::new(hand_ins);
        }
    }

    pub(super) fn type_sheet(&mut self, text: String) {
        if is_typed_over(&self.course.sheet, &text) {
            self.set_aside();
        }
        self.course.set_sheet(&text);
    }

    pub(super) fn type_roster(&mut self, text: String) {
        if is_typed_over(self.course.roster_text(), &text) {
            self.set_aside();
        }
        self.change_kit(|course| course.set_roster(&text));
    }

    /// Pasting over the secret must not lose the only copy of it.
    pub(super) fn type_secret(&mut self, text: String) {
        if crate::web::widgets::bytes_lost(&self.course.secret, &text) > 4 {
            self.set_aside();
        }
        self.change_kit(|course| course.secret = text);
    }

    pub(super) fn change_kit(&mut self, change: impl FnOnce(&mut Course)) {
        self.kit.stop();
        change(&mut self.course);
    }

    /// Starts from the columns on show, which may have been guessed.
    pub(super) fn change_layout(&mut self, change: impl FnOnce(&mut Layout)) {
        let on_show = self.marker.marks().map(|it| it.layout.clone());
        if let Some(mut layout) = self.course.layout.clone().or(on_show) {
            change(&mut layout);
            (self.course.layout, self.pane) = (Some(layout), Pane::Columns);
        }
    }

    /// Takes the mazes that the user has opened in Solve, while Teach has none of its own.
    pub(super) fn follow_solve(&mut self) {
        let packed = self.handle.storage().tab.get(SOLVE_ROW);
        if packed == self.solve_row.0 {
            return;
        }
        let fields = packed
            .as_deref()
            .and_then(|it| Fields::unpack(it).ok())
            .unwrap_or_default();
        self.solve_row = (packed, set_mazes::read(&fields).unwrap_or_default());
        if fields.has("own") && self.course.has_samples() {
            self.course.set_shared(self.solve_row.1.clone());
        }
    }

    pub(super) fn use_solve_row(&mut self) {
        self.set_aside();
        self.course.set_shared(self.solve_row.1.clone());
    }

    pub(super) fn forget(&mut self) {
        let question = "Forget every name, mark and secret, in all tabs and in recent work? This cannot be undone, \
                        and own mazes cannot be marked without their secret.";
        if window().confirm_with_message(question).unwrap_or(false) {
            privacy::forget(&self.handle.storage());
            self.start_afresh();
            self.handle.tell("Forgotten.");
        }
    }

    /// Does here what was asked for in another tab.
    pub(super) fn follow_forgetting(&mut self) {
        if self.handle.storage().forgotten_at() != self.forgotten_at {
            self.start_afresh();
        }
    }

    fn start_afresh(&mut self) {
        self.handle.storage().forget_teaching_here();
        *self = Self::new(self.handle.clone());
        self.handle.begin_afresh(&self.kept());
    }
}
