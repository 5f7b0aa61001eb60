//! The reading of pictures, and its review. A reading that leaves nothing to ask goes straight on
//! to the view where the picture was opened.

mod batch;
mod command;
mod correction;
mod earlier;
mod overlay;
mod panel;
mod photo;
mod transcript;
mod view;

pub(crate) use view::ReviewView;
