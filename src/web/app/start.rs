//! The page's two wasm modules. Each runs the same frame around its own views, and sleeps while the
//! address names a view of the other.

use gloo::utils::document;
use wasm_bindgen::prelude::*;

use super::frame::{App, Setup};
use crate::web::browser::{offline, stage};
use crate::web::saved::Tab;
use crate::web::views::review::ReviewView;
use crate::web::views::teach::TeachView;
use crate::web::views::test::TestView;
use crate::web::views::{Slot, learn::LearnView, play::PlayView, solve::SolveView};

/// The styles that only the annex needs. They travel inside it.
const ANNEX_STYLES: &[&str] = &[
    include_str!("../../../static/review.css"),
    include_str!("../../../static/test.css"),
    include_str!("../../../static/teach.css"),
];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

/// Starts Solve, Play and Learn in the element with the id `app`.
pub fn run_page() {
    if let Some(app) = document().get_element_by_id("app") {
        app.set_inner_html("");
    }
    offline::keep_app();
    stage::start();
    run(Setup {
        is_annex: false,
        slots: |services, app| {
            vec![
                Slot::new(Tab::Solve, services, app(Tab::Solve), SolveView::new),
                Slot::new(Tab::Play, services, app(Tab::Play), PlayView::new),
                Slot::new(Tab::Learn, services, app(Tab::Learn), LearnView::new),
            ]
        },
    });
}

/// Adds the other views to the page, which fetches them when the first is wanted.
pub fn run_annex() {
    if let (Ok(style), Some(body)) = (document().create_element("style"), document().body()) {
        style.set_text_content(Some(&ANNEX_STYLES.concat()));
        let _ = body.append_child(&style);
    }
    run(Setup {
        is_annex: true,
        slots: |services, app| {
            vec![
                Slot::new(Tab::Picture, services, app(Tab::Picture), ReviewView::new),
                Slot::new(Tab::Test, services, app(Tab::Test), TestView::new),
                Slot::new(Tab::Teach, services, app(Tab::Teach), TeachView::new),
            ]
        },
    });
}

fn run(setup: Setup) {
    // The trap that follows a panic makes `static/boot.js` replace the page with a message.
    yew::set_custom_panic_hook(Box::new(|panic| log_error(&panic.to_string())));
    let app = document().get_element_by_id("app");
    if let (Some(app), Ok(root)) = (app, document().create_element("div")) {
        let _ = app.append_child(&root);
        yew::Renderer::<App>::with_root_and_props(root, setup).render();
    }
}
