//! The one board that every view draws on.
//!
//! A view describes what to show as a [`Scene`]. Walls and tints become cached tiles, and all
//! else becomes [`Mark`]s for the blocks in view, so a frame costs the same at any maze size.

mod axes;
mod camera;
mod component;
mod events;
mod export;
mod figures;
mod gestures;
mod painter;
mod scene;
mod tiles;
mod yoke;

pub(crate) use component::Board;
pub(crate) use export::{for_paper, save_png, save_svg};
pub(crate) use gestures::{Drag, Touch, arrow};
pub(crate) use scene::{
    Backdrop, Badge, Ground, Mark, Point, Scene, Shape, Sight, Tint, centre, square,
};
pub(crate) use yoke::Yoke;
