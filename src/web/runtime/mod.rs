//! Work that takes time: jobs in a worker, and playback.
//!
//! Nothing here calls into a view. When a reply or a frame is due the view is woken, and asks its
//! [`Errand`]s and [`Player`]s again as it settles.

mod errand;
#[cfg(test)]
pub(crate) mod fake;
mod platform;
mod player;

pub(crate) use errand::{Errand, Standing};
pub(crate) use platform::{Clock, Event, Failure, Pending, Runtime, Thread, Transport};
pub(crate) use player::{PlaybackCommand, Player};
