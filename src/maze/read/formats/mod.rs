//! The third layer: lines to a maze. To add a format, write its file and give it a line here.

mod alphabets;
mod draft;
pub(super) mod grid;
mod rooms;
pub(super) mod rows;
pub(super) mod spec;

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::maze::rules::Rules;
use spec::Spec;

macro_rules! formats {
    ($($variant:ident $label:literal = $spec:path $(, mod $file:ident)?;)*) => {
        $($(mod $file;)?)*

        /// A way of writing a maze down.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[derive(EnumMessage, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Format {
            $(#[doc = concat!($label, ".")] #[strum(message = $label)] $variant,)*
        }

        impl Format {
            /// The rules that mazes in this format are usually solved under.
            pub fn rules(self) -> Rules {
                // Not through `spec`, which would link every format's parser into the page.
                match self {
                    $(Self::$variant => $spec.rules,)*
                }
            }

            pub(super) fn spec(self) -> &'static Spec {
                match self {
                    $(Self::$variant => &$spec,)*
                }
            }
        }
    };
}

formats! {
    Coin "Coin maze" = alphabets::COIN;
    Prize "Prize board" = alphabets::PRIZE;
    Hash "# maze" = alphabets::HASH;
    Pacman "Pacman layout" = alphabets::PACMAN;
    Matrix "0/1 matrix" = alphabets::MATRIX;
    Lines "Line-drawn maze" = drawn::SPEC, mod drawn;
    MovingAi "Moving AI map" = moving_ai::SPEC, mod moving_ai;
    FrozenLake "FrozenLake map" = alphabets::FROZEN_LAKE;
    Custom "Other symbols" = alphabets::CUSTOM;
    Pyamaze "pyamaze CSV" = pyamaze::SPEC, mod pyamaze;
    Hex "Hex wall codes" = hex::SPEC, mod hex;
}
