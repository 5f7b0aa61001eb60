//! Names the one mistake that explains every result, if there is one.

use super::sketch::Sketch;
use crate::check::answer::Answer;
use crate::check::flaw::Flaw;
use crate::check::mistake::Mistake;
use crate::grid::Direction;
use crate::maze::Rules;
use crate::solve::Lengths;

/// A maze, its right sum, and what the program gave: `None` if it crashed.
pub(super) type Seen<'a> = (&'a Sketch, u32, Option<Answer>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cause {
    pub(super) mistake: Mistake,
    flaw: Flaw,
    /// Whether it takes choices in any order, such as which of two equal routes to keep.
    is_loose: bool,
}

/// `results` hold at least one that is wrong, and have the cheap mazes first.
pub(super) fn blame(results: &[Seen]) -> Option<Cause> {
    let causes = |is_loose| {
        let of = move |&mistake: &Mistake| {
            let flaws = mistake.flaws().into_iter();
            flaws.map(move |flaw| Cause {
                mistake,
                flaw,
                is_loose,
            })
        };
        Mistake::ALL.iter().flat_map(of)
    };
    let mut causes = Vec::from_iter(causes(false).chain(causes(true)));
    // The fewer answers a cause allows, the more it says when it fits.
    causes.sort_by_key(|it| match (it.flaw, it.is_loose) {
        (Flaw::SumsVisited, true) => 4,
        (Flaw::GoesDeep, true) => 3,
        (flaw, _) if flaw.is_vague() => 2,
        (Flaw::KeepsAny, _) | (_, true) => 1,
        _ => 0,
    });
    let wrong = results
        .iter()
        .filter(|it| it.2 != Some(Answer::Coins(it.1)))
        .count();
    causes.into_iter().find(|cause| {
        // Any sum that is too large could be of visited cells, but those are wrong all the time.
        let is_likely = cause.flaw != Flaw::SumsVisited || 4 * wrong >= results.len();
        is_likely
            && results
                .iter()
                .all(|&(sketch, _, got)| cause.explains(sketch, got))
    })
}

impl Cause {
    fn explains(self, sketch: &Sketch, got: Option<Answer>) -> bool {
        let (maze, rules) = (sketch.maze(), Rules::default());
        let sum = got.and_then(Answer::coins);
        if self.is_loose && sum.is_some_and(|sum| self.flaw.allows(&maze, rules, sum)) {
            return true;
        }
        // Without a route, a program may also crash or print 0.
        let fits =
            |answer: Answer| answer.coins() == sum || (answer == Answer::NoRoute && sum == Some(0));
        self.flaw
            .gives(&maze, rules)
            .into_iter()
            .any(|(answer, _)| fits(answer))
    }

    /// Whether this one result shows the mistake. Losing a tie does not show a route to be long.
    pub(super) fn is_shown_by(self, sketch: &Sketch, got: Option<Answer>) -> bool {
        let is_tie = |sum| Flaw::KeepsAny.allows(&sketch.maze(), Rules::default(), sum);
        let is_hidden =
            self.flaw == Flaw::GoesDeep && got.and_then(Answer::coins).is_some_and(is_tie);
        !is_hidden && self.explains(sketch, got)
    }

    pub(super) fn sentence(self) -> String {
        let detail = match self.flaw {
            Flaw::KeepsAny => {
                return "It finds a shortest route, but not always the one with the fewest coins."
                    .to_owned();
            }
            Flaw::Measures(Lengths {
                barred: Some(way), ..
            }) => format!(": it never moves {}", way.word()),
            Flaw::Measures(it)
                if self.mistake == Mistake::DiagonalCostsMore && it != Lengths::DISTANCE =>
            {
                return "Counting a diagonal as more than one move.".to_owned();
            }
            Flaw::Skips(sides) => {
                let names = Vec::from_iter(sides.iter().map(|side| match side {
                    Direction::Left => "first column",
                    Direction::Right => "last column",
                    Direction::Up => "first row",
                    _ => "last row",
                }));
                format!(": the {}", names.join(", the "))
            }
            Flaw::DropsFirst => ": the first".to_owned(),
            Flaw::DropsLast => ": the last".to_owned(),
            _ => String::new(),
        };
        format!("{}{detail}.", self.mistake.entry().sentence)
    }

    /// Whether the results also need ties to be broken by something other than coins.
    pub(super) fn also_misses_ties(self) -> bool {
        self.is_loose
            && matches!(
                self.flaw,
                Flaw::Follows(_) | Flaw::Wraps { .. } | Flaw::Skips(_)
            )
    }
}
