//! The parts of `learn` together, against published values and sums done by hand.

mod exact;
mod fields;
mod runs;
mod worlds;

pub(crate) use super::settings::Rate;
use super::{Run, Setup, World};

/// A world from settings and rows of cells as in a file, with `/` between rows.
pub(crate) fn sketch(settings: &str, rows: &str) -> World {
    let rows = rows.replace('/', "\n");
    read_world(&format!("maze-lab world 1\n{settings}\ncells\n{rows}")).unwrap()
}

fn read_world(text: &str) -> Result<World, String> {
    Setup::from_file(text).map(|setup| setup.world)
}

pub(crate) fn trained(setup: &Setup) -> Run {
    let mut run = Run::new(setup, setup.usual_cell());
    run.finish();
    run
}

#[track_caller]
pub(crate) fn near(actual: f64, expected: f64, tolerance: f64) {
    let is_near = (actual - expected).abs() <= tolerance;
    assert!(is_near, "{actual} is not within {tolerance} of {expected}");
}
