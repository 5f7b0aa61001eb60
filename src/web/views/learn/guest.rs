//! Learn's board for another view, with what someone else's learner found.

use super::figures::{Figures, route};
use super::menus::Layer;
use super::scene::{ground, scene};
use crate::learn::{Solution, Values, Verdict, World};
use crate::web::board::{Mark, Scene, centre};
use crate::web::browser::theme::Ink;

/// The world with a table and its route, or with only `path`.
pub(crate) fn table_scene(
    world: &World,
    table: Option<(&[Values], &Solution, &Verdict)>,
    path: &[usize],
) -> Scene {
    let figures = table.map(|(table, exact, verdict)| Figures {
        route: route(verdict),
        ..Figures::new(table, &exact.table, &verdict.policy)
    });
    let mut scene = scene(world, ground(world), figures.as_ref(), Layer::QValues, None);
    if table.is_none() && !path.is_empty() {
        let points = path.iter().map(|&cell| centre(world.pos(cell))).collect();
        let line = Mark::line(points, 0.24, Ink("--route-wash"));
        scene.under.push(line);
    }
    scene
}
