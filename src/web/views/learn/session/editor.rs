//! Changing the world in place.

use super::Session;
use crate::learn::{Plan, Setup, Terrain, Tile, World, number};

const MAX_UNDO: usize = 200;

/// The strongest wind that the brush gives, before it starts again from none.
const MAX_WIND: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    Terrain(Terrain),
    Start,
    Wind,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Editor {
    pub(crate) brush: Brush,
    /// The brush's reward, as typed.
    pub(crate) reward: String,
    /// Why the last edit was not made.
    pub(crate) refusal: Option<&'static str>,
    pub(crate) undo: Vec<World>,
    pub(crate) redo: Vec<World>,
    /// Whether the stroke under way has changed anything yet. A stroke is undone as a whole.
    has_painted: bool,
}

impl Brush {
    pub(crate) const ALL: [(Self, &str); 7] = [
        (Self::Terrain(Terrain::Wall), "Wall"),
        (Self::Terrain(Terrain::Floor), "Floor"),
        (Self::Start, "Start"),
        (Self::Terrain(Terrain::Goal), "Goal"),
        (Self::Terrain(Terrain::Trap), "Trap"),
        (Self::Terrain(Terrain::Cliff), "Cliff"),
        (Self::Wind, "Wind"),
    ];

    pub(crate) fn has_reward(self) -> bool {
        matches!(self, Self::Terrain(terrain) if terrain != Terrain::Wall)
    }
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            brush: Brush::Terrain(Terrain::Wall),
            reward: "0".to_owned(),
            refusal: None,
            undo: Vec::new(),
            redo: Vec::new(),
            has_painted: false,
        }
    }
}

impl Editor {
    fn apply(&self, plan: &mut Plan, cell: usize) {
        match self.brush {
            Brush::Terrain(terrain) => plan.tiles[cell] = Tile::new(terrain, number(&self.reward)),
            Brush::Start => {
                if plan.tiles[cell].terrain != Terrain::Floor {
                    plan.tiles[cell] = plan.tiles[plan.start];
                }
                plan.start = cell;
            }
            Brush::Wind if self.has_painted => {}
            Brush::Wind => {
                let column = cell % plan.wind.len();
                plan.wind[column] = plan.wind[column].saturating_add(1) % (MAX_WIND + 1);
            }
        }
    }
}

impl Session {
    /// Takes up `brush`, with the reward that such cells already have.
    pub(crate) fn pick_brush(&mut self, brush: Brush) {
        let like = |tile: &&Tile| Brush::Terrain(tile.terrain) == brush && brush.has_reward();
        let reward = match (self.world().tiles.iter().find(like), brush) {
            (Some(tile), _) => tile.reward,
            (None, Brush::Terrain(Terrain::Goal)) => 20.0,
            (None, Brush::Terrain(Terrain::Trap)) => -10.0,
            (None, Brush::Terrain(Terrain::Cliff)) => -100.0,
            (None, _) => 0.0,
        };
        let editor = &mut self.editor;
        (editor.brush, editor.reward, editor.refusal) = (brush, reward.to_string(), None);
    }

    pub(crate) fn paint(&mut self, cell: usize, begins_stroke: bool) {
        self.editor.has_painted &= !begins_stroke;
        self.edit(self.world().edited(|plan| self.editor.apply(plan, cell)));
    }

    pub(crate) fn resize(&mut self, width: u32, height: u32) {
        self.editor.has_painted = false;
        self.edit(self.world().resized(width, height));
    }

    fn edit(&mut self, edited: Result<World, &'static str>) {
        let editor = &mut self.editor;
        editor.refusal = edited.as_ref().err().copied();
        if let Some(world) = edited.ok().filter(|it| *it != self.setup.world) {
            if !std::mem::replace(&mut editor.has_painted, true) {
                editor.undo.push(self.setup.world.clone());
                editor
                    .undo
                    .drain(..editor.undo.len().saturating_sub(MAX_UNDO));
            }
            editor.redo.clear();
            self.change(Setup {
                world,
                ..self.setup.clone()
            });
        }
    }

    /// Undoes an edit, or redoes one. The slip, discount and endings stay as they are now.
    pub(crate) fn step_through_edits(&mut self, forward: bool) {
        let Editor {
            undo,
            redo,
            refusal,
            ..
        } = &mut self.editor;
        let (from, to) = if forward { (redo, undo) } else { (undo, redo) };
        let now = &self.setup.world;
        let with_present_rules = |plan: &mut Plan| {
            (plan.slip, plan.discount, plan.traps_end) = (now.slip, now.discount, now.traps_end);
        };
        if let Some(Ok(world)) = from.pop().map(|it| it.edited(with_present_rules)) {
            to.push(now.clone());
            *refusal = None;
            self.change(Setup {
                world,
                ..self.setup.clone()
            });
        }
    }
}
