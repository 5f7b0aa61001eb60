//! The frame around the views: the address, opening files, sharing and keeping work.

mod chrome;
mod help;
mod inputs;
mod message;
mod recent;
mod routing;

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use self::chrome::Trouble;
use self::message::Message;
use self::recent::RecentWork;
use super::browser::files::OpenedFile;
use super::browser::history::{self, Bookmark};
use super::browser::{Browser, clipboard, scroll_to_start, storage};
use super::saved::{Address, Fields, Tab};
use super::views::{Services, Signal, Slot, learn::LearnView, play::PlayView, solve::SolveView};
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

struct App {
    send: Callback<Message>,
    tab: Tab,
    slots: [Slot; 3],
    /// The view's state when the address last described it. Once it differs, the address is
    /// cleared, so that nobody copies a link to something else.
    addressed: Option<Fields>,
    trouble: Option<Trouble>,
    /// Every warning so far, none of which is given twice, and how many were dismissed.
    warnings: Vec<String>,
    dismissed: usize,
    toast: Option<(String, Timeout)>,
    is_dragging: bool,
    save_timer: Option<Timeout>,
    router: inputs::KeyRouter,
    help: NodeRef,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| message);
        let signals = |tab| send.reform(move |signal| Message::From(tab, signal));
        let services = Services {
            transport: Rc::new(Browser),
            clock: Rc::new(Browser),
            storage: Rc::new(storage::open()),
        };
        let slots = [
            Slot::new(Tab::Solve, &services, signals(Tab::Solve), SolveView::new),
            Slot::new(Tab::Play, &services, signals(Tab::Play), PlayView::new),
            Slot::new(Tab::Learn, &services, signals(Tab::Learn), LearnView::new),
        ];
        let router = inputs::KeyRouter::default();
        let mut app = Self {
            tab: Address::tab_of(&history::fragment()),
            addressed: None,
            trouble: None,
            warnings: Vec::new(),
            dismissed: 0,
            toast: None,
            is_dragging: false,
            save_timer: None,
            _listeners: inputs::listen_to_window(&send, &router, &slots),
            send,
            slots,
            router,
            help: NodeRef::default(),
        };
        app.follow_address();
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::From(tab, signal) => return self.hear(tab, signal),
            Message::AddressChanged => self.follow_address(),
            Message::Opened(Ok(files)) => self.open(files),
            Message::Opened(Err(refusal)) => {
                self.trouble = Some(Trouble::Sentence(refusal.message))
            }
            Message::Dragging(is_dragging) => {
                return std::mem::replace(&mut self.is_dragging, is_dragging) != is_dragging;
            }
            Message::Share => self.share(),
            Message::DownloadFile => self.slot().change(|view| view.save_file()),
            Message::Help => help::open(&self.help),
            Message::BringBack(id) => {
                self.slot().bring_back(id);
                self.note_other_work();
            }
            Message::Forget(id) => self.slot().forget(id),
            Message::OtherTabSaved => self.slots.iter().for_each(Slot::note_other_tab),
            Message::DismissError => self.trouble = None,
            Message::DismissNotice => self.dismissed = self.warnings.len(),
            Message::HideToast => self.toast = None,
            Message::Save => {
                self.save_timer = None;
                let listed = self.slot().keeper().others().to_vec();
                self.slots.iter().for_each(Slot::save);
                return self.slot().keeper().others() != listed;
            }
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (send, slot) = (&self.send, self.slot());
        let recent = html! {
            <RecentWork labels={slot.keeper().others().to_vec()}
                on_open={send.reform(Message::BringBack)} on_forget={send.reform(Message::Forget)} />
        };
        html! {
            <>
                {chrome::header(self.tab, slot.keeper().way_back(), send)}
                <main class={self.tab.name()}>
                    {chrome::notice(&self.warnings[self.dismissed..], send)}
                    {self.trouble.as_ref().map(|it| chrome::trouble(it, send)).unwrap_or_default()}
                    // The key keeps one view's boards and fields from being reused for another.
                    <><div class="view" key={self.tab.name()}>{slot.view().render(recent)}</div></>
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

    /// Returns whether anything on screen has changed.
    fn hear(&mut self, tab: Tab, signal: Signal) -> bool {
        match signal {
            Signal::Changed => {
                self.note_change();
                return tab == self.tab;
            }
            Signal::Tell(sentence) => {
                let timer = self.send_after(TOAST_MS, Message::HideToast);
                self.toast = Some((sentence, timer));
            }
            Signal::Warn(sentence) if self.warnings.contains(&sentence) => return false,
            Signal::Warn(sentence) => self.warnings.push(sentence),
            Signal::Send(tab, sent) => {
                self.go_to(tab);
                self.slot().change(|view| view.open_maze(sent));
                self.note_other_work();
            }
            Signal::GoBack => {
                self.slot().go_back();
                self.note_other_work();
            }
        }
        true
    }

    fn switch_to(&mut self, tab: Tab) {
        if self.tab != tab {
            self.slot().leave();
        }
        (self.tab, self.addressed, self.trouble) = (tab, None, None);
        document().set_title(&format!("{} · Maze Lab", tab.label()));
        self.router.route_to(self.slot());
    }

    fn go_to(&mut self, tab: Tab) {
        if self.tab != tab {
            self.switch_to(tab);
            self.slot().show();
            history::go_to(&tab.fragment());
        }
    }

    fn open(&mut self, files: Vec<OpenedFile>) {
        match routing::view_for(&files, self.tab) {
            _ if files.is_empty() => {}
            Ok(tab) => {
                self.go_to(tab);
                self.slot().change(|view| view.open_files(files));
                self.note_other_work();
            }
            Err(reason) => self.trouble = Some(Trouble::Sentence(reason.to_owned())),
        }
    }

    /// A link is opened once. When Back, Forward or a reload returns to it, its bookmark leads to
    /// the work that it became.
    fn follow_address(&mut self) {
        let Address { tab, query } = Address::parse(&history::fragment());
        let is_other_view = self.tab != tab;
        self.switch_to(tab);
        let (slot, bookmark) = (self.slot(), history::bookmark());
        let is_blank = slot.show();
        let is_known = |it: &Bookmark| {
            is_other_view || slot.keeper().current().id == it.work || slot.bring_back(it.work)
        };
        let is_linked = query.and_then(|query| match (query, bookmark.filter(is_known)) {
            (None, _) => Ok(None),
            (Some(_), Some(bookmark)) => {
                Ok(Some(bookmark.digest == slot.view().work().fields.digest()))
            }
            (Some(query), None) => slot.open_link(&query, is_blank).map(|()| Some(true)),
        });
        match is_linked {
            Ok(None) => {}
            Ok(Some(true)) => self.bookmark(&history::fragment()),
            Ok(Some(false)) => history::replace(&tab.fragment(), None),
            Err(cause) => self.trouble = Some(Trouble::Sentence(format!("This link {cause}."))),
        }
        self.note_change();
    }

    /// Puts `link`, which describes the work on show, in the address bar.
    fn bookmark(&mut self, link: &str) {
        self.slot().save();
        let fields = self.slot().view().work().fields;
        let (work, digest) = (self.slot().keeper().current().id, fields.digest());
        history::replace(link, Some(Bookmark { work, digest }));
        self.addressed = Some(fields);
    }

    fn note_other_work(&mut self) {
        // The result, or what is wrong, appears at the top.
        scroll_to_start(".side");
        self.trouble = None;
        self.note_change();
    }

    fn note_change(&mut self) {
        let is_outdated = |state: &Fields| *state != self.slot().view().work().fields;
        if self.addressed.as_ref().is_some_and(is_outdated) {
            self.addressed = None;
            // Unless the user has just left this address, and the app has yet to hear of it.
            if history::bookmark().is_some() && Address::tab_of(&history::fragment()) == self.tab {
                history::replace(&self.tab.fragment(), None);
            }
        }
        if self.save_timer.is_none() {
            self.save_timer = Some(self.send_after(SAVE_DELAY_MS, Message::Save));
        }
    }

    fn share(&mut self) {
        let candidates = self.slot().view().links();
        let fitting = |(index, fields): (_, Option<_>)| Some((index, self.tab.link(&fields?)?));
        let Some((index, link)) = candidates.into_iter().enumerate().find_map(fitting) else {
            self.trouble = Some(Trouble::TooLargeToShare);
            return;
        };
        self.bookmark(&link);
        self.trouble = None;
        let mut caveats = self.slot().view().left_out_of_links();
        caveats.extend((index > 0).then_some("It has room only for the maze on show."));
        let (send, tab) = (self.send.clone(), self.tab);
        clipboard::copy(history::address(), move |is_copied| {
            let place = match is_copied {
                true => "Link copied.",
                false => "The link is in the address bar.",
            };
            caveats.insert(0, place);
            send.emit(Message::From(tab, Signal::Tell(caveats.join(" "))));
        });
    }

    fn send_after(&self, milliseconds: u32, message: Message) -> Timeout {
        let send = self.send.clone();
        Timeout::new(milliseconds, move || send.emit(message))
    }
}
