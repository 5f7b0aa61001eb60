//! The settings as people type them, alike in the page and on the command line.

use super::{Explorer, Rate, Setup};
use crate::words::grouped;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Steps,
    Seed,
    Discount,
    Slip,
    Rate,
    Exploration,
    Initial,
    Replays,
    EpisodeLimit,
}

impl Field {
    /// The field's value, in words that [`Field::read`] takes back.
    pub(crate) fn show(self, setup: &Setup) -> String {
        let settings = &setup.settings;
        match self {
            Self::Steps => grouped(settings.steps),
            Self::Seed => setup.seed.to_string(),
            Self::Discount => shown(setup.world.discount),
            Self::Slip => shown(setup.world.slip),
            Self::Rate => match settings.rate {
                Rate::Constant(rate) => shown(rate),
                Rate::Falling { scale, delay } => format!("{scale}/({delay}+n)"),
            },
            Self::Exploration => match settings.exploration {
                [first, last] if first == last => shown(first),
                [first, last] => format!("{} to {}", shown(first), shown(last)),
            },
            Self::Initial => shown(settings.initial),
            Self::Replays => settings.replays.to_string(),
            Self::EpisodeLimit => grouped(settings.episode_limit),
        }
    }

    /// `setup` with this field set from `text`, or what the field must be.
    pub(crate) fn read(self, setup: &Setup, text: &str) -> Result<Setup, &'static str> {
        let mut setup = setup.clone();
        let settings = &mut setup.settings;
        // Unreadable text becomes a value out of range, so that each field has one message.
        match self {
            Self::Steps => settings.steps = count(text),
            Self::Seed => {
                let refusal = "The seed must be a whole number from 0, of up to 19 digits.";
                setup.seed = text.trim().parse().map_err(|_| refusal)?;
            }
            Self::Discount => setup.world = setup.world.edited(|it| it.discount = number(text))?,
            Self::Slip => setup.world = setup.world.edited(|it| it.slip = number(text))?,
            Self::Rate => settings.rate = rate(text),
            Self::Exploration => {
                let ends = text.split_once("to").or(text.split_once(".."));
                let (first, last) = ends.unwrap_or((text, text));
                settings.exploration = [number(first), number(last)];
            }
            Self::Initial => settings.initial = number(text),
            Self::Replays => settings.replays = count(text),
            Self::EpisodeLimit => settings.episode_limit = count(text),
        }
        settings.checked()?;
        Ok(setup)
    }

    pub(crate) fn label(self, setup: &Setup) -> &'static str {
        match self {
            Self::Steps => "Steps",
            Self::Seed => "Seed",
            Self::Discount => "Discount γ",
            Self::Slip => "Slip to each side",
            Self::Rate => "Learning rate α",
            Self::Exploration => match setup.settings.explorer {
                Explorer::EpsilonGreedy => "Exploration ε",
                Explorer::Softmax => "Temperature",
            },
            Self::Initial => "Initial Q value",
            Self::Replays => "Replays a step",
            Self::EpisodeLimit => "Episode limit",
        }
    }
}

/// A decimal, with a point or a comma, or a fraction such as `1/3`. Anything else is NaN, which
/// no range contains.
pub(crate) fn number(text: &str) -> f64 {
    let decimal = |text: &str| {
        let text = text.trim().replace('−', "-");
        // "1,000" could be one or a thousand.
        let is_unclear = text.split_once(',').is_some_and(|(whole, part)| {
            part.len() == 3 && !whole.trim_start_matches(['-', '+', '0']).is_empty()
        });
        let value = text.replace(',', ".").parse::<f64>().ok();
        value.filter(|_| !is_unclear).unwrap_or(f64::NAN)
    };
    let value = match text.split_once('/') {
        Some((above, below)) => decimal(above) / decimal(below),
        None => decimal(text),
    };
    // Adding zero turns -0 into 0.
    if value.is_finite() {
        value + 0.0
    } else {
        f64::NAN
    }
}

/// The shortest text that [`number`] reads as `value`.
pub(super) fn shown(value: f64) -> String {
    if value == 1.0 / 3.0 {
        return "1/3".to_owned();
    }
    value.to_string()
}

/// A whole number such as `5000`, `5,000` or `1e8`. Anything else is `u32::MAX`.
fn count(text: &str) -> u32 {
    let groups = || text.trim().split([',', '_', ' ']);
    // In "5.000" the point may separate thousands, so it must not pass for 5.
    let is_clear = groups().skip(1).all(|group| group.len() == 3)
        && (!text.contains('.') || text.contains(['e', 'E']));
    match number(&groups().collect::<String>()) {
        value if is_clear && value >= 0.0 && value.fract() == 0.0 => value as u32,
        _ => u32::MAX,
    }
}

/// `0.1`, `1/n`, `5/(4+n)` or `5/(n+4)`.
fn rate(text: &str) -> Rate {
    let bare = text.replace([' ', '(', ')'], "");
    let falling = bare.split_once('/').and_then(|(scale, below)| {
        let delay = below.strip_suffix("+n").or(below.strip_prefix("n+"));
        let delay = delay.or((below == "n").then_some("0"))?;
        Some(Rate::Falling {
            scale: number(scale),
            delay: number(delay),
        })
    });
    falling.unwrap_or(Rate::Constant(number(text)))
}

/// The start of a user's `text`, in quotes, for a message.
pub(super) fn quoted(text: &str) -> String {
    let printable = |letter: char| if letter.is_control() { '?' } else { letter };
    let start: String = text.chars().take(20).map(printable).collect();
    let cut = if text.chars().count() > 20 { "…" } else { "" };
    format!("\"{start}{cut}\"")
}
