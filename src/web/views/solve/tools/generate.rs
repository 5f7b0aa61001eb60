//! The form for resizing a drawing and generating a maze.

use yew::prelude::*;

use super::super::shelf::{File, Source};
use super::editor::MAX_SIDE;
use crate::maze::generate::Style;
use crate::web::browser::fresh_seed;
use crate::web::widgets::{Button, TextField, choose, row};
use crate::web::worker::solve::Recipe;
use crate::words::Choice;

const SIDES: std::ops::RangeInclusive<u32> = 2..=8192;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Size {
    pub(super) width: u32,
    pub(super) height: u32,
}

/// The fields as typed.
#[derive(Clone, PartialEq)]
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
    pub(super) fn show_size(&mut self, Size { width, height }: Size) {
        (self.width, self.height) = (width.to_string(), height.to_string());
    }

    fn size(&self) -> Option<Size> {
        Some(Size {
            width: side(&self.width)?,
            height: side(&self.height)?,
        })
    }

    fn seed(&self) -> Result<Option<u64>, &'static str> {
        let typed = Some(self.seed.trim()).filter(|it| !it.is_empty());
        typed
            .map(str::parse)
            .transpose()
            .or(Err("A whole number from 0, or nothing."))
    }

    fn file(&self) -> Option<File> {
        let (Size { width, height }, style) = (self.size()?, self.style);
        let seed = self.seed().ok()?.unwrap_or_else(fresh_seed);
        let name = format!("{}_{width}x{height}_seed{seed}", style.name());
        let recipe = Recipe {
            width,
            height,
            style,
            seed,
        };
        Some(File::new(name, Source::Generated(recipe)))
    }
}

fn side(typed: &str) -> Option<u32> {
    typed
        .trim()
        .parse()
        .ok()
        .filter(|side| SIDES.contains(side))
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) form: Form,
    pub(super) can_resize: bool,
    pub(super) on_change: Callback<Form>,
    pub(super) on_generate: Callback<File>,
    pub(super) on_resize: Callback<Size>,
}

#[component]
pub(super) fn GenerateForm(props: &Props) -> Html {
    fn edit<T: 'static>(props: &Props, field: fn(&mut Form) -> &mut T) -> Callback<T> {
        let form = props.form.clone();
        props.on_change.reform(move |value| {
            let mut form = form.clone();
            *field(&mut form) = value;
            form
        })
    }
    let (form, filled) = (&props.form, props.form.clone());
    let problem = |typed: &str| side(typed).is_none().then_some("From 2 to 8,192.");
    let is_drawable = |it: &Size| props.can_resize && it.width.max(it.height) <= MAX_SIDE;
    let drawable = form.size().filter(is_drawable);
    let resize = props.on_resize.filter_reform(move |()| drawable);
    let generate = props.on_generate.filter_reform(move |()| filled.file());
    let generate = Callback::from(move |()| _ = generate.emit(()));
    let is_valid = form.size().is_some() && form.seed().is_ok();
    html! {
        <>
            <div class="pair">
                <TextField label="Width" keyboard="numeric" value={form.width.clone()} problem={problem(&form.width)}
                    on_input={edit(props, |it| &mut it.width)} />
                <TextField label="Height" keyboard="numeric" value={form.height.clone()} problem={problem(&form.height)}
                    on_input={edit(props, |it| &mut it.height)} />
                {choose("Style", form.style, edit(props, |it| &mut it.style))}
                <TextField label="Seed" keyboard="numeric" placeholder="Any" value={form.seed.clone()}
                    problem={form.seed().err()} on_enter={&generate} on_input={edit(props, |it| &mut it.seed)} />
            </div>
            {row(vec![
                Button::new("Generate").primary().enabled(is_valid).click(generate),
                Button::new("Resize this maze").enabled(drawable.is_some()).click((move |()| _ = resize.emit(())).into()),
            ])}
        </>
    }
}
