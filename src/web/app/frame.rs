//! The frame around the views: the address, opening files, sharing and keeping work.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use yew::prelude::*;

use super::annex::{self, Neighbour, Parcel};
use super::chrome::{self, Trouble};
use super::message::{Message, Way};
use super::recent::RecentWork;
use super::sharing::Link;
use super::{help, inputs, routing};
use crate::web::browser::files::OpenedFile;
use crate::web::browser::history::{self, Bookmark};
use crate::web::browser::{Browser, offline, pass_focus, scroll_to_start, stage, storage};
use crate::web::saved::{Address, Fields, Tab};
use crate::web::views::{Services, Signal, Slot};
use crate::words::Choice;

const SAVE_DELAY_MS: u32 = 400;
const TOAST_MS: u32 = 4000;

type SignalsOf<'a> = &'a dyn Fn(Tab) -> Callback<Signal>;

#[derive(Properties)]
pub(super) struct Setup {
    pub(super) is_annex: bool,
    pub(super) slots: fn(&Services, SignalsOf) -> Vec<Slot>,
}

impl PartialEq for Setup {
    fn eq(&self, other: &Self) -> bool {
        self.is_annex == other.is_annex
    }
}

pub(super) struct App {
    send: Callback<Message>,
    /// The view that the address names, which may be the other module's.
    tab: Tab,
    slots: Vec<Slot>,
    neighbour: Neighbour,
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
    type Properties = Setup;

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| message);
        let signals = |tab| send.reform(move |signal| Message::From(tab, signal));
        let services = Services {
            transport: Rc::new(Browser),
            clock: Rc::new(Browser),
            storage: Rc::new(storage::open()),
        };
        let slots = (context.props().slots)(&services, &signals);
        let router = inputs::KeyRouter::default();
        let mut app = Self {
            tab: Address::tab_of(&history::fragment()),
            neighbour: match context.props().is_annex {
                true => Neighbour::Running,
                false => Neighbour::Absent,
            },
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
            Message::Neighbour(neighbour) => {
                self.neighbour = neighbour;
                self.take_turns();
            }
            Message::Stage(is_on) => stage::set(is_on),
            Message::Help => help::open(&self.help),
            Message::OtherTabSaved => self.slots.iter().for_each(Slot::note_other_tab),
            Message::DismissError => self.trouble = None,
            Message::DismissNotice => self.dismissed = self.warnings.len(),
            Message::HideToast => self.toast = None,
            Message::Save => {
                self.save_timer = None;
                let listed = || self.on_show().map(|it| it.keeper().others().to_vec());
                let before = listed();
                self.slots.iter().for_each(Slot::save);
                if self.slots.iter().any(|it| it.keeper().holds_own_work()) {
                    offline::keep_storage();
                }
                return listed() != before;
            }
            _ if self.on_show().is_none() => {}
            Message::Share(way) => self.share(way),
            Message::DownloadFile => self.slot().change(|view| view.save_file()),
            Message::BringBack(id) => {
                self.slot().bring_back(id);
                self.note_other_work();
            }
            Message::Forget(id) => self.slot().forget(id),
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        if self.is_asleep() {
            return Html::default();
        }
        let send = &self.send;
        let view = self.on_show().map(|slot| {
            slot.view().render(html! {
                <RecentWork labels={slot.keeper().others().to_vec()}
                    on_open={send.reform(Message::BringBack)} on_forget={send.reform(Message::Forget)} />
            })
        });
        let view = view.unwrap_or_else(|| chrome::waiting(self.tab, self.neighbour, send));
        let keeper = self.on_show().map(Slot::keeper);
        html! {
            <>
                {chrome::header(self.tab, keeper.as_ref().and_then(|it| it.way_back()), send)}
                <main class={self.tab.name()}>
                    {chrome::notice(&self.warnings[self.dismissed..], send)}
                    {self.trouble.as_ref().map(|it| chrome::trouble(it, send)).unwrap_or_default()}
                    <p class="problem">{help::about(self.tab)[0]}</p>
                    // The key keeps one view's boards and fields from being reused for another.
                    <><div class="view" key={self.tab.name()}>{view}</div></>
                    <p class="toast" role="status">{self.toast.as_ref().map(|it| it.0.clone()).unwrap_or_default()}</p>
                    if self.is_dragging { <div class="drop-hint"><p>{"Drop to open"}</p></div> }
                </main>
                {help::dialog(&self.help, self.tab)}
            </>
        }
    }
}

impl App {
    /// `None` while the address names a view of the other module.
    fn on_show(&self) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.tab == self.tab)
    }

    fn slot(&self) -> &Slot {
        self.on_show().expect("the view is one of this module's")
    }

    fn is_asleep(&self) -> bool {
        self.on_show().is_none() && self.neighbour == Neighbour::Running
    }

    /// Takes the window's events, or leaves them to the module that holds the view.
    fn take_turns(&mut self) {
        self.router.route_to(self.on_show(), self.is_asleep());
        if self.is_asleep() {
            pass_focus("nav a:focus-visible", "nav a[aria-current]");
        } else if self.on_show().is_none() && self.neighbour == Neighbour::Absent {
            self.neighbour = Neighbour::Loading;
            annex::start(self.send.reform(Message::Neighbour));
        }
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
            Signal::Open(to, files) => self.deliver(Parcel {
                from: tab,
                to,
                files,
            }),
            Signal::GoBack => {
                self.slot().go_back();
                self.note_other_work();
            }
        }
        true
    }

    fn switch_to(&mut self, tab: Tab) {
        if let Some(slot) = self.on_show().filter(|slot| slot.tab != tab) {
            slot.leave();
        }
        (self.tab, self.addressed, self.trouble) = (tab, None, None);
        if tab.is_in_annex() && stage::is_on() {
            stage::set(false);
        }
        document().set_title(&format!("{} · Maze Lab", tab.label()));
        self.take_turns();
    }

    fn go_to(&mut self, tab: Tab) {
        if self.tab != tab {
            self.switch_to(tab);
            self.on_show().map(Slot::show);
            history::go_to(&tab.fragment());
        }
    }

    fn open(&mut self, files: Vec<OpenedFile>) {
        match routing::view_for(&files, self.tab) {
            _ if files.is_empty() => {}
            Ok(to) => self.deliver(Parcel {
                from: self.tab,
                to,
                files,
            }),
            Err(reason) => self.trouble = Some(Trouble::Sentence(reason.to_owned())),
        }
    }

    fn deliver(&mut self, parcel: Parcel) {
        self.go_to(parcel.to);
        let Some(slot) = self.on_show() else {
            return parcel.leave();
        };
        slot.change(|view| {
            view.come_from(parcel.from);
            view.open_files(parcel.files);
        });
        self.note_other_work();
    }

    /// A link is opened once. When Back, Forward or a reload returns to it, its bookmark leads to
    /// the work that it became.
    fn follow_address(&mut self) {
        let Address { tab, query } = Address::parse(&history::fragment());
        let is_other_view = self.tab != tab;
        self.switch_to(tab);
        let Some(slot) = self.on_show() else {
            return;
        };
        let (is_blank, bookmark) = (slot.show(), history::bookmark());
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
        match Parcel::collect(tab) {
            Some(parcel) => self.deliver(parcel),
            None => self.note_change(),
        }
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

    fn share(&mut self, way: Way) {
        let link = Link::to(self.slot());
        self.trouble = link.is_none().then_some(Trouble::TooLargeToShare);
        if let Some(link) = link {
            if way == Way::Link {
                self.bookmark(&link.fragment);
            }
            link.hand_over(way, &self.send);
        }
    }

    fn send_after(&self, milliseconds: u32, message: Message) -> Timeout {
        let send = self.send.clone();
        Timeout::new(milliseconds, move || send.emit(message))
    }
}
