//! Drawing on the board, with the route following.

use std::rc::Rc;

use yew::prelude::*;

use super::super::scene::Pane;
use super::super::shelf::{File, Role, Status};
use super::super::{SolveView, drawings};
use super::Tool;
use super::editor::{Brush, Editor, MAX_SIDE};
use crate::maze::read::Format;
use crate::web::board::Touch;
use crate::web::browser::files::OpenedFile;
use crate::web::widgets::{Button, Icon, hint, select};

const BRUSHES: [(Brush, &str); 5] = [
    (Brush::Wall, "Wall"),
    (Brush::Coins, "Coins"),
    (Brush::Start, "Start"),
    (Brush::Goal, "Goal"),
    (Brush::Pan, "Pan"),
];

impl SolveView {
    /// Starts an editor on the maze on show, once that is the one the user asked for.
    pub(super) fn settle_editor(&mut self) {
        let (Some(shown), Some(file)) = (self.shelf.shown(), self.shelf.shown_file()) else {
            return;
        };
        let is_settled = file.status == Status::Done && self.running.is_none();
        if self.tools.active != Some(Tool::Draw) {
            // The history is kept for as long as nothing else changes the maze.
            self.tools
                .editor
                .take_if(|it| is_settled && **it.maze() != *shown.solved.maze);
        } else if self.tools.editor.is_none() && is_settled {
            self.tools.editor =
                Editor::new(&shown.solved.maze, file.is_drawing().then_some(file.id));
            if let Some(editor) = &self.tools.editor {
                self.tools.form.show_size(editor.maze().blocks());
            }
        }
    }

    pub(in super::super) fn paint(&mut self, touch: Touch) {
        self.edit(|editor| match touch {
            Touch::Press(block) => editor.press(block),
            Touch::Stroke(block) => editor.drag(block),
            _ => editor.release(),
        });
    }

    pub(in super::super) fn draw_key(&mut self, key: &str) -> bool {
        match key {
            "Undo" => self.edit(Editor::undo),
            "Redo" => self.edit(Editor::redo),
            _ => return false,
        }
        true
    }

    /// Applies `change`, and passes the maze on to its drawing if it differs.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Editor)) {
        let Some(editor) = &mut self.tools.editor else {
            return;
        };
        let before = editor.maze().clone();
        change(editor);
        if !Rc::ptr_eq(&before, editor.maze()) {
            self.store_drawing();
        }
        let finished = self.tools.editor().filter(|editor| !editor.is_mid_stroke());
        finished
            .and_then(|editor| self.shelf.file(editor.file?))
            .into_iter()
            .for_each(drawings::save);
    }

    fn store_drawing(&mut self) {
        let Some(editor) = &mut self.tools.editor else {
            return;
        };
        let (text, shelf) = (editor.maze().to_text(), &mut self.shelf);
        let id = *editor.file.get_or_insert_with(|| {
            let is_free = |name: &String| shelf.files().iter().all(|file| file.name != *name);
            let name = (1..)
                .map(|number| format!("Drawing {number}"))
                .find(is_free)
                .unwrap_or_default();
            let mut file = File::from(OpenedFile::from_text(&name, ""));
            (file.role, file.format) = (Role::Drawing(drawings::new_key()), Some(Format::Coin));
            file.usual_rules = shelf
                .shown()
                .map(|it| it.solved.format.rules())
                .filter(|&it| it != Format::Coin.rules());
            shelf.add(file)
        });
        shelf.set_text(id, &text);
        shelf.select(id, 0);
        self.tools.form.show_size(editor.maze().blocks());
    }

    pub(in super::super) fn overlay_drawing(&self, pane: &mut Pane) {
        let Some(editor) = self.tools.editor() else {
            return;
        };
        let size = |it: &crate::maze::Maze| (it.blocks().width(), it.blocks().height());
        // The solution is a moment behind the brush, and fits only a maze of its own size.
        if size(editor.maze()) != size(&pane.scene.ground.maze) {
            (pane.scene.trail, pane.scene.tints) = (None, Vec::new());
        }
        pane.scene.ground = editor.ground().clone();
        pane.label +=
            " Arrows move the cursor, Space paints, and Shift with an arrow paints along the way.";
    }

    pub(in super::super) fn draw_dock(&self) -> Option<Html> {
        let (handle, editor) = (&self.handle, self.tools.editor()?);
        let brush = |(brush, label): (Brush, &'static str)| {
            let choose = handle.act(move |view| view.edit(|editor| editor.brush = brush));
            Button::new(label)
                .pressed(editor.brush == brush)
                .click(choose)
        };
        let amounts = (0..10)
            .map(|coins| crate::words::counted(coins, "coin").into())
            .collect();
        let coins = handle.on(|view, coins: usize| {
            view.edit(|it| (it.brush, it.coins) = (Brush::Coins, coins as u8))
        });
        Some(html! {
            <div class="row tools">
                <div class="segments" role="group" aria-label="Brush">{for BRUSHES.map(brush)}</div>
                {select("Coins to paint", amounts, editor.coins.into(), coins)}
                {Button::icon(Icon::Undo, "Undo").enabled(editor.can_undo())
                    .click(handle.act(|view| view.edit(Editor::undo)))}
                {Button::icon(Icon::Redo, "Redo").enabled(editor.can_redo())
                    .click(handle.act(|view| view.edit(Editor::redo)))}
                {Button::new("Clear").click(handle.act(|view| view.edit(Editor::clear)))}
            </div>
        })
    }

    pub(super) fn draw_panel(&self) -> Html {
        let advice = match (self.tools.editor(), &self.running) {
            (None, None) => format!(
                "Mazes of up to {MAX_SIDE} × {MAX_SIDE} can be drawn on. Generate a \
                 smaller one to draw."
            ),
            _ => "Paint on the board, and drag S and G. Your changes become a drawing; the \
                 file stays as it is."
                .to_owned(),
        };
        html! { <>{hint(advice)}{self.generate_form()}</> }
    }
}
