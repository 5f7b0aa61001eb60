//! The controls that every view is built from. `static/widgets.css` styles them.

mod button;
mod edits;
mod fields;
mod icons;
mod layout;
mod messages;
mod pages;
mod playback;
mod text_field;

pub(crate) use button::Button;
pub(crate) use edits::{bytes_lost, is_typed_over};
pub(crate) use fields::{Section, checkbox, choose, fold, select, select_unlabelled};
pub(crate) use icons::Icon;
pub(crate) use layout::{group, hint, line, paragraph, row, stack};
pub(crate) use messages::{Problem, errors, notes, progress, progress_until};
pub(crate) use pages::Pages;
pub(crate) use playback::Playback;
pub(crate) use text_field::TextField;
