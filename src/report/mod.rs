//! Results as text and pictures that people hand in.

pub(crate) mod chart;
pub(crate) mod learning;
pub(crate) mod route;
pub(crate) mod transcript;
