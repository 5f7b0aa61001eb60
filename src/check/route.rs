//! Checks a route step by step.

use std::cell::OnceCell;
use std::fmt;

use super::notation::{Candidate, readings};
use super::tokens::{Scanner, Written};
use super::verdict::{Finding, Verdict, worth_drawing};
use crate::grid::{Direction, Pos};
use crate::maze::{Corners, Maze, Rules};
use crate::refusal::Refusal;
use crate::solve::{MAX_EXPLAINED_CELLS, Ties, has_diagonals, refuse_past, solve};
use crate::words::{counted, grouped};

/// Checks the route in `text`; any with the fewest moves and then the fewest coins is correct.
///
/// The text is positions (x,y or row,column; from 0 or 1; either way round; with or without the
/// ends) or directions. The reading that fits the maze best is used and named in the summary, and
/// the sentences give positions in that notation.
///
/// # Errors
/// If an end is missing or the text cannot be read.
pub(super) fn check_route(maze: &Maze, rules: Rules, text: &str) -> Result<Verdict, Refusal> {
    Judge::new(maze, rules).check(text)
}

/// Checks any number of routes in one maze, which it searches only when first needed.
pub(super) struct Judge<'a> {
    maze: &'a Maze,
    rules: Rules,
    best: OnceCell<Option<Size>>,
    /// The shortest ways on from every cell to a goal.
    rest: OnceCell<Ties<'a>>,
}

#[derive(Clone, Copy, PartialEq)]
struct Size {
    moves: usize,
    coins: u32,
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (moves, coins) = (counted(self.moves, "move"), counted(self.coins, "coin"));
        write!(f, "{moves} and {coins}")
    }
}

/// How well a reading fits the maze. Earlier fields count for more.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Fit {
    /// It leads legally from the start to a goal.
    complete: bool,
    /// So that supplying ends cannot turn a whole wrong route into a right one.
    whole: bool,
    correct: bool,
    /// Points for each end in the right place, less one for each illegal step.
    evidence: isize,
}

impl<'a> Judge<'a> {
    pub(super) fn new(maze: &'a Maze, rules: Rules) -> Self {
        Self {
            maze,
            rules,
            best: OnceCell::new(),
            rest: OnceCell::new(),
        }
    }

    /// See [`check_route`].
    pub(super) fn check(&self, text: &str) -> Result<Verdict, Refusal> {
        self.maze.ends()?;
        self.check_written(&Scanner::read(text)?)
    }

    pub(super) fn check_written(&self, written: &Written) -> Result<Verdict, Refusal> {
        let (start, _) = self.maze.ends()?;
        let mut chosen = None;
        readings(self.maze, self.rules, start, written, &mut |candidate| {
            let fit = self.fit(&candidate);
            if chosen.as_ref().is_none_or(|(best_fit, _)| fit > *best_fit) {
                chosen = Some((fit, candidate));
            }
        });
        let (fit, route) = chosen.expect("every text has a reading");

        let mut summary = self.summary(fit, &route);
        let mut explanations = Vec::new();
        if !fit.correct {
            let opening = "Wasteful steps are found only in";
            match refuse_past(MAX_EXPLAINED_CELLS, self.maze, opening) {
                Ok(()) => explanations.extend(self.first_waste(&route, start)),
                Err(too_large) => summary += &format!(" {too_large}"),
            }
            explanations.extend(self.first_fault(&route, start));
        }
        Ok(Verdict {
            correct: fit.correct,
            expected: self.best().map(|best| best.coins),
            summary,
            explanations,
            route: worth_drawing(&route.positions, None),
        })
    }

    fn summary(&self, fit: Fit, route: &Candidate) -> String {
        let mark = match self.best() {
            Some(best) if fit.correct => format!("Correct: this is a best route, with {best}."),
            Some(best) if fit.complete => {
                let own = self.size(&route.positions);
                format!("Not correct: this route has {own}, and the best has {best}.")
            }
            Some(best) => {
                format!("Not correct: this is not a legal route to the goal. The best has {best}.")
            }
            None => "Not correct: no route reaches the goal.".to_owned(),
        };
        format!("{mark} It was read as {}.", route.reading)
    }

    fn best(&self) -> Option<Size> {
        *self.best.get_or_init(|| {
            let route = solve(self.maze, self.rules).ok()??;
            let (moves, coins) = (route.moves() as usize, route.coins());
            Some(Size { moves, coins })
        })
    }

    fn fit(&self, route: &Candidate) -> Fit {
        let steps = route.positions.windows(2);
        let legal = steps.filter(|step| self.is_legal(step[0], step[1])).count();
        let complete =
            legal + 1 == route.positions.len() && route.ends_given + route.ends_added == 2;
        let illegal = route.positions.len() - 1 - legal;
        Fit {
            complete,
            whole: complete && route.ends_added == 0,
            correct: complete && Some(self.size(&route.positions)) == self.best(),
            evidence: (4 * route.ends_given + route.ends_added) as isize - illegal as isize,
        }
    }

    fn is_legal(&self, from: Pos, to: Pos) -> bool {
        let step = |way| self.maze.step(from, way, self.rules);
        self.maze.is_open(from) && Direction::between(from, to).and_then(step).is_some()
    }

    fn size(&self, positions: &[Pos]) -> Size {
        let coins = positions.iter().map(|&pos| self.maze.coins(pos)).sum();
        Size {
            moves: positions.len() - 1,
            coins,
        }
    }

    /// The first legal step after which no best route is left.
    fn first_waste(&self, route: &Candidate, start: Pos) -> Option<Finding> {
        let best = self.best().filter(|_| route.positions[0] == start)?;
        let search = || Ties::by_moves(self.maze, self.rules, self.maze.goals());
        let rest = self.rest.get_or_init(search);
        let mut collected = 0;
        for (done, step) in route.positions.windows(2).enumerate() {
            let (from, to) = (step[0], step[1]);
            let onward = rest.at(to).filter(|_| self.is_legal(from, to))?;
            let (moves, coins) = (done + 1 + onward.length as usize, collected + onward.least);
            collected += self.maze.coins(to);
            let loss = if moves > best.moves {
                format!(
                    "takes at least {} instead of {}",
                    counted(moves, "move"),
                    grouped(best.moves)
                )
            } else if coins > best.coins {
                let (coins, best) = (counted(coins, "coin"), grouped(best.coins));
                format!("can still be equally short, but has at least {coins} instead of {best}")
            } else {
                continue;
            };
            let step = name_step(route, done);
            let sentence = format!("{step} is wasteful: after it the route {loss}.");
            return Some(finding(route, from, sentence));
        }
        None
    }

    /// The first thing that keeps it from being a route at all, and where.
    fn first_fault(&self, route: &Candidate, start: Pos) -> Option<Finding> {
        let write = |pos| route.notation.write(pos);
        let (first, last) = (*route.positions.first()?, *route.positions.last()?);
        if first != start {
            let (begins, should) = (write(first), write(start));
            let sentence = format!("The route begins at {begins}, but the start is {should}.");
            return Some(finding(route, start, sentence));
        }
        let mut steps = route.positions.windows(2);
        if let Some(done) = steps.position(|step| !self.is_legal(step[0], step[1])) {
            let (from, to) = (route.positions[done], route.positions[done + 1]);
            let (step, fault) = (name_step(route, done), self.fault(from, to));
            return Some(finding(
                route,
                from,
                format!("{step} is illegal: it {fault}."),
            ));
        }
        let sentence = format!("The route ends at {}, which is not the goal.", write(last));
        (!self.maze.is_goal(last)).then(|| finding(route, last, sentence))
    }

    fn fault(&self, from: Pos, to: Pos) -> &'static str {
        match Direction::between(from, to) {
            _ if from == to => "stays on the same cell",
            _ if !self.maze.contains(to) => "leaves the maze",
            None => "jumps to a cell that is not a neighbour",
            _ if !self.maze.is_open(to) => "goes into a wall",
            Some(way) if !way.is_diagonal() => "goes through a wall",
            _ if !has_diagonals(self.maze, self.rules) => {
                "is diagonal, and moves go in 4 directions"
            }
            _ if self.rules.corners == Corners::NoSqueeze => "squeezes between two walls",
            _ => "cuts the corner of a wall",
        }
    }
}

fn finding(route: &Candidate, at: Pos, sentence: String) -> Finding {
    Finding::in_words(&[], sentence).along(&route.positions, Some(at))
}

/// The step that follows `done` others, as the subject of a sentence.
fn name_step(route: &Candidate, done: usize) -> String {
    let [from, to] = [done, done + 1].map(|index| route.notation.write(route.positions[index]));
    format!("Step {}, from {from} to {to},", grouped(done + 1))
}
