//! The settings as people type them, alike in the page and on the command line.

use strum::{IntoStaticStr, VariantArray};

use super::numbers::{count, number, shown};
use super::settings::{Explorer, Rate};
use super::setup::Setup;
use crate::words::grouped;

/// Its name is the one in world files and links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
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
    pub(crate) const ALL: &[Self] = Self::VARIANTS;

    /// Those that belong to the learner: not the seed, and not the world's own.
    pub(crate) const OF_LEARNER: [Self; 6] = [
        Self::Steps,
        Self::Rate,
        Self::Exploration,
        Self::Initial,
        Self::Replays,
        Self::EpisodeLimit,
    ];

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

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
