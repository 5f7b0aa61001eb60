//! A world and a table of values, as marks on the board.

use std::rc::Rc;

use super::figures::Figures;
use super::menus::Layer;
use crate::grid::Grid;
use crate::learn::{Action, Hop, Slip, Terrain, Tile, Values, World, best};
use crate::maze::{Layout, Maze, WALL};
use crate::report::learning::{brief, fixed};
use crate::web::board::{Badge, Ground, Mark, Point, Scene, Shape, centre, square};
use crate::web::browser::theme::Ink;
use crate::words::grouped;

/// Pale enough to read numbers on.
const ROUTE: Ink = Ink("--route-wash");
const SLIP: Ink = Ink("--slip-wash");

/// Beyond this many cells a side, words in the cells are too small to go by.
const LEGIBLE_SIDE: u32 = 12;

pub(super) fn ground(world: &World) -> Ground {
    let block = |tile: &Tile| u8::from(tile.terrain == Terrain::Wall) * WALL;
    let blocks = Grid::from_values(
        world.width,
        world.height(),
        world.tiles.iter().map(block).collect(),
    );
    let maze = Maze::new(blocks, Layout::Blocks).expect("a world is small and not empty");
    Ground::new(Rc::new(maze))
}

fn is_legible(world: &World) -> bool {
    world.width.max(world.height()) <= LEGIBLE_SIDE
}

/// A scene under way. Text is kept apart by kind, because changing a canvas's font is slow.
struct Drawing<'a> {
    world: &'a World,
    scene: Scene,
    texts: [Vec<Mark>; 4],
}

#[derive(Clone, Copy)]
enum Type {
    Caption,
    Value,
    BestValue,
    Large,
}

pub(super) fn scene(
    world: &World,
    ground: Ground,
    figures: Option<&Figures>,
    layer: Layer,
    watched: Option<usize>,
) -> Scene {
    let mut drawing = Drawing {
        world,
        scene: Scene::new(ground),
        texts: Default::default(),
    };
    (0..world.tiles.len()).for_each(|cell| drawing.terrain(cell));
    if let Some(figures) = figures {
        drawing.values(figures, layer);
        drawing.movement(figures);
    }
    let Drawing {
        mut scene, texts, ..
    } = drawing;
    if let Some(cell) = watched {
        let mut points = square(centre(world.pos(cell)), 0.485);
        points.push(points[0]);
        scene.under.push(Mark::line(points, 0.02, Ink::TEXT));
    }
    // Cells go by their own numbers here.
    scene.axes = false;
    scene.over.extend(texts.into_iter().flatten());
    scene
}

impl Drawing<'_> {
    /// The point so far right of and below the middle of `cell`.
    fn at(&self, cell: usize, (dx, dy): Point) -> Point {
        let (x, y) = centre(self.world.pos(cell));
        (x + dx, y + dy)
    }

    /// The size of small text. Small worlds have cells large enough for finer print.
    fn fine_print(&self) -> f64 {
        if self.world.width <= 5 { 0.125 } else { 0.16 }
    }

    fn write(&mut self, at: Point, text: String, kind: Type, ink: Ink) {
        let fine = self.fine_print();
        let (size, bold) =
            [(fine, false), (fine, false), (fine, true), (0.22, true)][kind as usize];
        let text = text.replace('-', "−");
        self.texts[kind as usize].push(Mark::Text {
            at,
            text,
            size,
            bold,
            ink,
        });
    }

    fn tint(&mut self, cell: usize, ink: Ink, opacity: f64) {
        let corners = square(self.at(cell, (0.0, 0.0)), 0.5);
        self.scene.under.push(Mark::Area {
            corners,
            opacity,
            ink,
        });
    }

    fn terrain(&mut self, cell: usize) {
        let (world, tile) = (self.world, self.world.tiles[cell]);
        let (word, badge) = match tile.terrain {
            Terrain::Wall => return,
            Terrain::Goal => ("goal", Some((Shape::Diamond, 'G', Ink::ORANGE))),
            Terrain::Trap => ("trap", Some((Shape::Square, 'T', Ink::VERMILION))),
            Terrain::Cliff => ("cliff", Some((Shape::Square, 'C', Ink::PURPLE))),
            Terrain::Floor if cell == world.start => {
                ("start", Some((Shape::Square, 'S', Ink::GREEN)))
            }
            Terrain::Floor => ("", None),
        };
        let is_usual =
            tile.terrain == Terrain::Floor && tile.reward == world.tiles[world.start].reward;
        let reward = if is_usual {
            String::new()
        } else {
            signed(tile.reward)
        };
        match badge {
            Some((shape, letter, ink)) if !is_legible(world) => {
                let at = self.at(cell, (0.0, 0.0));
                return self.scene.badges.push(Badge {
                    at,
                    shape,
                    letter,
                    ink,
                });
            }
            Some((.., ink)) => self.tint(cell, ink, if world.acts_in(cell) { 0.2 } else { 0.34 }),
            None => {}
        }
        let number = (cell + 1).to_string();
        self.scene.coarse.push(Mark::Text {
            at: self.at(cell, (-0.29, -0.33)),
            text: number.clone(),
            size: 0.31,
            bold: false,
            ink: Ink::TEXT,
        });
        // The tab keeps the number from being taken for a value.
        let right = -0.42 + 0.7 * self.fine_print() * number.len() as f64;
        let corners = [(-0.5, -0.5), (right, -0.5), (right, -0.31), (-0.5, -0.31)];
        let corners = corners.map(|it| self.at(cell, it)).to_vec();
        self.scene.under.push(Mark::Area {
            corners,
            opacity: 0.1,
            ink: Ink::TEXT,
        });
        self.write(
            self.at(cell, (right.midpoint(-0.5), -0.4)),
            number,
            Type::Caption,
            Ink::TEXT,
        );
        if world.acts_in(cell) {
            self.write(
                self.at(cell, (0.31, -0.38)),
                reward,
                Type::BestValue,
                Ink::TEXT,
            );
            self.write(
                self.at(cell, (-0.3, 0.39)),
                word.to_owned(),
                Type::Caption,
                Ink::MUTED,
            );
        } else {
            self.write(self.at(cell, (0.0, -0.03)), reward, Type::Large, Ink::TEXT);
            self.write(
                self.at(cell, (0.0, 0.22)),
                word.to_owned(),
                Type::Value,
                Ink::TEXT,
            );
        }
        if let wind @ 1.. = world.wind[cell % world.wind.len()] {
            self.write(
                self.at(cell, (0.33, 0.38)),
                format!("↑{wind}"),
                Type::Caption,
                Ink::MUTED,
            );
        }
    }

    fn values(&mut self, figures: &Figures, layer: Layer) {
        let world = self.world;
        let largest = figures
            .exact
            .iter()
            .map(|&it| best(it).abs())
            .fold(0.0, f64::max);
        let places = [1.0, 100.0].iter().filter(|&&size| largest <= size).count();
        let amount = |cell: usize| match layer {
            Layer::Visits => figures.visits(cell).into(),
            Layer::Error => figures.error(cell),
            Layer::Exact => best(figures.exact[cell]),
            Layer::QValues | Layer::StateValues => best(figures.table[cell]),
        };
        let range = |(low, high): Point, it: f64| (low.min(it), high.max(it));
        let (low, high) = world.states().map(amount).fold((0.0, 0.0), range);
        for cell in world.states() {
            let values = if layer == Layer::Exact {
                figures.exact[cell]
            } else {
                figures.table[cell]
            };
            let action = match layer {
                Layer::Exact => Action::first_best(values),
                _ => figures.policy.action(cell),
            };
            // With four equal values the action is only the first in order, and means nothing.
            let action = Some(action).filter(|_| values != [values[0]; 4]);
            let mut middle = (0.0, 0.0);
            if matches!(layer, Layer::QValues | Layer::Exact) {
                self.four_values(cell, values, action, places);
            } else {
                let (text, ink) = match layer {
                    Layer::Visits => (compact(figures.visits(cell)), Ink::SKY),
                    Layer::Error => (fixed(amount(cell), places + 1), Ink::PURPLE),
                    _ => (
                        fixed(amount(cell), places + usize::from(largest <= 1.0)),
                        Ink::SKY,
                    ),
                };
                // An untried cell still has its initial value, which says nothing of it.
                let is_untried = figures.tries.is_some() && figures.visits(cell) == 0;
                let is_blank = is_untried && layer == Layer::StateValues;
                if high > low && !is_blank && world.tiles[cell].terrain == Terrain::Floor {
                    self.tint(cell, ink, 0.42 * (amount(cell) - low) / (high - low));
                }
                self.write(self.at(cell, (0.0, -0.1)), text, Type::Large, Ink::TEXT);
                middle.1 = 0.2;
            }
            if let Some(action) = action {
                self.arrow(self.at(cell, middle), action);
            }
        }
    }

    fn four_values(&mut self, cell: usize, values: Values, chosen: Option<Action>, places: usize) {
        for (action, value) in Action::ALL.into_iter().zip(values) {
            let (dx, dy) = action.direction().offset();
            let at = self.at(cell, (0.3 * f64::from(dx), 0.25 * f64::from(dy)));
            match chosen == Some(action) {
                true => self.write(at, fixed(value, places), Type::BestValue, Ink::TEXT),
                false => self.write(at, fixed(value, places), Type::Value, Ink::MUTED),
            }
        }
    }

    fn arrow(&mut self, (x, y): Point, action: Action) {
        let (dx, dy) = action.direction().offset();
        let size = if is_legible(self.world) { 0.085 } else { 0.17 };
        let (dx, dy) = (size * f64::from(dx), size * f64::from(dy));
        let corner =
            |(ahead, across): Point| (x + dx * ahead + dy * across, y + dy * ahead + dx * across);
        let corners = [(1.1, 0.0), (-0.9, 1.0), (-0.45, 0.0), (-0.9, -1.0)]
            .map(corner)
            .to_vec();
        self.scene.over.push(Mark::Area {
            corners,
            opacity: 1.0,
            ink: Ink::ACCENT,
        });
    }

    fn movement(&mut self, figures: &Figures) {
        let middle = |cell| centre(self.world.pos(cell));
        let is_legible = is_legible(self.world);
        let (width, ink) = if is_legible {
            (0.24, ROUTE)
        } else {
            (0.45, Ink::ACCENT)
        };
        let step = figures.step.map(|it| {
            let slipped = it.slip != Slip::None;
            [
                Hop::to(it.cell),
                Hop {
                    cell: it.outcome.entered(),
                    slipped,
                },
            ]
        });
        for pair in figures
            .route
            .windows(2)
            .chain(step.as_ref().map(|it| &it[..]))
        {
            let (points, dashed) = (
                vec![middle(pair[0].cell), middle(pair[1].cell)],
                pair[1].slipped,
            );
            let (width, ink) = if dashed { (0.13, SLIP) } else { (width, ink) };
            self.scene.under.push(Mark::Line {
                points,
                width,
                dashed,
                ink,
            });
        }
        let Some(robot) = figures.robot else {
            return;
        };
        let (letter, ink) = ('R', Ink::ACCENT);
        if is_legible {
            let at = self.at(robot, (0.32, 0.32));
            self.scene.over.push(Mark::Disc {
                at,
                radius: 0.13,
                ink,
            });
            self.write(at, letter.into(), Type::BestValue, Ink::ON_ACCENT);
        } else {
            self.scene.badges.push(Badge {
                at: middle(robot),
                shape: Shape::Round,
                letter,
                ink,
            });
        }
    }
}

fn signed(reward: f64) -> String {
    format!("{}{}", if reward > 0.0 { "+" } else { "" }, brief(reward))
}

fn compact(count: u32) -> String {
    match count {
        10_000_000.. => format!("{}M", count / 1_000_000),
        10_000.. => format!("{}k", count / 1_000),
        _ => grouped(count),
    }
}
