//! Parsers for flags that several subcommands share.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::words::Choice;

/// Parses a flag whose values are the names of a [`Choice`].
pub(super) fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|option| option.name()))
        .try_map(|name| T::named(&name).ok_or("unknown name"))
}
