//! Each student's own mazes. They are a stored format: a teacher keeps only the secret, so nothing
//! in this folder may change what it makes. That is why it has its own carving and its own search,
//! and knows nothing of the list of mistakes. The tests hold it against that list.

mod build;
mod probe;
mod recipe;
mod search;

pub(crate) use recipe::{Recipe, TELLING_SIDE, USUAL_SIZES};
