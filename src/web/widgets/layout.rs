//! Rows, stacks and paragraphs. Each use of `html!` is code of its own in the download, so the
//! common shapes are made once.

use yew::prelude::*;

pub(crate) fn group(
    class: &'static str,
    test_id: Option<&'static str>,
    children: Vec<Html>,
) -> Html {
    html! { <div {class} data-testid={test_id}>{for children}</div> }
}

pub(crate) fn row(children: Vec<Html>) -> Html {
    group("row", None, children)
}

pub(crate) fn stack(children: Vec<Html>) -> Html {
    group("stack", None, children)
}

pub(crate) fn paragraph(class: Option<&'static str>, text: AttrValue) -> Html {
    html! { <p {class}>{text}</p> }
}

pub(crate) fn line(text: impl Into<AttrValue>) -> Html {
    paragraph(None, text.into())
}

pub(crate) fn hint(text: impl Into<AttrValue>) -> Html {
    paragraph(Some("muted"), text.into())
}
