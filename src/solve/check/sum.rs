//! Checks a coin sum by making each common mistake on purpose.

use super::{Claim, Finding, Verdict};
use crate::grid::Pos;
use crate::maze::{Corners, Layout, Maze, Moves, Rules};
use crate::refusal::Refusal;
use crate::solve::limit::refuse_past;
use crate::solve::search::{DIAGONAL, STRAIGHT, has_diagonals};
use crate::solve::ties::{MAX_EXPLAINED_CELLS, Ties, Undecided};
use crate::solve::{Objective, Route, Search, solve};
use crate::words::counted;

/// Checks `claim` against the assignment's answer: fewest moves, then fewest coins. Past
/// [`MAX_EXPLAINED_CELLS`] it still judges, but tries only the mistakes that need no new search.
///
/// # Errors
/// If an end is missing.
pub(crate) fn check_sum(maze: &Maze, rules: Rules, claim: Claim) -> Result<Verdict, Refusal> {
    let best = solve(maze, rules)?;
    let expected = best.as_ref().map(Route::coins);
    let correct = claim == expected.map_or(Claim::NoRoute, Claim::Coins);
    let truth = match &best {
        Some(best) => {
            let moves = counted(best.moves(), "move");
            format!(
                "the best route takes {moves} and its coin sum is {}",
                best.coins()
            )
        }
        None => "no route reaches the goal".to_owned(),
    };
    let mut inquiry = Inquiry {
        maze,
        rules,
        start: maze.ends()?.0,
        best: best.as_ref(),
        alone: Vec::new(),
        combined: Vec::new(),
        undecided: false,
    };
    let summary = if correct {
        format!("Correct: {truth}.")
    } else {
        let remark = inquiry.pursue(claim).map(|it| format!(" {it}"));
        format!("Not correct: {truth}.{}", remark.unwrap_or_default())
    };
    Ok(Verdict {
        correct,
        expected,
        summary,
        explanations: match inquiry.alone.is_empty() {
            true => inquiry.combined,
            false => inquiry.alone,
        },
        route: Vec::new(),
    })
}

struct Inquiry<'a> {
    maze: &'a Maze,
    rules: Rules,
    start: Pos,
    best: Option<&'a Route>,
    /// What one mistake explains.
    alone: Vec<Finding>,
    /// What takes two mistakes, offered only if no single one will do.
    combined: Vec<Finding>,
    undecided: bool,
}

impl Inquiry<'_> {
    /// Tries every mistake. Returns what there is to say if none was found.
    fn pursue(&mut self, claim: Claim) -> Option<String> {
        let size = refuse_past(
            MAX_EXPLAINED_CELLS,
            self.maze,
            "Most mistakes are tried only on",
        );
        match claim {
            Claim::Coins(sum) => {
                self.try_misreporting(sum);
                if size.is_ok() {
                    self.try_other_tie_breaks(sum);
                    self.try_other_rules(sum);
                    self.try_other_objectives(sum);
                }
            }
            Claim::NoRoute => self.try_being_shut_in(),
            Claim::Error => return Some("The maze can be read.".to_owned()),
        }
        if !self.alone.is_empty() || !self.combined.is_empty() {
            return None;
        }
        Some(match (claim, size) {
            (Claim::Coins(_), Err(too_large)) => too_large.to_string(),
            (Claim::Coins(sum), _) if self.undecided => format!(
                "No mistake was found that gives {sum}, but there are too many equally \
                 short routes to rule out that one of them does."
            ),
            (Claim::Coins(sum), _) => format!("None of the common mistakes gives {sum}."),
            _ => "None of the common mistakes hides the route.".to_owned(),
        })
    }

    fn try_misreporting(&mut self, sum: u32) {
        let sentence = match self.best {
            Some(best) => miscounted(best.moves(), sum).map(|what| {
                format!("{sum} is the number of {what} the best route, not its coin sum.")
            }),
            None => (sum == 0).then(|| {
                "Having no route is not the same as collecting 0 coins: answer no-route.".to_owned()
            }),
        };
        self.alone.extend(sentence.map(Finding::in_words));
    }

    fn try_other_tie_breaks(&mut self, sum: u32) {
        let ties = Ties::by_moves(self.maze, self.rules, &[self.start]);
        let Some(route) = self.route_with(&ties, sum) else {
            return;
        };
        let cause = "No tie-break: another route is equally short, and a search that keeps \
                 the first one it finds can give";
        self.alone
            .push(self.finding(format!("{cause} {sum}"), route.clone()));
        if ties.coins().is_some_and(|coins| *coins.end() == sum) {
            let cause = "Most coins instead of fewest: breaking the tie the wrong way gives";
            self.alone
                .push(self.finding(format!("{cause} {sum}"), route));
        }
    }

    fn try_other_rules(&mut self, sum: u32) {
        for (rules, cause) in self.other_rules() {
            self.try_ties(&Ties::by_moves(self.maze, rules, &[self.start]), cause, sum);
            if let Ok(Some(route)) = solve(self.maze, rules)
                && let Some(what) = miscounted(route.moves(), sum)
            {
                let clause = format!(
                    "{cause}, and reporting the {what} the route instead of its coins, gives {sum}"
                );
                self.combined
                    .push(self.finding(clause, route.positions().collect()));
            }
        }
    }

    fn try_other_objectives(&mut self, sum: u32) {
        if has_diagonals(self.maze, self.rules) {
            let ties = Ties::new(self.maze, self.rules, &[self.start], [STRAIGHT, DIAGONAL]);
            self.try_ties(&ties, "Counting a diagonal as √2 instead of one move", sum);
        }
        let cheapest = Search::best_for(Objective::Cheapest);
        let found = cheapest
            .run(self.maze, self.rules)
            .ok()
            .and_then(|it| it.route);
        if let Some(route) = found.filter(|route| route.coins() == sum) {
            let moves = counted(route.moves(), "move");
            let clause =
                format!("Taking the fewest coins regardless of length gives {sum} in {moves}");
            self.alone
                .push(self.finding(clause, route.positions().collect()));
        }
    }

    /// Tries the routes that are shortest under a mistake, with the tie-break and without.
    fn try_ties(&mut self, ties: &Ties, cause: &str, sum: u32) {
        let Some(route) = self.route_with(ties, sum) else {
            return;
        };
        if ties.coins().is_some_and(|coins| *coins.start() == sum) {
            self.alone
                .push(self.finding(format!("{cause} gives {sum}"), route));
        } else {
            let clause = format!("{cause}, with no tie-break by fewest coins, can give {sum}");
            self.combined.push(self.finding(clause, route));
        }
    }

    fn try_being_shut_in(&mut self) {
        for (rules, cause) in self.other_rules() {
            if solve(self.maze, rules) == Ok(None) {
                self.alone
                    .push(Finding::in_words(format!("{cause} leaves no route.")));
            }
        }
    }

    /// The rule sets that are not in force, each with the mistake of using it.
    fn other_rules(&self) -> Vec<(Rules, &'static str)> {
        let eight = |corners| Rules::new(Moves::Eight, corners);
        let mut others = vec![
            (Rules::FOUR, "Moving in 4 directions with no diagonals"),
            (
                eight(Corners::Never),
                "Allowing diagonals but no corner cutting",
            ),
            (
                eight(Corners::NoSqueeze),
                "Allowing every diagonal except between two walls",
            ),
            (
                eight(Corners::Cut),
                "Allowing diagonals that cut any corner",
            ),
        ];
        let in_force = match self.rules.moves {
            Moves::Four => Rules::FOUR,
            Moves::Eight => self.rules,
        };
        others.retain(|&(rules, _)| rules != in_force && self.maze.layout() == Layout::Blocks);
        others
    }

    fn route_with(&mut self, ties: &Ties, sum: u32) -> Option<Vec<Pos>> {
        ties.route_with(sum).unwrap_or_else(|Undecided| {
            self.undecided = true;
            None
        })
    }

    /// Ends `clause` with where `route` parts from the best one.
    fn finding(&self, clause: String, route: Vec<Pos>) -> Finding {
        let right = self.best.into_iter().flat_map(Route::positions);
        let shared = right
            .zip(&route)
            .take_while(|(right, wrong)| right == *wrong);
        let at = shared.last().map(|(pos, _)| pos);
        let at = at.filter(|pos| Some(pos) != route.last());
        let sentence = match at {
            Some(pos) => format!("{clause}; that route parts from the right one at {pos}."),
            None => format!("{clause}."),
        };
        Finding {
            sentence,
            route,
            at,
        }
    }
}

/// What `number` counts, if it is the size of a route of `moves`.
fn miscounted(moves: u32, number: u32) -> Option<&'static str> {
    match i64::from(number) - i64::from(moves) {
        0 => Some("moves of"),
        1 => Some("cells, with both ends, on"),
        -1 => Some("cells between the ends of"),
        _ => None,
    }
}
