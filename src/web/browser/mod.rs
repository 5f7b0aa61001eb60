//! The browser's services, each behind a few plain functions that do not throw.

mod arrival;
pub(crate) mod clipboard;
pub(crate) mod download;
pub(crate) mod files;
pub(crate) mod history;
pub(crate) mod offline;
mod page;
mod size_watch;
pub(crate) mod stage;
pub(crate) mod storage;
pub(crate) mod theme;
mod transport;

pub(crate) use page::{
    blur_focused, focus, fresh_seed, is_framed, keep_focus, listen, pass_focus, reveal,
    scroll_to_start, targets,
};
pub(crate) use size_watch::SizeWatch;
pub(crate) use transport::Browser;
