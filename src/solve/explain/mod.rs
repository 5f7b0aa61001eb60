//! Why this route: all the equally short ones, and the best way to every cell.

use serde::{Deserialize, Serialize};

use super::Count;
use super::ties::{MAX_EXPLAINED_CELLS, Ties};
use crate::grid::{Grid, Pos, as_buffer};
use crate::maze::{Maze, Rules};
use crate::refusal::Refusal;
use crate::solve::limit::refuse_past;
use crate::words::counted;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Explanation {
    /// For each position (not each block, in a line-drawn maze), 1 if it lies on a route with the
    /// fewest moves, and otherwise 0.
    #[serde(with = "as_buffer")]
    pub(crate) on_route: Grid<u8>,
    /// `None` if there is no route.
    pub(crate) shortest: Option<Shortest>,
    /// For each position, the fewest moves from the start and the fewest coins in that many.
    best: Grid<Option<(u32, u32)>>,
}

/// The routes with the fewest moves, to whichever goals are nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Shortest {
    pub(crate) count: Count,
    pub(crate) moves: u32,
    pub(crate) least_coins: u32,
    pub(crate) most_coins: u32,
}

/// # Errors
/// If an end is missing, or past [`MAX_EXPLAINED_CELLS`].
pub(crate) fn explain(maze: &Maze, rules: Rules) -> Result<Explanation, Refusal> {
    let (start, _) = maze.ends()?;
    refuse_past(
        MAX_EXPLAINED_CELLS,
        maze,
        "Equally short routes are shown for",
    )?;
    let ties = Ties::by_moves(maze, rules, &[start]);
    let (width, height) = (maze.width(), maze.height());

    // Counted from the goals backwards, only the cells on a shortest route get any.
    let mut routes_onward = Grid::filled(width, height, Count::default());
    let goals = ties.nearest_goals();
    for &goal in &goals {
        routes_onward[goal] = Count::ONE;
    }
    let mut on_route = Grid::filled(width, height, 0);
    let mut best = Grid::filled(width, height, None);
    for &pos in ties.order.iter().rev() {
        best[pos] = ties.at(pos).map(|it| (it.length as u32, it.least));
        if routes_onward[pos] != Count::default() {
            on_route[pos] = 1;
            for earlier in ties.before(pos) {
                routes_onward[earlier] = routes_onward[earlier] + routes_onward[pos];
            }
        }
    }

    let moves = goals.first().and_then(|&goal| best[goal]);
    let shortest = moves.zip(ties.coins()).map(|((moves, _), coins)| Shortest {
        count: routes_onward[start],
        moves,
        least_coins: *coins.start(),
        most_coins: *coins.end(),
    });
    Ok(Explanation {
        on_route,
        shortest,
        best,
    })
}

impl Explanation {
    /// The fewest moves from the start to `pos`, and the fewest coins in that many moves, those of
    /// `pos` included. `None` for a wall or a cell that cannot be reached.
    pub(crate) fn best_at(&self, pos: Pos) -> Option<(u32, u32)> {
        self.best.get(pos).copied().flatten()
    }

    /// The number of equally short routes and their range of coins.
    pub(crate) fn sentence(&self) -> String {
        let Some(Shortest {
            count,
            moves,
            least_coins,
            most_coins,
        }) = self.shortest
        else {
            return "No route reaches the goal.".to_owned();
        };
        let (moves, coins) = (counted(moves, "move"), counted(most_coins, "coin"));
        if count == Count::ONE {
            format!("Only one route is as short as {moves}, and it has {coins}.")
        } else if least_coins == most_coins {
            format!("There are {count} routes of {moves}, each with {coins}.")
        } else {
            let least = crate::words::grouped(least_coins);
            format!("There are {count} routes of {moves}, with {least} to {coins}.")
        }
    }
}

#[cfg(test)]
mod tests;
