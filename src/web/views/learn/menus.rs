//! The choices that only the page offers.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// What the board writes in each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Layer {
    #[strum(serialize = "q", message = "Q values")]
    QValues,
    #[strum(serialize = "values", message = "State values")]
    StateValues,
    #[strum(message = "Visits")]
    Visits,
    #[strum(message = "Error")]
    Error,
    #[strum(message = "Exact Q values")]
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Pace {
    #[strum(message = "The whole run in 4 seconds")]
    Whole,
    #[strum(message = "50 steps a second")]
    Brisk,
    #[strum(message = "1 step a second")]
    Slow,
}
