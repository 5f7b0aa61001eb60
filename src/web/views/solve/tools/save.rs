//! The maze on show as a file or a picture, or sent to another view.

use yew::prelude::*;

use super::super::request::Request;
use super::super::scene::Pane;
use super::super::shelf::{Shelf, Shown};
use super::tool::Tool;
use crate::web::board::{save_png, save_svg};
use crate::web::browser::download;
use crate::web::saved::Tab;
use crate::web::views::{Handle, SentMaze};
use crate::web::widgets::{Button, Icon, hint, row};

pub(super) struct Save {
    handle: Handle<Self>,
    ask: Callback<Request>,
}

/// The name and text of the maze as a file.
pub(crate) fn maze_file(shown: &Shown) -> (String, String) {
    (file_name(shown, "txt"), shown.solved.maze.to_text())
}

fn file_name(shown: &Shown, ending: &str) -> String {
    let is_unsafe = |it: char| it.is_ascii() && !it.is_ascii_alphanumeric() && it != '-';
    let stem = shown.name.replace(".txt", "").replace(is_unsafe, "_");
    format!("{stem}.{ending}")
}

impl Save {
    fn text(&self, shown: &Shown) {
        let (name, text) = maze_file(shown);
        download::save(&name, text.as_bytes());
    }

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
        Self { handle, ask }
    }

    fn name(&self) -> &'static str {
        "save"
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
                    button(Button::with(Icon::Download, "Maze .txt"), Self::text),
                    button(Button::with(Icon::Download, "PNG"), Self::png),
                    button(Button::with(Icon::Download, "SVG"), Self::svg),
                ])}
                {row(vec![
                    button(Button::new("Edit the text"), Self::edit),
                    button(Button::new("Send to Play"), |it, shown| it.send(Tab::Play, shown)),
                    button(Button::new("Send to Learn"), |it, shown| it.send(Tab::Learn, shown)),
                ])}
            </>
        }
    }
}
