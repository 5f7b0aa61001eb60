//! The maze on show as a file or a picture, or sent to another view.

use yew::prelude::*;

use super::super::request::Request;
use super::super::scene::Pane;
use super::super::shelf::{Shelf, Shown};
use super::status::{findings, status};
use super::tool::Tool;
use crate::web::board::{save_png, save_svg};
use crate::web::browser::download;
use crate::web::runtime::Errand;
use crate::web::saved::{Fields, Tab};
use crate::web::views::{Handle, SentMaze};
use crate::web::widgets::{Button, Icon, hint, row};
use crate::web::worker::open::WriteMaze;

const NAME: &str = "save";

pub(super) struct Save {
    handle: Handle<Self>,
    ask: Callback<Request>,
    errand: Errand<WriteMaze>,
    /// From asking for the text until it is downloaded.
    wants_text: bool,
}

/// The request to download the maze on show as text.
pub(crate) fn download_text() -> Request {
    let mut fields = Fields::default();
    fields.put_flag("download", true);
    Request::UseTool(NAME, fields)
}

fn file_name(shown: &Shown, ending: &str) -> String {
    let is_unsafe = |it: char| it.is_ascii() && !it.is_ascii_alphanumeric() && it != '-';
    let stem = shown.name.replace(".txt", "").replace(is_unsafe, "_");
    format!("{stem}.{ending}")
}

impl Save {
    fn png(&self, shown: &Shown) {
        save_png(&file_name(shown, "png"), &Pane::solved(shown).scene);
    }

    fn svg(&self, shown: &Shown) {
        let saved = save_svg(&file_name(shown, "svg"), &Pane::solved(shown).scene);
        saved.unwrap_or_else(|reason| self.handle.tell(reason));
    }

    fn edit(&self, shown: &Shown) {
        self.ask.emit(Request::EditText(shown.spot, None));
    }

    fn send(&self, tab: Tab, Shown { name, solved, .. }: &Shown) {
        let sent = SentMaze {
            name: name.clone(),
            maze: solved.maze.clone(),
            format: solved.format,
        };
        self.handle.send(tab, sent);
    }
}

impl Tool for Save {
    fn new(handle: Handle<Self>, ask: Callback<Request>) -> Self {
        Self {
            errand: Errand::new(handle.runtime()),
            handle,
            ask,
            wants_text: false,
        }
    }

    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> Option<&'static str> {
        Some("Save or send")
    }

    fn panel(&self, shelf: &Shelf) -> Html {
        let Some(shown) = shelf.shown() else {
            return hint("There is no maze to save yet.");
        };
        let button = |button: Button, action: fn(&Self, &Shown)| {
            let shown = shown.clone();
            button.click(self.handle.act(move |tool| action(tool, &shown)))
        };
        html! {
            <>
                {row(vec![
                    Button::with(Icon::Download, "Maze .txt").click(self.handle.act(|it| it.wants_text = true)),
                    button(Button::with(Icon::Download, "PNG"), Self::png),
                    button(Button::with(Icon::Download, "SVG"), Self::svg),
                ])}
                {row(vec![
                    button(Button::new("Edit the text"), Self::edit),
                    button(Button::new("Send to Play"), |it, shown| it.send(Tab::Play, shown)),
                    button(Button::new("Send to Learn"), |it, shown| it.send(Tab::Learn, shown)),
                ])}
                {status(&self.errand, &self.handle, |it| &mut it.errand)}
            </>
        }
    }

    fn settle(&mut self, shelf: &Shelf) {
        let shown = shelf.settled().filter(|_| self.wants_text);
        self.errand
            .want(shown.as_ref().map(|it| WriteMaze(it.puzzle())));
        if let Some((shown, text)) = shown.zip(findings(&self.errand)) {
            download::save(&file_name(&shown, "txt"), text.as_bytes());
            self.leave();
        }
    }

    fn leave(&mut self) {
        self.wants_text = false;
        self.errand.rest();
    }

    fn set_up(&mut self, fields: &Fields) {
        self.wants_text = fields.has("download");
    }
}
