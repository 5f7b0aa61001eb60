//! What a view shows, as named fields, and those fields as the text in links and in storage.
//! `docs/links.md` defines the format.

mod address;
mod fields;

pub(crate) use address::{Address, Query, Tab};
pub(crate) use fields::{Fields, Unreadable};
