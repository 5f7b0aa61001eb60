//! What a printer gets: light colours, and a view's own pages if it has any.

use gloo::utils::{body, document};

use crate::web::browser::theme;
use crate::web::views::Slot;

const ID: &str = "paper";

/// Not by a message, because the browser lays the pages out as soon as this returns.
pub(super) fn begin(slot: Option<Slot>) {
    clear(true);
    let pages = slot.map(|it| it.view().paper()).unwrap_or_default();
    if let (false, Ok(paper)) = (pages.is_empty(), document().create_element("div")) {
        paper.set_id(ID);
        paper.set_inner_html(&pages);
        let _ = body().append_child(&paper);
    }
}

pub(super) fn end() {
    clear(false);
}

fn clear(is_printing: bool) {
    document().get_element_by_id(ID).inspect(|it| it.remove());
    theme::force_light(is_printing);
    theme::announce_change();
}
