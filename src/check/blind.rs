//! The mistakes that a set of mazes cannot tell from a right program.

use super::answer::Answer;
use super::flaw::Flaw;
use super::mistake::Mistake;
use crate::maze::{Layout, Maze, Rules};
use crate::solve::solve;

/// Over all the mazes, since each flaw costs a search.
const MAX_CELLS: u32 = 256 * 256;

/// The mistakes of which some form gets every answer right under the usual rules, or `None` if the
/// mazes are too large to tell, or are not coin mazes.
pub(crate) fn unnoticed(mazes: &[&Maze]) -> Option<Vec<Mistake>> {
    let cells = mazes.iter().map(|it| u64::from(it.width() * it.height()));
    if cells.sum::<u64>() > MAX_CELLS.into() || mazes.iter().any(|it| it.layout() != Layout::Blocks)
    {
        return None;
    }
    let rules = Rules::default();
    let right = |maze: &&Maze| Some(Answer::of(solve(maze, rules).ok()?.as_ref()));
    let rights: Vec<Answer> = mazes.iter().map(right).collect::<Option<_>>()?;
    let passes = |flaw: &Flaw| {
        let mut cases = mazes.iter().zip(&rights);
        cases.all(|(maze, right)| flaw.gives(maze, rules).iter().all(|(it, _)| it == right))
    };
    let is_unnoticed = |mistake: &Mistake| match mistake {
        // Its other forms weigh a move above any coins that a maze like the course's can save.
        Mistake::MovesPlusCoins => mistake.flaws().iter().take(1).any(passes),
        _ => mistake.flaws().iter().any(passes),
    };
    Some(Mistake::ALL.iter().copied().filter(is_unnoticed).collect())
}
