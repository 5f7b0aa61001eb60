//! Exact ways to make each mistake, and the answers that they give on a maze.

use super::answer::Answer;
use super::walk::{self, Estimate};
use crate::grid::{Direction, Grid, Pos};
use crate::maze::{Layout, Maze, Rules, WALL};
use crate::solve::{Lengths, Ties, Undecided};

/// One program that is right but for one thing. All are for mazes of blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    /// Prints the moves of the best route under these rules, plus this many.
    PrintsMoves(Rules, i32),
    /// Prints its cost, which is moves plus coins.
    PrintsCost,
    KeepsAny,
    KeepsMost,
    Follows(Rules),
    Measures(Lengths),
    /// Searches this many copies of the maze each way, ending at any copy's goal or only its own.
    Wraps {
        copies: u32,
        any_goal: bool,
    },
    /// Never enters the outermost cells on these sides.
    Skips(&'static [Direction]),
    DropsFirst,
    DropsLast,
    SumsVisited,
    Estimates(Estimate),
    GoesDeep,
}

/// An answer, with the route behind it if there is one to draw.
pub(super) type Given = (Answer, Vec<Pos>);

impl Flaw {
    /// What such a program is likely to print. It breaks ties rightly, unless that is its flaw.
    pub(super) fn gives(self, maze: &Maze, rules: Rules) -> Vec<Given> {
        let Some(start) = maze.start() else {
            return Vec::new();
        };
        let summed = |route: Vec<Pos>| (Answer::Coins(coins_on(maze, &route)), route);
        let bare = |number| (Answer::Coins(number), Vec::new());
        let mut given: Vec<Given> = match self {
            Self::Estimates(estimate) => {
                Vec::from_iter(walk::guided(maze, rules, estimate).map(summed))
            }
            Self::GoesDeep => walk::deep(maze, rules).map(summed).collect(),
            Self::SumsVisited => Vec::from_iter(walk::visited_sums(maze, rules).map(bare)),
            _ => self.searching(maze, rules, |ties| {
                let Some((least, most)) = ties.coins().map(|it| it.into_inner()) else {
                    return Vec::new();
                };
                let length = ties
                    .at(ties.nearest_goals()[0])
                    .map_or(0, |it| it.length as u32);
                let sums = match self {
                    Self::PrintsMoves(_, more) => {
                        return vec![bare(length.saturating_add_signed(more))];
                    }
                    Self::PrintsCost => return vec![bare(length)],
                    Self::KeepsAny => least..=most,
                    Self::KeepsMost => most..=most,
                    _ => least..=least,
                };
                let folded = |it: Pos| Pos::new(it.x % maze.width(), it.y % maze.height());
                let routes = sums.filter_map(|sum| Some((sum, ties.route_with(sum).ok()??)));
                let given = |(sum, route): (u32, Vec<Pos>)| {
                    (Answer::Coins(sum), route.into_iter().map(folded).collect())
                };
                routes.map(given).collect()
            }),
        };
        if let Self::DropsFirst | Self::DropsLast = self {
            // The search may have counted the coin, and only the sum left it out.
            let ties = Ties::by_moves(maze, rules, &[start]);
            let best = ties
                .coins()
                .and_then(|it| ties.route_with(*it.start()).ok()?);
            given.extend(best.filter(|it| it.len() > 2).map(|route| {
                let dropped = if self == Self::DropsFirst {
                    1
                } else {
                    route.len() - 2
                };
                let sum = coins_on(maze, &route) - maze.coins(route[dropped]);
                (Answer::Coins(sum), route)
            }));
        }
        if given.is_empty() {
            given.push((Answer::NoRoute, Vec::new()));
        }
        given
    }

    /// Whether it could print `sum` if it also took its choices in any order. What would take too
    /// long to rule out is allowed.
    pub(super) fn allows(self, maze: &Maze, rules: Rules, sum: u32) -> bool {
        let is_tie = |ties: &Ties| {
            ties.route_with(sum)
                .map_or_else(|Undecided| true, |it| it.is_some())
        };
        match self {
            Self::PrintsMoves(..) | Self::PrintsCost | Self::KeepsMost => false,
            Self::Estimates(_) if !walk::is_small(maze) => Self::GoesDeep.allows(maze, rules, sum),
            Self::GoesDeep => walk::some_route_has(maze, rules, sum),
            Self::SumsVisited => walk::some_visit_has(maze, rules, sum),
            _ => self.searching(maze, rules, is_tie),
        }
    }

    /// Runs its search on the maze as it sees it. If it sees no goal, that gives the default.
    fn searching<T: Default>(self, maze: &Maze, rules: Rules, then: impl Fn(&Ties) -> T) -> T {
        let (rules, lengths) = match self {
            Self::PrintsMoves(rules, _) | Self::Follows(rules) => (rules, Lengths::MOVES),
            Self::Measures(lengths) => (rules, lengths),
            Self::PrintsCost => (rules, Lengths::weighing(1, 1, 1)),
            _ => (rules, Lengths::MOVES),
        };
        let search = |seen: Maze| Some(then(&Ties::new(&seen, rules, &[seen.start()?], lengths)));
        self.sees(maze, rules).and_then(search).unwrap_or_default()
    }

    fn sees(self, maze: &Maze, rules: Rules) -> Option<Maze> {
        let (mut start, mut goals) = (maze.start()?, maze.goals().to_vec());
        let mut blocks = maze.blocks().clone();
        match self {
            Self::Wraps { copies, any_goal } => {
                let (width, height) = (maze.width(), maze.height());
                blocks = Grid::filled(width * copies, height * copies, WALL);
                for pos in blocks.positions() {
                    blocks[pos] = maze.blocks()[Pos::new(pos.x % width, pos.y % height)];
                }
                // Negative indexes lie above and left of the real maze.
                let moved = |it: Pos, x, y| Pos::new(it.x + x * width, it.y + y * height);
                let all = (0..copies).flat_map(|x| (0..copies).map(move |y| (x, y)));
                let ends = all.filter(|&copy| any_goal || copy == (1, 1));
                let ends =
                    ends.flat_map(|(x, y)| maze.goals().iter().map(move |&it| moved(it, x, y)));
                (start, goals) = (moved(start, 1, 1), ends.collect());
            }
            Self::Skips(sides) => {
                let is_outermost =
                    |it: &Pos| sides.iter().any(|&side| !maze.contains(it.toward(side)));
                let skipped = blocks.positions().filter(is_outermost);
                skipped
                    .filter(|&it| it != start)
                    .for_each(|it| blocks[it] = WALL);
                goals.retain(|it| !is_outermost(it));
            }
            // A shortest route passes exactly one neighbour of each end.
            Self::DropsFirst | Self::DropsLast => {
                let ends = if self == Self::DropsFirst {
                    &[start]
                } else {
                    maze.goals()
                };
                let beside = ends.iter().flat_map(|&end| maze.neighbours(end, rules));
                beside.for_each(|(_, it)| blocks[it] = 0);
            }
            _ => {}
        }
        let mut seen = Maze::new(blocks, Layout::Blocks).ok()?;
        seen.set_start(start).ok()?;
        seen.set_goals(goals).ok()?;
        Some(seen)
    }

    /// Whether it gives so many sums that one of them says little.
    pub(super) fn is_vague(self) -> bool {
        matches!(
            self,
            Self::SumsVisited | Self::Estimates(_) | Self::GoesDeep
        )
    }
}

fn coins_on(maze: &Maze, route: &[Pos]) -> u32 {
    route.iter().map(|&pos| maze.coins(pos)).sum()
}
