//! The sheet as it was read, with a menu for each column's role.

use yew::prelude::*;

use super::state::{Pane, TeachView};
use super::table::{grade, short_name};
use crate::class::{Marks, Role, letter};
use crate::web::widgets::{Button, Pages, select, select_unlabelled};

/// How far down the titles can be said to be.
const MAX_HEADING_ROWS: usize = 20;

/// Longer cells are cut, since this table is only for telling the columns apart.
const MAX_CELL_CHARACTERS: usize = 40;

impl TeachView {
    pub(super) fn columns(&self, marks: &Marks) -> Html {
        let (rows, width) = (&marks.table.rows, marks.table.width());
        let layout = self.course.layout.as_ref().unwrap_or(&marks.layout);
        let pages = Pages {
            page: self.page,
            items: rows.len(),
        };
        let row = |index: usize| {
            let mark = marks.rows.get(index).and_then(Option::as_ref);
            let cell = |column| {
                let is_used = index >= layout.heading_rows && layout.role(column) != Role::Ignore;
                let text: String = rows[index]
                    .cell(column)
                    .chars()
                    .take(MAX_CELL_CHARACTERS)
                    .collect();
                html! { <td class={classes!("text", (!is_used).then_some("muted"))}>{text}</td> }
            };
            html! {
                <tr>
                    <td class="muted">{rows[index].line}</td>
                    <td class="mark-cell">{mark.map(|it| grade(it, marks.asked().count()))}</td>
                    {for (0..width).map(cell)}
                </tr>
            }
        };
        let lines = rows
            .iter()
            .take(MAX_HEADING_ROWS)
            .map(|it| format!("Line {}", it.line).into());
        let headings = std::iter::once("None".into()).chain(lines).collect();
        let set_heading = self
            .handle
            .on(|view, rows| view.change_layout(|it| it.heading_rows = rows));
        let accept = self.handle.act(|view| {
            view.change_layout(|_| {});
            view.pane = Pane::Marks;
        });
        html! {
            <>
                if let Some(question) = &marks.question {
                    <div class="question" role="alert" data-testid="question">
                        <p>{question}</p>
                        if layout.fault(marks.places.len()).is_none() {
                            {Button::new("Mark with these columns").primary().click(accept)}
                        }
                    </div>
                }
                <div class="sheet" tabindex="0" role="group" aria-label="The sheet as it was read">
                    <table data-testid="columns">
                        <thead><tr>
                            <th scope="col">{"Line"}</th><th scope="col">{"Mark"}</th>
                            {for (0..width).map(|column| self.role_menu(marks, column, layout.role(column)))}
                        </tr></thead>
                        <tbody>{for pages.range().map(row)}</tbody>
                    </table>
                </div>
                {pages.render(&self.handle.on(|it, page| it.page = page))}
                <div class="row ends">
                    {select("Row of titles", headings, layout.heading_rows, set_heading)}
                    if self.course.layout.is_some() {
                        {Button::new("Guess the columns again").click(self.handle.act(|it| it.course.layout = None))}
                    }
                </div>
            </>
        }
    }

    fn role_menu(&self, marks: &Marks, column: usize, role: Role) -> Html {
        let answers = marks
            .places
            .iter()
            .enumerate()
            .map(|(place, it)| (Role::Answer(place), short_name(it)));
        let named = |(role, label): (Role, &str)| (role, label.to_owned());
        let options = [(Role::Name, "Name"), (Role::Id, "Id")]
            .map(named)
            .into_iter()
            .chain(answers);
        let options =
            options.chain([(Role::Row, "All answers"), (Role::Ignore, "Ignore")].map(named));
        let (roles, labels): (Vec<Role>, Vec<AttrValue>) =
            options.map(|(role, label)| (role, label.into())).unzip();
        let selected = roles
            .iter()
            .position(|&it| it == role)
            .unwrap_or(roles.len() - 1);
        let chosen = self
            .handle
            .on(move |view, index: usize| view.change_layout(|it| it.assign(column, roles[index])));
        html! {
            <th scope="col" class="text">
                {letter(column)}
                {select_unlabelled(format!("Role of column {}", letter(column)), labels, selected, chosen)}
            </th>
        }
    }
}
