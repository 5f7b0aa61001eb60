//! Runs the mistaken solvers on one maze, and notes which wrong answers each of them gives.
//!
//! Each search runs once, however many answers there are, and only one is in memory at a time.

use super::answer::Answer;
use super::mistake::{Mistake, Solver};
use super::verdict::Finding;
use crate::grid::Pos;
use crate::maze::{Layout, Maze, Moves, Rules};
use crate::solve::{Lengths, Objective, Route, Search, Ties, Undecided, has_diagonals, solve};
use crate::words::counted;

/// Flaws take dozens of searches, so they are tried only up to this size.
const MAX_FLAWED_CELLS: u32 = 128 * 128;

pub(super) struct Trial<'a> {
    pub(super) maze: &'a Maze,
    pub(super) rules: Rules,
    pub(super) start: Pos,
    pub(super) best: Option<&'a Route>,
}

/// A wrong answer, and what has been found to give it.
pub(super) struct Case {
    pub(super) answer: Answer,
    /// What one mistake explains.
    alone: Vec<Finding>,
    /// What takes two mistakes.
    combined: Vec<Finding>,
    /// Whether a search for a route with this sum gave up.
    pub(super) undecided: bool,
}

impl Case {
    pub(super) fn new(answer: Answer) -> Self {
        Self {
            answer,
            alone: Vec::new(),
            combined: Vec::new(),
            undecided: false,
        }
    }

    /// Two mistakes are offered only if no single one will do.
    pub(super) fn take_findings(&mut self) -> Vec<Finding> {
        std::mem::take(match self.alone.is_empty() {
            true => &mut self.combined,
            false => &mut self.alone,
        })
    }

    fn is_tie(&self) -> bool {
        let mut findings = self.alone.iter();
        findings.any(|it| it.mistakes == [Mistake::NoTieBreak])
    }

    fn is_explained(&self) -> bool {
        !(self.alone.is_empty() && self.combined.is_empty())
    }

    fn note(&mut self, finding: Finding) {
        match finding.mistakes.len() {
            1 => self.alone.push(finding),
            _ => self.combined.push(finding),
        }
    }

    fn route_in(&mut self, ties: &Ties, sum: u32) -> Option<Vec<Pos>> {
        ties.route_with(sum).unwrap_or_else(|Undecided| {
            self.undecided = true;
            None
        })
    }
}

impl Trial<'_> {
    /// Without `may_search`, a mistake is tried only as far as that needs little memory.
    pub(super) fn run(&self, mistake: Mistake, cases: &mut [Case], may_search: bool) {
        let solver = mistake.entry().solver;
        if let Solver::Follows(rules) = solver {
            if !self.differs(rules) {
                return;
            }
            self.be_shut_in(mistake, rules, cases);
        }
        if sums(cases).next().is_none() || !(may_search || solver.only_misreports()) {
            return;
        }
        let by_moves = |rules| Ties::by_moves(self.maze, rules, &[self.start]);
        match solver {
            Solver::ReportsLength => self.report_length(mistake, cases),
            Solver::ReportsZero => self.report_zero(mistake, cases),
            Solver::KeepsAny => self.keep_any(mistake, &by_moves(self.rules), cases),
            Solver::KeepsMost => self.keep_most(mistake, cases),
            Solver::Follows(rules) => {
                self.keep_fewest_or_any(mistake, &by_moves(rules), cases);
                self.report_length_under(mistake, rules, cases);
            }
            Solver::MeasuresDistance if has_diagonals(self.maze, self.rules) => {
                let ties = Ties::new(self.maze, self.rules, &[self.start], Lengths::DISTANCE);
                self.keep_fewest_or_any(mistake, &ties, cases);
            }
            Solver::MeasuresDistance => {}
            Solver::PutsCoinsFirst => self.put_coins_first(mistake, cases),
            Solver::Flawed => self.have_flaws(mistake, cases),
        }
    }

    /// Whether `rules` allow other moves in this maze than those in force.
    fn differs(&self, rules: Rules) -> bool {
        let in_force = match self.rules.moves {
            Moves::Four => Rules::FOUR,
            Moves::Eight => self.rules,
        };
        rules != in_force && self.maze.layout() == Layout::Blocks
    }

    fn be_shut_in(&self, mistake: Mistake, rules: Rules, cases: &mut [Case]) {
        if let Some(case) = cases.iter_mut().find(|it| it.answer == Answer::NoRoute)
            && solve(self.maze, rules) == Ok(None)
        {
            let sentence = format!("{} leaves no route.", mistake.entry().sentence);
            case.note(Finding::in_words(&[mistake], sentence));
        }
    }

    fn report_length(&self, mistake: Mistake, cases: &mut [Case]) {
        for (sum, case) in sums(cases) {
            if let Some(what) = self.best.and_then(|best| miscounted(best.moves(), sum)) {
                let sentence =
                    format!("{sum} is the number of {what} the best route, not its coin sum.");
                case.note(Finding::in_words(&[mistake], sentence));
            }
        }
    }

    fn report_length_under(&self, mistake: Mistake, rules: Rules, cases: &mut [Case]) {
        let Ok(Some(route)) = solve(self.maze, rules) else {
            return;
        };
        for (sum, case) in sums(cases) {
            if let Some(what) = miscounted(route.moves(), sum) {
                let rest = format!(
                    ", and reporting the {what} the route instead of its coins, gives {sum}"
                );
                let route: Vec<Pos> = route.positions().collect();
                case.note(self.finding(&[mistake, Mistake::CountsMoves], &rest, &route));
            }
        }
    }

    fn report_zero(&self, mistake: Mistake, cases: &mut [Case]) {
        for (_, case) in sums(cases).filter(|&(sum, _)| sum == 0 && self.best.is_none()) {
            let sentence = format!("{}: answer no-route.", mistake.entry().sentence);
            case.note(Finding::in_words(&[mistake], sentence));
        }
    }

    fn keep_any(&self, mistake: Mistake, ties: &Ties, cases: &mut [Case]) {
        for (sum, case) in sums(cases) {
            if let Some(route) = case.route_in(ties, sum) {
                case.note(self.finding(&[mistake], &format!(" can give {sum}"), &route));
            }
        }
    }

    fn keep_most(&self, mistake: Mistake, cases: &mut [Case]) {
        let ties = Ties::by_moves(self.maze, self.rules, &[self.start]);
        let most = ties.coins().map(|coins| *coins.end());
        for (sum, case) in sums(cases).filter(|&(sum, _)| Some(sum) == most) {
            if let Some(route) = case.route_in(&ties, sum) {
                case.note(self.finding(&[mistake], &format!(" gives {sum}"), &route));
            }
        }
    }

    /// Tries the routes that are shortest under a mistake, with the tie-break and without.
    fn keep_fewest_or_any(&self, mistake: Mistake, ties: &Ties, cases: &mut [Case]) {
        let fewest = ties.coins().map(|coins| *coins.start());
        for (sum, case) in sums(cases) {
            let Some(route) = case.route_in(ties, sum) else {
                continue;
            };
            case.note(if Some(sum) == fewest {
                self.finding(&[mistake], &format!(" gives {sum}"), &route)
            } else {
                let rest = format!(", with no tie-break by fewest coins, can give {sum}");
                self.finding(&[mistake, Mistake::NoTieBreak], &rest, &route)
            });
        }
    }

    fn put_coins_first(&self, mistake: Mistake, cases: &mut [Case]) {
        let found = Search::best_for(Objective::Cheapest).run(self.maze, self.rules);
        let Some(route) = found.ok().and_then(|it| it.route) else {
            return;
        };
        for (sum, case) in sums(cases).filter(|&(sum, _)| sum == route.coins()) {
            let rest = format!(" gives {sum} in {}", counted(route.moves(), "move"));
            let route: Vec<Pos> = route.positions().collect();
            case.note(self.finding(&[mistake], &rest, &route));
        }
    }

    fn have_flaws(&self, mistake: Mistake, cases: &mut [Case]) {
        let cells = self.maze.width() * self.maze.height();
        if self.maze.layout() != Layout::Blocks || cells > MAX_FLAWED_CELLS {
            return;
        }
        let flaws = mistake.flaws();
        let is_vague = flaws.iter().any(|it| it.is_vague());
        let is_open = |case: &Case| match mistake {
            Mistake::OverestimatingHeuristic => !(case.is_tie() || case.undecided),
            _ => !(is_vague && (case.is_explained() || case.undecided)),
        };
        let open = Vec::from_iter(sums(cases).filter(|(_, case)| is_open(case)));
        if open.is_empty() {
            return;
        }
        let given = Vec::from_iter(flaws.iter().flat_map(|it| it.gives(self.maze, self.rules)));
        for (sum, case) in open {
            if let Some((_, route)) = given.iter().find(|(answer, _)| *answer == case.answer) {
                case.note(self.finding(&[mistake], &format!(" can give {sum}"), route));
            }
        }
    }

    /// The first mistake's sentence, then `rest`, then where `route` parts from the best one.
    fn finding(&self, mistakes: &[Mistake], rest: &str, route: &[Pos]) -> Finding {
        let right = self.best.into_iter().flat_map(Route::positions);
        let shared = right
            .zip(route)
            .take_while(|(right, wrong)| right == *wrong);
        let at = shared.last().map(|(pos, _)| pos);
        let at = at.filter(|pos| Some(pos) != route.last());
        let cause = mistakes[0].entry().sentence;
        let sentence = match at {
            Some(pos) => format!("{cause}{rest}; that route parts from the right one at {pos}."),
            None => format!("{cause}{rest}."),
        };
        Finding::in_words(mistakes, sentence).along(route, at)
    }
}

/// The cases that are coin sums, each with its sum.
fn sums(cases: &mut [Case]) -> impl Iterator<Item = (u32, &mut Case)> {
    cases
        .iter_mut()
        .filter_map(|case| Some((case.answer.coins()?, case)))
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
