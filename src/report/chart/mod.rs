//! Curves over the steps of a run, drawn on any plotters backend.

mod curves;
mod draw;
mod pen;
#[cfg(test)]
mod tests;

pub(crate) use curves::{COLUMNS, Chart, Curve, Measure};
pub(crate) use pen::Look;
