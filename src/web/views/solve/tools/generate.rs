//! The form for resizing a drawing and generating a maze.

use yew::prelude::*;

use super::super::SolveView;
use super::super::shelf::{File, Source};
use super::editor::MAX_SIDE;
use crate::grid::Grid;
use crate::maze::generate::Style;
use crate::web::browser::fresh_seed;
use crate::web::widgets::{Button, TextField, choose, row};
use crate::web::worker::solve::Recipe;
use crate::words::Choice;

const SIDES: std::ops::RangeInclusive<u32> = 2..=8192;

/// The fields as typed.
pub(super) struct Form {
    width: String,
    height: String,
    style: Style,
    /// Empty for a new seed each time.
    seed: String,
}

impl Default for Form {
    fn default() -> Self {
        Self {
            width: "31".to_owned(),
            height: "31".to_owned(),
            style: Style::default(),
            seed: String::new(),
        }
    }
}

impl Form {
    pub(super) fn show_size(&mut self, blocks: &Grid<u8>) {
        (self.width, self.height) = (blocks.width().to_string(), blocks.height().to_string());
    }

    fn size(&self) -> Option<(u32, u32)> {
        side(&self.width).zip(side(&self.height))
    }

    fn seed(&self) -> Result<Option<u64>, &'static str> {
        let typed = Some(self.seed.trim()).filter(|it| !it.is_empty());
        typed
            .map(str::parse)
            .transpose()
            .or(Err("A whole number from 0, or nothing."))
    }
}

fn side(typed: &str) -> Option<u32> {
    typed
        .trim()
        .parse()
        .ok()
        .filter(|side| SIDES.contains(side))
}

impl SolveView {
    fn generate(&mut self) {
        let form = &self.tools.form;
        if let (Some((width, height)), Ok(seed)) = (form.size(), form.seed()) {
            let (style, seed) = (form.style, seed.unwrap_or_else(fresh_seed));
            let name = format!("{}_{width}x{height}_seed{seed}", style.name());
            self.open(vec![File::new(
                name,
                Source::Generated(Recipe {
                    width,
                    height,
                    style,
                    seed,
                }),
            )]);
        }
    }

    pub(super) fn generate_form(&self) -> Html {
        let (handle, form) = (&self.handle, &self.tools.form);
        let problem = |typed: &str| side(typed).is_none().then_some("From 2 to 8,192.");
        let drawable = form.size().filter(|&(width, height)| {
            width.max(height) <= MAX_SIDE && self.tools.editor().is_some()
        });
        let resize = handle.act(move |view| {
            drawable
                .into_iter()
                .for_each(|(width, height)| view.edit(|it| it.resize(width, height)))
        });
        let is_valid = form.size().is_some() && form.seed().is_ok();
        html! {
            <>
                <div class="pair">
                    <TextField label="Width" keyboard="numeric" value={form.width.clone()} problem={problem(&form.width)}
                        on_input={handle.on(|view, typed| view.tools.form.width = typed)} />
                    <TextField label="Height" keyboard="numeric" value={form.height.clone()} problem={problem(&form.height)}
                        on_input={handle.on(|view, typed| view.tools.form.height = typed)} />
                    {choose("Style", form.style, handle.on(|view, style| view.tools.form.style = style))}
                    <TextField label="Seed" keyboard="numeric" placeholder="Any" value={form.seed.clone()}
                        problem={form.seed().err()} on_enter={handle.act(Self::generate)}
                        on_input={handle.on(|view, typed| view.tools.form.seed = typed)} />
                </div>
                {row(vec![
                    Button::new("Generate").primary().enabled(is_valid).click(handle.act(Self::generate)),
                    Button::new("Resize this maze").enabled(drawable.is_some()).click(resize),
                ])}
            </>
        }
    }
}
