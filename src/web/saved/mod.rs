//! What a view shows, as named fields, and those fields in links and in storage.
//! `docs/links.md` defines the format.

mod address;
mod fields;
mod keeper;
mod recent;
mod storage;

pub(crate) use address::{Address, Query, Tab};
pub(crate) use fields::{Fields, Unreadable};
pub(crate) use keeper::{Keeper, Origin, STORAGE_REFUSED, Work};
pub(crate) use recent::Label;
pub(crate) use storage::{Area, FORGOTTEN, Storage};
