//! The changes to the shelf that make, store and delete drawings.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::drawings;
use super::file::{Drawing, DrawingState, Entry, File, FileId, Source, Spot};
use super::state::Shelf;
use crate::maze::read::{Format, decode_text};
use crate::web::browser::files::Content;
use crate::web::views::from_picture::{UNCONFIRMED, WITH_DOUBTS, split_mark};

impl Shelf {
    /// Gives a file another text, which makes it a drawing.
    pub(crate) fn set_text(&mut self, id: FileId, text: &str) {
        let (key, name) = (self.storage.stamp(), self.free_name(id));
        self.change(id, |file| {
            if let Some(Ok(old)) = file.bytes().cloned().as_deref().map(decode_text) {
                file.choices.lines = follow_lines(&file.choices.lines, &old, text);
            }
            file.source = Source::File(Content::Bytes(text.as_bytes().into()));
            file.ends.clear();
            if file.drawing.is_none() {
                (file.drawing, file.name) = (Some(Drawing::new(key)), name);
            }
        });
    }

    /// The file's name, with a number if a drawing has it already.
    fn free_name(&self, id: FileId) -> String {
        let name = self.files.get(&id).map_or("", |it| &it.name);
        let drawings = || {
            self.files
                .values()
                .filter(|it| it.is_drawing() && it.id != id)
        };
        let (stem, mark) = split_mark(name);
        let numbered = (2..).map(|number| format!("{stem} ({number}){mark}"));
        let mut names = std::iter::once(name.to_owned()).chain(numbered);
        names
            .find(|name| drawings().all(|it| it.name != *name))
            .unwrap_or_default()
    }

    /// Gives the drawing `id` another text. If there is none, it is made from the maze on show.
    pub(crate) fn paint(&mut self, id: FileId, text: &str) {
        if !self.files.contains_key(&id) {
            let is_free = |name: &String| self.files.values().all(|file| file.name != *name);
            // The name carries a picture's doubts, which painting does not settle.
            let has_doubts =
                |name: &String| matches!(split_mark(name).1, UNCONFIRMED | WITH_DOUBTS);
            let name = (self.chosen().map(|it| it.file.name.clone()))
                .filter(has_doubts)
                .or_else(|| (1..).map(|it| format!("Drawing {it}")).find(is_free));
            let empty = Source::File(Content::Bytes(Rc::default()));
            let mut file = File::new(name.unwrap_or_default(), empty);
            (file.id, file.choices.format) = (id, Some(Format::Coin));
            // A link's settings will not reach the drawing, so it takes their rules as its own.
            let usual = match self.chosen().filter(|it| self.row.has(it.file.id)) {
                Some(entry) if self.own_settings.is_some() => entry.solved().map(|it| it.rules),
                _ => self.chosen().and_then(Entry::usual_rules),
            };
            file.usual_rules = usual.filter(|&it| it != Format::Coin.rules());
            self.put(file);
        }
        self.set_text(id, text);
        self.select(Spot { file: id, index: 0 });
    }

    pub(crate) fn delete_drawing(&mut self, id: FileId) {
        let drawing = self.files.remove(&id).and_then(|file| file.drawing);
        if let Some(other) = drawing.and_then(|it| drawings::remove(&self.storage, &it)) {
            self.put(other);
        }
        self.wanted.take_if(|wanted| wanted.file == id);
    }

    /// Stores the drawings that have changed. Returns false if the browser refused one.
    pub(crate) fn store_drawings(&mut self) -> bool {
        let is_in = |file: &File, state| file.drawing.as_ref().is_some_and(|it| it.state == state);
        let (mut others, mut has_room) = (Vec::new(), true);
        for file in self.files.values_mut() {
            if is_in(file, DrawingState::Changed) {
                others.extend(drawings::save(&self.storage, file));
                has_room &= is_in(file, DrawingState::Stored);
            }
        }
        others.into_iter().for_each(|other| _ = self.put(other));
        has_room
    }

    /// Lists the drawings as storage has them now, but for those in use or not stored. Returns how
    /// many were damaged.
    pub(crate) fn load_drawings(&mut self) -> usize {
        let loaded = drawings::load(&self.storage);
        let seen = |file: &File| file.drawing.as_ref()?.seen.clone();
        let stored: BTreeMap<_, _> = loaded
            .drawings
            .iter()
            .map(|it| (it.key(), seen(it)))
            .collect();
        self.files.retain(|id, file| {
            let is_stored = file
                .drawing
                .as_ref()
                .is_some_and(|it| it.state == DrawingState::Stored);
            self.row.has(*id) || !is_stored || stored.get(&file.key()) == Some(&seen(file))
        });
        for drawing in loaded.drawings {
            if self.files.values().all(|it| it.key() != drawing.key()) {
                self.put(drawing);
            }
        }
        loaded.damaged
    }
}

/// Lines are chosen by number, so the choices below an edit move with their lines.
fn follow_lines(chosen: &BTreeMap<u32, bool>, old: &str, new: &str) -> BTreeMap<u32, bool> {
    let [before, after] = [old, new].map(|it| it.split('\n').count() as u32);
    let is_same = |(a, b): &(&str, &str)| a == b;
    let above = old
        .split('\n')
        .zip(new.split('\n'))
        .take_while(is_same)
        .count() as u32;
    let below = old
        .rsplit('\n')
        .zip(new.rsplit('\n'))
        .take_while(is_same)
        .count() as u32;
    let follow = |(&line, &is_row): (&u32, &bool)| match line {
        _ if line <= above || before == after => Some((line, is_row)),
        _ if line > before - below && line <= before => Some((after - (before - line), is_row)),
        _ => None,
    };
    let mut followed = BTreeMap::new();
    followed.extend(chosen.iter().filter_map(follow));
    followed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chosen_line_stays_chosen_when_others_come_or_go() {
        let chosen = BTreeMap::from([(2, false)]);
        let line = |new| follow_lines(&chosen, "a\nb\nc", new).into_keys().next();
        let texts = ["title\na\nb\nc", "b\nc", "a\nb\nc\nd", "a\nB\nc", "a\nc"];
        assert_eq!(texts.map(line), [Some(3), Some(1), Some(2), Some(2), None]);
    }
}
