//! A route cut into short stretches, so that those off screen can be skipped.

use serde::{Deserialize, Serialize};

use crate::grid::{Direction, Pos};
use crate::maze::{Layout, Maze};
use crate::solve::Route;

const STRETCH_STEPS: usize = 256;

/// A route in blocks.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Trail {
    #[serde(with = "serde_bytes")]
    steps: Vec<u8>,
    stretches: Vec<Stretch>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Stretch {
    start: Pos,
    least: Pos,
    most: Pos,
}

impl Trail {
    pub(crate) fn new(maze: &Maze, route: &Route) -> Self {
        let ways = route.directions().map(|way| way as u8);
        let steps: Vec<u8> = match maze.layout() {
            Layout::Blocks => ways.collect(),
            Layout::Rooms => ways.flat_map(|way| [way, way]).collect(),
        };
        let mut end = maze.block_of(route.positions().next().unwrap_or_default());
        let measure = |steps| {
            let (start, mut least, mut most) = (end, end, end);
            for pos in walk(start, steps) {
                least = Pos::new(least.x.min(pos.x), least.y.min(pos.y));
                most = Pos::new(most.x.max(pos.x), most.y.max(pos.y));
                end = pos;
            }
            Stretch { start, least, most }
        };
        let stretches = steps.chunks(STRETCH_STEPS).map(measure).collect();
        Self { steps, stretches }
    }

    pub(crate) fn len(&self) -> usize {
        self.steps.len()
    }

    /// The blocks of each stretch that may touch the rectangle from `least` to `most`.
    pub(crate) fn near(
        &self,
        least: Pos,
        most: Pos,
    ) -> impl Iterator<Item = impl Iterator<Item = Pos>> {
        let touches = move |it: &Stretch| {
            it.least.x <= most.x
                && it.least.y <= most.y
                && it.most.x >= least.x
                && it.most.y >= least.y
        };
        let stretches = self.stretches.iter().zip(self.steps.chunks(STRETCH_STEPS));
        stretches
            .filter(move |(stretch, _)| touches(stretch))
            .map(|(stretch, steps)| walk(stretch.start, steps))
    }
}

fn walk(start: Pos, steps: &[u8]) -> impl Iterator<Item = Pos> {
    let later = steps.iter().scan(start, |pos, &step| {
        *pos = pos.toward(Direction::ALL[usize::from(step & 7)]);
        Some(*pos)
    });
    std::iter::once(start).chain(later)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Rules;

    #[test]
    fn only_stretches_near_the_view_are_walked() {
        let maze = Maze::sketch(&format!("S{}G", "0".repeat(2000)));
        let route = crate::solve(&maze, Rules::default()).unwrap().unwrap();
        let trail = Trail::new(&maze, &route);
        let near = trail.near(Pos::new(600, 0), Pos::new(700, 0));
        let columns: Vec<u32> = near.flatten().map(|pos| pos.x).collect();
        assert_eq!(columns, (512..=768).collect::<Vec<_>>());
    }
}
