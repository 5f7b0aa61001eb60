//! Brushes, and the undoing of what they paint.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::learn::{Plan, Terrain, Tile, World, number};

const MAX_UNDO: usize = 200;

/// The strongest wind that the brush gives, before it starts again from none.
const MAX_WIND: u8 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Brush {
    #[default]
    #[strum(message = "Wall")]
    Wall,
    #[strum(message = "Floor")]
    Floor,
    #[strum(message = "Start")]
    Start,
    #[strum(message = "Goal")]
    Goal,
    #[strum(message = "Trap")]
    Trap,
    #[strum(message = "Cliff")]
    Cliff,
    #[strum(message = "Wind")]
    Wind,
}

/// Each edit takes the world as it is, and returns the next if that differs.
#[derive(Default)]
pub(super) struct Editor {
    pub(super) brush: Brush,
    /// The brush's reward, as typed.
    pub(super) reward: String,
    /// Why the last edit was not made.
    pub(super) refusal: Option<&'static str>,
    pub(super) undo: Vec<World>,
    pub(super) redo: Vec<World>,
    /// Whether the stroke under way has changed anything yet. A stroke is undone as a whole.
    has_painted: bool,
}

impl Brush {
    /// What it paints, if that can have a reward, with the reward that suits it.
    pub(super) fn tile(self) -> Option<Tile> {
        match self {
            Self::Floor => Some(Tile::new(Terrain::Floor, 0.0)),
            Self::Goal => Some(Tile::new(Terrain::Goal, 20.0)),
            Self::Trap => Some(Tile::new(Terrain::Trap, -10.0)),
            Self::Cliff => Some(Tile::new(Terrain::Cliff, -100.0)),
            Self::Wall | Self::Start | Self::Wind => None,
        }
    }

    pub(super) fn effect(self) -> &'static str {
        match self {
            Self::Wall => "A wall leaves the robot where it was.",
            Self::Floor => "A cell pays its reward for each step that ends there.",
            Self::Start => "Every episode begins at the start.",
            Self::Goal => "A goal ends the episode.",
            Self::Trap => "A trap ends the episode if Settings says that traps do.",
            Self::Cliff => "A cliff sends the robot to the start, and the episode goes on.",
            Self::Wind => {
                "Each click makes a column push the robot one cell further up, from 0 to 3."
            }
        }
    }
}

impl Editor {
    /// Takes up `brush`, with the reward that such cells already have.
    pub(super) fn pick(&mut self, brush: Brush, world: &World) {
        let usual = brush.tile().unwrap_or_default();
        let like = world.tiles.iter().find(|it| it.terrain == usual.terrain);
        self.reward = like.unwrap_or(&usual).reward.to_string();
        (self.brush, self.refusal) = (brush, None);
    }

    pub(super) fn paint(
        &mut self,
        world: &World,
        cell: usize,
        begins_stroke: bool,
    ) -> Option<World> {
        self.has_painted &= !begins_stroke;
        self.edit(world, world.edited(|plan| self.apply(plan, cell)))
    }

    pub(super) fn resize(&mut self, world: &World, width: u32, height: u32) -> Option<World> {
        self.has_painted = false;
        self.edit(world, world.resized(width, height))
    }

    fn apply(&self, plan: &mut Plan, cell: usize) {
        match (self.brush, self.brush.tile()) {
            (_, Some(tile)) => plan.tiles[cell] = Tile::new(tile.terrain, number(&self.reward)),
            (Brush::Start, _) => {
                if plan.tiles[cell].terrain != Terrain::Floor {
                    plan.tiles[cell] = plan.tiles[plan.start];
                }
                plan.start = cell;
            }
            (Brush::Wind, _) if self.has_painted => {}
            (Brush::Wind, _) => {
                let column = cell % plan.wind.len();
                plan.wind[column] = plan.wind[column].saturating_add(1) % (MAX_WIND + 1);
            }
            _ => plan.tiles[cell] = Tile::new(Terrain::Wall, 0.0),
        }
    }

    fn edit(&mut self, world: &World, edited: Result<World, &'static str>) -> Option<World> {
        self.refusal = edited.as_ref().err().copied();
        let edited = edited.ok().filter(|it| it != world)?;
        if !std::mem::replace(&mut self.has_painted, true) {
            self.undo.push(world.clone());
            self.undo.drain(..self.undo.len().saturating_sub(MAX_UNDO));
        }
        self.redo.clear();
        Some(edited)
    }

    /// Undoes an edit, or redoes one. The slip, discount and endings stay as they are now.
    pub(super) fn step(&mut self, world: &World, forward: bool) -> Option<World> {
        let (from, to) = match forward {
            true => (&mut self.redo, &mut self.undo),
            false => (&mut self.undo, &mut self.redo),
        };
        let other = from.pop()?.edited(|plan| plan.take_rules_of(world)).ok()?;
        to.push(world.clone());
        self.refusal = None;
        Some(other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::Example;

    #[test]
    fn a_stroke_is_undone_as_a_whole_and_the_start_is_protected() {
        let (mut editor, blank) = (Editor::default(), Example::Assignment.world());
        let begun = editor.paint(&blank, 8, true).unwrap();
        let walled = editor.paint(&begun, 9, false).unwrap();
        assert_eq!(walled.tiles[9].terrain, Terrain::Wall);
        assert_eq!(editor.paint(&walled, 0, true), None);
        assert!(editor.refusal.unwrap().contains("start"));
        assert_eq!(editor.step(&walled, false).as_ref(), Some(&blank));
        assert_eq!(editor.step(&blank, true), Some(walled));
    }
}
