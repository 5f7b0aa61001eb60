//! What is wrong with the open files, and what can be done about it.

use yew::prelude::*;

use super::super::request::Request;
use super::super::shelf::{Entry, Shelf, Spot, Status};
use crate::web::widgets::{Button, Problem, errors};
use crate::web::worker::solve::Solution;
use crate::words::counted;

/// More would push everything else off the screen. The list of mazes marks them all.
const MAX_PROBLEMS: usize = 20;

pub(crate) struct Problems<'a> {
    pub(crate) shelf: &'a Shelf,
    /// Whether the chosen file's text is open.
    pub(crate) is_editing: bool,
    pub(crate) can_go_back: bool,
    pub(crate) ask: &'a Callback<Request>,
}

impl Problems<'_> {
    pub(crate) fn render(&self) -> Html {
        let chosen = self.shelf.chosen().map(Entry::spot);
        let mut troubled = self.shelf.in_use().filter(|&it| has_problem(it));
        let listed = troubled.by_ref().take(MAX_PROBLEMS);
        let mut problems: Vec<Problem> = listed.filter_map(|it| self.problem(it, chosen)).collect();
        if let more @ 1.. = troubled.count() {
            let more = counted(more, "more maze");
            problems.push(Problem::new(format!(
                "The list below marks {more} with a problem."
            )));
        }
        if self.can_go_back && !self.is_editing && self.shelf.in_use().all(Entry::has_failed) {
            let back = self.button("Go back to them", Request::GoBack);
            problems
                .push(Problem::new("The mazes that were open before are still here.").with(back));
        }
        errors(problems)
    }

    fn button(&self, label: &'static str, request: Request) -> Html {
        Button::new(label).click(self.ask.reform(move |()| request.clone()))
    }

    fn problem(&self, entry: Entry, chosen: Option<Spot>) -> Option<Problem> {
        let (spot, name) = (entry.spot(), entry.name());
        if let Status::Stopped(reason) = &entry.file.status {
            let retry = self.button("Try again", Request::Retry);
            return Some(Problem::new(reason).about(&name).with(retry));
        }
        let is_being_edited = self.is_editing && chosen.is_some_and(|it| it.file == spot.file);
        let problem = match entry.attempt()?.as_ref().map(|it| &it.solution) {
            Err(_) if is_being_edited && entry.file.bytes()?.is_empty() => return None,
            Err(refusal) => {
                let label = if is_being_edited {
                    "Go to the place"
                } else {
                    "Mend the text"
                };
                let is_text = entry.file.is_drawing() || entry.workings().is_some();
                let can_mend = entry.file.bytes().is_some()
                    && (refusal.place.is_some() || is_text && !is_being_edited);
                let mend =
                    can_mend.then(|| self.button(label, Request::EditText(spot, refusal.place)));
                Problem::refused(&name, refusal).with(mend.unwrap_or_default())
            }
            Ok(Solution::MissingEnd(missing)) if chosen == Some(spot) && self.is_editing => {
                Problem::new(missing)
            }
            Ok(Solution::MissingEnd(missing)) if chosen == Some(spot) => Problem::new(format!(
                "{missing} Click the board to place what is missing."
            )),
            Ok(Solution::MissingEnd(missing)) => {
                Problem::new(missing).with(self.button("Show it", Request::Select(spot)))
            }
            Ok(Solution::Declined(reason)) => Problem::new(reason),
            Ok(Solution::Found { .. } | Solution::NoRoute { .. }) => return None,
        };
        Some(problem.about(&name))
    }
}

fn has_problem(entry: Entry) -> bool {
    let is_unsolved = |it: &Solution| matches!(it, Solution::MissingEnd(_) | Solution::Declined(_));
    entry.has_failed() || entry.solved().is_some_and(|it| is_unsolved(&it.solution))
}
