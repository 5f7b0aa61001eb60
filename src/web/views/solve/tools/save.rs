//! The maze on show as a file or a picture, or sent to another view.

use gloo::utils::window;
use yew::prelude::*;

use super::super::request::Request;
use super::super::scene::Pane;
use super::super::shelf::{Shelf, Shown};
use super::status::{findings, status};
use super::tool::Tool;
use crate::web::board::{Scene, save_png, save_svg};
use crate::web::browser::{download, theme};
use crate::web::runtime::Errand;
use crate::web::saved::{Fields, Tab};
use crate::web::views::{Handle, SentMaze};
use crate::web::widgets::{Button, Icon, checkbox, hint, row};
use crate::web::worker::open::WriteMaze;

const NAME: &str = "save";

pub(super) struct Save {
    handle: Handle<Self>,
    ask: Callback<Request>,
    errand: Errand<WriteMaze>,
    /// From asking for the text until it is downloaded.
    wants_text: bool,
    with_route: bool,
    is_dark: bool,
    is_answer_hidden: bool,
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
    fn draw<T>(&self, shown: &Shown, save: impl FnOnce(&Scene) -> T) -> T {
        let pane = match self.with_route && !self.is_answer_hidden {
            true => Pane::solved(shown),
            false => Pane::withheld(shown),
        };
        theme::force_light(!self.is_dark);
        let saved = save(&pane.scene);
        theme::force_light(false);
        saved
    }

    fn png(&self, shown: &Shown) {
        self.draw(shown, |scene| save_png(&file_name(shown, "png"), scene));
    }

    fn svg(&self, shown: &Shown) {
        let saved = self.draw(shown, |scene| save_svg(&file_name(shown, "svg"), scene));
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
            with_route: true,
            is_dark: false,
            is_answer_hidden: false,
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
        let route = self.handle.on(|it, is_on| it.with_route = is_on);
        let dark = self.handle.on(|it, is_on| it.is_dark = is_on);
        let options = [
            (!shelf.hides_answers)
                .then(|| checkbox("Pictures show the route", self.with_route, route)),
            theme::is_dark().then(|| checkbox("Dark pictures", self.is_dark, dark)),
        ];
        html! {
            <>
                {row(vec![
                    Button::with(Icon::Download, "Maze .txt").click(self.handle.act(|it| it.wants_text = true)),
                    button(Button::with(Icon::Download, "PNG"), Self::png),
                    button(Button::with(Icon::Download, "SVG"), Self::svg),
                    // Not through the handle: printing reads the view before this call returns.
                    Button::with(Icon::Print, "Print").click(Callback::from(|()| _ = window().print())),
                ])}
                {row(options.into_iter().flatten().collect())}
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
        self.is_answer_hidden = shelf.hides_answers;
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
