//! Why this route: the equally short ones, and the best way to any cell.

use yew::prelude::*;

use super::super::SolveView;
use super::super::scene::Pane;
use crate::maze::Cell;
use crate::solve::Search;
use crate::web::board::{Mark, Tint};
use crate::web::browser::theme::Ink;
use crate::web::widgets::hint;
use crate::web::worker::study::Findings;
use crate::words::counted;

impl SolveView {
    pub(super) fn why_panel(&self) -> Html {
        let objective = self.shelf.settings().objective;
        html! {
            <>
                {self.inquiry_status()}
                if let Some(Findings::Why(explanation, _)) = self.tools.findings() {
                    <p role="status" data-testid="ties"><b>{explanation.sentence()}</b></p>
                    if let Some(legend) = explanation.legend() {
                        <p><span class="swatch ties" />{legend}</p>
                    }
                }
                {hint(Search::best_for(objective).method().idea)}
            </>
        }
    }

    pub(in super::super) fn overlay_why(&self, pane: &mut Pane) {
        if let Some(Findings::Why(_, mask)) = self.tools.findings() {
            pane.scene.tints.push(Tint {
                mask: mask.clone(),
                ink: Ink::ORANGE,
                opacity: 0.45,
            });
        }
        let maze = &pane.scene.ground.maze;
        let block = self
            .pointed_block
            .map(|block| maze.block_of(maze.position_of(block)));
        pane.scene
            .over
            .extend(block.map(|block| Mark::frame(block, Ink::VERMILION)));
    }

    pub(in super::super) fn why_dock(&self) -> Html {
        let hint =
            || "Point at a cell, or tap it, for the best way there from the start.".to_owned();
        html! { <p role="status" data-testid="cell-info">{self.describe_pointed().unwrap_or_else(hint)}</p> }
    }

    fn describe_pointed(&self) -> Option<String> {
        let maze = self.shown_maze()?;
        let pos = maze.position_of(self.pointed_block?);
        let Cell::Passage(coins) = maze.cell(pos) else {
            return Some(format!("{pos} is a wall."));
        };
        let way = match self.tools.findings() {
            Some(Findings::Why(explanation, _)) => explanation.way_to(pos),
            _ => String::new(),
        };
        Some(format!("{pos} holds {}. {way}", counted(coins, "coin")))
    }
}
