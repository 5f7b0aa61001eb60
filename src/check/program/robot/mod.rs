//! The judge of the learning robot: it runs the program on several seeds, and judges its table.

mod curves;
mod evidence;
mod judge;
mod search;
#[cfg(test)]
mod tests;

pub(crate) use evidence::RobotEvidence;
pub(super) use judge::judge;
