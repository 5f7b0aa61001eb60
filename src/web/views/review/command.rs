//! What the controls and keys can ask of the review.

use super::overlay::Layers;
use super::transcript::Edit;

#[derive(Clone, Copy)]
pub(super) enum Command {
    Show(usize),
    SetLayers(Layers),
    /// Starts, or stops, waiting for a box.
    ToggleBox,
    DropBox,
    Edit(Edit),
    Undo,
    Step(isize),
    Retry,
    HandOver,
    /// Brings back the review that this one interrupted.
    Resume,
}
