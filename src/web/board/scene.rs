//! What a board shows. Lengths are in blocks, with `(0, 0)` at the maze's top left corner.

use std::rc::Rc;

use web_sys::CanvasRenderingContext2d;

use crate::grid::{Grid, Pos};
use crate::maze::{Layout, Maze, WALL};
use crate::web::browser::theme::{Ink, Palette};
use crate::web::picture::{Mask, Overview, Trail};

pub(crate) type Point = (f64, f64);

pub(crate) fn centre(block: Pos) -> Point {
    (f64::from(block.x) + 0.5, f64::from(block.y) + 0.5)
}

/// The layers of a board, from the bottom up.
#[derive(Clone)]
pub(crate) struct Scene {
    pub(crate) ground: Ground,
    pub(crate) backdrop: Option<Backdrop>,
    pub(crate) tints: Vec<Tint>,
    /// Marks beneath the route and the digits.
    pub(crate) under: Vec<Mark>,
    pub(crate) trail: Option<Rc<Trail>>,
    /// Whether to show the maze's coins, once blocks are large enough to read.
    pub(crate) digits: bool,
    /// Numbers for the middle of large blocks, which move the coins to a corner.
    pub(crate) labels: Option<Rc<dyn Fn(Pos) -> Option<Label>>>,
    /// Whether to show the maze's start and goals.
    pub(crate) ends: bool,
    /// Whether to number the columns and rows. Pictures that are saved never do.
    pub(crate) axes: bool,
    pub(crate) over: Vec<Mark>,
    /// Drawn while some of the text in `over` is too small to read, and no larger than it must be.
    pub(crate) coarse: Vec<Mark>,
    pub(crate) badges: Vec<Badge>,
}

impl Scene {
    /// Only walls and floor.
    pub(crate) fn new(ground: Ground) -> Self {
        Self {
            axes: ground.maze.blocks().values().len() > 1,
            ground,
            backdrop: None,
            tints: Vec::new(),
            under: Vec::new(),
            trail: None,
            digits: false,
            labels: None,
            ends: false,
            over: Vec::new(),
            coarse: Vec::new(),
            badges: Vec::new(),
        }
    }

    /// Only a backdrop.
    pub(crate) fn over(backdrop: Backdrop) -> Self {
        let unseen = Maze::new(Grid::filled(1, 1, 0), Layout::Blocks).expect("one cell is enough");
        Self {
            backdrop: Some(backdrop),
            ..Self::new(Ground::new(Rc::new(unseen)))
        }
    }

    pub(super) fn size(&self) -> Point {
        let blocks = self.ground.maze.blocks();
        let of_maze = (blocks.width().into(), blocks.height().into());
        self.backdrop.as_ref().map_or(of_maze, |it| it.size)
    }

    /// Whether the two have the very same walls, tints and route, which is quick to tell.
    pub(super) fn shares_tiles_with(&self, other: &Self) -> bool {
        let trail = |scene: &Self| scene.trail.as_ref().map(Rc::as_ptr);
        Rc::ptr_eq(&self.ground.walls, &other.ground.walls)
            && self.tints == other.tints
            && trail(self) == trail(other)
    }
}

impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        let labels = |it: &Self| it.labels.as_ref().map(|it| Rc::as_ptr(it).cast::<()>());
        self.shares_tiles_with(other)
            && labels(self) == labels(other)
            && Rc::ptr_eq(&self.ground.maze, &other.ground.maze)
            && (self.digits, self.ends) == (other.digits, other.ends)
            && (&self.under, &self.over, &self.badges) == (&other.under, &other.over, &other.badges)
    }
}

/// A number for a position, and smaller text to stand above it.
pub(crate) type Label = [String; 2];

/// Something that paints itself in place of walls and floor, such as a picture.
#[derive(Clone)]
pub(crate) struct Backdrop {
    pub(crate) size: Point,
    pub(crate) paint: Rc<Paint>,
}

/// Its context measures in the board's blocks.
type Paint = dyn Fn(&CanvasRenderingContext2d, Sight, &mut Palette);

/// The part of a board that is in view.
#[derive(Clone, Copy)]
pub(crate) struct Sight {
    pub(crate) first: Point,
    pub(crate) last: Point,
    /// CSS pixels a block.
    pub(crate) scale: f64,
}

/// A maze with the overview of its walls. Keep it between frames: a new one redraws every tile.
#[derive(Clone, Debug)]
pub(crate) struct Ground {
    pub(crate) maze: Rc<Maze>,
    pub(crate) walls: Rc<Overview>,
}

impl Ground {
    /// For small mazes. The worker prepares the overview of one that may be large.
    pub(crate) fn new(maze: Rc<Maze>) -> Self {
        let walls = Rc::new(Overview::of(maze.blocks(), WALL));
        Self { maze, walls }
    }
}

/// A colour over a set of blocks.
#[derive(Clone)]
pub(crate) struct Tint {
    pub(crate) mask: Rc<Mask>,
    pub(crate) ink: Ink,
    pub(crate) opacity: f64,
}

impl PartialEq for Tint {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.mask, &other.mask)
            && (self.ink, self.opacity) == (other.ink, other.opacity)
    }
}

/// A figure that scales with the board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    /// Rounded, and never thinner on screen than a hairline that can be followed.
    Line {
        points: Vec<Point>,
        width: f64,
        dashed: bool,
        ink: Ink,
    },
    Area {
        corners: Vec<Point>,
        opacity: f64,
        ink: Ink,
    },
    Disc {
        at: Point,
        radius: f64,
        ink: Ink,
    },
    /// Centred on `at`, and left out while too small to read.
    Text {
        at: Point,
        text: String,
        size: f64,
        bold: bool,
        ink: Ink,
    },
}

impl Mark {
    pub(crate) fn line(points: Vec<Point>, width: f64, ink: Ink) -> Self {
        Self::Line {
            points,
            width,
            dashed: false,
            ink,
        }
    }

    pub(crate) fn ring((x, y): Point, radius: f64, ink: Ink) -> Self {
        // The cosine and sine of a 32nd of a turn.
        let turned = |&(dx, dy): &Point| {
            Some((
                dx * 0.980_785 - dy * 0.195_09,
                dx * 0.195_09 + dy * 0.980_785,
            ))
        };
        let spokes = std::iter::successors(Some((radius, 0.0)), turned).take(33);
        Self::line(
            spokes.map(|(dx, dy)| (x + dx, y + dy)).collect(),
            radius / 6.0,
            ink,
        )
    }

    /// A frame around a block.
    pub(crate) fn frame(block: Pos, ink: Ink) -> Self {
        let mut points = square(centre(block), 0.46);
        points.push(points[0]);
        Self::line(points, 0.08, ink)
    }
}

/// The corners of a square that reaches `reach` from its centre.
pub(crate) fn square((x, y): Point, reach: f64) -> Vec<Point> {
    let corner = |(dx, dy): Point| (x + dx * reach, y + dy * reach);
    [(-1., -1.), (1., -1.), (1., 1.), (-1., 1.)]
        .map(corner)
        .to_vec()
}

/// A lettered token, such as the start. It fills its block, and stays visible when zoomed out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Badge {
    pub(crate) at: Point,
    pub(crate) shape: Shape,
    pub(crate) letter: char,
    pub(crate) ink: Ink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Round,
    Square,
    Diamond,
}
