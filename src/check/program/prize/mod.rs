//! The judge of the prize game, for a program and for a transcript.
//!
//! Both become a `Play`, a list of keys with the boards that followed, and one referee follows it.

mod boards;
mod entrance;
mod evidence;
mod fault;
mod judge;
mod mismatch;
mod openings;
mod placing;
mod play;
mod questions;
mod referee;
mod rows;
mod screen;
mod script;
mod tally;
mod transcript;
mod win;

pub(crate) use evidence::{PrizeEvidence, WrongTurn};
pub(super) use judge::judge;
pub(crate) use transcript::{is_transcript, judge_transcript};
