mod canvas;

use self::canvas::{BLACK, Canvas, WHITE, lines, rooms, through_jpeg};
use super::theme::{GOAL, THEMES, TINT};
use crate::grid::{Grid, Pos};
use crate::image::pixels::Colour;
use crate::image::scan::Side;
use crate::image::{Area, PictureError, Pixels, Scan, Sightings, read};
use crate::maze::WALL;
use crate::maze::read::Choices;
use crate::random::Random;

/// Wall and floor.
const PALETTES: [(Colour, Colour); 7] = [
    (BLACK, WHITE),
    (BLACK, WHITE),
    (WHITE, BLACK),
    ([230, 230, 230], [35, 35, 40]),
    ([30, 45, 110], [250, 245, 225]),
    ([110, 110, 110], WHITE),
    ([60, 90, 255], BLACK),
];

fn between(random: &mut Random, low: f32, high: f32) -> f32 {
    low + (high - low) * random.below(1000) as f32 / 1000.0
}

fn rows_of(symbols: &Grid<u8>) -> String {
    let rows = (0..symbols.height()).map(|y| String::from_utf8_lossy(symbols.row(y)));
    rows.collect::<Vec<_>>().join("\n")
}

fn symbols_of(blocks: &Grid<u8>) -> Grid<u8> {
    let symbols = blocks
        .values()
        .iter()
        .map(|&it| if it == WALL { b'#' } else { b'.' });
    Grid::from_values(blocks.width(), blocks.height(), symbols.collect())
}

struct Drawing {
    pixels: Pixels,
    symbols: Grid<u8>,
    has_rooms: bool,
    about: String,
}

/// A maze in one of the ways that programs draw them, with what may befall a picture.
fn drawing(seed: u64) -> Drawing {
    let random = &mut Random::new(seed);
    let (columns, rows) = (4 + random.below(12), 4 + random.below(12));
    let mut blocks = rooms(columns, rows, random);
    let (wall_ink, floor_ink) = random.pick(&PALETTES).unwrap();
    let (wall, room, is_crisp) = match random.below(5) {
        0 => (1.0, 1.0, true),
        1 => [2.0 + random.below(8) as f32].map(|it| (it, it, true))[0],
        2 => [between(random, 3.3, 11.0)].map(|it| (it, it, false))[0],
        3 => (
            1.0 + random.below(3) as f32,
            7.0 + random.below(14) as f32,
            true,
        ),
        _ => (
            between(random, 1.3, 6.0),
            between(random, 11.0, 20.0),
            false,
        ),
    };
    let mut margin = [0.0, 14.0, between(random, 3.0, 40.0)][random.below(3) as usize];
    margin = if is_crisp { margin.round() } else { margin };
    let has_marks = random.below(2) == 0;
    if !has_marks {
        blocks[Pos::new(1 + 2 * random.below(columns), 0)] = 0;
        blocks[Pos::new(1 + 2 * random.below(columns), 2 * rows)] = 0;
    }
    let lines = [blocks.width(), blocks.height()].map(|it| lines(it, margin, wall, room));
    let [width, height] = lines.each_ref().map(|it| it[it.len() - 1] + margin);
    let is_framed = margin >= 14.0 && random.below(2) == 0;
    let frame = random.pick(&[wall_ink, [90; 3], [200, 205, 215]]).unwrap();
    let mut canvas = Canvas::new(width, height, if is_framed { frame } else { floor_ink });
    canvas.fill([5.0, 5.0, width - 5.0, height - 5.0], floor_ink);
    canvas.walls(&blocks, &lines, wall_ink);
    let mut symbols = symbols_of(&blocks);
    let ends = [
        (Pos::new(1, 2 * rows - 1), b'S', [20, 190, 40]),
        (Pos::new(2 * columns - 1, 1), b'G', [230, 30, 20]),
    ];
    for (pos, letter, colour) in ends.into_iter().filter(|_| has_marks) {
        let inset = if room > 6.0 { room * 0.2 } else { 0.0 };
        let (x, y) = (lines[0][pos.x as usize], lines[1][pos.y as usize]);
        canvas.fill(
            [x + inset, y + inset, x + room - inset, y + room - inset],
            colour,
        );
        symbols[pos] = letter;
    }
    let has_watermark = room > 1.0 && random.below(4) == 0;
    if has_watermark {
        canvas.paint([128; 3], |x, y| {
            0.25 * f32::from((x + 2.0 * y) % 47.0 < 9.0)
        });
    }
    let quality = (room >= 4.0 && random.below(3) == 0).then(|| 50 + random.below(45) as u8);
    let pixels = canvas.pixels();
    Drawing {
        pixels: quality.map_or(pixels.clone(), |it| through_jpeg(&pixels, it)),
        symbols,
        has_rooms: wall != room,
        about: format!(
            "seed {seed}: {columns}x{rows}, wall {wall}, room {room}, margin {margin}, {wall_ink:?}, \
             framed {is_framed}, marks {has_marks}, watermark {has_watermark}, JPEG {quality:?}"
        ),
    }
}

fn has_rooms(scan: &Scan) -> bool {
    matches!(
        scan.sightings,
        Sightings::Drawing {
            has_rooms: true,
            ..
        }
    )
}

/// `DRAWINGS` sets another number of them.
#[test]
fn drawings_of_every_kind_are_read_exactly() {
    let cases = std::env::var("DRAWINGS").map_or(100, |it| it.parse().unwrap());
    let mut failures = Vec::new();
    for seed in 0..cases {
        let drawing = drawing(seed);
        let fault = match read(&drawing.pixels, None) {
            Err(error) => format!("{error:?}"),
            Ok(scan) if !scan.cut_off.is_empty() => "cut off".to_owned(),
            Ok(scan) if scan.symbols != drawing.symbols => {
                format!(
                    "misread as {}x{}: {:?}",
                    scan.symbols.width(),
                    scan.symbols.height(),
                    scan.notes
                )
            }
            Ok(scan) if has_rooms(&scan) != drawing.has_rooms => "in the wrong layout".to_owned(),
            Ok(scan) if !scan.doubtful().is_empty() => "doubtful".to_owned(),
            Ok(_) => continue,
        };
        failures.push(format!("{}: {fault}", drawing.about));
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

/// Ten by eight rooms of 14 pixels with walls of 2, in a margin of 10.
fn plain(seed: u64) -> (Canvas, Grid<u8>, [Vec<f32>; 2]) {
    let mut blocks = rooms(10, 8, &mut Random::new(seed));
    (blocks[Pos::new(1, 0)], blocks[Pos::new(19, 16)]) = (0, 0);
    let lines = [21, 17].map(|it| lines(it, 10.0, 2.0, 14.0));
    let mut canvas = Canvas::new(400.0, 150.0, WHITE);
    canvas.walls(&blocks, &lines, BLACK);
    (canvas, blocks, lines)
}

#[test]
fn openings_are_the_ends_and_the_text_reads_back() {
    let scan = read(&plain(1).0.pixels(), None).unwrap();
    let maze = scan.reading(&Choices::default()).unwrap().maze;
    assert_eq!(maze.ends(), Ok((Pos::new(0, 0), &[Pos::new(9, 7)][..])));
    let again = crate::maze::read::read(scan.text().as_bytes(), None).remove(0);
    assert_eq!(again.unwrap().maze, maze);
}

#[test]
fn a_maze_that_runs_off_the_picture_is_never_solved() {
    for seed in 0..12 {
        let whole = plain(seed).0.pixels();
        let (width, height) = (400.0, 85.0 + 3.0 * seed as f32);
        let top = whole.cropped(Area {
            width,
            height,
            ..Area::default()
        });
        let scan = read(&top.unwrap().0, None).unwrap();
        assert_eq!(scan.cut_off, [Side::Bottom], "seed {seed}");
        let refusal = scan.reading(&Choices::default()).unwrap_err();
        assert!(refusal.message.contains("cut off at the bottom"));
    }
}

#[test]
fn half_a_wall_is_doubtful_until_it_is_corrected() {
    let (mut canvas, blocks, [xs, ys]) = plain(2);
    let gap = (1..8)
        .map(|it| Pos::new(9, 2 * it))
        .find(|&it| blocks[it] != WALL)
        .unwrap();
    let (x, y) = (xs[gap.x as usize], ys[gap.y as usize]);
    canvas.fill([x, y, x + 7.0, y + 2.0], BLACK);
    let mut scan = read(&canvas.pixels(), None).unwrap();
    assert_eq!(scan.doubtful(), [gap]);
    assert_eq!(scan.place(gap), format!("below (4,{})", gap.y / 2 - 1));
    scan.correct(gap, b'.');
    assert_eq!(
        (scan.doubtful(), scan.symbols),
        (vec![], symbols_of(&blocks))
    );
}

#[test]
fn a_box_chooses_between_two_mazes() {
    let (mut canvas, first, _) = plain(3);
    let second = rooms(6, 6, &mut Random::new(4));
    canvas.walls(
        &second,
        &[250.0, 20.0].map(|it| lines(13, it, 7.0, 7.0)),
        BLACK,
    );
    let found = |part| read(&canvas.pixels(), part).unwrap();
    assert_eq!(rows_of(&found(None).symbols), rows_of(&symbols_of(&first)));
    let boxed = found(Some(Area {
        x: 230.0,
        y: 5.0,
        width: 500.0,
        height: 120.0,
    }));
    assert_eq!(rows_of(&boxed.symbols), rows_of(&symbols_of(&second)));
    assert!((boxed.area_in(0).unwrap().x - 250.0).abs() < 0.5);
}

#[test]
fn a_coloured_route_is_floor_and_no_end() {
    let (mut canvas, blocks, [xs, ys]) = plain(5);
    let maze = read(&canvas.pixels(), None)
        .unwrap()
        .reading(&Choices::default());
    let route = crate::solve::solve(&maze.unwrap().maze, crate::Rules::FOUR)
        .unwrap()
        .unwrap();
    let middle = |it: Pos| {
        (
            xs[2 * it.x as usize + 1] + 7.0,
            ys[2 * it.y as usize + 1] + 7.0,
        )
    };
    for pair in route.positions().map(middle).collect::<Vec<_>>().windows(2) {
        let ((x, y), (u, v)) = (pair[0], pair[1]);
        let stroke = [
            x.min(u) - 2.0,
            y.min(v) - 2.0,
            x.max(u) + 2.0,
            y.max(v) + 2.0,
        ];
        canvas.fill(stroke, [220, 0, 0]);
    }
    let scan = read(&canvas.pixels(), None).unwrap();
    assert_eq!(
        (scan.doubtful(), scan.symbols),
        (vec![], symbols_of(&blocks))
    );
}

#[test]
fn what_is_no_rectangular_maze_has_no_grid() {
    let noise = |x: f32, y: f32| Random::new(x as u64 * 1000 + y as u64).below(3) == 0;
    let round = |x: f32, y: f32| {
        let (radius, angle) = ((x - 80.0).hypot(y - 80.0), (y - 80.0).atan2(x - 80.0) + 4.0);
        let is_there = noise(radius / 12.0, angle * 3.0);
        radius < 75.0
            && if is_there {
                angle % 0.33 < 2.0 / radius
            } else {
                radius % 12.0 < 2.0
            }
    };
    let hexagonal = |x: f32, y: f32| {
        let slants = [y, 0.866 * x + 0.5 * y, 0.866 * x - 0.5 * y + 140.0];
        slants
            .iter()
            .any(|it| it % 14.0 < 2.0 && !noise(x / 14.0, y / 14.0))
    };
    let blocks = rooms(8, 8, &mut Random::new(6));
    let tilted = |x: f32, y: f32| {
        let (u, v) = ((x + 0.08 * y - 20.0) / 7.0, (y - 0.08 * x - 10.0) / 7.0);
        u > 0.0 && v > 0.0 && blocks.get(Pos::new(u as u32, v as u32)) == Some(&WALL)
    };
    let squared = |x: f32, y: f32| x % 15.0 < 1.0 || y % 15.0 < 1.0;
    let shapes: [&dyn Fn(f32, f32) -> bool; 6] =
        [&round, &hexagonal, &tilted, &squared, &noise, &|_, _| false];
    for (index, shape) in shapes.into_iter().enumerate() {
        let mut canvas = Canvas::new(160.0, 160.0, WHITE);
        canvas.paint(BLACK, |x, y| shape(x, y).into());
        let found = read(&canvas.pixels(), None).map(|it| rows_of(&it.symbols));
        assert_eq!(found, Err(PictureError::NoGrid), "shape {index}");
    }
}

#[test]
fn no_small_picture_makes_the_reader_panic() {
    let random = &mut Random::new(7);
    for _ in 0..400 {
        let [width, height] = [(); 2].map(|()| 1.0 + random.below(30) as f32);
        let mut canvas = Canvas::new(
            width,
            height,
            random.pick(&[WHITE, THEMES[0].wall]).unwrap(),
        );
        for _ in 0..random.below(30) {
            let [x, y, across, down] =
                [width, height, 12.0, 12.0].map(|it| between(random, 0.0, it).floor());
            let inks = [BLACK, WHITE, WHITE, GOAL, THEMES[0].wall];
            canvas.fill(
                [x, y, x + across + 1.0, y + down + 1.0],
                random.pick(&inks).unwrap(),
            );
        }
        if let Ok(scan) = read(&canvas.pixels(), None) {
            assert!(!scan.text().is_empty() && scan.area_in(0).is_some());
        }
    }
}

#[test]
fn the_colours_of_a_saved_board_are_those_of_the_page() {
    let styles = include_str!("../../../../static/theme.css");
    let (light, dark) = styles.split_once("prefers-color-scheme: dark").unwrap();
    let has = |styles: &str, name: &str, [red, green, blue]: Colour| {
        let line = format!("--{name}: #{red:02x}{green:02x}{blue:02x};");
        assert!(styles.contains(&line), "{line}");
    };
    has(light, "orange", GOAL);
    has(light, "sky", TINT);
    for (styles, theme) in [light, dark].into_iter().zip(THEMES) {
        has(styles, "wall", theme.wall);
        has(styles, "floor", theme.floor);
        has(styles, "seam", theme.seam);
        has(styles, "accent", theme.route);
        has(styles, "green", theme.start);
        has(styles, "muted", theme.digit);
        has(styles, "on-accent", theme.digit_on_route);
    }
}
