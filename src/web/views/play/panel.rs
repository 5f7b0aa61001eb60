//! The Play view's markup.

use yew::prelude::*;

use super::PlayView;
use super::session::Session;
use crate::game::{ENTER, MAX_BOARD_CELLS, letter_of};
use crate::report::transcript::transcript;
use crate::web::board::{Board, Drag, Touch, centre};
use crate::web::browser::{blur_focused, download, fresh_seed};
use crate::web::widgets::{Button, Icon, Problem, TextField, errors, fold, notes, row};
use crate::words::{counted, grouped};

/// Boards with a longer side than this can be zoomed.
const ALWAYS_READABLE_SIDE: u32 = 16;

pub(super) fn render(view: &PlayView) -> Html {
    let (handle, game) = (&view.handle, &view.session.game);
    let walls = game.board().walls();
    let on_touch = handle.on(|view, touch| {
        if let Touch::Swipe(way) = touch {
            view.session.play(letter_of(way));
        }
    });
    let label = format!(
        "The player is at {} and the prize at {}.",
        game.player(),
        game.prize()
    );
    let (status, mood) = view.session.status();
    let problem = view
        .refused
        .iter()
        .map(|(name, refusal)| Problem::refused(name, refusal));
    html! {
        <div class="split">
            <div class="stage">
                <Board scene={view.session.scene()} {label} drag={Drag::Swipe} {on_touch} follow={centre(game.player())}
                    zoomable={walls.width().max(walls.height()) > ALWAYS_READABLE_SIDE} />
            </div>
            <div class="side">
                {errors(problem.collect())}
                <section class="card" aria-label="Game">
                    <p class="headline">
                        <span><b data-testid="move-count">{game.moves()}</b>{if game.moves() == 1 { " move" } else { " moves" }}</span>
                        <span class="muted">{"fewest possible: "}{game.fewest_moves_from(game.board().start())}</span>
                    </p>
                    <p class={classes!("game-status", mood)} role="status" data-testid="game-status">{status}</p>
                    <div class="controls">
                        {pad(view)}
                        <pre class="board-text" data-testid="board-text" tabindex="0">{game.text(game.player())}</pre>
                    </div>
                    {actions(view)}
                    {notes(&view.notes)}
                </section>
                {transcript_fold(view)}
                {setup_fold(view)}
            </div>
        </div>
    }
}

fn pad(view: &PlayView) -> Html {
    let key = |icon, label: &'static str, input| {
        let button = Button::icon(icon, label).enabled(!view.session.game.is_won());
        button.click(view.handle.act(move |view| view.session.play(input)))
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

fn actions(view: &PlayView) -> Html {
    let (handle, game) = (&view.handle, &view.session.game);
    let new_game = Button::with(Icon::Reset, "New game");
    row(vec![
        if game.is_won() {
            new_game.primary()
        } else {
            new_game
        }
        .click(handle.act(|view| view.new_game(fresh_seed()))),
        Button::with(Icon::Undo, "Undo")
            .enabled(!game.turns().is_empty())
            .click(handle.act(|view| view.session.undo())),
        Button::with(Icon::Hint, "Hint")
            .enabled(!game.is_won())
            .click(handle.act(|view| view.session.ask_for_hint())),
    ])
}

fn transcript_fold(view: &PlayView) -> Html {
    let (handle, game) = (&view.handle, &view.session.game);
    let copy = handle.act(|view| {
        view.handle
            .copy("the transcript", transcript(&view.session.game))
    });
    let save = handle
        .act(|view| download::save("transcript.txt", transcript(&view.session.game).as_bytes()));
    let used = |letter: &char| {
        game.turns()
            .iter()
            .any(|turn| turn.input.eq_ignore_ascii_case(letter))
    };
    let unused: Vec<String> = "UDLR"
        .chars()
        .filter(|it| !used(it))
        .map(String::from)
        .collect();
    let body = view.shows_transcript.then(|| html! {
        <>
            <p class="muted">
                {"Each input and the board after it. "}
                if !unused.is_empty() { {format!("It does not yet show {}.", unused.join(", "))} }
            </p>
            {row(vec![
                Button::with(Icon::Copy, "Copy transcript").click(copy),
                Button::with(Icon::Download, "Download").click(save),
            ])}
        </>
    });
    let toggle = handle.act(|view| view.shows_transcript ^= true);
    fold(
        "Transcript",
        counted(game.turns().len(), "turn"),
        body,
        toggle,
    )
}

fn setup_fold(view: &PlayView) -> Html {
    let (handle, session) = (&view.handle, &view.session);
    let seed = view
        .typed_seed
        .clone()
        .unwrap_or_else(|| session.game.seed().to_string());
    let problem = seed
        .trim()
        .parse::<u64>()
        .is_err()
        .then_some("A seed is a whole number from 0.");
    let on_input = handle.on(|view, typed: String| {
        if let Ok(seed) = typed.trim().parse() {
            view.new_game(seed);
        }
        view.typed_seed = Some(typed);
    });
    let built_in = handle.act(|view| view.start(Session::built_in(view.session.game.seed())));
    let body = view.shows_setup.then(|| html! {
        <>
            <TextField label="Seed" keyboard="numeric" value={seed} {problem} {on_input} on_enter={|()| blur_focused()} />
            <p class="muted">
                {"The same seed on the same board gives the same prize. Drop or open any maze of up to "}
                {grouped(MAX_BOARD_CELLS)}{" cells to play it from its O or S."}
            </p>
            if session.name.is_some() { {row(vec![Button::new("Use the built-in board").click(built_in)])} }
        </>
    });
    let summary = format!(
        "{}, seed {}",
        session.name.as_deref().unwrap_or("built-in"),
        session.game.seed()
    );
    fold(
        "Board",
        summary,
        body,
        handle.act(|view| view.shows_setup ^= true),
    )
}
