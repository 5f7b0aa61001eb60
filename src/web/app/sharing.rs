//! A link to what is on screen, and the ways to hand it over.

use gloo::utils::window;
use yew::Callback;

use super::message::{Message, Way};
use crate::web::browser::{clipboard, stage};
use crate::web::saved::Tab;
use crate::web::views::{Signal, Slot};
use crate::words::Choice;

pub(super) struct Link {
    tab: Tab,
    pub(super) fragment: String,
    /// A sentence for each thing that it leaves out.
    caveats: Vec<&'static str>,
}

impl Link {
    /// `None` if the view is too large for any link.
    pub(super) fn to(slot: &Slot) -> Option<Self> {
        let (tab, view) = (slot.tab, slot.view());
        let fitting = |(index, fields): (_, Option<_>)| Some((index, tab.link(&fields?)?));
        let (index, fragment) = view.links().into_iter().enumerate().find_map(fitting)?;
        let mut caveats = view.left_out_of_links();
        caveats.extend((index > 0).then_some("It has room only for the maze on show."));
        Some(Self {
            tab,
            fragment,
            caveats,
        })
    }

    pub(super) fn hand_over(mut self, way: Way, app: &Callback<Message>) {
        let address = stage::address(way == Way::EmbedCode, &self.fragment);
        let (text, done, refused) = match way {
            Way::Link => (address, "Link copied.", "The link is in the address bar."),
            Way::EmbedCode => (
                embed_code(self.tab.label(), &address.replace('&', "&amp;")),
                "Embed code copied.",
                "The browser refused to copy the embed code.",
            ),
            Way::OwnTab => return drop(window().open_with_url(&address)),
        };
        let app = app.clone();
        clipboard::copy(text, move |is_copied| {
            self.caveats
                .insert(0, if is_copied { done } else { refused });
            app.emit(Message::From(
                self.tab,
                Signal::Tell(self.caveats.join(" ")),
            ));
        });
    }
}

/// Workers need the origin. Pop-ups are for opening the page in its own tab.
fn embed_code(view: &str, address: &str) -> String {
    format!(
        r#"<iframe src="{address}" title="Maze Lab: {view}" width="760" height="500" style="max-width:100%;border:0" sandbox="allow-scripts allow-same-origin allow-downloads allow-popups allow-popups-to-escape-sandbox" allow="clipboard-write"></iframe>"#
    )
}
