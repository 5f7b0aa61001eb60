//! The open mazes on paper: a worksheet for each and then, on pages of their own, the keys.

use super::panels::result::sum;
use super::scene::{Pane, unsolved};
use super::shelf::{Shelf, Shown};
use crate::web::board::{Scene, for_paper};
use crate::words::{Choice, counted};

/// A longer row prints only the maze on show.
const MAX_MAZES: usize = 12;

/// As HTML, which `static/paper.css` lays out. There are no keys while the answer is hidden.
pub(super) fn paper(shelf: &Shelf) -> String {
    let mut mazes: Vec<Shown> = shelf.in_use().filter_map(Shown::of).collect();
    let is_drawing = |it: &Shown| !shelf.is_in_row(it.spot.file);
    if mazes.len() > MAX_MAZES || mazes.iter().any(is_drawing) {
        mazes = Vec::from_iter(shelf.shown());
    }
    let keys = mazes.iter().filter(|_| !shelf.hides_answers).map(key);
    mazes.iter().map(worksheet).chain(keys).collect()
}

fn worksheet(shown: &Shown) -> String {
    let coins = if shown.solved.has_coins {
        "<u>Coins</u>"
    } else {
        ""
    };
    let blanks = format!("<p><u>Moves</u>{coins}</p><p><u>Name</u></p>");
    page("", shown, &unsolved(&shown.solved), &blanks)
}

fn key(shown: &Shown) -> String {
    let solved = &shown.solved;
    let answer = solved.route().map(|route| {
        let (mut totals, mut terms) = (counted(route.moves(), "move"), String::new());
        if solved.has_coins {
            totals += &format!(", {}", counted(route.coins(), "coin"));
            terms = sum(&solved.maze, route);
        }
        format!("<h2>{totals}</h2><p>{terms}</p>")
    });
    let answer = answer.as_deref().unwrap_or("<h2>No route</h2>");
    page("Key: ", shown, &Pane::solved(shown).scene, answer)
}

fn page(kind: &str, Shown { name, solved, .. }: &Shown, scene: &Scene, foot: &str) -> String {
    let name = name.replace('&', "&amp;").replace('<', "&lt;");
    let (aim, rules) = (solved.objective.label(), solved.rules);
    let coins = if solved.has_coins {
        " A digit is the coins in its cell."
    } else {
        ""
    };
    let picture = for_paper(scene);
    let picture = picture
        .as_deref()
        .unwrap_or("<p>This maze is too large to print. Save it as PNG.</p>");
    format!(
        "<article><h1>{kind}{name}</h1><p>Find the best route from S to G. {aim}. Moves go in \
         {rules}.{coins}</p>{picture}{foot}</article>"
    )
}
