//! A maze being drawn, with its history.

use std::rc::Rc;

use super::super::shelf::FileId;
use crate::grid::{Direction, Grid, Pos};
use crate::maze::{Layout, Maze, WALL};
use crate::web::board::Ground;

/// Every stroke is solved and every step of the history is a whole maze, which sets the limit.
pub(super) const MAX_SIDE: u32 = 512;
const MAX_HISTORY: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Brush {
    /// A stroke that begins on a wall removes walls instead.
    Wall,
    Coins,
    Start,
    Goal,
    /// Paints nothing, so that one finger or button can pan.
    Pan,
}

pub(super) struct Editor {
    /// The drawing that receives the changes. A file that was opened is never changed: the first
    /// stroke makes a drawing of it.
    pub(super) file: Option<FileId>,
    pub(super) brush: Brush,
    pub(super) coins: u8,
    ground: Ground,
    past: Vec<Rc<Maze>>,
    future: Vec<Rc<Maze>>,
    stroke: Option<Stroke>,
}

struct Stroke {
    before: Rc<Maze>,
    action: Action,
    last: Pos,
}

#[derive(Clone, Copy)]
enum Action {
    Fill(u8),
    Clear,
    MoveStart,
    /// One goal, or with `None` all of them.
    MoveGoal(Option<Pos>),
}

impl Editor {
    /// `None` if the maze is too large to draw on.
    pub(super) fn new(maze: &Maze, file: Option<FileId>) -> Option<Self> {
        let fits = maze.blocks().width().max(maze.blocks().height()) <= MAX_SIDE;
        fits.then(|| Self {
            file,
            brush: Brush::Wall,
            coins: 5,
            ground: Ground::new(Rc::new(maze.to_blocks())),
            past: Vec::new(),
            future: Vec::new(),
            stroke: None,
        })
    }

    pub(super) fn ground(&self) -> &Ground {
        &self.ground
    }

    pub(super) fn maze(&self) -> &Rc<Maze> {
        &self.ground.maze
    }

    pub(super) fn paints(&self) -> bool {
        self.brush != Brush::Pan
    }

    pub(super) fn is_mid_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// With any brush, pressing on the start or a goal picks it up.
    pub(super) fn press(&mut self, pos: Pos) {
        self.release();
        let before = self.maze().clone();
        let action = match self.brush {
            _ if before.start() == Some(pos) => Action::MoveStart,
            _ if before.is_goal(pos) => Action::MoveGoal(Some(pos)),
            Brush::Start => Action::MoveStart,
            Brush::Goal => Action::MoveGoal(None),
            Brush::Coins => Action::Fill(self.coins),
            Brush::Wall | Brush::Pan if before.is_open(pos) => Action::Fill(WALL),
            Brush::Wall | Brush::Pan => Action::Clear,
        };
        self.stroke = Some(Stroke {
            before,
            action,
            last: pos,
        });
        self.drag(pos);
    }

    pub(super) fn drag(&mut self, to: Pos) {
        let Some(stroke) = self.stroke.as_mut().filter(|it| it.before.contains(to)) else {
            return;
        };
        let (now, before) = (&self.ground.maze, &stroke.before);
        let is_end = |pos| now.start() == Some(pos) || now.is_goal(pos);
        let changed = match stroke.action {
            Action::Fill(_) | Action::Clear => {
                let mut blocks = now.blocks().clone();
                for pos in line(stroke.last, to).filter(|&pos| !is_end(pos)) {
                    blocks[pos] = match stroke.action {
                        Action::Fill(block) => block,
                        _ => blocks[pos] % WALL,
                    };
                }
                assemble(blocks, now.start(), now.goals().to_vec())
            }
            _ if is_end(to) => return,
            // From the maze before the stroke, so that the cells passed over keep their coins.
            Action::MoveStart => {
                assemble(before.blocks().clone(), Some(to), before.goals().to_vec())
            }
            Action::MoveGoal(moved) => {
                let others = before
                    .goals()
                    .iter()
                    .copied()
                    .filter(|&goal| moved.is_some_and(|it| it != goal));
                assemble(
                    before.blocks().clone(),
                    before.start(),
                    others.chain([to]).collect(),
                )
            }
        };
        stroke.last = to;
        if changed != **now {
            self.ground = Ground::new(Rc::new(changed));
        }
    }

    pub(super) fn release(&mut self) {
        if let Some(stroke) = self.stroke.take().filter(|it| it.before != *self.maze()) {
            self.remember(stroke.before);
        }
    }

    /// Crops or extends at the right and bottom. Ends that would be cut off move inside.
    pub(super) fn resize(&mut self, width: u32, height: u32) {
        let old = self.maze().clone();
        let mut blocks = Grid::filled(width, height, 0);
        for pos in blocks.positions() {
            blocks[pos] = old.blocks().get(pos).copied().unwrap_or(0);
        }
        let inside = |pos: Pos| Pos::new(pos.x.min(width - 1), pos.y.min(height - 1));
        let start = old.start().map(inside);
        let apart = |goal| match (Some(goal) == start, goal == Pos::new(0, 0)) {
            (false, _) => goal,
            (true, false) => Pos::new(0, 0),
            (true, true) => Pos::new(width - 1, height - 1),
        };
        let goals = old
            .goals()
            .iter()
            .map(|&goal| apart(inside(goal)))
            .collect();
        self.replace(assemble(blocks, start, goals));
    }

    /// Removes every wall and coin.
    pub(super) fn clear(&mut self) {
        let old = self.maze();
        let blocks = Grid::filled(old.width(), old.height(), 0);
        self.replace(assemble(blocks, old.start(), old.goals().to_vec()));
    }

    pub(super) fn undo(&mut self) {
        self.release();
        if let Some(earlier) = self.past.pop() {
            self.future
                .push(std::mem::replace(&mut self.ground, Ground::new(earlier)).maze);
        }
    }

    pub(super) fn redo(&mut self) {
        self.release();
        if let Some(later) = self.future.pop() {
            self.past
                .push(std::mem::replace(&mut self.ground, Ground::new(later)).maze);
        }
    }

    fn replace(&mut self, maze: Maze) {
        if maze != **self.maze() {
            let before = std::mem::replace(&mut self.ground, Ground::new(Rc::new(maze)));
            self.remember(before.maze);
        }
    }

    fn remember(&mut self, before: Rc<Maze>) {
        self.future.clear();
        self.past.push(before);
        self.past
            .drain(..self.past.len().saturating_sub(MAX_HISTORY));
    }
}

/// An end opens the wall that it is put on.
fn assemble(mut blocks: Grid<u8>, start: Option<Pos>, goals: Vec<Pos>) -> Maze {
    start.iter().chain(&goals).for_each(|&end| blocks[end] = 0);
    let with_ends = |mut maze: Maze| {
        start.map(|start| maze.set_start(start)).transpose()?;
        maze.set_goals(goals).map(|()| maze)
    };
    Maze::new(blocks, Layout::Blocks)
        .and_then(with_ends)
        .expect("the ends are on passages")
}

/// The cells from `from` to `to` without diagonal steps, so that a quick stroke leaves no gap.
fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    let horizontal = if to.x < from.x {
        Direction::Left
    } else {
        Direction::Right
    };
    let vertical = if to.y < from.y {
        Direction::Up
    } else {
        Direction::Down
    };
    std::iter::successors(Some(from), move |&at| {
        let (gone_across, gone_down) = (at.x.abs_diff(from.x), at.y.abs_diff(from.y));
        let is_behind = (2 * gone_across + 1) * down < (2 * gone_down + 1) * across;
        (at != to).then(|| at.toward(if is_behind { horizontal } else { vertical }))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stroke(editor: &mut Editor, cells: &[(u32, u32)]) {
        editor.press(Pos::new(cells[0].0, cells[0].1));
        cells.iter().for_each(|&(x, y)| editor.drag(Pos::new(x, y)));
        editor.release();
    }

    fn rows(editor: &Editor) -> String {
        editor.maze().to_text().trim().replace('\n', "/")
    }

    #[test]
    fn a_stroke_is_gapless_spares_the_ends_and_undoes_as_one() {
        let mut editor = Editor::new(&Maze::sketch("1S23/456G"), None).unwrap();
        stroke(&mut editor, &[(0, 0), (3, 0), (3, 1)]);
        assert_eq!(rows(&editor), "XSXX/456G");
        stroke(&mut editor, &[(2, 0), (2, 1)]);
        assert_eq!(rows(&editor), "XS0X/456G");
        editor.undo();
        editor.undo();
        assert_eq!(
            (rows(&editor).as_str(), editor.can_undo()),
            ("1S23/456G", false)
        );
        editor.redo();
        assert_eq!(rows(&editor), "XSXX/456G");
    }

    #[test]
    fn a_dragged_end_leaves_the_cells_it_passes_and_never_covers_the_other() {
        let mut editor = Editor::new(&Maze::sketch("S1X3G"), None).unwrap();
        stroke(&mut editor, &[(0, 0), (1, 0), (2, 0), (3, 0), (4, 0)]);
        assert_eq!(rows(&editor), "01XSG");
    }

    #[test]
    fn resizing_keeps_both_ends() {
        let mut editor = Editor::new(&Maze::sketch("123/4XS/67G"), None).unwrap();
        editor.resize(2, 2);
        assert_eq!(rows(&editor), "G2/4S");
        editor.resize(3, 2);
        assert_eq!(rows(&editor), "G20/4S0");
    }

    #[test]
    fn lines_reach_their_end_in_straight_steps() {
        for to in Grid::filled(7, 7, ()).positions() {
            let cells: Vec<Pos> = line(Pos::new(3, 3), to).take(20).collect();
            assert_eq!(cells.len() as u32, to.x.abs_diff(3) + to.y.abs_diff(3) + 1);
        }
    }
}
