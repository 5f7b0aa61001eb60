//! Named fields, and their packed form.

use std::fmt::Display;
use std::rc::Rc;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::TINFLStatus;

use crate::words::Choice;

/// The version written. Every earlier one must stay readable.
const VERSION: u32 = 1;

/// Unpacking stops here, so that a short link cannot fill memory.
const MAX_UNPACKED_BYTES: usize = 4 << 20;

/// Longer than any file system lets a name be.
const MAX_LINE_CHARACTERS: usize = 300;

/// Why a link or stored work cannot be opened. It displays as the end of a sentence about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("is cut off or damaged")]
    Damaged,
    #[error("is larger than any that Maze Lab makes")]
    Oversized,
    #[error("asks for more than {0}")]
    Beyond(&'static str),
    #[error("was made by a newer Maze Lab (format {0}); reload the page to update")]
    Newer(u32),
    #[error("has a value for “{0}” that cannot be used")]
    Field(&'static str),
}

/// Values by name, in order. A name may repeat, and readers skip names that they do not know, so
/// a view can gain fields without a new version.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fields(Vec<(String, Rc<[u8]>)>);

impl Fields {
    pub(crate) fn put_bytes(&mut self, name: &str, value: Rc<[u8]>) {
        self.0.push((name.to_owned(), value));
    }

    pub(crate) fn put(&mut self, name: &str, value: impl Display) {
        self.put_bytes(name, value.to_string().as_bytes().into());
    }

    pub(crate) fn put_some(&mut self, name: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.put(name, value);
        }
    }

    /// A field that says all by being there.
    pub(crate) fn put_flag(&mut self, name: &str, is_set: bool) {
        self.put_some(name, is_set.then_some(true));
    }

    /// Returns whether any field went.
    pub(crate) fn remove_where(&mut self, goes: impl Fn(&str, &[u8]) -> bool) -> bool {
        self.0
            .extract_if(.., |(name, value)| goes(name, value))
            .count()
            > 0
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.bytes(name).is_some()
    }

    pub(crate) fn bytes(&self, name: &str) -> Option<&Rc<[u8]>> {
        let field = self.0.iter().find(|(it, _)| it == name);
        field.map(|(_, value)| value)
    }

    /// Every value of a name that may repeat.
    pub(crate) fn all(&self, name: &str) -> impl Iterator<Item = &Rc<[u8]>> {
        let named = self.0.iter().filter(move |(it, _)| it == name);
        named.map(|(_, value)| value)
    }

    /// The field as `convert` reads it: `None` if absent, an error if `convert` refuses it.
    pub(crate) fn convert<T>(
        &self,
        name: &'static str,
        convert: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Unreadable> {
        let read = |bytes: &Rc<[u8]>| convert(str::from_utf8(bytes).ok()?);
        let value = self.bytes(name).map(read);
        value
            .map(|it| it.ok_or(Unreadable::Field(name)))
            .transpose()
    }

    pub(crate) fn get<T: FromStr>(&self, name: &'static str) -> Result<Option<T>, Unreadable> {
        self.convert(name, |text| text.parse().ok())
    }

    /// A name or a sentence, cut off where no real one goes on.
    pub(crate) fn line(&self, name: &'static str) -> Result<Option<String>, Unreadable> {
        self.convert(name, |it| {
            Some(it.chars().take(MAX_LINE_CHARACTERS).collect())
        })
    }

    pub(crate) fn choice<T: Choice>(&self, name: &'static str) -> Result<Option<T>, Unreadable> {
        self.convert(name, T::named)
    }

    /// The runs of fields that each begin with a field called `name`.
    pub(crate) fn groups(&self, name: &str) -> Vec<Self> {
        let runs = self.0.chunk_by(|_, (next, _)| next != name);
        let named = runs.filter(|run| run[0].0 == name);
        named.map(|run| Self(run.to_vec())).collect()
    }

    /// The fields as `VERSION.PAYLOAD`, safe in an address.
    pub(crate) fn pack(&self) -> String {
        let mut plain = Vec::new();
        for (name, value) in &self.0 {
            plain.extend_from_slice(format!("{name} {}\n", value.len()).as_bytes());
            plain.extend_from_slice(value);
            plain.push(b'\n');
        }
        // Only stored work is ever large, and there the page must not stall.
        let effort = if plain.len() < 100_000 { 8 } else { 1 };
        let compressed = miniz_oxide::deflate::compress_to_vec_zlib(&plain, effort);
        format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(compressed))
    }

    pub(crate) fn unpack(packed: &str) -> Result<Self, Unreadable> {
        let (version, payload) = packed.split_once('.').ok_or(Unreadable::Damaged)?;
        match version.parse() {
            Ok(VERSION) => {}
            Ok(newer) if newer > VERSION => return Err(Unreadable::Newer(newer)),
            _ => return Err(Unreadable::Damaged),
        }
        let compressed = URL_SAFE_NO_PAD
            .decode(payload)
            .or(Err(Unreadable::Damaged))?;
        let plain = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(
            &compressed,
            MAX_UNPACKED_BYTES,
        )
        .map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => Unreadable::Oversized,
            _ => Unreadable::Damaged,
        })?;
        Self::parse(&plain).ok_or(Unreadable::Damaged)
    }

    fn parse(mut plain: &[u8]) -> Option<Self> {
        let mut fields = Self::default();
        while !plain.is_empty() {
            let (head, rest) = plain.split_at(plain.iter().position(|&byte| byte == b'\n')?);
            let (name, length) = str::from_utf8(head).ok()?.split_once(' ')?;
            let (value, rest) = rest[1..].split_at_checked(length.parse().ok()?)?;
            fields.put_bytes(name, value.into());
            plain = rest.strip_prefix(b"\n")?;
        }
        Some(fields)
    }

    /// A number that tells these fields from others (FNV-1a). It is stored, so it never changes.
    pub(crate) fn digest(&self) -> u64 {
        let parts = self
            .0
            .iter()
            .flat_map(|(name, value)| [name.as_bytes(), value]);
        let mix = |hash: u64, word: u64| (hash ^ word).wrapping_mul(0x100_0000_01b3);
        parts.fold(0xcbf2_9ce4_8422_2325, |hash, part| {
            let start = mix(hash, part.len() as u64);
            part.iter()
                .fold(start, |hash, &byte| mix(hash, byte.into()))
        })
    }

    /// Whether [`Self::unpack`] would accept these fields' size.
    pub(crate) fn can_be_packed(&self) -> bool {
        const FRAMING: usize = 12;
        let size = |(name, value): &(String, Rc<[u8]>)| name.len() + value.len() + FRAMING;
        self.0.iter().map(size).sum::<usize>() <= MAX_UNPACKED_BYTES
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn example() -> Fields {
        let mut fields = Fields::default();
        fields.put("seed", 7);
        fields.put("file", "a 3\nb.txt");
        fields.put_bytes("content", [0, 255, b'\n'].into());
        fields.put("file", "");
        fields
    }

    #[test]
    fn any_value_survives_packing() {
        assert_eq!(Fields::unpack(&example().pack()), Ok(example()));
    }

    #[test]
    fn groups_hold_the_fields_after_their_head() {
        let groups = example().groups("file");
        let contents: Vec<_> = groups
            .iter()
            .map(|it| it.bytes("content").is_some())
            .collect();
        assert_eq!(contents, [true, false]);
    }

    #[test]
    fn no_cut_or_changed_character_gives_other_fields() {
        let packed = example().pack();
        for place in 0..packed.len() {
            assert_eq!(Fields::unpack(&packed[..place]), Err(Unreadable::Damaged));
            let mut changed = packed.clone();
            changed.replace_range(place..=place, "x");
            assert!(
                Fields::unpack(&changed)
                    .ok()
                    .is_none_or(|it| it == example())
            );
        }
    }

    #[test]
    fn newer_and_oversized_are_told_apart_from_damage() {
        assert_eq!(Fields::unpack("2.anything"), Err(Unreadable::Newer(2)));
        let mut huge = Fields::default();
        huge.put_bytes("content", vec![0; MAX_UNPACKED_BYTES].into());
        assert!(!huge.can_be_packed());
        assert_eq!(Fields::unpack(&huge.pack()), Err(Unreadable::Oversized));
    }

    #[test]
    fn a_bad_value_names_its_field() {
        assert_eq!(example().get::<u32>("file"), Err(Unreadable::Field("file")));
        assert_eq!(example().get::<u32>("absent"), Ok(None));
    }
}
