//! The judge of the learning robot: it runs the program on several seeds, and judges its table.

mod curves;
mod evidence;
mod judge;
mod search;

pub(crate) use evidence::RobotEvidence;
pub(super) use judge::judge;
