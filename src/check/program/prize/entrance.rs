//! Finds the way into a game: past its menu and questions, to a board on which keys move the player.

use super::boards::{Reader, Shown, first_of_game};
use super::play::Key;
use super::screen::{PLAYER, PRIZE, Screen};
use crate::check::console::visible;
use crate::check::program::report::Report;
use crate::check::program::run::{Ending, Halt, Request, Run, Runner};
use crate::game::Board;
use crate::grid::{Direction, Pos};

/// How many questions are answered by guessing.
const MAX_GUESSES: usize = 5;

/// A program that spins at the end of its input soon fills this, so it is kept small.
const MAX_OUTPUT_BYTES: u32 = 30_000;
/// Room for two boards in colour.
const BYTES_PER_TURN: u32 = 6000;
const MAX_TURNS: usize = 2000;

/// Where the assignment's own file has a `P`, which some programs clear by its position.
const FILE_PRIZE: Pos = Pos::new(5, 3);

pub(super) struct Entrance {
    maze: String,
    /// The answers that come before the first key.
    pub(super) lead_in: Vec<String>,
    pub(super) reader: Reader,
    pub(super) takes_capitals: bool,
    pub(super) takes_small_letters: bool,
    /// Whether the program is asked turn by turn, with a seed.
    pub(super) is_dialogue: bool,
    /// Whether the `P` had to be taken out of the file.
    pub(super) keeps_file_prize: bool,
}

impl Entrance {
    /// The way in after the user's `inputs`, or the report on a program that has none.
    pub(super) async fn find(
        inputs: &[String],
        runner: &mut impl Runner,
    ) -> Result<Result<Self, Report>, Halt> {
        let first = search(Some(FILE_PRIZE), inputs, runner).await?;
        if let Ok((entrance, opening)) = &first
            && opening.all(PRIZE).count() > 1
            && let Ok((plain, opening)) = search(None, &entrance.lead_in, runner).await?
            && opening.all(PRIZE).count() == 1
        {
            let keeps_file_prize = true;
            return Ok(Ok(Self {
                keeps_file_prize,
                ..plain
            }));
        }
        Ok(first.map(|it| it.0))
    }

    pub(super) fn request(&self, seed: u32, keys: &[Key]) -> Request {
        let input = |key: &Key| match self.takes_capitals {
            true => key.input(),
            false => key.input().to_lowercase(),
        };
        let inputs = self.lead_in.iter().cloned().chain(keys.iter().map(input));
        request(&self.maze, seed, inputs.collect())
    }

    /// Whether the board is first shown after a move.
    pub(super) fn begins_with_a_move(&self) -> bool {
        let last = self.lead_in.last();
        last.is_some_and(|it| matches!(Key::typed(it), Key::Go(..)))
    }

    /// The board on which the first key is played, in a `run` that got none.
    pub(super) fn opening(&self, run: &Run) -> Option<Screen> {
        let shown = self.reader.read(&run.output);
        // It has no player if the prize was put on top.
        let last = shown.boards.last().filter(|it| it.player().is_none());
        let covered = last.filter(|_| self.is_dialogue || shown.opening().is_none());
        covered.or(opening(run, &shown)).cloned()
    }
}

fn opening<'a>(run: &Run, shown: &'a Shown) -> Option<&'a Screen> {
    match run.asked.is_empty() {
        // At the end of its input, such a program may play on by itself.
        true => first_of_game(&shown.boards).map(|it| &shown.boards[it]),
        false => shown.opening(),
    }
}

fn request(maze: &str, seed: u32, inputs: Vec<String>) -> Request {
    let turns = inputs.len().min(MAX_TURNS) as u32;
    Request {
        maze: maze.to_owned(),
        inputs,
        seed,
        max_output_bytes: MAX_OUTPUT_BYTES + BYTES_PER_TURN * turns,
        ..Request::default()
    }
}

async fn search(
    prize: Option<Pos>,
    inputs: &[String],
    runner: &mut impl Runner,
) -> Result<Result<(Entrance, Screen), Report>, Halt> {
    let board = Board::built_in();
    let maze = board.text(board.start(), prize);
    let mut lead_in = inputs.to_vec();
    loop {
        let run = runner.run(&request(&maze, 1, lead_in.clone())).await?;
        let is_dialogue = !run.asked.is_empty();
        let reader = Reader::fitting(&run.output);
        let shown = reader.map(|it| it.read(&run.output)).unwrap_or_default();
        let opening = opening(&run, &shown);
        let guess = guess(&run);
        if let (Some(reader), Some(opening)) = (reader, opening) {
            let mut entrance = Entrance {
                maze: maze.clone(),
                lead_in: lead_in.clone(),
                reader,
                takes_capitals: true,
                takes_small_letters: false,
                is_dialogue,
                keeps_file_prize: false,
            };
            let capitals = responds(&entrance, opening, false, runner).await?;
            entrance.takes_small_letters = responds(&entrance, opening, true, runner).await?;
            entrance.takes_capitals = capitals || !entrance.takes_small_letters;
            if capitals || entrance.takes_small_letters {
                return Ok(Ok((entrance, opening.clone())));
            }
        }
        let answer = match (guess, lead_in.last().map(String::as_str)) {
            (Some(answer), _) => Some(answer),
            (None, _) if opening.is_some() => None,
            // Some programs show no board until the player has moved.
            (None, Some("R")) => Some("r".to_owned()),
            (None, Some("r")) => Some("D".to_owned()),
            (None, Some("D")) => Some("U".to_owned()),
            (None, _) => Some("R".to_owned()),
        };
        let may_ask = !is_dialogue || run.ending == Ending::WantsInput;
        let is_stuck = matches!(run.ending, Ending::TimedOut | Ending::MissingModule(_));
        match answer.filter(|_| may_ask && !is_stuck && lead_in.len() < inputs.len() + MAX_GUESSES)
        {
            Some(answer) => lead_in.push(answer),
            None => {
                let mut report = no_way_in(&run, opening.is_some(), &lead_in[inputs.len()..]);
                if opening.is_some() {
                    report = crash_on_a_key(&maze, &lead_in, runner)
                        .await?
                        .unwrap_or(report);
                }
                return Ok(Err(report));
            }
        }
    }
}

/// Whether any one key changes the board or wins.
async fn responds(
    entrance: &Entrance,
    opening: &Screen,
    is_small: bool,
    runner: &mut impl Runner,
) -> Result<bool, Halt> {
    for way in Direction::STRAIGHT {
        let input = Key::capital(way).input();
        let key = Key::typed(&if is_small {
            input.to_lowercase()
        } else {
            input
        });
        let run = runner.run(&entrance.request(1, &[key])).await?;
        let boards = entrance.reader.read(&run.output).boards;
        let start = opening.player();
        let mut players = boards.iter().flat_map(|it| it.all(PLAYER));
        if players.any(|it| Some(it) != start) {
            return Ok(true);
        }
    }
    Ok(false)
}

async fn crash_on_a_key(
    maze: &str,
    lead_in: &[String],
    runner: &mut impl Runner,
) -> Result<Option<Report>, Halt> {
    let inputs = [lead_in, &["R".to_owned()]].concat();
    let run = runner.run(&request(maze, 1, inputs)).await?;
    let report =
        Report::of_ending(&run.ending, "on the first move").filter(|_| !run.asked.is_empty());
    Ok(report.map(|it| Report {
        output: run.output,
        ..it
    }))
}

fn no_way_in(run: &Run, has_board: bool, guesses: &[String]) -> Report {
    // A crash on an answer that was only guessed may be the guess's fault.
    let is_own_fault = guesses.is_empty() && (!run.asked.is_empty() || !has_board);
    let broke_off =
        Report::of_ending(&run.ending, "before the first move").filter(|_| is_own_fault);
    let why = match has_board {
        true => "It shows a board, but none of U, D, L and R moves the player.",
        false => "It shows no board of X, . and P with a player O.",
    };
    let mut report = broke_off.unwrap_or_else(|| {
        Report::untested(format!(
            "{why} If it has a menu or asks questions first, give the answers as its inputs."
        ))
    });
    if let Ending::Crashed(crash) = &run.ending
        && report.passed.is_none()
    {
        report
            .remarks
            .push(format!("Its last run ended with: {}", crash.message));
    }
    Report {
        output: run.output.clone(),
        ..report
    }
}

/// The answer to the question that `run` ends on, unless that asks for a move.
fn guess(run: &Run) -> Option<String> {
    let since = run.asked.iter().rev().nth(1).copied().unwrap_or(0);
    let text = run.output.get(since..).unwrap_or_default();
    let lines = Vec::from_iter(text.lines().map(|it| visible(it).to_lowercase()));
    let question = lines.iter().rfind(|it| !it.trim().is_empty())?;
    let asks = |words: &[&str]| words.iter().any(|it| question.contains(it));
    let menu_key = |line: &String| {
        let mut words = line
            .split(|it: char| !it.is_alphanumeric())
            .filter(|it| !it.is_empty());
        let key = words.next().filter(|it| it.chars().count() == 1)?;
        words
            .any(|it| ["play", "start", "new", "begin"].contains(&it))
            .then(|| key.to_uppercase())
    };
    let answer = match () {
        () if asks(&["y/n", "yes/no"]) => "y",
        () if asks(&["press"])
            && asks(&["start", "begin", "play", "continue"])
            && !asks(&["direction", "previous"]) =>
        {
            ""
        }
        () if asks(&["direction", "move"]) => return None,
        () if asks(&["file"]) => "MAZE.TXT",
        () if asks(&["name"]) => "Player",
        () => return lines.iter().find_map(menu_key),
    };
    Some(answer.to_owned())
}
