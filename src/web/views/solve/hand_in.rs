//! Everything that a student hands in, as one text.

use std::io::{self, Write};

use super::shelf::{Departures, Entry, Shelf, Status, placed_ends};
use crate::report::route::{write_method, write_result};
use crate::solve::Search;
use crate::web::worker::solve::Solution;

/// The answer row and each of its mazes in full, then the maze on show if it is a drawing.
pub(super) fn hand_in(shelf: &Shelf) -> Vec<u8> {
    let mut text = Vec::new();
    write(&mut text, shelf).expect("writing to memory succeeds");
    text
}

fn write(out: &mut Vec<u8>, shelf: &Shelf) -> io::Result<()> {
    writeln!(out, "Answers: {}", shelf.answer_row())?;
    let phrases = Departures::of(shelf).phrases;
    if !phrases.is_empty() {
        writeln!(out, "Unusual settings: {}.", phrases.join("; "))?;
    }
    writeln!(out)?;
    shelf.in_use().try_for_each(|it| write_entry(out, it))?;
    let (searches, chosen) = methods(shelf);
    write_method(out, searches[chosen])
}

/// The searches that the text can describe, and which of them it does.
pub(super) fn methods(shelf: &Shelf) -> (Vec<Search>, usize) {
    let searches = Search::all_best_for(shelf.settings().objective);
    let chosen = searches.iter().position(|it| it.algorithm == shelf.method);
    (searches, chosen.unwrap_or(0))
}

fn write_entry(out: &mut Vec<u8>, entry: Entry) -> io::Result<()> {
    let name = match placed_ends(entry).as_str() {
        "" => entry.name(),
        placed => format!("{}, with the {}", entry.name(), placed.to_lowercase()),
    };
    let reason = match (entry.attempt(), &entry.file.status) {
        (Some(Ok(solved)), _) => match &solved.solution {
            Solution::MissingEnd(missing) => missing.to_string(),
            Solution::Declined(reason) => reason.clone(),
            _ => return write_result(out, &name, &solved.maze, solved.rules, solved.route()),
        },
        (Some(Err(refusal)), _) => refusal.message.clone(),
        (None, Status::Stopped(reason)) => reason.clone(),
        (None, _) if entry.is_released() => {
            "Too many large mazes are open to list this route. Open it alone.".to_owned()
        }
        (None, _) => "Not solved yet.".to_owned(),
    };
    writeln!(out, "{name}\n{reason}\n")
}
