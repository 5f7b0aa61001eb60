//! A teacher's side: each student's own mazes, and a class's marks.

mod anonymous;
mod export;
mod hand_ins;
mod kit;
mod marking;
mod marks;
mod mazes;
mod mistakes;
mod notes;
mod own;
mod register;
mod roster;
mod sheet;
mod student;
#[cfg(test)]
mod tests;

pub(crate) use anonymous::anonymous;
pub(crate) use export::{Dialect, to_csv};
pub(crate) use hand_ins::{HandIn, Handed, hand_ins, tested_file};
pub(crate) use kit::{KitFile, kit};
pub(crate) use marking::mark;
pub(crate) use marks::{Judged, Mark, Marks};
pub(crate) use mazes::Mazes;
pub(crate) use mistakes::explain;
pub(crate) use own::{Recipe, USUAL_SIZES};
pub(crate) use roster::Roster;
pub(crate) use sheet::{Given, Layout, Place, Role, letter};
pub(crate) use student::spellings_of;
