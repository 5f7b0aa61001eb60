//! The Play view's markup.

use yew::prelude::*;

use super::session::Session;
use crate::game::{ENTER, Game, MAX_BOARD_CELLS, letter_of};
use crate::report::transcript::{last_turns, transcript};
use crate::web::board::{Board, Drag, Touch, centre};
use crate::web::browser::{blur_focused, download};
use crate::web::widgets::{Button, Icon, Problem, Section, TextField, errors, notes, row};
use crate::words::{counted, grouped};

/// Boards with a longer side than this can be zoomed.
const ALWAYS_READABLE_SIDE: u32 = 16;

/// A transcript has the whole board after each turn, and more would not fit in memory.
const MAX_TRANSCRIPT_CELLS: usize = 50_000_000;

/// The transcript on screen is made anew at each turn.
const MAX_SHOWN_CELLS: usize = 20_000;

#[derive(Clone)]
pub(super) enum Command {
    Play(char),
    Undo,
    Hint,
    NewGame,
    TypeSeed(String),
    ConfirmSeed,
    UseBuiltInBoard,
    SaveBoard,
    Copy(String),
    Tell(&'static str),
}

pub(super) struct Panel<'a> {
    pub(super) session: &'a Session,
    pub(super) problems: Vec<Problem>,
    pub(super) notes: &'a [String],
    /// Says that the board comes from a picture, if it does.
    pub(super) source: Html,
    pub(super) typed_seed: Option<&'a str>,
    pub(super) can_go_back: bool,
    pub(super) command: Callback<Command>,
}

impl Panel<'_> {
    pub(super) fn render(mut self, recent: Html) -> Html {
        let game = &self.session.game;
        let walls = game.board().walls();
        let command = self.command.clone();
        let on_touch = move |touch| {
            if let Touch::Swipe(way) = touch {
                command.emit(Command::Play(letter_of(way)));
            }
        };
        let label = format!(
            "The player is at {} and the prize at {}.",
            game.player(),
            game.prize()
        );
        let (status, mood) = self.session.status();
        let problems = std::mem::take(&mut self.problems);
        html! {
            <div class="split">
                <div class="stage">
                    <Board scene={self.session.scene()} {label} drag={Drag::Swipe} {on_touch} follow={centre(game.player())}
                        zoomable={walls.width().max(walls.height()) > ALWAYS_READABLE_SIDE} />
                </div>
                <div class="side">
                    {errors(problems)}
                    <section class="card" aria-label="Game">
                        <p class="headline">
                            <span><b data-testid="move-count">{game.moves()}</b>{if game.moves() == 1 { " move" } else { " moves" }}</span>
                            <span class="muted">{"fewest possible: "}{game.fewest_moves_from(game.board().start())}</span>
                        </p>
                        <p class={classes!("game-status", mood)} role="status" data-testid="game-status">{status}</p>
                        <div class="controls">
                            {self.pad()}
                            <pre class="board-text" data-testid="board-text" tabindex="0">{game.text(game.player())}</pre>
                        </div>
                        {self.actions()}
                        {notes(self.notes)}
                    </section>
                    {self.source.clone()}
                    {self.transcript()}
                    {self.setup()}
                    {recent}
                </div>
            </div>
        }
    }

    fn button(&self, button: Button, command: Command) -> Html {
        button.click(self.command.reform(move |()| command.clone()))
    }

    fn pad(&self) -> Html {
        let key = |icon, label: &'static str, input| {
            let button = Button::icon(icon, label).enabled(!self.session.game.is_won());
            self.button(button, Command::Play(input))
        };
        html! {
            <div class="pad" role="group" aria-label="Direction pad">
                {key(Icon::Up, "Up", 'U')}
                {key(Icon::Left, "Left", 'L')}
                {key(Icon::Enter, "Repeat", ENTER)}
                {key(Icon::Right, "Right", 'R')}
                {key(Icon::Down, "Down", 'D')}
            </div>
        }
    }

    fn actions(&self) -> Html {
        let game = &self.session.game;
        let mut new_game = Button::with(Icon::Reset, "New game");
        if game.is_won() {
            new_game = new_game.primary();
        }
        let can_undo = !game.turns().is_empty() || self.can_go_back;
        row(vec![
            self.button(new_game, Command::NewGame),
            self.button(
                Button::with(Icon::Undo, "Undo").enabled(can_undo),
                Command::Undo,
            ),
            self.button(
                Button::with(Icon::Hint, "Hint").enabled(!game.is_won()),
                Command::Hint,
            ),
        ])
    }

    fn transcript(&self) -> Html {
        let game = &self.session.game;
        let with_text = |use_text: fn(String, &Callback<Command>)| {
            let (game, command) = (game.clone(), self.command.clone());
            Callback::from(move |()| match is_too_long(&game) {
                true => command.emit(Command::Tell("This game is too long for a transcript.")),
                false => use_text(transcript(&game), &command),
            })
        };
        let copy = with_text(|text, command| command.emit(Command::Copy(text)));
        let save = with_text(|text, _| download::save("transcript.txt", text.as_bytes()));
        let is_unused = |letter: &char| {
            let mut turns = game.turns().iter();
            !turns.any(|turn| turn.input.eq_ignore_ascii_case(letter))
        };
        let unused: Vec<String> = "UDLR".chars().filter(is_unused).map(String::from).collect();
        html! {
            <Section title="Transcript" summary={counted(game.turns().len(), "turn")}>
                <p class="muted">
                    {"Each input and the board after it. "}
                    if !unused.is_empty() { {format!("It does not yet show {}.", unused.join(", "))} }
                </p>
                <div class="transcript" tabindex="0">
                    <pre data-testid="transcript">{last_turns(game, MAX_SHOWN_CELLS / cells(game))}</pre>
                </div>
                {row(vec![
                    Button::with(Icon::Copy, "Copy transcript").click(copy),
                    Button::with(Icon::Download, "Download").click(save),
                ])}
            </Section>
        }
    }

    fn setup(&self) -> Html {
        let (name, seed) = (self.session.name.as_deref(), self.session.game.seed());
        let typed = self
            .typed_seed
            .map_or_else(|| seed.to_string(), str::to_owned);
        let is_refused = typed.trim().parse::<u64>().is_err();
        let problem = is_refused.then_some("A seed is a whole number from 0.");
        html! {
            <Section title="Board" summary={format!("{}, seed {seed}", name.unwrap_or("built-in"))}>
                <TextField label="Seed" keyboard="numeric" value={typed} {problem}
                    on_input={self.command.reform(Command::TypeSeed)} on_commit={self.command.reform(|()| Command::ConfirmSeed)}
                    on_enter={|()| blur_focused()} />
                <p class="muted">
                    {"The same seed on the same board gives the same prize. Drop or open any maze of up to "}
                    {grouped(MAX_BOARD_CELLS)}{" cells to play it from its O or S."}
                </p>
                {row(vec![
                    self.button(Button::with(Icon::Download, "Save as MAZE.TXT"), Command::SaveBoard),
                    name.map(|_| self.button(Button::new("Use the built-in board"), Command::UseBuiltInBoard)).unwrap_or_default(),
                ])}
            </Section>
        }
    }
}

fn cells(game: &Game) -> usize {
    game.board().walls().blocks().values().len()
}

fn is_too_long(game: &Game) -> bool {
    game.turns().len().saturating_mul(cells(game)) > MAX_TRANSCRIPT_CELLS
}
