//! Results as text and pictures that people hand in.

pub(crate) mod route;
