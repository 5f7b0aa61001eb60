//! Finds the sums and routes in what a program printed.
//!
//! A number counts only if the words beside it call it coins or a result, or if it stands alone.
//! Two results for one maze are refused, since either could be the one that was meant.

mod claim;
mod marked;
mod pieces;
mod read;
mod routes;
mod scan;
mod sums;

pub(super) use claim::{Claim, Said, Subject};
pub(super) use read::{is_label, read_printout};
