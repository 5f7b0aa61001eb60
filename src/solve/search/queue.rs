//! The head of a search's queue before each visit, worked out from its trace.

use std::collections::{BTreeMap, BTreeSet};

use super::objective::Cost;
use super::trace::{Reached, Side, Trace};
use super::{Algorithm, Search};
use crate::maze::{Maze, Rules};

/// Places in [`Trace::reached`], counted from 1. Zeros fill up a short queue.
pub(super) type Head = [u32; 5];

/// Orders a frontier as its algorithm does.
type Key = (Cost, u64, usize);

/// The head before each visit, of the side that makes it.
pub(super) fn heads(maze: &Maze, search: Search, trace: &Trace) -> Vec<Head> {
    let mut queues: [BTreeSet<(Key, u32)>; 2] = Default::default();
    let mut entries = BTreeMap::new();
    let (mut heads, mut batch) = (Vec::new(), 0..trace.reached_after(0));
    for (step, visit) in trace.visits.iter().enumerate() {
        for place in batch.clone() {
            let reached = &trace.reached[place];
            let cell = (reached.side as usize, reached.pos.x, reached.pos.y);
            let (arrival, earlier) = entries.entry(cell).or_insert((place, None));
            let key = key(maze, search, reached, [*arrival, place], step);
            let entry = (key, place as u32 + 1);
            if let Some(earlier) = earlier.replace(entry) {
                queues[cell.0].remove(&earlier);
            }
            queues[cell.0].insert(entry);
        }
        let queue = &mut queues[visit.side as usize];
        let mut places = queue.iter().map(|&(_, place)| place);
        heads.push(std::array::from_fn(|_| places.next().unwrap_or(0)));
        queue.pop_first();
        batch = batch.end..batch.end + visit.reached();
    }
    heads
}

/// For a cell that joined the frontier at `arrival`, and was last changed at `place`, in `step`.
fn key(
    maze: &Maze,
    search: Search,
    reached: &Reached,
    [arrival, place]: [usize; 2],
    step: usize,
) -> Key {
    let Reached {
        pos, tally, ahead, ..
    } = *reached;
    let rank = |ahead| search.pursued().rank(tally, ahead);
    let in_reading_order = maze.width() as usize * pos.y as usize + pos.x as usize;
    let level = |tie_break| Cost::new(tally.moves.into(), tie_break);
    match search.textbook() {
        // The best goal is taken as soon as its level begins.
        Algorithm::Bfs if maze.is_goal(pos) => {
            let Cost { first, tie_break } = rank(0);
            (level(first), tie_break, arrival)
        }
        Algorithm::Auto | Algorithm::Bfs | Algorithm::Bidirectional => {
            (level(u64::MAX), 0, arrival)
        }
        Algorithm::Dfs => (Cost::default(), u64::MAX - step as u64, place),
        Algorithm::Dijkstra => (rank(0), 0, in_reading_order),
        Algorithm::Astar | Algorithm::Jps => (rank(ahead), ahead, in_reading_order),
        Algorithm::Greedy => (Cost::default(), ahead, in_reading_order),
    }
}

/// The last step before the two ends are joined, or a cell beside the far end is reached, whose
/// coins so far would be the answer.
pub(super) fn last_open_step(maze: &Maze, rules: Rules, trace: &Trace) -> usize {
    let mut sides = BTreeMap::new();
    let joins = |&Reached { side, pos, .. }: &Reached| {
        let is_far_end = |pos| match side {
            Side::Start => maze.is_goal(pos),
            Side::Goal => maze.start() == Some(pos),
        };
        let is_met = sides
            .insert((pos.x, pos.y), side)
            .is_some_and(|it| it != side);
        is_met || is_far_end(pos) || maze.neighbours(pos, rules).any(|it| is_far_end(it.1))
    };
    let joined = trace.reached.iter().position(joins);
    let mut known = trace.reached_after(0);
    let before = trace.visits.iter().take_while(|visit| {
        known += visit.reached();
        joined.is_none_or(|place| place >= known)
    });
    before.count()
}
