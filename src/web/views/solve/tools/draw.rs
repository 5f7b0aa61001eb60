//! Drawing on the board, with the route following.

use std::rc::Rc;

use yew::prelude::*;

use super::super::request::Request;
use super::super::scene::Pane;
use super::super::shelf::Shelf;
use super::editor::{Brush, Editor, MAX_SIDE};
use super::generate::{Form, GenerateForm, Size};
use super::tool::Tool;
use crate::maze::Maze;
use crate::web::board::{Drag, Touch};
use crate::web::views::Handle;
use crate::web::widgets::{Button, Icon, hint, select};
use crate::words::counted;

const BRUSHES: [(Brush, &str); 5] = [
    (Brush::Wall, "Wall"),
    (Brush::Coins, "Coins"),
    (Brush::Start, "Start"),
    (Brush::Goal, "Goal"),
    (Brush::Pan, "Pan"),
];

/// How many drawings keep their history while another maze is on show.
const MAX_RESTING: usize = 8;

pub(super) struct Draw {
    handle: Handle<Self>,
    ask: Callback<Request>,
    editor: Option<Editor>,
    /// The latest first.
    resting: Vec<Editor>,
    form: Form,
}

impl Draw {
    /// Applies `change`, and passes the maze on to its drawing if it differs.
    fn edit(&mut self, change: impl FnOnce(&mut Editor)) {
        let Some(editor) = &mut self.editor else {
            return;
        };
        let before = editor.maze().clone();
        change(editor);
        if !Rc::ptr_eq(&before, editor.maze()) {
            let file = *editor
                .file
                .get_or_insert_with(|| self.handle.storage().stamp());
            self.ask.emit(Request::Paint(file, editor.maze().to_text()));
            self.form.show_size(size(editor.maze()));
        }
    }

    /// As [`Self::edit`], for a change that takes much away. Undo does not outlast a reload.
    fn wipe(&mut self, change: impl FnOnce(&mut Editor)) {
        if let Some(file) = self.editor.as_ref().and_then(|it| it.file) {
            self.ask.emit(Request::KeepCopy(file));
        }
        self.edit(change);
    }

    fn rest(&mut self) {
        if let Some(mut editor) = self.editor.take().filter(|it| it.file.is_some()) {
            editor.release();
            self.resting.insert(0, editor);
            self.resting.truncate(MAX_RESTING);
        }
    }
}

fn size(maze: &Maze) -> Size {
    Size {
        width: maze.blocks().width(),
        height: maze.blocks().height(),
    }
}

impl Tool for Draw {
    fn new(handle: Handle<Self>, ask: Callback<Request>) -> Self {
        Self {
            handle,
            ask,
            editor: None,
            resting: Vec::new(),
            form: Form::default(),
        }
    }

    fn name(&self) -> &'static str {
        "draw"
    }

    fn title(&self) -> Option<&'static str> {
        Some("Draw or generate")
    }

    /// Starts an editor on the maze on show. A history is kept for as long as nothing else has
    /// changed its maze.
    fn settle(&mut self, shelf: &Shelf) {
        let Some(shown) = shelf.settled().filter(|_| self.editor.is_none()) else {
            return;
        };
        let (maze, file) = (&shown.solved.maze, Some(shown.spot.file));
        let resting = self.resting.extract_if(.., |it| it.file == file).next();
        let is_painted = shelf.chosen().is_some_and(|it| it.file.is_painted());
        let fresh = || Editor::new(maze, file.filter(|_| is_painted));
        self.editor = resting.filter(|it| it.maze() == maze).or_else(fresh);
        if self.editor.is_some() {
            self.form.show_size(size(maze));
        }
    }

    fn panel(&self, shelf: &Shelf) -> Html {
        let advice = match self.editor.is_none() && shelf.settled().is_some() {
            true => format!(
                "Mazes of up to {MAX_SIDE} × {MAX_SIDE} can be drawn on. Generate a \
                 smaller one to draw."
            ),
            false => "Paint on the board, and drag S and G. Your changes become a drawing; the \
                 file stays as it is."
                .to_owned(),
        };
        let on_resize = self.handle.on(|tool, Size { width, height }| {
            tool.wipe(|editor| editor.resize(width, height));
        });
        html! {
            <>
                {hint(advice)}
                <GenerateForm form={self.form.clone()} can_resize={self.editor.is_some()} {on_resize}
                    on_change={self.handle.on(|tool, form| tool.form = form)}
                    on_generate={self.ask.reform(|file| Request::Open(vec![file]))} />
            </>
        }
    }

    fn panes(&self, _: &Shelf, mut pane: Pane) -> Vec<Pane> {
        if let Some(editor) = &self.editor {
            // The solution is a moment behind the brush, and fits only a maze of its own size.
            if size(editor.maze()) != size(&pane.scene.ground.maze) {
                (pane.scene.trail, pane.scene.tints) = (None, Vec::new());
            }
            pane.scene.ground = editor.ground().clone();
            pane.label += " Arrows move the cursor, Space paints, and Shift with an arrow paints along the way.";
            if editor.paints() {
                (pane.drag, pane.picking) = (Drag::Paint, true);
            }
        }
        vec![pane]
    }

    fn dock(&self, _: &Shelf) -> Option<Html> {
        let (handle, editor) = (&self.handle, self.editor.as_ref()?);
        let brush = |(brush, label): (Brush, &'static str)| {
            let choose = handle.act(move |tool| tool.edit(|editor| editor.brush = brush));
            Button::new(label)
                .pressed(editor.brush == brush)
                .click(choose)
        };
        let amounts = (0..10).map(|coins| counted(coins, "coin").into()).collect();
        let coins = handle.on(|tool, coins: usize| {
            tool.edit(|it| (it.brush, it.coins) = (Brush::Coins, coins as u8));
        });
        Some(html! {
            <div class="row tools">
                <div class="segments" role="group" aria-label="Brush">{for BRUSHES.map(brush)}</div>
                {select("Coins to paint", amounts, editor.coins.into(), coins)}
                {Button::icon(Icon::Undo, "Undo").enabled(editor.can_undo())
                    .click(handle.act(|tool| tool.edit(Editor::undo)))}
                {Button::icon(Icon::Redo, "Redo").enabled(editor.can_redo())
                    .click(handle.act(|tool| tool.edit(Editor::redo)))}
                {Button::new("Clear").click(handle.act(|tool| tool.wipe(Editor::clear)))}
            </div>
        })
    }

    fn touch(&mut self, touch: Touch) {
        match touch {
            Touch::Press(block) => self.edit(|editor| editor.press(block)),
            Touch::Stroke(block) => self.edit(|editor| editor.drag(block)),
            Touch::Release => self.edit(Editor::release),
            Touch::Hover(_) | Touch::Tap(_) | Touch::Swipe(_) => {}
        }
    }

    fn key(&mut self, key: &str) -> bool {
        match key {
            "Undo" => self.edit(Editor::undo),
            "Redo" => self.edit(Editor::redo),
            _ => return false,
        }
        true
    }

    fn leave(&mut self) {
        self.rest();
    }

    fn note_other_maze(&mut self) -> bool {
        self.rest();
        true
    }

    fn sets_ends(&self) -> bool {
        self.editor.is_some()
    }

    fn is_mid_change(&self) -> bool {
        self.editor.as_ref().is_some_and(Editor::is_mid_stroke)
    }
}
