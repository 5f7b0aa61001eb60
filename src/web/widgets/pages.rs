//! A long list, one page at a time.

use std::ops::Range;

use yew::prelude::*;

use super::{Button, Icon};
use crate::words::grouped;

const PAGE_LENGTH: usize = 100;

#[derive(Clone, Copy)]
pub(crate) struct Pages {
    /// From 0. It may lie past the end of a list that has shrunk.
    pub(crate) page: usize,
    pub(crate) items: usize,
}

impl Pages {
    /// The items on the page.
    pub(crate) fn range(self) -> Range<usize> {
        let start = self.page.min(self.items.saturating_sub(1) / PAGE_LENGTH) * PAGE_LENGTH;
        start..self.items.min(start + PAGE_LENGTH)
    }

    /// The buttons that turn the page, or nothing if there is only one.
    pub(crate) fn render(self, turn: &Callback<usize>) -> Html {
        let Range { start, end } = self.range();
        let page = start / PAGE_LENGTH;
        let [first, last, all] = [start + 1, end, self.items].map(grouped);
        html! {
            if self.items > PAGE_LENGTH {
                <div class="row spread">
                    {Button::icon(Icon::Back, "Previous page").class("quiet").enabled(start > 0)
                        .click(turn.reform(move |()| page - 1))}
                    <span class="muted">{format!("{first} to {last} of {all}")}</span>
                    {Button::icon(Icon::Forward, "Next page").class("quiet").enabled(end < self.items)
                        .click(turn.reform(move |()| page + 1))}
                </div>
            }
        }
    }
}
