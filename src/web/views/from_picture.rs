//! Mazes that were read from pictures. The end of the name says so, and how sure the reading is,
//! so that this stays with the maze in lists, storage, links and the hand-in text.

use yew::prelude::*;

use crate::web::browser::files::{Content, OpenedFile};
use crate::web::widgets::Button;

pub(crate) const SURE: &str = " (as read)";
/// Some cells are doubtful, but none could change the answer under the usual rules.
pub(crate) const WITH_DOUBTS: &str = " (with doubts)";
pub(crate) const UNCONFIRMED: &str = " (unconfirmed)";

const NOTES: [(&str, &str); 3] = [
    (SURE, "Read from a picture."),
    (
        WITH_DOUBTS,
        "Read from a picture. Its doubtful cells matter only with other rules or ends.",
    ),
    (
        UNCONFIRMED,
        "Unconfirmed: doubtful cells of the picture could change the result.",
    ),
];

/// A name without the ending that says how it was read, and that ending.
pub(crate) fn split_mark(name: &str) -> (&str, &str) {
    let split = |&(mark, _): &(&'static str, &str)| Some((name.strip_suffix(mark)?, mark));
    NOTES.iter().find_map(split).unwrap_or((name, ""))
}

/// Nothing unless `name` is that of a reading. `see` opens files in the review, where `content`
/// tells this reading from others of its name.
pub(super) fn note(name: &str, content: Option<&Content>, see: Callback<Vec<OpenedFile>>) -> Html {
    let Some(&(mark, sentence)) = NOTES.iter().find(|it| name.ends_with(it.0)) else {
        return Html::default();
    };
    let file = OpenedFile {
        name: name.to_owned(),
        content: content.cloned().unwrap_or(Content::Refused(String::new())),
    };
    html! {
        <div class="card" data-testid="from-picture">
            <p class={(mark == UNCONFIRMED).then_some("caution")}>
                {sentence}{" "}
                {Button::new("See the reading").class("link").click(see.reform(move |()| vec![file.clone()]))}
            </p>
        </div>
    }
}
