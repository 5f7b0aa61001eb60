//! Boards that zoom and pan together.

use std::cell::RefCell;
use std::rc::Rc;

use yew::Callback;

use super::camera::Camera;

/// The boards that are given clones of one yoke share their camera.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Yoke(Rc<RefCell<Vec<Callback<Camera>>>>);

impl Yoke {
    /// A board that joins is fitted, so the others are too.
    pub(super) fn join(&self, board: &Callback<Camera>) {
        self.pull(board, Camera::default());
        self.0.borrow_mut().push(board.clone());
    }

    pub(super) fn leave(&self, board: &Callback<Camera>) {
        self.0.borrow_mut().retain(|it| it != board);
    }

    /// Gives the other boards the camera of `board`.
    pub(super) fn pull(&self, board: &Callback<Camera>, camera: Camera) {
        let boards = self.0.borrow().clone();
        let others = boards.iter().filter(|&it| it != board);
        others.for_each(|it| it.emit(camera));
    }
}
