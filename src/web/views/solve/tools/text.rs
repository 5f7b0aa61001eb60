//! Typing, pasting and mending a file's text, with the result following at once.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::super::request::Request;
use super::super::shelf::{FileId, Shelf};
use super::tool::Tool;
use crate::maze::read::decode_text;
use crate::refusal::Place;
use crate::web::browser::focus;
use crate::web::saved::{Fields, Origin, Unreadable};
use crate::web::views::Handle;
use crate::web::widgets::{Button, hint};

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

/// Where the caret was last sent.
#[derive(Clone, Copy, Default, PartialEq)]
struct Jump {
    place: Option<Place>,
    /// Tells a repeated request from the last one.
    count: u32,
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
        let label = format!("Text of {}", shelf.chosen()?.file.name);
        let done = self.ask.reform(|()| {
            focus(".board canvas");
            Request::ToggleTool(NAME)
        });
        Some(html! {
            <div class="text-editor">
                <div class="row spread">
                    <label for="maze-text">{label}</label>
                    {Button::new("Done").click(done)}
                </div>
                if let Some((_, text)) = &self.draft {
                    <TextArea {text} jump={self.jump} on_input={self.handle.on(Self::type_text)} />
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

    fn read(&mut self, fields: &Fields, _: Origin) -> Result<(), Unreadable> {
        let place = fields.get("line")?.zip(fields.get("column")?);
        self.jump = Jump {
            place: place.map(|(line, column)| Place { line, column }),
            count: self.jump.count + 1,
        };
        Ok(())
    }

    fn sets_ends(&self) -> bool {
        true
    }
}

#[derive(PartialEq, Properties)]
struct TextAreaProps {
    text: AttrValue,
    jump: Jump,
    on_input: Callback<String>,
}

#[derive(Default)]
struct TextArea {
    node: NodeRef,
    last_jump: Option<Jump>,
}

impl Component for TextArea {
    type Message = ();
    type Properties = TextAreaProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let typed = |it: InputEvent| it.target_unchecked_into::<HtmlTextAreaElement>().value();
        let TextAreaProps { text, on_input, .. } = context.props();
        html! {
            <textarea id="maze-text" ref={&self.node} data-testid="maze-text" wrap="off" spellcheck="false"
                autocapitalize="off" placeholder="Paste or type one or more mazes"
                value={text} oninput={on_input.reform(typed)} />
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let TextAreaProps { text, jump, .. } = context.props();
        let is_new = self.last_jump.replace(*jump) != Some(*jump);
        if let Some(area) = self.node.cast::<HtmlTextAreaElement>().filter(|_| is_new) {
            let (line, column) = jump.place.map_or((1, 1), |it| (it.line, it.column));
            let (from, to) = selection(text, line, column);
            let _ = area.focus();
            let _ = area.set_selection_range(from, if jump.place.is_some() { to } else { from });
            let line_height = area.scroll_height() / (text.lines().count() as i32 + 1);
            area.set_scroll_top((line as i32 - 3) * line_height);
        }
    }
}

/// The character at a line and column as a range in UTF-16 units, which is how browsers count.
fn selection(text: &str, line: u32, column: u32) -> (u32, u32) {
    let units = |characters: &mut dyn Iterator<Item = char>| {
        characters.map(|it| it.len_utf16() as u32).sum::<u32>()
    };
    let mut lines = text.split('\n');
    let above: u32 = lines
        .by_ref()
        .take(line as usize - 1)
        .map(|it| units(&mut it.chars()) + 1)
        .sum();
    let mut characters = lines.next().unwrap_or("").chars();
    let from = above + units(&mut characters.by_ref().take(column as usize - 1));
    (from, from + units(&mut characters.take(1)))
}

#[cfg(test)]
mod tests {
    use super::selection;

    #[test]
    fn the_caret_counts_as_browsers_do() {
        assert_eq!(selection("S1\n🙂?G", 2, 2), (5, 6));
        assert_eq!(selection("S1\n2", 2, 2), (4, 4));
    }
}
