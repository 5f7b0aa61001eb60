//! The whole view without a browser: its worker, clock and storage are fakes.

mod keeping;
mod row;
mod tab;
