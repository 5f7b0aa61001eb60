//! Reading a roster or a sheet of answers: first as a table, then by the role of each column.

mod cell;
mod columns;
mod entries;
mod evidence;
mod guess;
mod heading;
mod labels;
mod layout;
mod separator;
mod table;

pub(super) use cell::is_list;
pub(crate) use cell::{Given, Place};
pub(super) use entries::Entry;
pub(super) use evidence::weigh;
pub(super) use guess::guess;
pub(super) use labels::{labels, labels_note};
pub(crate) use layout::{Layout, Role, letter};
pub(super) use separator::is_answer;
pub(crate) use table::Table;
