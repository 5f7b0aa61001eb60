//! Guesses the answers to what a game asks before it begins.

use crate::check::console::visible;
use crate::check::program::run::Run;

pub(super) enum Question {
    Move,
    /// With the answer that leads on to the game.
    Other(String),
    Unclear,
}

/// The question that `run` ends on.
pub(super) fn question(run: &Run) -> Question {
    let since = run.asked.iter().rev().nth(1).copied().unwrap_or(0);
    let text = run.output.get(since..).unwrap_or_default();
    let lines = Vec::from_iter(text.lines().map(|it| visible(it).to_lowercase()));
    let last = lines.iter().rfind(|it| !it.trim().is_empty());
    let asks = |words: &[&str]| last.is_some_and(|line| words.iter().any(|it| line.contains(it)));
    let is_pause = asks(&["press"])
        && asks(&["start", "begin", "play", "continue"])
        && !asks(&["direction", "previous"]);
    let answer = if asks(&["y/n", "yes/no"]) {
        "y"
    } else if is_pause {
        ""
    } else if asks(&["direction", "move"]) {
        return Question::Move;
    } else if asks(&["file"]) {
        "MAZE.TXT"
    } else if asks(&["name"]) {
        "Player"
    } else {
        let key = lines.iter().find_map(|it| key_to_play(it));
        return key.map_or(Question::Unclear, Question::Other);
    };
    Question::Other(answer.to_owned())
}

/// The key in a menu's line such as `2. Play`.
fn key_to_play(line: &str) -> Option<String> {
    let words = line.split(|it: char| !it.is_alphanumeric());
    let mut words = words.filter(|it| !it.is_empty());
    let key = words.next().filter(|it| it.chars().count() == 1)?;
    let plays = words.any(|it| ["play", "start", "new", "begin"].contains(&it));
    plays.then(|| key.to_uppercase())
}
