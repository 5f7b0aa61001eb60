//! Why this route: all that tie with it under an objective, and the best way to every cell.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::count::Count;
use super::limit::refuse_past;
use super::search::{Objective, STRAIGHT, Tally};
use super::ties::{Lengths, MAX_EXPLAINED_CELLS, Ties};
use crate::grid::{Direction, Grid, Pos, as_buffer};
use crate::maze::{Maze, Rules};
use crate::refusal::Refusal;
use crate::words::{counted, grouped};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Explanation {
    objective: Objective,
    /// For each position (not each block, in a line-drawn maze), 1 if it lies on one of the
    /// `rivals`, and otherwise 0.
    #[serde(with = "as_buffer")]
    pub(crate) on_route: Grid<u8>,
    /// `None` if there is no route.
    rivals: Option<Rivals>,
    /// For each position, the best way from the start, with the position's own coins.
    best: Grid<Option<Tally>>,
}

/// The routes that are equal before coins break the tie: in moves, in distance, or for
/// [`Objective::Cheapest`] in both coins and moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Rivals {
    count: Count,
    /// Of one of them. All have the same moves and diagonals where those count.
    tally: Tally,
    least_coins: u32,
    most_coins: u32,
}

/// # Errors
/// If an end is missing, or past [`MAX_EXPLAINED_CELLS`].
pub(crate) fn explain(
    maze: &Maze,
    rules: Rules,
    objective: Objective,
) -> Result<Explanation, Refusal> {
    let (start, _) = maze.ends()?;
    let opening = "Equally short routes are shown for";
    refuse_past(MAX_EXPLAINED_CELLS, maze, opening)?;
    let lengths = match objective {
        Objective::FewestCoins | Objective::MostCoins => Lengths::MOVES,
        Objective::Cheapest => Lengths::COINS_THEN_MOVES,
        Objective::Distance => Lengths::DISTANCE,
    };
    let ties = Ties::new(maze, rules, &[start], lengths);
    let best = best_ways(maze, &ties, objective);

    // Counted from the goals backwards, only the cells on one of the routes get any.
    let mut routes_onward = Grid::filled(maze.width(), maze.height(), Count::default());
    let goals = ties.nearest_goals();
    for &goal in &goals {
        routes_onward[goal] = Count::ONE;
    }
    let mut on_route = Grid::filled(maze.width(), maze.height(), 0);
    for &pos in ties.order.iter().rev() {
        if routes_onward[pos] != Count::default() {
            on_route[pos] = 1;
            for earlier in ties.before(pos) {
                routes_onward[earlier] = routes_onward[earlier] + routes_onward[pos];
            }
        }
    }

    let tally = goals.first().and_then(|&goal| best[goal]);
    let rivals = tally.zip(ties.coins()).map(|(tally, coins)| Rivals {
        count: routes_onward[start],
        tally,
        least_coins: *coins.start(),
        most_coins: *coins.end(),
    });
    Ok(Explanation {
        objective,
        on_route,
        rivals,
        best,
    })
}

fn best_ways(maze: &Maze, ties: &Ties, objective: Objective) -> Grid<Option<Tally>> {
    let mut best: Grid<Option<Tally>> = Grid::filled(maze.width(), maze.height(), None);
    for &pos in &ties.order {
        let extend = |from| Some(best[from]?.after(1, Direction::between(from, pos)?, 0));
        let tally = ties.before(pos).find_map(extend).unwrap_or_default();
        best[pos] = ties.at(pos).map(|reach| Tally {
            coins: match objective {
                Objective::MostCoins => reach.most,
                _ => reach.least,
            },
            ..tally
        });
    }
    best
}

impl Explanation {
    /// The number of routes that tie, and their range of coins.
    pub(crate) fn sentence(&self) -> String {
        let Some(rivals) = self.rivals else {
            return "No route reaches the goal.".to_owned();
        };
        let (count, coins) = (rivals.count, counted(rivals.most_coins, "coin"));
        let length = self.length(rivals.tally);
        match (self.objective, count == Count::ONE) {
            (Objective::Cheapest, true) => {
                format!("The fewest is {coins}, and only one such route is as short as {length}.")
            }
            (Objective::Cheapest, false) => {
                format!("The fewest is {coins}, and {count} such routes are as short as {length}.")
            }
            (_, true) => format!("Only one route is as short as {length}, and it has {coins}."),
            _ if rivals.least_coins == rivals.most_coins => {
                format!("There are {count} routes of {length}, each with {coins}.")
            }
            _ => {
                let least = grouped(rivals.least_coins);
                format!("There are {count} routes of {length}, with {least} to {coins}.")
            }
        }
    }

    /// What the cells of [`Self::on_route`] are, or `None` if there are none.
    pub(crate) fn legend(&self) -> Option<&'static str> {
        self.rivals.map(|_| match self.objective {
            Objective::FewestCoins | Objective::MostCoins => {
                "Every cell on a route with the fewest moves is shaded."
            }
            Objective::Cheapest => {
                "Every cell on a route with the fewest coins, then the fewest moves, is shaded."
            }
            Objective::Distance => "Every cell on a route of the shortest distance is shaded.",
        })
    }

    /// A sentence on the best way from the start to `pos`, whose own coins count.
    pub(crate) fn way_to(&self, pos: Pos) -> String {
        match self.best.get(pos).copied().flatten() {
            Some(tally) => {
                let (length, coins) = (self.length(tally), counted(tally.coins, "coin"));
                format!("Best from the start: {length} and {coins}.")
            }
            None => "It cannot be reached from the start.".to_owned(),
        }
    }

    fn length(&self, tally: Tally) -> String {
        match self.objective {
            Objective::Distance => {
                format!("distance {:.2}", tally.distance() as f64 / STRAIGHT as f64)
            }
            _ => counted(tally.moves, "move"),
        }
    }
}
