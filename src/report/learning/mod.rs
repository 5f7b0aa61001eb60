//! What a robot has learned, in sentences and as files to hand in.

mod files;
mod sentences;
#[cfg(test)]
mod tests;

pub(crate) use files::{hand_in, history_csv, settings_line, survey_csv, survey_text, world_name};
pub(crate) use sentences::{story, survey, too_short, tries, update};

pub(crate) use crate::learn::figures::{brief, cell_numbers, fixed, hop_numbers, percent, q_name};
pub(crate) use crate::learn::sentences::{expected_score, mistakes, path_outcome, worth};
