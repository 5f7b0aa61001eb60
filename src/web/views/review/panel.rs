//! What stands beside the picture: the answer, what is wrong and the list of pictures.

use yew::prelude::*;

use super::batch::Batch;
use super::command::Command;
use super::correction::Correction;
use super::overlay::Layers;
use super::transcript::{Edit, Transcript};
use crate::grid::Pos;
use crate::image::Sightings;
use crate::maze::MazeError;
use crate::web::widgets::{Button, Problem, errors, notes};
use crate::web::worker::pictures::Worked;
use crate::words::{Choice, counted, grouped};

pub(super) struct Panel<'a> {
    pub(super) batch: &'a Batch,
    pub(super) picture: usize,
    pub(super) cell: Option<Pos>,
    /// Where the browser holds the picture.
    pub(super) address: Option<&'a str>,
    /// Why the worker has stopped.
    pub(super) failure: Option<String>,
    /// Whether this review interrupted another.
    pub(super) can_resume: bool,
    pub(super) command: Callback<Command>,
}

impl Panel<'_> {
    fn button(&self, button: Button, command: Command) -> Html {
        button.click(self.command.reform(move |()| command))
    }

    fn transcript(&self) -> Option<&Transcript> {
        Some(&self.batch.transcripts[self.batch.transcript_of(self.picture)?])
    }

    pub(super) fn dock(&self, layers: Layers, is_boxing: bool) -> Html {
        let layer = |&it: &Layers| {
            self.button(
                Button::new(it.label()).pressed(it == layers),
                Command::SetLayers(it),
            )
        };
        html! {
            <div class="dock row spread">
                if is_boxing {
                    <p class="prompt" role="status">{"Drag a box around the maze."}</p>
                } else {
                    <div class="segments" role="group" aria-label="Show">{for Layers::ALL.iter().map(layer)}</div>
                }
                <div class="row">
                    if self.batch.pictures[self.picture].part.is_some() {
                        {self.button(Button::new("Whole picture"), Command::DropBox)}
                    }
                    {self.button(Button::new("Choose the area").pressed(is_boxing), Command::ToggleBox)}
                </div>
            </div>
        }
    }

    pub(super) fn side(&self) -> Html {
        let transcript = self.transcript();
        let judgement = transcript.and_then(|it| it.judgement.as_ref());
        html! {
            <div class="side">
                {errors(self.problems())}
                {self.result()}
                if let Some(transcript) = transcript { {self.correction(transcript)} }
                {self.ways_on()}
                if let Some(judgement) = judgement.filter(|it| !it.notes.is_empty()) {
                    <div class="card">{notes(&judgement.notes)}</div>
                }
                if self.batch.pictures.len() > 1 { {self.list()} }
            </div>
        }
    }

    fn problems(&self) -> Vec<Problem> {
        let retry = || self.button(Button::new("Try again"), Command::Retry);
        let mut problems =
            Vec::from_iter(self.failure.iter().map(|it| Problem::new(it).with(retry())));
        let (picture, transcript) = (&self.batch.pictures[self.picture], self.transcript());
        let refusal = self.batch.refusal_of(self.picture);
        problems.extend(refusal.map(|it| Problem::refused(&picture.name, it)));
        let Some((transcript, judgement)) =
            transcript.and_then(|it| Some((it, it.judgement.as_ref()?)))
        else {
            return problems;
        };
        if transcript.may_be_part() && self.batch.parts() > 1 {
            problems.push(Problem::new(
                "These parts do not overlap. Each screenshot must share a few rows with the next.",
            ));
        }
        let name = self.batch.name_of(transcript);
        problems.extend(match &judgement.result {
            Err(cut) if !transcript.scan.cut_off.is_empty() => {
                let is_text = matches!(transcript.scan.sightings, Sightings::Text(_));
                let more = if is_text {
                    " Paste or drop the next one here."
                } else {
                    ""
                };
                let whole = self.button(
                    Button::new("It is the whole maze"),
                    Command::Edit(Edit::Whole),
                );
                Some(
                    Problem::new(format!("{cut}{more}"))
                        .about(&name)
                        .with(whole),
                )
            }
            Err(refusal) => Some(Problem::refused(&name, refusal)),
            Ok(Worked::MissingEnd(missing)) if transcript.doubtful.is_empty() => {
                let end = if *missing == MazeError::NoGoal {
                    "goal"
                } else {
                    "start"
                };
                let part = match transcript.may_be_part() {
                    true => " Or, if this is only a part, paste or drop the next one here.",
                    false => "",
                };
                Some(Problem::new(format!(
                    "{missing} Click the cell for the {end}.{part}"
                )))
            }
            Ok(Worked::MissingEnd(missing)) => Some(Problem::new(missing)),
            Ok(_) => None,
        });
        problems
    }

    fn result(&self) -> Html {
        let (batch, transcript) = (self.batch, self.transcript());
        let figure = |test_id: &'static str, number: u32, noun: &str| {
            let plural = if number == 1 { "" } else { "s" };
            html! { <span><b data-testid={test_id}>{number}</b>{format!(" {noun}{plural}")}</span> }
        };
        let is_working = batch.step().is_some();
        let worked = transcript.and_then(|it| it.judgement.as_ref()?.result.as_ref().ok());
        let headline = match worked {
            Some(Worked::Found { coins, moves, .. }) => html! {
                <>{figure("read-coins", *coins, "coin")}{" "}{figure("read-moves", *moves, "move")}</>
            },
            Some(Worked::NoRoute) => html! { <b>{"No route"}</b> },
            _ => html! { <b class="muted">{if is_working { "…" } else { "No answer" }}</b> },
        };
        let size = transcript.map(|it| {
            let (symbols, stride) = (&it.scan.symbols, 1 + u32::from(it.has_rooms()));
            format!(
                " · {} × {}",
                grouped(symbols.width() / stride),
                grouped(symbols.height() / stride)
            )
        });
        let name = transcript.map_or(batch.pictures[self.picture].name.clone(), |it| {
            batch.name_of(it)
        });
        let is_unconfirmed = worked.is_some() && transcript.is_some_and(Transcript::is_unconfirmed);
        html! {
            <div class="result" role="status">
                <p class="subject">{name}<span class="muted">{size.unwrap_or_default()}</span></p>
                <p class="headline">{headline}</p>
                if is_unconfirmed {
                    <div class="departures" data-testid="unconfirmed"><mark>{"Unconfirmed"}</mark></div>
                }
            </div>
        }
    }

    fn ways_on(&self) -> Html {
        let (batch, view) = (self.batch, self.batch.target.label());
        let (is_working, is_settled) = (batch.step().is_some(), batch.in_question().is_none());
        let anyway = if is_settled || is_working {
            ""
        } else {
            " as it is"
        };
        let go_on = Button::new(format!("Open in {view}{anyway}")).enabled(!is_working);
        let go_on = if is_settled { go_on.primary() } else { go_on };
        let is_corrected = batch.transcripts.iter().any(Transcript::can_undo);
        let without = match is_corrected && batch.is_unfinished() {
            true => " without the changes",
            false => "",
        };
        html! {
            <div class="card"><div class="row">
                if !batch.transcripts.is_empty() { {self.button(go_on.test_id("use-reading"), Command::HandOver)} }
                <a class="button quiet" href={batch.target.fragment()}>{format!("Back to {view}{without}")}</a>
                if self.can_resume { {self.button(Button::new("Earlier picture"), Command::Resume)} }
            </div></div>
        }
    }

    fn correction(&self, transcript: &Transcript) -> Html {
        let correction = Correction {
            transcript,
            cell: self.cell,
            address: self.address.unwrap_or_default(),
            size: self.batch.pictures[self.picture].size.unwrap_or_default(),
            command: &self.command,
        };
        correction.render()
    }

    fn list(&self) -> Html {
        let batch = self.batch;
        let item = |(index, name): (usize, &String)| {
            let transcript = batch.transcript_of(index).map(|it| &batch.transcripts[it]);
            let state = match transcript {
                _ if batch.refusal_of(index).is_some() => "not read".to_owned(),
                None if batch.is_read() => "repeats another".to_owned(),
                None => "…".to_owned(),
                Some(it) if !it.scan.cut_off.is_empty() => "cut off".to_owned(),
                Some(it) if !it.doubtful.is_empty() => counted(it.doubtful.len(), "doubt"),
                Some(it) if it.pictures.len() > 1 => "joined".to_owned(),
                Some(_) => "read".to_owned(),
            };
            html! {
                <li>
                    <button type="button" aria-current={(index == self.picture).then_some("true")}
                        onclick={self.command.reform(move |_| Command::Show(index))}>
                        <span>{name.clone()}</span><small>{state}</small>
                    </button>
                </li>
            }
        };
        let names = batch.pictures.iter().map(|it| &it.name);
        html! { <section class="card" aria-label="Pictures"><ul class="choices">{for names.enumerate().map(item)}</ul></section> }
    }
}
