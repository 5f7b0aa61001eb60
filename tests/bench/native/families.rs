//! The benchmark's mazes. They are made here, so that no change to the product can flatter it.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::peers::Board;

pub(crate) const FAMILIES: [&str; 4] = ["perfect", "braided", "open", "ties"];

/// A square of symbols without a border, as in the course. Rooms lie at even coordinates.
struct Square {
    side: usize,
    cells: Vec<u8>,
    random: Xoshiro256PlusPlus,
}

/// The file of a solvable maze of an odd `side`.
pub(crate) fn file(family: &str, side: usize, seed: u64) -> Vec<u8> {
    let mut square = Square {
        side,
        cells: vec![b'X'; side * side],
        random: Xoshiro256PlusPlus::seed_from_u64(seed),
    };
    let (last, mid_left) = (side * side - 1, side / 2 * side);
    loop {
        let (start, goal) = match family {
            "perfect" => (0, square.carve().farthest()),
            "braided" => (0, square.carve().braid().cells.len() - 1),
            "open" => square.scatter((0, last)),
            _ => square.scatter((mid_left, mid_left + side - 1)),
        };
        let text = square.text(start, goal);
        if Board::new(&text).is_solvable() {
            return text;
        }
    }
}

impl Square {
    fn below(&mut self, bound: usize) -> usize {
        (self.random.next_u64() % bound as u64) as usize
    }

    fn open(&mut self, cell: usize) {
        self.cells[cell] = b'0' + self.below(10) as u8;
    }

    /// The rooms next to `room`. The wall between two rooms is at the mean of their indices.
    fn rooms_beside(&self, room: usize) -> Vec<usize> {
        let (x, y, side) = (room % self.side, room / self.side, self.side);
        let rooms = [
            (x > 0).then(|| room - 2),
            (x + 2 < side).then(|| room + 2),
            (y > 0).then(|| room - 2 * side),
            (y + 2 < side).then(|| room + 2 * side),
        ];
        rooms.into_iter().flatten().collect()
    }

    /// A perfect maze by depth-first backtracking, the style of the course's mazes.
    fn carve(&mut self) -> &mut Self {
        self.open(0);
        let mut trail = vec![0];
        while let Some(&room) = trail.last() {
            let mut unseen = self.rooms_beside(room);
            unseen.retain(|&other| self.cells[other] == b'X');
            if unseen.is_empty() {
                trail.pop();
                continue;
            }
            let next = unseen[self.below(unseen.len())];
            self.open(room.midpoint(next));
            self.open(next);
            trail.push(next);
        }
        self
    }

    /// Gives every dead end a second way out.
    fn braid(&mut self) -> &mut Self {
        for y in (0..self.side).step_by(2) {
            for room in (y * self.side..(y + 1) * self.side).step_by(2) {
                let mut walled = self.rooms_beside(room);
                let sides = walled.len();
                walled.retain(|&other| self.cells[room.midpoint(other)] == b'X');
                if walled.len() + 1 == sides {
                    let other = walled[self.below(walled.len())];
                    self.open(room.midpoint(other));
                }
            }
        }
        self
    }

    /// The cell that takes the most moves from the top left.
    fn farthest(&self) -> usize {
        let board = Board::new(&self.text(0, self.cells.len() - 1));
        let last = board.flood_fill(&mut board.cells()) as usize;
        let padded = self.side + 2;
        (last / padded - 1) * self.side + last % padded - 1
    }

    /// Open ground with 22% walls. It passes `ends` through.
    fn scatter(&mut self, ends: (usize, usize)) -> (usize, usize) {
        for cell in 0..self.cells.len() {
            self.open(cell);
            if self.below(100) < 22 {
                self.cells[cell] = b'X';
            }
        }
        ends
    }

    fn text(&self, start: usize, goal: usize) -> Vec<u8> {
        let mut cells = self.cells.clone();
        (cells[start], cells[goal]) = (b'S', b'G');
        let rows = cells.chunks(self.side);
        rows.flat_map(|row| [row, b"\n"])
            .flatten()
            .copied()
            .collect()
    }
}
