//! What there is to draw of a robot program.

use crate::check::table::JudgedTable;
use crate::learn::{Solution, World};

/// Points of a curve, as (step, value).
pub(crate) type Points = Vec<(f64, f64)>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RobotEvidence {
    /// With the discount and endings that the program seems to use.
    pub(crate) world: World,
    pub(crate) exact: Solution,
    /// Empty if there is none.
    pub(crate) path: Vec<usize>,
    /// `None` if the program shows no more than a path and curves.
    pub(crate) table: Option<JudgedTable>,
    /// The table as text that Learn reads.
    pub(crate) numbers: String,
    /// The four values of cell 9, by action. All are empty if it plots none.
    pub(crate) curves: [Points; 4],
}
