//! One maze as it was read, with the user's corrections.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::grid::Pos;
use crate::image::{Scan, Sightings};
use crate::web::views::from_picture::{SURE, UNCONFIRMED, WITH_DOUBTS};
use crate::web::worker::pictures::{Judgement, Worked};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Edit {
    Correct(Pos, u8),
    /// The maze is not cut off after all.
    Whole,
}

pub(super) struct Transcript {
    pub(super) original: Rc<Scan>,
    edits: Vec<Edit>,
    pub(super) scan: Rc<Scan>,
    pub(super) pictures: Vec<u16>,
    pub(super) doubtful: Rc<[Pos]>,
    /// The symbols that a cell may be given.
    alphabet: Vec<u8>,
    /// While it is due, this is from before the last edit.
    pub(super) judgement: Option<Judgement>,
    pub(super) is_due: bool,
}

impl Transcript {
    pub(super) fn new(scan: Scan) -> Self {
        let mut is_used = [false; 256];
        (scan.symbols.values().iter()).for_each(|&it| is_used[usize::from(it)] = true);
        let has = |symbols: &[u8]| symbols.iter().any(|&it| is_used[usize::from(it)]);
        let usual: &[u8] = match (has(b"23456789"), has(b"X")) {
            (true, _) => b"0123456789XSG",
            (false, true) if has(b".") => b"X.OP",
            (false, _) => b"SG",
        };
        let others = (0..=u8::MAX).filter(|it| is_used[usize::from(*it)] && !usual.contains(it));
        let scan = Rc::new(scan);
        Self {
            alphabet: others.chain(usual.iter().copied()).collect(),
            pictures: scan.pictures(),
            doubtful: scan.doubtful().into(),
            original: scan.clone(),
            edits: Vec::new(),
            scan,
            judgement: None,
            is_due: true,
        }
    }

    /// Returns how many cells it settled.
    pub(super) fn edit(&mut self, edit: Edit) -> usize {
        self.edits.push(edit);
        let cells = apply(Rc::make_mut(&mut self.scan), edit);
        self.note_change();
        cells
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.edits.is_empty()
    }

    pub(super) fn undo(&mut self) -> Option<Edit> {
        let undone = self.edits.pop()?;
        let mut scan = Scan::clone(&self.original);
        self.edits.iter().for_each(|&it| _ = apply(&mut scan, it));
        self.scan = Rc::new(scan);
        self.note_change();
        Some(undone)
    }

    fn note_change(&mut self) {
        (self.doubtful, self.is_due) = (self.scan.doubtful().into(), true);
    }

    pub(super) fn has_rooms(&self) -> bool {
        matches!(
            self.scan.sightings,
            Sightings::Drawing {
                has_rooms: true,
                ..
            }
        )
    }

    /// What the cell at `pos` may be. A post between rooms may be nothing else.
    pub(super) fn options(&self, pos: Pos) -> Vec<u8> {
        let mut options = match (self.has_rooms(), pos.x % 2 + pos.y % 2) {
            (true, 0) => Vec::new(),
            (true, 1) => b"#.".to_vec(),
            (true, _) => b".SG".to_vec(),
            (false, _) => self.alphabet.clone(),
        };
        let rivals = self.original.sighting(pos).rivals.into_iter();
        let new: Vec<u8> = rivals
            .filter(|it| *it != 0 && !options.contains(it))
            .collect();
        options.extend(new.into_iter().filter(|_| !self.has_rooms()));
        options
    }

    /// The symbol that a key gives the cell at `pos`.
    pub(super) fn symbol_for(&self, key: &str, pos: Pos) -> Option<u8> {
        let &[typed] = key.as_bytes() else {
            return None;
        };
        let (options, capital) = (self.options(pos), typed.to_ascii_uppercase());
        let alike = match capital {
            b'X' => b'#',
            b'#' => b'X',
            b' ' | b'0' => b'.',
            other => other,
        };
        let known = [typed, capital, alike]
            .into_iter()
            .find(|it| options.contains(it));
        let is_text = matches!(self.scan.sightings, Sightings::Text(_));
        known.or((is_text && typed.is_ascii_graphic()).then_some(capital))
    }

    /// The doubtful cell `by` places after `pos`, going round. Those that could change the answer
    /// are enough, so they come first.
    pub(super) fn next_doubt(&self, pos: Option<Pos>, by: isize) -> Option<Pos> {
        let decisive = self.judgement.iter().flat_map(|it| &it.decisive);
        let mut cells: Vec<Pos> = (decisive.copied())
            .filter(|&it| self.scan.sighting(it).is_doubtful())
            .collect();
        let is_decisive: BTreeSet<_> = cells.iter().map(|it| (it.y, it.x)).collect();
        cells.extend(
            self.doubtful
                .iter()
                .filter(|it| !is_decisive.contains(&(it.y, it.x))),
        );
        let at = cells.iter().position(|&it| Some(it) == pos);
        let index = at.map_or(0, |at| (at as isize + by).rem_euclid(cells.len() as isize));
        cells.get(index as usize).copied()
    }

    /// Whether it is cut off, or is the text of a coin maze without the ends that each has.
    pub(super) fn may_be_part(&self) -> bool {
        let result = self.judgement.as_ref().map(|it| &it.result);
        let is_coin_text =
            matches!(self.scan.sightings, Sightings::Text(_)) && self.alphabet.contains(&b'9');
        !self.scan.cut_off.is_empty()
            || is_coin_text && matches!(result, Some(Ok(Worked::MissingEnd(_))))
    }

    pub(super) fn is_unconfirmed(&self) -> bool {
        (self.judgement.as_ref()).is_some_and(|it| !it.decisive.is_empty())
    }

    /// What its name ends in.
    pub(super) fn mark(&self) -> &'static str {
        match (self.is_unconfirmed(), self.doubtful.is_empty()) {
            (true, _) => UNCONFIRMED,
            (false, true) => SURE,
            (false, false) => WITH_DOUBTS,
        }
    }
}

fn apply(scan: &mut Scan, edit: Edit) -> usize {
    match edit {
        Edit::Correct(pos, symbol) => scan.correct(pos, symbol),
        Edit::Whole => {
            scan.cut_off.clear();
            0
        }
    }
}
