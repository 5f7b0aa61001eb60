//! A finished search that can be shown at any step, in any order.

use serde::{Deserialize, Serialize};

use super::queue::{Head, heads, last_open_step};
use super::trace::{Reached, Side, Trace, Visit};
use super::tree::line;
use super::{Algorithm, Objective, Search};
use crate::grid::{Grid, Pos};
use crate::maze::{Maze, Rules};
use crate::refusal::Refusal;
use crate::solve::Route;
use crate::solve::limit::refuse_past;
use crate::words::counted;

/// The most cells that a recorded maze may have. A recording has at most one step a cell.
pub(crate) const MAX_RECORDED_CELLS: u64 = 512 * 512;

/// What a search knows of a cell. [`Frame::marks`] holds `Mark as u8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Mark {
    Unseen,
    Frontier,
    Visited,
    /// The last two are for the half of a bidirectional search that begins at the goal.
    GoalFrontier,
    GoalVisited,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Recording {
    search: Search,
    width: u32,
    height: u32,
    trace: Trace,
    heads: Vec<Head>,
    last_open_step: usize,
    route: Option<Route>,
}

/// A search at one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    /// A [`Mark`] for each position (not each block, in a line-drawn maze).
    pub(crate) marks: Grid<u8>,
    /// The cell being visited. The first and last steps have none.
    pub(crate) current: Option<Pos>,
    /// Every position on the way to `current` from the end where its search began. At the last
    /// step, the route.
    pub(crate) way: Vec<Pos>,
    /// For each position, 1 more than the latest place that it has in the trace, or 0.
    latest: Grid<u32>,
    pub(crate) visited: u32,
    pub(crate) frontier: u32,
    pub(crate) sentence: String,
}

/// Runs `search` and keeps every step. `Auto` is shown as breadth-first search, or as Dijkstra's
/// algorithm where the objective needs it.
///
/// # Errors
/// If an end is missing, or past [`MAX_RECORDED_CELLS`].
pub(crate) fn record(maze: &Maze, rules: Rules, search: Search) -> Result<Recording, Refusal> {
    refuse_past(MAX_RECORDED_CELLS, maze, "A search can be watched on")?;
    let (route, trace) = search.explore(maze, rules, Trace::detailed())?;
    let algorithm = search.textbook();
    Ok(Recording {
        search: Search {
            algorithm,
            ..search
        },
        width: maze.width(),
        height: maze.height(),
        heads: heads(maze, search, &trace),
        last_open_step: last_open_step(maze, rules, &trace),
        trace,
        route,
    })
}

impl Recording {
    /// The number of steps: the opening, one for each cell visited, and the result.
    pub(crate) fn len(&self) -> usize {
        self.trace.visits.len() + 2
    }

    /// The search that is shown, whose algorithm is never `Auto`.
    pub(crate) fn search(&self) -> Search {
        self.search
    }

    /// The last step that shows neither the route nor its totals.
    pub(crate) fn last_open_step(&self) -> usize {
        self.last_open_step
    }

    /// The numbers that the search had for `pos` in `frame`, if it had reached it.
    pub(crate) fn numbers(&self, frame: &Frame, pos: Pos, has_coins: bool) -> Option<[String; 2]> {
        let reached = self.reached(frame.latest[pos])?;
        Some(self.search.numbers(reached.tally, reached.ahead, has_coins))
    }

    /// The first few cells of the queue at `step` with their numbers, the next to be visited first.
    pub(crate) fn queue(&self, step: usize, has_coins: bool) -> Vec<(Pos, [String; 2])> {
        let places = self.heads.get(step).into_iter().flatten();
        let queued = |&place| {
            let it = self.reached(place)?;
            let mut numbers = self.search.numbers(it.tally, it.ahead, has_coins);
            // Cells have no room for the coins that break A*'s ties.
            if has_coins
                && self.search.algorithm == Algorithm::Astar
                && self.search.objective != Objective::Cheapest
            {
                numbers[1] += &format!(" Σ{}", it.tally.coins);
            }
            Some((it.pos, numbers))
        };
        places.filter_map(queued).collect()
    }

    fn reached(&self, place: u32) -> Option<&Reached> {
        self.trace.reached.get((place as usize).checked_sub(1)?)
    }

    /// The search at `step`, from 0, in time linear in the cells. Past the end it stays at the
    /// result, so that two recordings can share one slider.
    pub(crate) fn frame(&self, step: usize) -> Frame {
        let Trace {
            visits, reached, ..
        } = &self.trace;
        let done = &visits[..step.min(visits.len())];
        let reached = &reached[..self.trace.reached_after(done.len())];
        let changed: usize = done.iter().map(|it| usize::from(it.changed)).sum();
        let mut latest = Grid::filled(self.width, self.height, 0);
        let mut marks = Grid::filled(self.width, self.height, Mark::Unseen as u8);
        for (&Reached { side, pos, .. }, place) in reached.iter().zip(1..) {
            latest[pos] = place;
            marks[pos] = [Mark::Frontier, Mark::GoalFrontier][side as usize] as u8;
        }
        for visit in done {
            marks[visit.pos] = [Mark::Visited, Mark::GoalVisited][visit.side as usize] as u8;
        }
        let (current, way, sentence) = match done.last() {
            _ if step > visits.len() => {
                let way = self.route.iter().flat_map(Route::positions).collect();
                (None, way, self.result())
            }
            Some(visit) => (Some(visit.pos), way_to_last(done), self.tell(visit)),
            None => (None, Vec::new(), self.opening()),
        };
        Frame {
            marks,
            current,
            way,
            latest,
            visited: done.len() as u32,
            frontier: (reached.len() - changed - done.len()) as u32,
            sentence,
        }
    }

    fn opening(&self) -> String {
        let start = self.trace.reached[0].pos;
        match self.search.algorithm {
            Algorithm::Bidirectional => {
                format!("One frontier begins at the start, {start}, and another at the goal.")
            }
            _ => format!("The frontier holds only the start, {start}."),
        }
    }

    fn result(&self) -> String {
        let visited = counted(self.trace.visited, self.noun());
        let Some(route) = &self.route else {
            return format!(
                "The frontier is empty after visiting {visited}, so there is no route."
            );
        };
        let event = match self.search.algorithm {
            Algorithm::Bidirectional => "The two searches meet",
            _ => "The goal is reached",
        };
        let (moves, coins) = (
            counted(route.moves(), "move"),
            counted(route.coins(), "coin"),
        );
        format!("{event} after visiting {visited}: the route has {moves} and {coins}.")
    }

    fn noun(&self) -> &'static str {
        match self.search.algorithm {
            Algorithm::Jps => "jump point",
            _ => "cell",
        }
    }

    fn tell(&self, visit: &Visit) -> String {
        let mut effects = match visit.added {
            0 => "adds nothing".to_owned(),
            added => format!("adds {}", counted(added, self.noun())),
        };
        effects += " to the frontier";
        // Depth-first search takes over its neighbours whether or not the new way is better.
        if visit.changed > 0 && self.search.algorithm != Algorithm::Dfs {
            effects += &format!(
                " and finds a better way to {}",
                counted(visit.changed, self.noun())
            );
        }
        let is_last = self.trace.visits.last() == Some(visit);
        if is_last && self.route.is_some() && self.search.algorithm != Algorithm::Bidirectional {
            effects = "is the goal".to_owned();
        }
        format!("Visit {}, {}: it {effects}.", visit.pos, self.reason(visit))
    }

    /// Why this cell was next, with the numbers that the algorithm compared.
    fn reason(&self, visit: &Visit) -> String {
        let Visit { tally, ahead, .. } = *visit;
        let (moves, coins) = (counted(tally.moves, "move"), counted(tally.coins, "coin"));
        let [g, h, f] = self.search.lengths(tally, ahead);
        match (self.search.algorithm, self.search.pursued()) {
            (Algorithm::Dijkstra, Objective::Distance) => {
                format!("the nearest on the frontier at distance {g}")
            }
            (Algorithm::Dijkstra | Algorithm::Astar, Objective::Cheapest) => {
                format!("the cheapest on the frontier with {coins} in {moves}")
            }
            (Algorithm::Dijkstra, _) => {
                format!("the best on the frontier with {moves} and {coins}")
            }
            (Algorithm::Astar, Objective::FewestCoins | Objective::MostCoins) => {
                format!("with the lowest g + h = {g} + {h} = {f}, and {coins}")
            }
            (Algorithm::Astar | Algorithm::Jps, _) => {
                format!("with the lowest g + h = {g} + {h} = {f}")
            }
            (Algorithm::Greedy, _) => format!("with the lowest estimate, h = {h}"),
            (Algorithm::Dfs, _) => format!("{moves} deep with {coins}"),
            _ => {
                let end = if visit.side == Side::Start {
                    "start"
                } else {
                    "goal"
                };
                format!("{moves} from the {end} with {coins}")
            }
        }
    }
}

/// A parent is visited before its child, so one pass backwards finds the whole chain.
fn way_to_last(visits: &[Visit]) -> Vec<Pos> {
    let mut wanted = visits.last().map(|visit| visit.pos);
    let mut way = Vec::from_iter(wanted);
    for visit in visits.iter().rev() {
        if Some(visit.pos) == wanted {
            wanted = visit.parent;
            let mut pos = visit.pos;
            for direction in line(pos, wanted.unwrap_or(pos)) {
                pos = pos.toward(direction);
                way.push(pos);
            }
        }
    }
    way.reverse();
    way
}
