//! The style sheet's colours and the user's preferences, for what is drawn on canvases.

use std::fmt;

use gloo::events::EventListener;
use gloo::utils::{document_element, window};
use web_sys::MediaQueryList;
use yew::Callback;

const RESTYLE: &str = "restyle";
const DARK: &str = "(prefers-color-scheme: dark)";

/// A colour, by the name of its CSS variable. The variable's value must be `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ink(pub(crate) &'static str);

impl Ink {
    pub(crate) const WALL: Self = Self("--wall");
    pub(crate) const FLOOR: Self = Self("--floor");
    pub(crate) const SEAM: Self = Self("--seam");
    pub(crate) const TEXT: Self = Self("--text");
    pub(crate) const MUTED: Self = Self("--muted");
    pub(crate) const ACCENT: Self = Self("--accent");
    pub(crate) const ON_ACCENT: Self = Self("--on-accent");
    pub(crate) const ON_BRIGHT: Self = Self("--on-bright");
    // The Okabe-Ito palette, which people with any common colour blindness can tell apart.
    pub(crate) const ORANGE: Self = Self("--orange");
    pub(crate) const SKY: Self = Self("--sky");
    pub(crate) const GREEN: Self = Self("--green");
    pub(crate) const VERMILION: Self = Self("--vermilion");
    pub(crate) const PURPLE: Self = Self("--purple");
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rgb(pub(crate) [u8; 3]);

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// Looks each ink up once. Make a new one when the theme changes.
#[derive(Default)]
pub(crate) struct Palette(Vec<(Ink, Rgb)>);

impl Palette {
    pub(crate) fn rgb(&mut self, ink: Ink) -> Rgb {
        if let Some(&(_, rgb)) = self.0.iter().find(|(known, _)| *known == ink) {
            return rgb;
        }
        let rgb = look_up(ink).unwrap_or_default();
        self.0.push((ink, rgb));
        rgb
    }

    #[cfg(test)]
    pub(crate) fn fixed(colours: &[(Ink, Rgb)]) -> Self {
        Self(colours.to_vec())
    }
}

fn look_up(ink: Ink) -> Option<Rgb> {
    let style = window().get_computed_style(&document_element()).ok()??;
    let value = style.get_property_value(ink.0).ok()?;
    let number = u32::from_str_radix(value.trim().strip_prefix('#')?, 16).ok()?;
    let [_, red, green, blue] = number.to_be_bytes();
    Some(Rgb([red, green, blue]))
}

fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok().flatten()
}

/// Calls `changed` when the system turns light or dark, and around printing, which is always light.
pub(crate) fn on_change(changed: Callback<()>) -> Vec<EventListener> {
    let on = |target: &web_sys::EventTarget, event: &'static str| {
        let changed = changed.clone();
        EventListener::new(target, event, move |_| changed.emit(()))
    };
    let mut listeners = vec![on(&window(), RESTYLE)];
    listeners.extend(media(DARK).map(|it| on(&it, "change")));
    listeners
}

/// Tells every canvas in one go, so that all are redrawn before a printer takes the page.
pub(crate) fn announce_change() {
    let _ = web_sys::Event::new(RESTYLE).map(|event| window().dispatch_event(&event));
}

pub(crate) fn is_dark() -> bool {
    media(DARK).is_some_and(|it| it.matches())
}

/// While this is on, the page has its light colours whatever the system prefers.
pub(crate) fn force_light(is_on: bool) {
    let _ = document_element().toggle_attribute_with_force("data-light", is_on);
}

pub(crate) fn prefers_reduced_motion() -> bool {
    media("(prefers-reduced-motion: reduce)").is_some_and(|it| it.matches())
}
