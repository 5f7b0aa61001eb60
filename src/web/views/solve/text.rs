//! Typing, pasting and mending a file's text, with the result following at once.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::shelf::{File, FileId};
use super::tools::Tool;
use super::{SolveView, drawings};
use crate::maze::read::decode_text;
use crate::web::browser::files::OpenedFile;
use crate::web::browser::focus;
use crate::web::widgets::Button;

/// The text being edited.
pub(super) struct Draft {
    pub(super) file: FileId,
    text: AttrValue,
    jump: Jump,
}

/// Where the caret was last sent.
#[derive(Clone, Copy, PartialEq)]
struct Jump {
    /// Line and column, from 1.
    place: Option<(u32, u32)>,
    /// Tells a repeated request from the last one.
    count: u32,
}

impl SolveView {
    pub(super) fn start_pasting(&mut self) {
        self.open(vec![File::from(OpenedFile::from_text("Pasted text", ""))]);
        if let Some(file) = self.shelf.wanted_file() {
            self.edit_text(file.id, 0, None);
        }
    }

    pub(super) fn edit_text(&mut self, file: FileId, index: usize, place: Option<(u32, u32)>) {
        let generated = || {
            self.shown_maze()
                .filter(|it| it.blocks().values().len() <= 1 << 20)
                .map(|it| it.to_text())
        };
        let text = match self.shelf.file(file).and_then(File::bytes) {
            Some(bytes) => Some(decode_text(bytes).unwrap_or_default().into_owned()),
            None => generated(),
        };
        let Some(text) = text else {
            return self
                .handle
                .tell("This file is too large to edit here. Use a text editor.");
        };
        let count = self
            .tools
            .draft
            .as_ref()
            .map_or(0, |draft| draft.jump.count + 1);
        self.select(file, index);
        self.tools.active = Some(Tool::Text);
        self.tools.draft = Some(Draft {
            file,
            text: text.into(),
            jump: Jump { place, count },
        });
    }

    fn type_text(&mut self, text: String) {
        if let Some(draft) = &mut self.tools.draft {
            self.shelf.set_text(draft.file, &text);
            self.shelf.change(draft.file, |file| {
                _ = file.typed_key.get_or_insert_with(drawings::new_key)
            });
            self.shelf
                .file(draft.file)
                .into_iter()
                .for_each(drawings::save);
            draft.text = text.into();
        }
    }

    fn finish_typing(&mut self) {
        self.tools.active = None;
        focus(".board canvas");
    }

    pub(super) fn text_dock(&self) -> Option<Html> {
        let draft = self.tools.draft.as_ref()?;
        let label = format!("Text of {}", self.shelf.file(draft.file)?.name);
        Some(html! {
            <div class="text-editor">
                <div class="row spread">
                    <label for="maze-text">{label}</label>
                    {Button::new("Done").click(self.handle.act(Self::finish_typing))}
                </div>
                <TextArea text={&draft.text} jump={draft.jump} on_input={self.handle.on(Self::type_text)} />
            </div>
        })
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
            let (line, column) = jump.place.unwrap_or((1, 1));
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
