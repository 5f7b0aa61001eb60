//! What the two engines share.

use super::planes::Flood;
use crate::solve::tuned::strips::run;

// The rule sets as const parameters, so that each has loops of its own.
pub(super) const STRAIGHT: u8 = 0;
pub(super) const CUT: u8 = 1;
pub(super) const NO_SQUEEZE: u8 = 2;
pub(super) const NEVER: u8 = 3;

/// A way of moving the front.
pub(super) trait Engine {
    /// Does a short spell of work. Returns roughly how many cells that reached, or `None` if the
    /// front has died out.
    ///
    /// Browsers swap in optimised code only between calls, so one call must not do it all.
    fn advance(&mut self, flood: &mut Flood) -> Option<u32>;
}

/// The cells that diagonal moves reach, given those that they would reach by way of an open cell
/// on one side, on the other side, and regardless.
pub(super) fn diagonal<const RULE: u8>(by_one: u32, by_other: u32, regardless: u32) -> u32 {
    match RULE {
        CUT => regardless,
        NO_SQUEEZE => by_one | by_other,
        NEVER => by_one & by_other,
        _ => 0,
    }
}

/// `N` words of the `open` plane from `first`, or nothing where the rules have no use for them.
pub(super) fn sides<const RULE: u8, const N: usize>(open: &[u32], first: usize) -> &[u32; N] {
    match RULE {
        NO_SQUEEZE | NEVER => run(open, first),
        _ => &[0; N],
    }
}
