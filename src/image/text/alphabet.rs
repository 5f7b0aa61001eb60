//! The symbols that one maze uses. Knowing them settles `0` against `O`, and whether a blank is
//! floor or the maze's end.

use super::network::Chances;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Alphabet {
    pub(super) wall: u8,
    pub(super) floors: &'static [u8],
    /// A maze has at most one of each.
    pub(super) ends: &'static [u8],
}

impl Alphabet {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let kinds: [(&[u8], &[u8]); 3] =
            [(b"0123456789", b"SG"), (b".", b"SGEOP"), (b" .", b"SGEOP")];
        let with_wall = move |wall| kinds.map(|(floors, ends)| Self { wall, floors, ends });
        [b'X', b'#'].into_iter().flat_map(with_wall)
    }

    pub(super) fn symbols(self) -> impl Iterator<Item = u8> {
        self.floors
            .iter()
            .chain(self.ends)
            .copied()
            .chain([self.wall])
    }

    pub(super) fn has_blanks(self) -> bool {
        self.floors.contains(&b' ')
    }

    /// No alphabet has both `0` and `O`, so either stands for both.
    pub(super) fn chance(chances: &Chances, symbol: u8) -> f32 {
        match symbol {
            b'0' | b'O' => chances.of_any(b"0O"),
            _ => chances.of(symbol),
        }
    }

    pub(super) fn holds(self, chances: &Chances) -> bool {
        self.symbols()
            .map(|it| Self::chance(chances, it))
            .sum::<f32>()
            > 0.5
    }
}
