use std::ops::Range;

use super::*;
use crate::random::Random;

const WIDTH: u32 = 21;

fn maze(seed: u64, height: u32) -> Grid<u8> {
    let mut random = Random::new(seed);
    let symbols = (0..WIDTH * height).filter_map(|_| random.pick(b"0123456789XX"));
    Grid::from_values(WIDTH, height, symbols.collect())
}

fn part(maze: &Grid<u8>, rows: Range<u32>, cut_off: &[Side]) -> Scan {
    let height = rows.len() as u32;
    let symbols = rows.flat_map(|y| maze.row(y).to_vec()).collect();
    let sure = Sighting {
        confidence: 99,
        look: 1,
        ..Sighting::default()
    };
    Scan {
        symbols: Grid::from_values(WIDTH, height, symbols),
        sightings: Sightings::Text(Grid::filled(WIDTH, height, sure)),
        cut_off: cut_off.to_vec(),
        notes: Vec::new(),
    }
}

fn misread(mut scan: Scan, pos: Pos, confidence: u8) -> Scan {
    scan.symbols[pos] = b'S';
    if let Sightings::Text(all) = &mut scan.sightings {
        all[pos].confidence = confidence;
    }
    scan
}

fn only(scans: Vec<Scan>) -> Scan {
    let [scan] = scans.try_into().unwrap();
    scan
}

#[test]
fn parts_join_in_every_order_even_by_one_row() {
    let whole = maze(1, 40);
    let parts = [
        part(&whole, 0..15, &[Side::Bottom]),
        part(&whole, 14..30, &[Side::Top, Side::Bottom]),
        part(&whole, 25..40, &[Side::Top]),
    ];
    for order in [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ] {
        let joined = only(join(order.map(|it| parts[it].clone()).into()));
        assert_eq!((&joined.symbols, &joined.cut_off[..]), (&whole, &[][..]));
        let look = |y| joined.sighting(Pos::new(0, y)).look;
        assert!(look(0) != look(20) && look(20) != look(39) && look(0) != look(39));
    }
    assert_eq!(only(join(parts[..2].into())).cut_off, [Side::Bottom]);
}

#[test]
fn parts_without_common_rows_and_different_mazes_stay_apart() {
    let whole = maze(2, 30);
    let halves = vec![part(&whole, 0..15, &[]), part(&whole, 15..30, &[])];
    assert_eq!(join(halves).len(), 2);

    let one = part(&whole, 0..30, &[]);
    assert_eq!(
        join(vec![one.clone(), misread(one.clone(), Pos::new(3, 3), 99)]).len(),
        2
    );
    assert_eq!(only(join(vec![one.clone(), one])).symbols, whole);
}

#[test]
fn an_outer_wall_is_no_overlap() {
    let walled = |seed| {
        let mut scan = part(&maze(seed, 9), 0..9, &[]);
        let symbols = scan.symbols.values_mut();
        symbols[..WIDTH as usize].fill(b'X');
        symbols[8 * WIDTH as usize..].fill(b'X');
        scan
    };
    assert_eq!(join(vec![walled(3), walled(4)]).len(), 2);
}

#[test]
fn a_sure_reading_settles_a_doubt_and_two_that_differ_raise_one() {
    let whole = maze(5, 30);
    let pos = Pos::new(4, 15);
    let with_confidence = |it| {
        let top = misread(part(&whole, 0..20, &[]), pos, it);
        only(join(vec![top, part(&whole, 10..30, &[])]))
    };
    let settled = with_confidence(40);
    assert_eq!((&settled.symbols, settled.doubtful()), (&whole, vec![]));
    let disputed = with_confidence(95);
    assert_eq!(disputed.doubtful(), [pos]);
    assert_eq!(disputed.sighting(pos).rivals[0], b'S');
}
