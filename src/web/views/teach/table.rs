//! The stage: the table of marks, or what to do while there is none.

use yew::prelude::*;

use super::exhibit::Pick;
use super::results::{Key, Line};
use super::state::{Pane, TeachView};
use crate::class::{Given, Judged, Mark, Place};
use crate::web::browser::reveal;
use crate::web::runtime::Standing;
use crate::web::widgets::{Button, Pages, hint};
use crate::words::mistake_label;

impl TeachView {
    pub(super) fn toolbar(&self) -> Html {
        let Some(marks) = self.marker.marks() else {
            return Html::default();
        };
        let shown = if marks.question.is_some() {
            Pane::Columns
        } else {
            self.pane
        };
        let segment = |pane, label| {
            let button = Button::new(label)
                .pressed(shown == pane)
                .enabled(shown == pane || marks.question.is_none());
            button.click(self.handle.act(move |it| (it.pane, it.page) = (pane, 0)))
        };
        html! {
            <div class="row">
                <div class="segments" role="group" aria-label="Table">
                    {segment(Pane::Marks, "Marks")}{segment(Pane::Columns, "Columns")}
                </div>
                if self.shows_example() {
                    {hint("A made-up class. Paste or drop your own sheet anywhere.")}
                }
            </div>
        }
    }

    pub(super) fn invitation(&self) -> Html {
        let is_working = matches!(self.marker.errand.standing(), Standing::Working(_));
        let text = match (self.course.is_own, self.course.mazes()) {
            _ if is_working => "",
            (true, Err(_)) if self.course.has_sheet() => {
                "To mark the sheet, give the kit's secret and sizes under Mazes."
            }
            (true, _) => {
                "Download the kit under Mazes, and hand it out. When the answers are in, paste or drop the sheet here."
            }
            (false, _) => {
                "Paste the cells of your sheet here, or drop a CSV file or a zip of programs."
            }
        };
        html! { <div class="splash">{hint(text)}</div> }
    }

    pub(super) fn table(&self, lines: &[Line]) -> Html {
        let mut lines = lines.to_vec();
        self.order.sort(&mut lines);
        let pages = Pages {
            page: self.page,
            items: lines.len(),
        };
        let asked: Vec<&Place> = self
            .marker
            .marks()
            .into_iter()
            .flat_map(|it| it.asked())
            .collect();
        let has_programs = !self.programs.all.is_empty();
        let row = |&line: &Line| {
            let mark = line.mark.map(|(_, it)| it);
            let mistakes =
                Vec::from_iter(line.mistakes().into_iter().map(mistake_label)).join(", ");
            html! {
                <tr>
                    if !asked.is_empty() { <td class="muted">{mark.map(|it| it.line)}</td> }
                    <th scope="row" class="text">{line.name()}</th>
                    if !asked.is_empty() {
                        <td class="mark-cell" data-testid="mark">{mark.map(|it| grade(it, asked.len()))}</td>
                        {for (0..asked.len()).map(|index| html! { <td class="answer">{self.answer(line, index)}</td> })}
                    }
                    if has_programs { <td class="text" data-testid="program">{self.verdict(line)}</td> }
                    <td class="text remark">{mark.and_then(Mark::remark).into_iter().chain([mistakes]).collect::<Vec<_>>().join(" ")}</td>
                </tr>
            }
        };
        html! {
            <>
                <div class="sheet" tabindex="0" role="group" aria-label="Marks">
                    <table data-testid="marks">
                        <thead><tr>
                            if !asked.is_empty() { {self.title("Line", Key::Sheet, "")} }
                            {self.title("Student", Key::Student, "text")}
                            if !asked.is_empty() {
                                {self.title("Mark", Key::Mark, "")}
                                {for asked.iter().map(|it| html! { <th scope="col" title={it.name.clone()}>{short_name(it)}</th> })}
                            }
                            if has_programs { {self.title("Program", Key::Program, "text")} }
                            {self.title("Likely mistake", Key::Mistake, "text remark")}
                        </tr></thead>
                        <tbody>{for lines[pages.range()].iter().map(row)}</tbody>
                    </table>
                </div>
                {pages.render(&self.handle.on(|it, page| it.page = page))}
            </>
        }
    }

    fn title(&self, label: &'static str, key: Key, class: &'static str) -> Html {
        let direction = if self.order.is_reversed {
            "descending"
        } else {
            "ascending"
        };
        let onclick = self
            .handle
            .on(move |it, _| (it.order, it.page) = (it.order.by(key), 0));
        html! {
            <th scope="col" {class} aria-sort={(self.order.key == key).then_some(direction)}>
                <button type="button" {onclick}>{label}</button>
            </th>
        }
    }

    fn answer(&self, line: Line, index: usize) -> Html {
        let Some((row, judged)) = line
            .mark
            .and_then(|(row, it)| Some((row, it.answers.get(index)?)))
        else {
            return Html::default();
        };
        let Judged {
            place,
            given,
            expected,
            ..
        } = judged;
        match given {
            Given::Absent => html! { <span class="muted" title="No answer">{"–"}</span> },
            Given::Unreadable(_) => html! { <span class="caution" title="Unreadable">{"?"}</span> },
            Given::Answer(_) if judged.is_right() => judged.text().into(),
            Given::Answer(answer) => {
                let label = format!("{answer} is wrong; it should be {expected}. Show why.");
                self.opener(
                    Pick::Answer(row, *place),
                    "wrong",
                    answer.to_string(),
                    label,
                )
            }
        }
    }

    fn verdict(&self, line: Line) -> Html {
        let Some((index, outcome)) = line.tested.map(|(index, it)| (index, it.outcome.as_ref()))
        else {
            return Html::default();
        };
        let Some(outcome) = outcome else {
            return html! { <span class="muted">{"waiting"}</span> };
        };
        let rows = outcome
            .maze
            .as_deref()
            .map(|it| (it.lines().next().map_or(0, str::len), it.lines().count()));
        let text = rows.map_or(outcome.word().to_owned(), |(width, height)| {
            format!("failed on {width}×{height}")
        });
        let class = if outcome.passed == Some(true) {
            "right"
        } else {
            "wrong"
        };
        self.opener(
            Pick::Program(index),
            class,
            text.clone(),
            format!("{text}. Show why."),
        )
    }

    fn opener(&self, pick: Pick, class: &'static str, text: String, label: String) -> Html {
        let is_open = self.exhibit.pick == Some(pick);
        let onclick = self.handle.on(move |it, _| {
            it.exhibit.show((!is_open).then_some(pick));
            reveal(".teach .result");
        });
        html! {
            <button type="button" class={classes!("opener", class)} aria-pressed={is_open.to_string()}
                aria-label={label.clone()} title={label} {onclick}>{text}</button>
        }
    }
}

pub(super) fn grade(mark: &Mark, of: usize) -> Html {
    match mark.right() {
        Some(right) => {
            html! { <><b class={(right == of).then_some("good")}>{right}</b><span class="muted">{format!(" of {of}")}</span></> }
        }
        None => html! { <span class="caution">{"not marked"}</span> },
    }
}

pub(super) fn short_name(place: &Place) -> String {
    let name = place.name.trim_end_matches(".txt");
    name.strip_prefix("maze_").unwrap_or(name).to_owned()
}
