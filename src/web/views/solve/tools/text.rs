//! Typing, pasting and mending a file's text, with the result following at once.

use std::ops::RangeInclusive;

use yew::prelude::*;

use super::super::request::Request;
use super::super::shelf::{File, FileId, Shelf};
use super::lined_text::{Jump, LinedText};
use super::tool::Tool;
use crate::maze::read::decode_text;
use crate::refusal::Place;
use crate::web::browser::focus;
use crate::web::saved::Fields;
use crate::web::views::Handle;
use crate::web::widgets::{Button, hint, is_typed_over};

pub(crate) const NAME: &str = "text";

/// The most cells of a maze that has no text of its own, such as a generated one.
const MAX_WRITTEN_CELLS: usize = 1 << 20;

/// Edits the chosen file.
pub(super) struct Text {
    handle: Handle<Self>,
    ask: Callback<Request>,
    /// The text being edited, and its file.
    draft: Option<(FileId, AttrValue)>,
    jump: Jump,
}

/// The fields that open the tool with the caret at `place`.
pub(crate) fn caret_at(place: Option<Place>) -> Fields {
    let mut fields = Fields::default();
    fields.put_some("line", place.map(|it| it.line));
    fields.put_some("column", place.map(|it| it.column));
    fields
}

impl Text {
    fn type_text(&mut self, text: String) {
        if let Some((file, draft)) = &mut self.draft {
            if is_typed_over(draft, &text) {
                self.ask.emit(Request::KeepCopy(*file));
            }
            *draft = text.clone().into();
            self.ask.emit(Request::SetText(*file, text));
        }
    }
}

fn draft(shelf: &Shelf) -> Option<(FileId, AttrValue)> {
    let entry = shelf.chosen()?;
    let text = match entry.file.bytes() {
        Some(bytes) => decode_text(bytes).unwrap_or_default().into_owned(),
        None => {
            let maze = &entry.solved()?.maze;
            (maze.blocks().values().len() <= MAX_WRITTEN_CELLS).then(|| maze.to_text())?
        }
    };
    Some((entry.file.id, text.into()))
}

/// The lines that were taken as the rows of any of the file's mazes.
fn rows(file: &File) -> Vec<RangeInclusive<u32>> {
    let workings = file.entries().filter_map(|entry| entry.workings());
    workings.flat_map(|it| it.rows.iter().cloned()).collect()
}

/// The choice stays even where it is the reader's own, because a line in doubt needs one.
fn toggle_line(file: &File) -> impl Fn(u32) -> Request + use<> {
    let (id, choices, rows) = (file.id, file.choices.clone(), rows(file));
    move |line| {
        let mut choices = choices.clone();
        let is_row = rows.iter().any(|it| it.contains(&line));
        let chosen = choices.lines.entry(line).or_insert(is_row);
        *chosen = !*chosen;
        Request::SetChoices(id, choices)
    }
}

impl Tool for Text {
    fn new(handle: Handle<Self>, ask: Callback<Request>) -> Self {
        Self {
            handle,
            ask,
            draft: None,
            jump: Jump::default(),
        }
    }

    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> Option<&'static str> {
        None
    }

    fn panel(&self, _: &Shelf) -> Html {
        Html::default()
    }

    fn settle(&mut self, shelf: &Shelf) {
        self.draft = self.draft.take().or_else(|| draft(shelf));
    }

    fn dock(&self, shelf: &Shelf) -> Option<Html> {
        let file = shelf.chosen()?.file;
        let is_empty = file.bytes().is_some_and(|it| it.is_empty());
        let leads_back = is_empty && self.handle.can_go_back();
        let done = self.ask.reform(move |()| {
            focus(".board canvas");
            if leads_back {
                Request::GoBack
            } else {
                Request::ToggleTool(NAME)
            }
        });
        Some(html! {
            <div class="text-editor">
                <div class="row spread">
                    <label for="maze-text">{&file.name}</label>
                    {Button::new("Done").click(done)}
                </div>
                if let Some((_, text)) = &self.draft {
                    <LinedText {text} rows={rows(file)} jump={self.jump} on_input={self.handle.on(Self::type_text)}
                        on_toggle={self.ask.reform(toggle_line(file))} />
                    <small class="muted">{"Marked lines are read as rows. Click a line's number to take it in or leave it out."}</small>
                } else {
                    {hint("This file is too large to edit here. Use a text editor.")}
                }
            </div>
        })
    }

    fn leave(&mut self) {
        self.draft = None;
    }

    fn note_other_maze(&mut self) -> bool {
        false
    }

    fn set_up(&mut self, fields: &Fields) {
        let number = |name| fields.get(name).ok().flatten();
        let place = number("line").zip(number("column"));
        self.jump = Jump {
            place: place.map(|(line, column)| Place { line, column }),
            count: self.jump.count + 1,
        };
    }

    fn sets_ends(&self) -> bool {
        true
    }
}
