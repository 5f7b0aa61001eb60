//! Worlds that a program builds by mistake. A table that fits one of them is no proof of a correct
//! learner, however well it also fits the real one.

use super::arrangement::{Arrangement, Order};
use super::fit::{Bellman, fittest_with};
use super::mistake::RobotMistake;
use super::moves::Twist;
use super::signs::Suspect;
use super::values::{Origin, completed, goal};
use crate::learn::{Values, World};

/// How much better a table must fit a rival to have been learned there.
const SURE_MARGIN: f64 = 16.0;
/// From here on, it is no evidence for the real world.
const DOUBTFUL_MARGIN: f64 = 6.0;

pub(super) struct Rival {
    twist: Twist,
    pub(super) arrangement: Arrangement,
    /// Otherwise it only casts doubt.
    pub(super) is_sure: bool,
}

impl Rival {
    /// The one that fits best, if it casts doubt. `table` fits `world` best `in_world`.
    pub(super) fn find(
        world: &World,
        table: &[Values],
        origin: Origin,
        named: Option<Order>,
        (in_world, fit): (Arrangement, f64),
    ) -> Option<Self> {
        let tried = |twist| {
            let (arrangement, own) = fittest_with(Some(twist), world, table, origin, named);
            let rows = arrangement.undo(world, table);
            // A robot that goes on past the goal has values that fit no world well.
            let ends = !origin.has_learned(rows[goal(world)]);
            let bellman = Bellman::twisted(Some(twist), world, &rows, origin);
            (ends && bellman.explains_most()).then_some((own - fit, twist, arrangement))
        };
        let all = Twist::ALL.into_iter().filter_map(tried);
        let (margin, twist, arrangement) = all.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let table = &completed(world, origin, in_world.undo(world, table));
        let bellman = Bellman::new(world, table, origin);
        let signs = match bellman.explains_most() {
            true => Suspect {
                world,
                table,
                origin,
            }
            .signs(),
            false => Vec::new(),
        };
        let is_sure = match &signs[..] {
            [] if margin > SURE_MARGIN => true,
            // Values that lag fit milder traps well, so only one that is too high speaks for those.
            [] if margin > DOUBTFUL_MARGIN && (twist.moves_otherwise() || bellman.has_excess()) => {
                false
            }
            // The rival's goal is blank, so that sign comes of reading another row as the goal's.
            [only] if only.mistake == RobotMistake::NoReset && margin > 0.0 => true,
            _ => return None,
        };
        Some(Self {
            twist,
            arrangement,
            is_sure,
        })
    }

    pub(super) fn sentence(&self) -> String {
        let world = match self.twist {
            Twist::FreeTraps => "a trap costs nothing",
            Twist::PayingTraps => "a trap pays its 10 instead of costing it",
            Twist::TrapsOnLeaving => "a trap costs on leaving it, not on entering it",
            Twist::RowsRunOn => "a move off the end of a row goes on in the next row",
            Twist::EdgesJoin => "a move off an edge comes in at the opposite one",
        };
        match self.is_sure {
            true => format!("They are more like those of a world in which {world}."),
            false => format!(
                "They are a little more like those of a world in which {world}. That may be \
                 chance: more exploring or a lower learning rate would tell."
            ),
        }
    }
}
