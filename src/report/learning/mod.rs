//! What a robot has learned, in sentences and as files to hand in.

mod files;
mod numbers;
mod sentences;
#[cfg(test)]
mod tests;

pub(crate) use files::{hand_in, history_csv, settings_line, survey_csv, survey_text, world_name};
pub(crate) use numbers::{brief, cell_numbers, fixed, hop_numbers, percent, q_name};
pub(crate) use sentences::{
    expected_score, mistakes, path_outcome, rearrangement, story, survey, too_short, tries, update,
    worth,
};
