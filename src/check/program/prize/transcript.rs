//! Judges a game from what the console showed while a person played it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::boards::{Reader, Shown};
use super::fault::evidence;
use super::play::{Key, Move, Play, Source, WIN_MESSAGE};
use super::referee::referee;
use super::screen::Screen;
use super::tally::Tally;
use crate::check::console::visible;
use crate::check::program::report::Report;

/// Enough for the first few boards of any game.
const SAMPLE_BYTES: usize = 200_000;

const MAX_BYTES: usize = 16 << 20;

/// Whether `text` shows a game being played, as opposed to a board or a program.
pub(crate) fn is_transcript(text: &str) -> bool {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let is_code = ["print(", "input(", "printf(", "cout", "println"]
        .iter()
        .any(|it| sample.contains(it));
    let has_turn = |shown: Shown| {
        let boards = shown
            .boards
            .iter()
            .filter(|it| it.player().is_some())
            .count();
        let has_prize = shown.boards.iter().any(|it| it.prize().is_some());
        has_prize && boards + usize::from(shown.words.contains(WIN_MESSAGE)) > 1
    };
    // A traceback quotes a line or two of code.
    (!is_code || sample.contains("Traceback (most recent call last)"))
        && Reader::fitting(sample).is_some_and(|it| has_turn(it.read(sample)))
}

/// The same check of each turn as a program gets, and a list of what the transcript leaves out.
pub(crate) fn judge_transcript(text: &str) -> Report {
    let untested = |why: &str| Report {
        headline: "The transcript could not be checked.".to_owned(),
        ..Report::untested(why)
    };
    if text.len() > MAX_BYTES {
        return untested(&format!("It is longer than {} MB.", MAX_BYTES >> 20));
    }
    let reader = Reader::fitting(&text[..text.floor_char_boundary(SAMPLE_BYTES)]);
    let games = reader.map(|it| games(moves(text, it))).unwrap_or_default();
    let mut tally = Tally::default();
    for (number, game) in (1..).zip(&games) {
        if let Err(mut wrong) = referee(game, &mut tally) {
            if games.len() > 1 {
                wrong.sentence += &format!(" This is in game {number} of {}.", games.len());
            }
            return wrong.report(&game.opening);
        }
    }
    if tally.turns == 0 {
        return untested(
            "It needs a board of X, . and P with a player O, and the board after a move.",
        );
    }
    let mut keys = games.iter().flat_map(|it| &it.moves).map(|it| it.key);
    if keys.all(|it| it == Key::Unknown) {
        tally.remark("The keys that were typed do not show, so directions could not be checked.");
    }
    tally
        .remark("Only testing the program itself can show where it puts the prize in other games.");
    let (seen, remarks) = tally.words("Not shown in the transcript");
    Report {
        passed: Some(true),
        headline: "No turn in the transcript is wrong.".to_owned(),
        explanations: vec![seen],
        remarks,
        evidence: evidence(&games[0].opening, None),
        ..Report::default()
    }
}

/// A line as a prompt without its numbers, and the short answer at its end.
fn split(line: &str) -> (String, &str) {
    let line = line.trim();
    let answer = match line.ends_with(": ?") {
        true => "?",
        false => line.rsplit([':', '>', '?', ' ']).next().unwrap_or_default(),
    };
    let is_answer = line[..line.len() - answer.len()]
        .trim_end()
        .ends_with([':', '>', '?'])
        || (answer.len() == 1 && answer.starts_with(char::is_alphanumeric));
    let (prompt, answer) = line.split_at(line.len() - if is_answer { answer.len() } else { 0 });
    let prompt = prompt.trim_end().replace(char::is_numeric, "");
    (prompt, if answer == "(Enter)" { "" } else { answer })
}

/// For each line, its prompt and what was typed there or, alone, on the next line.
fn answers(lines: &[String]) -> Vec<(String, &str)> {
    let mut answers = Vec::from_iter(lines.iter().map(|it| split(it)));
    for index in 1..answers.len() {
        let (above, below) = answers.split_at_mut(index);
        let (above, below) = (&mut above[index - 1], &mut below[0]);
        let is_prompt = above.0.contains(char::is_lowercase) && above.1.is_empty();
        if is_prompt && below.0.is_empty() {
            above.1 = std::mem::take(&mut below.1);
        }
    }
    answers
}

/// The prompt with the most different directions. Of equals it is the first, since a line such as
/// `Last move: U` follows the key.
fn prompt<'a>(answers: &'a [(String, &str)]) -> Option<&'a str> {
    let mut prompts = BTreeMap::<&str, (BTreeSet<&str>, usize)>::new();
    for (index, (prompt, answer)) in answers.iter().enumerate() {
        if matches!(Key::typed(answer), Key::Go(..)) {
            let entry = prompts.entry(prompt).or_insert((BTreeSet::new(), index));
            entry.0.insert(answer);
        }
    }
    let rank = |it: &(_, (BTreeSet<_>, usize))| (it.1.0.len(), Reverse(it.1.1));
    let is_legend = |prompt: &str| {
        let word = prompt
            .trim_matches(|it: char| !it.is_alphabetic())
            .to_lowercase();
        ["up", "down", "left", "right"]
            .iter()
            .any(|it| word.ends_with(it) && word.len() < 12)
    };
    let prompts = prompts.into_iter().filter(|it| !is_legend(it.0));
    prompts.max_by_key(rank).map(|it| it.0)
}

/// Every key with what followed it. A further board that no key accounts for is a move of its own.
fn moves(text: &str, reader: Reader) -> Vec<Move> {
    let lines = Vec::from_iter(text.lines().map(visible));
    let answers = answers(&lines);
    let prompt = prompt(&answers);
    let key_on = |(own, answer): &(String, &str)| match Key::typed(answer) {
        // Without a prompt, Enter cannot be seen, so it may follow any key that did nothing.
        Key::Enter if own.is_empty() => None,
        Key::Bad(_) if own.is_empty() => Some(Key::Unknown),
        key => Some(key),
    };
    let mut stretches = vec![(Key::Unknown, String::new())];
    for (line, answer) in lines.iter().zip(&answers) {
        let key = Some(answer)
            .filter(|it| Some(&*it.0) == prompt)
            .and_then(key_on);
        match (key, stretches.last_mut()) {
            (Some(key), _) => stretches.push((key, format!("{}\n", answer.0))),
            (None, Some(last)) if line.trim().len() > 1 => last.1 += &format!("{line}\n"),
            (None, _) => {}
        }
    }
    let mut moves = Vec::new();
    for (mut key, text) in stretches {
        let Shown { mut boards, words } = reader.read(&text);
        boards.dedup();
        let last = boards.pop();
        for board in boards {
            let shown = Shown {
                boards: vec![board],
                words: String::new(),
            };
            moves.push(Move {
                key: std::mem::replace(&mut key, Key::Unknown),
                shown,
            });
        }
        let shown = Shown {
            boards: Vec::from_iter(last),
            words,
        };
        moves.push(Move { key, shown });
    }
    drop_cut_boards(&mut moves);
    moves
}

/// A paste may begin or end in the middle of a board.
fn drop_cut_boards(moves: &mut [Move]) {
    let heights = moves
        .iter()
        .flat_map(|it| &it.shown.boards)
        .map(|it| it.0.height());
    let whole = heights.max();
    let boards = moves.iter_mut().map(|it| &mut it.shown.boards);
    let mut boards = boards.filter(|it| !it.is_empty());
    for end in [boards.next(), boards.next_back()].into_iter().flatten() {
        end.retain(|it| Some(it.0.height()) == whole);
    }
}

/// A board that is back at the start, with the prize somewhere new, begins another game.
fn games(moves: Vec<Move>) -> Vec<Play> {
    let mut games: Vec<Play> = Vec::new();
    for mut turn in moves {
        let begins_a_game = |board: &&Screen| {
            games.last().is_none_or(|Play { opening, .. }| {
                let is_elsewhere = board.prize().is_some_and(|it| Some(it) != opening.prize());
                is_elsewhere && board.player() == opening.player()
            })
        };
        let opening = turn.shown.opening().filter(begins_a_game).cloned();
        if opening.is_some() {
            turn.shown.boards.clear();
        }
        if let Some(game) = games.last_mut() {
            // Before the first key, the maze may be shown as it was loaded or cleared.
            let is_preamble = game.moves.is_empty() && turn.key == Key::Unknown;
            let is_won = turn.shown.words.contains(WIN_MESSAGE);
            let is_idle = (is_preamble && turn.shown.opening().is_none()) || opening.is_some();
            if is_won || !is_idle {
                game.moves.push(turn);
            }
        }
        games.extend(opening.map(|opening| Play {
            opening,
            moves: Vec::new(),
            source: Source::Transcript,
        }));
    }
    games.retain(|it| !it.moves.is_empty());
    games
}
