//! The `pathfinding` crate's searches, a hand-written one and a plain flood fill, on the grid that
//! suits them best: one byte a cell with a border of walls, `u32` nodes, one `u64` cost, and no
//! allocation for a move.

use pathfinding::prelude::{astar, dijkstra, dijkstra_bidirectional};

const WALL: u8 = 10;

/// The cost of a move. A coin costs 1, so moves count first.
const MOVE: u64 = 1 << 32;

#[derive(Clone, Copy)]
pub(crate) struct Answer {
    pub(crate) moves: u32,
    pub(crate) coins: u32,
}

pub(crate) struct Board {
    cells: Vec<u8>,
    width: u32,
    offsets: [i32; 8],
    start: u32,
    goal: u32,
}

impl Board {
    pub(crate) fn new(file: &[u8]) -> Self {
        let rows: Vec<&[u8]> = file.trim_ascii().split(|&byte| byte == b'\n').collect();
        let width = rows[0].len() + 2;
        let mut cells = vec![b'X'; width * (rows.len() + 2)];
        for (y, row) in rows.iter().enumerate() {
            cells[(y + 1) * width + 1..][..row.len()].copy_from_slice(row);
        }
        let find = |mark| cells.iter().position(|&cell| cell == mark).unwrap() as u32;
        let value = |&symbol: &u8| match symbol {
            b'X' => WALL,
            b'S' | b'G' => 0,
            digit => digit - b'0',
        };
        let down = width as i32;
        Self {
            cells: cells.iter().map(value).collect(),
            width: width as u32,
            offsets: [-down - 1, -down, 1 - down, -1, 1, down - 1, down, down + 1],
            start: find(b'S'),
            goal: find(b'G'),
        }
    }

    pub(crate) fn cells(&self) -> Vec<u8> {
        self.cells.clone()
    }

    /// The open neighbours of `cell`, each with the cost of entering it.
    fn moves(&self, cell: u32) -> impl Iterator<Item = (u32, u64)> {
        self.offsets.iter().filter_map(move |&offset| {
            let next = cell.wrapping_add_signed(offset);
            let coins = self.cells[next as usize];
            (coins != WALL).then_some((next, MOVE + u64::from(coins)))
        })
    }

    pub(crate) fn dijkstra(&self) -> Answer {
        let is_goal = |&cell: &u32| cell == self.goal;
        answer(dijkstra(&self.start, |&cell| self.moves(cell), is_goal))
    }

    pub(crate) fn astar(&self) -> Answer {
        let (x, y) = (self.goal % self.width, self.goal / self.width);
        let fewest_moves = |&cell: &u32| {
            let (across, down) = (x.abs_diff(cell % self.width), y.abs_diff(cell / self.width));
            MOVE * u64::from(across.max(down))
        };
        let moves = |&cell: &u32| self.moves(cell);
        answer(astar(&self.start, moves, fewest_moves, |&it| {
            it == self.goal
        }))
    }

    pub(crate) fn bidirectional(&self) -> Answer {
        let moves = |&cell: &u32| self.moves(cell);
        let moves_into = |&cell: &u32| {
            let cost = MOVE + u64::from(self.cells[cell as usize]);
            self.moves(cell).map(move |(from, _)| (from, cost))
        };
        let found = dijkstra_bidirectional(&self.start, &self.goal, moves, moves_into);
        answer(found)
    }

    /// The search of `browser/peers.mjs`, line for line. It stops at the goal and traces the route.
    pub(crate) fn breadth_first(&self) -> Answer {
        let (cells, goal) = (&self.cells[..], self.goal as usize);
        let mut depth = vec![0u32; cells.len()];
        let mut coins = vec![0u32; cells.len()];
        let mut way = vec![0u8; cells.len()];
        let mut queue = vec![0u32; cells.len()];
        let (mut head, mut tail) = (0, 1);
        (queue[0], depth[self.start as usize]) = (self.start, 1);
        while head < tail && queue[head] != self.goal {
            let cell = queue[head];
            head += 1;
            let (next_depth, so_far) = (depth[cell as usize] + 1, coins[cell as usize]);
            for (direction, offset) in (0..).zip(self.offsets) {
                let next = cell.wrapping_add_signed(offset) as usize;
                let held = cells[next];
                if held == WALL {
                    continue;
                }
                if depth[next] == 0 {
                    (depth[next], queue[tail]) = (next_depth, next as u32);
                    tail += 1;
                } else if depth[next] != next_depth || coins[next] <= so_far + u32::from(held) {
                    continue;
                }
                (coins[next], way[next]) = (so_far + u32::from(held), direction);
            }
        }
        let (mut route, mut cell) = (vec![0; depth[goal] as usize], self.goal);
        for place in route.iter_mut().rev() {
            *place = cell;
            cell = cell.wrapping_add_signed(-self.offsets[usize::from(way[cell as usize])]);
        }
        Answer {
            moves: std::hint::black_box(route).len() as u32 - 1,
            coins: coins[goal],
        }
    }

    /// Walls up all that the start reaches in `cells`, breadth first. Returns the last cell.
    pub(crate) fn flood_fill(&self, cells: &mut [u8]) -> u32 {
        let mut queue = std::collections::VecDeque::from([self.start]);
        let mut last = self.start;
        cells[last as usize] = WALL;
        while let Some(cell) = queue.pop_front() {
            last = cell;
            for offset in self.offsets {
                let next = cell.wrapping_add_signed(offset);
                if cells[next as usize] != WALL {
                    cells[next as usize] = WALL;
                    queue.push_back(next);
                }
            }
        }
        last
    }

    pub(crate) fn is_solvable(&self) -> bool {
        let mut cells = self.cells();
        self.flood_fill(&mut cells);
        cells[self.goal as usize] == WALL
    }
}

fn answer(found: Option<(Vec<u32>, u64)>) -> Answer {
    let (_, cost) = found.expect("every maze of the benchmark has a route");
    Answer {
        moves: (cost / MOVE) as u32,
        coins: (cost % MOVE) as u32,
    }
}
