//! Why this route: the equally good ones, and the best way to any cell.

use yew::prelude::*;

use super::super::request::Request;
use super::super::scene::Pane;
use super::super::shelf::Shelf;
use super::status::{findings, status};
use super::tool::Tool;
use crate::grid::Pos;
use crate::maze::Cell;
use crate::solve::Search;
use crate::web::board::{Mark, Tint, Touch};
use crate::web::browser::theme::Ink;
use crate::web::runtime::Errand;
use crate::web::views::Handle;
use crate::web::widgets::hint;
use crate::web::worker::study::{self, Explained};
use crate::words::counted;

pub(super) struct Why {
    handle: Handle<Self>,
    errand: Errand<study::Why>,
    pointed_block: Option<Pos>,
}

impl Why {
    fn describe_pointed(&self, shelf: &Shelf) -> Option<String> {
        let maze = &shelf.shown()?.solved.maze;
        let pos = maze.position_of(self.pointed_block?);
        let Cell::Passage(coins) = maze.cell(pos) else {
            return Some(format!("{pos} is a wall."));
        };
        let way = findings(&self.errand).map(|it| it.explanation.way_to(pos));
        let (coins, way) = (counted(coins, "coin"), way.unwrap_or_default());
        Some(format!("{pos} holds {coins}. {way}"))
    }
}

impl Tool for Why {
    fn new(handle: Handle<Self>, _: Callback<Request>) -> Self {
        Self {
            errand: Errand::new(handle.runtime()),
            handle,
            pointed_block: None,
        }
    }

    fn name(&self) -> &'static str {
        "why"
    }

    fn title(&self) -> Option<&'static str> {
        Some("Why this route")
    }

    fn settle(&mut self, shelf: &Shelf) {
        self.errand.want(shelf.settled().map(|shown| study::Why {
            puzzle: shown.puzzle(),
            objective: shown.solved.objective,
        }));
    }

    fn panel(&self, shelf: &Shelf) -> Html {
        html! {
            <>
                {status(&self.errand, &self.handle, |it| &mut it.errand)}
                if let Some(Explained { explanation, .. }) = findings(&self.errand) {
                    <p role="status" data-testid="ties"><b>{explanation.sentence()}</b></p>
                    if let Some(legend) = explanation.legend() { <p><span class="swatch ties" />{legend}</p> }
                }
                {hint(Search::best_for(shelf.settings().objective).method().idea)}
            </>
        }
    }

    fn panes(&self, _: &Shelf, mut pane: Pane) -> Vec<Pane> {
        let tint = |it: &Explained| Tint {
            mask: it.shading.clone(),
            ink: Ink::ORANGE,
            opacity: 0.4,
        };
        pane.scene.tints.extend(findings(&self.errand).map(tint));
        let maze = &pane.scene.ground.maze;
        let frame = |block| Mark::frame(maze.block_of(maze.position_of(block)), Ink::VERMILION);
        pane.scene.over.extend(self.pointed_block.map(frame));
        pane.picking = true;
        vec![pane]
    }

    fn dock(&self, shelf: &Shelf) -> Option<Html> {
        let hint = "Point at a cell, or tap it, for the best way there from the start.";
        let text = self.describe_pointed(shelf).unwrap_or(hint.to_owned());
        Some(html! { <p role="status" data-testid="cell-info">{text}</p> })
    }

    fn touch(&mut self, touch: Touch) {
        match touch {
            Touch::Hover(block) => self.pointed_block = block,
            Touch::Tap(block) => self.pointed_block = Some(block),
            _ => {}
        }
    }

    fn leave(&mut self) {
        self.errand.rest();
    }

    fn note_other_maze(&mut self) -> bool {
        self.pointed_block = None;
        true
    }

    fn tells_answer(&self) -> bool {
        true
    }

    fn acts_on_board(&self) -> bool {
        true
    }
}
