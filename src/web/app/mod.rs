//! The frame around the views: the address, opening files, sharing and keeping work.

mod chrome;
mod help;
mod inputs;
mod slot;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use self::slot::Slot;
use super::browser::files::OpenedFile;
use super::browser::{clipboard, download, scroll_to_start};
use super::saved::{Address, Fields, Query, Tab};
use super::views::{Signal, learn::LearnView, play::PlayView, solve::SolveView};
use crate::words::Choice;

const SAVE_DELAY_MS: u32 = 400;
const TOAST_MS: u32 = 4000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

/// Starts the app in the element with the id `app`.
pub fn run_page() {
    // The trap that follows a panic makes `static/boot.js` replace the page with a message.
    yew::set_custom_panic_hook(Box::new(|panic| log_error(&panic.to_string())));
    if let Some(root) = document().get_element_by_id("app") {
        root.set_inner_html("");
        yew::Renderer::<App>::with_root(root).render();
    }
}

enum Message {
    From(Tab, Signal),
    AddressChanged,
    Opened(Vec<OpenedFile>),
    Dragging(bool),
    Share,
    DownloadFile,
    Help,
    Dismiss,
    HideToast,
    Save,
}

/// A message across the top of the page, which stays until dismissed.
enum Banner {
    Error(String),
    Notice(String),
    TooLargeToShare,
}

struct App {
    tab: Tab,
    slots: [Slot; 3],
    /// The view's state when the address last described it. Once it differs, the address is
    /// cleared, or a reload would undo the work since.
    addressed: Option<Fields>,
    banner: Option<Banner>,
    toast: Option<(String, Timeout)>,
    is_dragging: bool,
    save_timer: Option<Timeout>,
    has_warned_of_storage: bool,
    router: inputs::KeyRouter,
    help: NodeRef,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link();
        let signals = |tab| link.callback(move |signal| Message::From(tab, signal));
        let router = inputs::KeyRouter::default();
        let slots = [
            Slot::new(Tab::Solve, signals(Tab::Solve), SolveView::new),
            Slot::new(Tab::Play, signals(Tab::Play), PlayView::new),
            Slot::new(Tab::Learn, signals(Tab::Learn), LearnView::new),
        ];
        let mut app = Self {
            tab: Tab::default(),
            addressed: None,
            banner: None,
            toast: None,
            is_dragging: false,
            save_timer: None,
            has_warned_of_storage: false,
            _listeners: inputs::listen_to_window(link, &router, &slots),
            slots,
            router,
            help: NodeRef::default(),
        };
        app.follow_address(context);
        app
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::From(tab, Signal::Changed) => {
                self.note_change(context, tab);
                return tab == self.tab;
            }
            Message::From(_, Signal::Tell(sentence)) => self.show_toast(context, sentence),
            Message::From(_, Signal::Send(tab, name, maze)) => {
                self.show(tab);
                self.slot().change(|view| view.open_maze(&name, maze));
                self.note_change(context, tab);
                let _ = window().location().set_hash(&tab.fragment());
            }
            Message::AddressChanged => self.follow_address(context),
            Message::Opened(files) if files.is_empty() => {}
            Message::Opened(files) => {
                // The result, or what is wrong with the files, appears at the top.
                scroll_to_start(".side");
                self.banner = None;
                self.slot().change(|view| view.open_files(files));
                self.note_change(context, self.tab);
            }
            Message::Dragging(is_dragging) => {
                return std::mem::replace(&mut self.is_dragging, is_dragging) != is_dragging;
            }
            Message::Share => self.share(context),
            Message::DownloadFile => {
                if let Some((name, text)) = self.slot().view().file() {
                    download::save(&name, text.as_bytes());
                }
            }
            Message::Help => help::open(&self.help),
            Message::Dismiss => self.banner = None,
            Message::HideToast => self.toast = None,
            Message::Save => return self.save(),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        html! {
            <>
                {chrome::header(self.tab, link)}
                <main class={self.tab.name()}>
                    {self.banner.as_ref().map(|it| chrome::banner(it, link)).unwrap_or_default()}
                    // The key keeps one view's boards and fields from being reused for another.
                    <><div class="view" key={self.tab.name()}>{self.slot().view().render()}</div></>
                    <p class="toast" role="status">{self.toast.as_ref().map(|it| it.0.clone()).unwrap_or_default()}</p>
                    if self.is_dragging { <div class="drop-hint"><p>{"Drop to open"}</p></div> }
                </main>
                {help::dialog(&self.help)}
            </>
        }
    }
}

impl App {
    fn slot(&self) -> &Slot {
        &self.slots[self.tab as usize]
    }

    fn show(&mut self, tab: Tab) {
        if std::mem::replace(&mut self.tab, tab) != tab {
            self.slots
                .iter()
                .filter(|it| it.tab != tab)
                .for_each(Slot::leave);
        }
        (self.addressed, self.banner) = (None, None);
        document().set_title(&format!("{} · Maze Lab", tab.label()));
        if let Err(cause) = self.slot().restore_once() {
            let notice = format!(
                "Your saved work in {} {cause}, so it starts afresh.",
                tab.label()
            );
            self.banner = Some(Banner::Notice(notice));
        }
        self.router.route_to(self.slot());
    }

    fn follow_address(&mut self, context: &Context<Self>) {
        let Address { tab, query } =
            Address::parse(&window().location().hash().unwrap_or_default());
        self.show(tab);
        let is_link = matches!(query, Ok(Some(_)));
        let opened = self.slot().change(|view| match query? {
            // A link to what is already showing must not close what the link leaves out.
            Some(Query::State(fields)) if view.links().iter().flatten().any(|it| *it == fields) => {
                Ok(())
            }
            Some(Query::State(fields)) => view.open_link(&fields),
            Some(Query::Seed(seed)) => {
                view.open_seed(seed);
                Ok(())
            }
            None => Ok(()),
        });
        self.note_change(context, tab);
        match opened {
            Ok(()) => self.addressed = is_link.then(|| self.slot().view().keep()),
            Err(cause) => self.banner = Some(Banner::Error(format!("This link {cause}."))),
        }
    }

    fn note_change(&mut self, context: &Context<Self>, tab: Tab) {
        let is_outdated = |state: &Fields| *state != self.slot().view().keep();
        if tab == self.tab && self.addressed.as_ref().is_some_and(is_outdated) {
            self.addressed = None;
            replace_fragment(&tab.fragment());
        }
        let link = context.link().clone();
        let start = || Timeout::new(SAVE_DELAY_MS, move || link.send_message(Message::Save));
        self.save_timer.get_or_insert_with(start);
    }

    /// Returns whether there is a new banner to show.
    fn save(&mut self) -> bool {
        self.save_timer = None;
        let failures = self
            .slots
            .iter()
            .map(Slot::save)
            .filter(|is_saved| !is_saved)
            .count();
        let must_warn = failures > 0 && !self.has_warned_of_storage && self.banner.is_none();
        if must_warn {
            let notice = "The browser's storage is full or turned off, so your work will not \
                          survive a reload. Use Share, or download what you need.";
            self.banner = Some(Banner::Notice(notice.to_owned()));
            self.has_warned_of_storage = true;
        }
        must_warn
    }

    fn share(&mut self, context: &Context<Self>) {
        let candidates = self.slot().view().links();
        let fitting = |(index, fields): (_, Option<_>)| Some((index, self.tab.link(&fields?)?));
        let Some((index, fragment)) = candidates.into_iter().enumerate().find_map(fitting) else {
            self.banner = Some(Banner::TooLargeToShare);
            return;
        };
        replace_fragment(&fragment);
        let state = self.slot().view().keep();
        self.addressed = Some(state);
        self.banner = None;
        let (link, tab) = (context.link().clone(), self.tab);
        clipboard::copy(
            window().location().href().unwrap_or_default(),
            move |is_copied| {
                let place = if is_copied {
                    "Link copied."
                } else {
                    "The link is in the address bar."
                };
                let caveat = if index > 0 {
                    " It has room only for the maze on show."
                } else {
                    ""
                };
                link.send_message(Message::From(tab, Signal::Tell(format!("{place}{caveat}"))));
            },
        );
    }

    fn show_toast(&mut self, context: &Context<Self>, sentence: String) {
        let link = context.link().clone();
        let timer = Timeout::new(TOAST_MS, move || link.send_message(Message::HideToast));
        self.toast = Some((sentence, timer));
    }
}

/// Changes the address without adding a step to Back.
fn replace_fragment(fragment: &str) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(fragment));
    }
}
