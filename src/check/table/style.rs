//! What a correct learner is free to choose: its discount, and whether traps end an episode.

use super::fit::Bellman;
use super::signs::Suspect;
use crate::learn::{Solution, Terrain, World};

/// The discounts that people choose.
pub(super) const DISCOUNTS: [f64; 9] = [0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.99, 1.0];

pub(super) struct Style {
    /// `None` while nothing has spread back to the start.
    discount: Option<f64>,
    traps_end: bool,
}

impl Style {
    pub(super) fn of(
        &Suspect {
            world,
            table,
            origin,
        }: &Suspect,
    ) -> Self {
        let has_spread = origin.worth(table[world.start]) > origin.noise + 0.01 * origin.scale;
        let discount = Bellman::new(world, table, origin).discount(DISCOUNTS.into_iter());
        let is_blank = |value: &f64| !origin.is_learned(*value);
        let mut traps = (world.tiles.iter().zip(table)).filter(|it| it.0.terrain == Terrain::Trap);
        Self {
            discount: discount.filter(|_| has_spread),
            traps_end: match has_spread {
                true => traps.all(|(_, row)| row.iter().all(is_blank)),
                false => world.traps_end,
            },
        }
    }

    /// `world` in this style with its exact values, unless that is no change.
    pub(super) fn applied_to(&self, world: &World) -> Option<(World, Solution)> {
        let is_other = |discount: &f64| (discount - world.discount).abs() > 0.025;
        let styled = world.edited(|plan| {
            plan.discount = self.discount.filter(is_other).unwrap_or(plan.discount);
            plan.traps_end = self.traps_end;
        });
        let styled = styled.ok().filter(|it| it != world)?;
        let exact = Solution::of(&styled).ok()?;
        Some((styled, exact))
    }

    pub(super) fn sentence(&self) -> Option<String> {
        let ending = match self.traps_end {
            true => "traps seem to end the episode",
            false => "traps do not seem to end the episode",
        };
        Some(format!(
            "The discount is about {}, and {ending}. Both are yours to choose, and the exact \
             values follow them.",
            self.discount?
        ))
    }
}
