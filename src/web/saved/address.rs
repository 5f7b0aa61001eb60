//! The part of the page's address after `#`.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::{Fields, Unreadable};
use crate::words::Choice;

/// Longer links are cut off by many mail and chat programs.
const MAX_LINK_CHARACTERS: usize = 16_000;

/// One of the views.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Tab {
    #[default]
    #[strum(message = "Solve")]
    Solve,
    #[strum(message = "Play")]
    Play,
    #[strum(message = "Learn")]
    Learn,
    #[strum(message = "Test")]
    Test,
    #[strum(message = "Teach")]
    Teach,
    /// The reading of a picture. It is reached by opening one, so the header does not list it.
    #[strum(message = "Picture")]
    Picture,
}

impl Tab {
    /// Whether the view is in the wasm module that is fetched on demand.
    pub(crate) fn is_in_annex(self) -> bool {
        !matches!(self, Self::Solve | Self::Play | Self::Learn)
    }

    /// The fragment that shows this view as it is.
    pub(crate) fn fragment(self) -> String {
        format!("#/{}", self.name())
    }

    /// The fragment that shows `fields` in this view, unless it would be too long.
    pub(crate) fn link(self, fields: &Fields) -> Option<String> {
        let packed = fields.can_be_packed().then(|| fields.pack())?;
        (packed.len() <= MAX_LINK_CHARACTERS).then(|| format!("{}?s={packed}", self.fragment()))
    }
}

/// What an address asks its view to show.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Query {
    Seed(u64),
    State(Fields),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Address {
    pub(crate) tab: Tab,
    pub(crate) query: Result<Option<Query>, Unreadable>,
}

impl Address {
    /// The view alone, without unpacking a link.
    pub(crate) fn tab_of(fragment: &str) -> Tab {
        Self::parse(fragment.split('?').next().unwrap_or_default()).tab
    }

    pub(crate) fn parse(fragment: &str) -> Self {
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let path = path.trim_matches(['#', '/']);
        let tab = Tab::named(&path.to_ascii_lowercase());
        let value = |key| query.split('&').find_map(|pair| pair.strip_prefix(key));
        let query = match (value("s="), value("seed=")) {
            _ if tab.is_none() && !path.is_empty() => Err(Unreadable::Damaged),
            (Some(packed), _) if packed.len() > MAX_LINK_CHARACTERS => Err(Unreadable::Oversized),
            (Some(packed), _) => Fields::unpack(packed).map(|it| Some(Query::State(it))),
            (None, Some(seed)) => match seed.parse() {
                Ok(seed) => Ok(Some(Query::Seed(seed))),
                Err(_) => Err(Unreadable::Field("seed")),
            },
            (None, None) if query.is_empty() || query.contains('=') => Ok(None),
            (None, None) => Err(Unreadable::Damaged),
        };
        let tab = tab.unwrap_or_default();
        Self { tab, query }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_name_a_view_and_what_it_shows() {
        let cases = [
            ("", Tab::Solve, Ok(None)),
            ("#/play", Tab::Play, Ok(None)),
            ("#/learn?seed=12", Tab::Learn, Ok(Some(Query::Seed(12)))),
            (
                "#/learn?seed=-1",
                Tab::Learn,
                Err(Unreadable::Field("seed")),
            ),
            ("#/pla", Tab::Solve, Err(Unreadable::Damaged)),
            ("#/play?s", Tab::Play, Err(Unreadable::Damaged)),
            ("#/play?s=9.AAAA", Tab::Play, Err(Unreadable::Newer(9))),
        ];
        for (fragment, tab, query) in cases {
            assert_eq!(
                Address::parse(fragment),
                Address { tab, query },
                "{fragment}"
            );
        }
    }
}
