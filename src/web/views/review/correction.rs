//! The cell in question, magnified, with the buttons that correct it.

use yew::prelude::*;

use super::command::Command;
use super::transcript::{Edit, Transcript};
use crate::grid::Pos;
use crate::image::{Area, Sightings};
use crate::web::widgets::{Button, Icon, hint, row};
use crate::words::grouped;

pub(super) struct Correction<'a> {
    pub(super) transcript: &'a Transcript,
    pub(super) cell: Option<Pos>,
    /// Where the browser holds the picture, and its size.
    pub(super) address: &'a str,
    pub(super) size: (u32, u32),
    pub(super) command: &'a Callback<Command>,
}

impl Correction<'_> {
    fn button(&self, button: Button, command: Command) -> Html {
        button.click(self.command.reform(move |()| command))
    }

    pub(super) fn render(&self) -> Html {
        let transcript = self.transcript;
        let doubts = transcript.doubtful.len();
        let decisive = transcript
            .judgement
            .as_ref()
            .map_or(0, |it| it.decisive.len().min(doubts));
        let count = match (doubts, decisive) {
            (0, _) => "No cell is doubtful.".to_owned(),
            (1, 0) => "1 doubtful cell, which cannot change the answer.".to_owned(),
            (1, _) => "1 doubtful cell, which could change the answer.".to_owned(),
            (_, 0) => format!(
                "{} doubtful cells; none can change the answer.",
                grouped(doubts)
            ),
            _ => format!(
                "{} doubtful cells; {} could change the answer.",
                grouped(doubts),
                grouped(decisive)
            ),
        };
        let step = |icon, label, by| {
            self.button(
                Button::icon(icon, label).enabled(doubts > 0),
                Command::Step(by),
            )
        };
        html! {
            <section class="card correction" aria-label="Correction">
                <div class="row spread">
                    <p role="status" data-testid="doubts">{count}</p>
                    {row(vec![
                        step(Icon::Back, "Previous doubtful cell", -1),
                        step(Icon::Forward, "Next doubtful cell", 1),
                        self.button(Button::icon(Icon::Undo, "Undo").enabled(transcript.can_undo()), Command::Undo),
                    ])}
                </div>
                {self.cell.map_or_else(|| hint("Click any cell of the picture to check or correct it."), |it| self.cell(it))}
            </section>
        }
    }

    fn cell(&self, pos: Pos) -> Html {
        let transcript = self.transcript;
        let (scan, seen) = (&transcript.scan, transcript.scan.sighting(pos));
        let is_drawing = matches!(scan.sightings, Sightings::Drawing { .. });
        let word = |symbol: u8| match symbol {
            b' ' => "Space".to_owned(),
            b'#' if is_drawing => "Wall".to_owned(),
            b'.' if is_drawing => "Floor".to_owned(),
            _ => char::from(symbol).to_string(),
        };
        let option = |symbol| {
            let button = Button::new(word(symbol)).pressed(symbol == scan.symbols[pos]);
            let button = if seen.rivals.contains(&symbol) {
                button.class("rival")
            } else {
                button
            };
            self.button(button, Command::Edit(Edit::Correct(pos, symbol)))
        };
        let keys = match scan.symbols.values().contains(&b'#') && is_drawing {
            true => "X is a wall and 0 is floor. Enter keeps the reading.",
            false => "Press the right symbol, or Enter to keep the reading.",
        };
        let (read, now) = (transcript.original.symbols[pos], scan.symbols[pos]);
        let standing = match read == now {
            true => format!("Confidence {}%", seen.confidence),
            false => format!("Corrected to {}", word(now)),
        };
        html! {
            <>
                <div class="crop">
                    {self.crop(seen.area)}
                    <div class="stack" role="status" data-testid="cell">
                        <p>{scan.place(pos)}{" was read as "}<b>{word(read)}</b></p>
                        <p class="muted">{standing}</p>
                        {hint(keys)}
                    </div>
                </div>
                <div class="row" role="group" aria-label="Symbol">{for transcript.options(pos).into_iter().map(option)}</div>
            </>
        }
    }

    /// The cell with its neighbours, magnified.
    fn crop(
        &self,
        Area {
            x,
            y,
            width,
            height,
        }: Area,
    ) -> Html {
        let (all_wide, all_high) = self.size;
        let side = 2.8 * width.max(height);
        let (left, top) = (x + (width - side) / 2.0, y + (height - side) / 2.0);
        let gap = 0.03 * side;
        html! {
            <svg viewBox={format!("{left} {top} {side} {side}")} role="img" aria-label="The cell, magnified">
                <image href={self.address.to_owned()} width={all_wide.to_string()} height={all_high.to_string()} />
                <rect x={(x - gap).to_string()} y={(y - gap).to_string()}
                    width={(width + 2.0 * gap).to_string()} height={(height + 2.0 * gap).to_string()} />
            </svg>
        }
    }
}
