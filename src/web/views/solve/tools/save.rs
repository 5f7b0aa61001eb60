//! The maze on show as a file or a picture, or sent to another view.

use yew::prelude::*;

use super::super::{SolveView, scene};
use crate::web::board::{save_png, save_svg};
use crate::web::browser::download;
use crate::web::saved::Tab;
use crate::web::views::View;
use crate::web::widgets::{Button, Icon, row};

impl SolveView {
    pub(super) fn save_panel(&self) -> Html {
        let handle = &self.handle;
        let text = handle.act(|view| {
            view.file()
                .iter()
                .for_each(|(name, text)| download::save(name, text.as_bytes()));
        });
        let png = handle.act(|view| {
            scene::panes(view)
                .iter()
                .for_each(|pane| save_png(&view.file_name("png"), &pane.scene));
        });
        let svg = handle.act(|view| {
            let saved = scene::panes(view)
                .iter()
                .try_for_each(|pane| save_svg(&view.file_name("svg"), &pane.scene));
            saved.unwrap_or_else(|reason| view.handle.tell(reason));
        });
        let send = |tab| {
            handle.act(move |view| {
                view.shelf.shown().iter().for_each(|it| {
                    view.handle.send(
                        tab,
                        crate::web::views::SentMaze {
                            name: it.name.clone(),
                            maze: it.solved.maze.clone(),
                            format: it.solved.format,
                        },
                    )
                });
            })
        };
        let edit = handle.act(|view| {
            if let Some((file, index)) = view.shelf.shown().map(|it| (it.file, it.index)) {
                view.edit_text(file, index, None);
            }
        });
        html! {
            <>
                {row(vec![
                    Button::with(Icon::Download, "Maze .txt").click(text),
                    Button::with(Icon::Download, "PNG").click(png),
                    Button::with(Icon::Download, "SVG").click(svg),
                ])}
                {row(vec![
                    Button::new("Edit the text").click(edit),
                    Button::new("Send to Play").click(send(Tab::Play)),
                    Button::new("Send to Learn").click(send(Tab::Learn)),
                ])}
            </>
        }
    }
}
