//! The browser app: a page, its annex and the web workers, each a wasm module of its own.
//!
//! Imports run one way: `picture` ← `worker` ← `runtime`, `saved` ← `browser`, `sandbox` ← `widgets` ← `board`
//! ← `views` ← `app`.

mod picture;
mod worker;

#[cfg(feature = "web")]
mod app;
#[cfg(feature = "web")]
mod board;
#[cfg(feature = "web")]
mod browser;
#[cfg(feature = "web")]
mod runtime;
#[cfg(feature = "web")]
mod sandbox;
#[cfg(feature = "web")]
mod saved;
#[cfg(feature = "web")]
mod views;
#[cfg(feature = "web")]
mod widgets;

#[cfg(feature = "web")]
pub use app::{run_annex, run_page};
pub use worker::{run_picture_worker, run_study_worker, run_worker};
