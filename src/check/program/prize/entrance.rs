//! Finds the way into a game: past its menu and questions, to a board on which keys move the player.

use super::boards::{Reader, Shown, first_of_game};
use super::play::Key;
use super::questions::{Question, question};
use super::screen::{FLOOR, PLAYER, PRIZE, Screen};
use crate::check::program::report::Report;
use crate::check::program::run::{Ending, Halt, Request, Run, Runner};
use crate::grid::{Direction, Pos};

/// How many questions are answered by guessing.
const MAX_GUESSES: usize = 6;

/// What is typed, in turn, to bring up a board. A wall or the wrong case may bring up none.
const FIRST_MOVES: [char; 5] = ['R', 'r', 'D', 'd', 'U'];

/// A program that spins at the end of its input soon fills this, so it is kept small.
const MAX_OUTPUT_BYTES: u32 = 30_000;
/// Room for two boards in colour.
const BYTES_PER_TURN: u32 = 6000;
const MAX_TURNS: usize = 2000;

/// Where the assignment's own file has a `P`, which some programs clear by its position.
const FILE_PRIZE: Pos = Pos::new(5, 3);

pub(super) struct Entrance {
    maze: Screen,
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
        let mut search = Search::new(Some(FILE_PRIZE), 1);
        let mut first = search.run(inputs, runner).await?;
        // With one seed, the first move may win, or the prize may hide the player.
        if first.as_ref().is_err_and(|it| it.passed.is_none()) {
            search.seed += 1;
            first = search.run(inputs, runner).await?;
        }
        if let Ok((entrance, opening)) = &first
            && opening.all(PRIZE).count() > 1
            && let Ok((plain, opening)) = Search::new(None, search.seed)
                .run(&entrance.lead_in, runner)
                .await?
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

    /// The same, with no wall beside the start in the file, since that would hide a move.
    pub(super) fn request_in_the_open(&self, seed: u32, keys: &[Key]) -> Request {
        let mut board = self.maze.clone();
        let start = board.player().unwrap_or_default();
        for way in Direction::STRAIGHT {
            if board.step(start, way).is_none() {
                board.0[start.toward(way)] = FLOOR;
            }
        }
        Request {
            maze: board.to_string(),
            ..self.request(seed, keys)
        }
    }

    /// Whether the board is first shown after a move.
    pub(super) fn begins_with_a_move(&self) -> bool {
        self.lead_in.last().is_some_and(|it| is_move(it))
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

fn request(maze: &Screen, seed: u32, inputs: Vec<String>) -> Request {
    let turns = inputs.len().min(MAX_TURNS) as u32;
    Request {
        maze: maze.to_string(),
        inputs,
        seed,
        max_output_bytes: MAX_OUTPUT_BYTES + BYTES_PER_TURN * turns,
        ..Request::default()
    }
}

/// One try at finding the way in.
struct Search {
    maze: Screen,
    seed: u32,
}

impl Search {
    fn new(prize: Option<Pos>, seed: u32) -> Self {
        let mut maze = Screen::served();
        if let Some(prize) = prize {
            maze.0[prize] = PRIZE;
        }
        Self { maze, seed }
    }

    /// The way in with the board that it leads to, or the report on a program that has none.
    async fn run(
        &self,
        inputs: &[String],
        runner: &mut impl Runner,
    ) -> Result<Result<(Entrance, Screen), Report>, Halt> {
        let (mut lead_in, mut guesses) = (inputs.to_vec(), 0);
        // A crash on an answer that was only guessed may be the guess's fault.
        let mut are_answers_fair = true;
        loop {
            let run = runner
                .run(&request(&self.maze, self.seed, lead_in.clone()))
                .await?;
            let is_dialogue = !run.asked.is_empty();
            let reader = Reader::fitting(&run.output);
            let shown = reader.map(|it| it.read(&run.output)).unwrap_or_default();
            let opening = opening(&run, &shown);
            if let (Some(reader), Some(opening)) = (reader, opening) {
                // The user's own moves would be taken for the first of the script.
                if !is_dialogue
                    && guesses == 0
                    && has_moved(opening, &shown)
                    && lead_in.pop_if(|it| is_move(it)).is_some()
                {
                    continue;
                }
                let mut entrance = Entrance {
                    maze: self.maze.clone(),
                    lead_in: lead_in.clone(),
                    reader,
                    takes_capitals: true,
                    takes_small_letters: false,
                    is_dialogue,
                    keeps_file_prize: false,
                };
                let capitals = self.responds(&entrance, opening, "LRUD", runner).await?;
                let small_letters = self.responds(&entrance, opening, "lrud", runner).await?;
                if capitals || small_letters {
                    (entrance.takes_capitals, entrance.takes_small_letters) =
                        (capitals, small_letters);
                    return Ok(Ok((entrance, opening.clone())));
                }
            }
            let question = question(&run);
            let answer = match &question {
                Question::Other(answer) => Some(answer.clone()),
                _ if opening.is_some() => None,
                // Some programs show no board until the player has moved.
                _ => {
                    let tried = lead_in.iter().filter(|it| is_move(it)).count();
                    FIRST_MOVES.get(tried).map(char::to_string)
                }
            };
            let may_ask = match run.ending {
                Ending::WantsInput => true,
                Ending::TimedOut => false,
                _ => !is_dialogue && !run.ending.is_untestable(),
            };
            if let Some(answer) = answer.filter(|_| may_ask && guesses < MAX_GUESSES) {
                are_answers_fair &= is_dialogue && matches!(question, Question::Move);
                lead_in.push(answer);
                guesses += 1;
            } else if opening.is_some() && is_dialogue && matches!(question, Question::Move) {
                lead_in.push(FIRST_MOVES[0].to_string());
                let moved = runner.run(&request(&self.maze, self.seed, lead_in)).await?;
                return Ok(Err(no_way_in(moved, true, true)));
            } else {
                let has_board = opening.is_some();
                // A command may crash only because its input has ended.
                let is_own_fault = match is_dialogue {
                    true => are_answers_fair,
                    false => {
                        run.output.trim().is_empty()
                            || run.ending == Ending::TimedOut
                            || is_python_crash(&run)
                    }
                };
                return Ok(Err(no_way_in(run, has_board, is_own_fault)));
            }
        }
    }

    /// Whether any one of `letters` moves the player.
    async fn responds(
        &self,
        entrance: &Entrance,
        opening: &Screen,
        letters: &str,
        runner: &mut impl Runner,
    ) -> Result<bool, Halt> {
        for letter in letters.chars() {
            let key = Key::typed(&letter.to_string());
            let run = runner.run(&entrance.request(self.seed, &[key])).await?;
            if has_moved(opening, &entrance.reader.read(&run.output)) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn is_move(input: &str) -> bool {
    matches!(Key::typed(input), Key::Go(..))
}

fn has_moved(opening: &Screen, shown: &Shown) -> bool {
    let mut players = shown.boards.iter().flat_map(|it| it.all(PLAYER));
    players.any(|it| Some(it) != opening.player())
}

/// Only the harness knows a crash's line, and it never crashes a program by ending its input.
fn is_python_crash(run: &Run) -> bool {
    matches!(&run.ending, Ending::Crashed(crash) if crash.line.is_some())
}

fn no_way_in(run: Run, has_board: bool, is_own_fault: bool) -> Report {
    let is_told = is_own_fault || run.ending.is_untestable();
    let broke_off = Report::of_ending(&run.ending, "before the player has moved");
    let why = match has_board {
        true => "It shows a board, but none of U, D, L and R moves the player.",
        false => "It shows no board of X, . and P with a player O.",
    };
    let report = match broke_off {
        Some(report) if is_told => report,
        broke_off => Report {
            remarks: broke_off.map(|it| it.explanations).unwrap_or_default(),
            ..Report::untested(format!(
                "{why} If it has a menu or asks questions first, give the answers as its inputs."
            ))
        },
    };
    let output = run.output;
    Report { output, ..report }
}
