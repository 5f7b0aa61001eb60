//! What happens anywhere in the window: keys, drops, pastes and changes of address.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, window};
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, EventTarget, KeyboardEvent};
use yew::Callback;

use super::clicker::{self, Focus};
use super::message::Message;
use super::printing;
use crate::web::browser::files::{self, OpenedFile};
use crate::web::browser::{is_framed, listen, stage, targets};
use crate::web::views::{Signal, Slot};

const TEXT_FIELDS: &str = "input[type=text], textarea";
const KEY_OWNERS: &str = "input[type=text], input[type=range], textarea, select, dialog, dialog *";
const PRESSABLE: &str = "button, a:not([aria-current]), input";

/// Hands keys to the view on show at once, because only then can they still be cancelled.
#[derive(Clone, Default)]
pub(super) struct KeyRouter(Rc<Routing>);

#[derive(Default)]
struct Routing {
    slot: RefCell<Option<Slot>>,
    /// Whether the other module has the view on show, and with it the keys, drops and pastes.
    is_asleep: Cell<bool>,
    /// Enter presses a button only if the user tabbed to it and has not played since. A button
    /// that merely kept the focus after a click leaves Enter to the game.
    focus_is_deliberate: Cell<bool>,
    /// A dialog that closes gives the focus back, which is not the user's doing.
    focus_is_in_dialog: Cell<bool>,
}

impl KeyRouter {
    pub(super) fn route_to(&self, slot: Option<&Slot>, is_asleep: bool) {
        self.0.slot.replace(slot.cloned());
        self.0.is_asleep.set(is_asleep);
    }

    /// Before the focused element hears of the key.
    fn key_on_its_way(&self, event: &KeyboardEvent, app: &Callback<Message>) {
        let is_staged = stage::is_on();
        let takes_space = targets(event, "input:not([type=range]), summary, .picking canvas");
        let focus = match () {
            () if targets(event, TEXT_FIELDS) || targets(event, "dialog, dialog *") => {
                Focus::Typing
            }
            () if targets(event, "select") => Focus::Menu,
            () if self.0.focus_is_deliberate.get() && targets(event, "button") => Focus::Control,
            () if takes_space && !is_staged => Focus::Control,
            () => Focus::Other,
        };
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
        let (key, slot) = (event.key(), self.0.slot.borrow().clone());
        let mut offers = clicker::offers(&key, focus, is_staged).into_iter();
        if let Some(slot) = slot.filter(|_| is_plain)
            && offers.any(|key| slot.change(|view| view.key(key)))
        {
            event.prevent_default();
            event.stop_propagation();
            self.0.focus_is_deliberate.set(false);
            app.emit(Message::From(slot.tab, Signal::Changed));
        }
    }

    fn key_down(&self, event: &KeyboardEvent, app: &Callback<Message>) {
        if event.default_prevented() || event.is_composing() || targets(event, KEY_OWNERS) {
            return;
        }
        let has_command = event.ctrl_key() || event.meta_key();
        let key = latin(event.key(), &event.code(), event.shift_key());
        let Some(key) = meaning(key, has_command, event.alt_key(), event.shift_key()) else {
            return;
        };
        let presses_control = match key.as_str() {
            "Enter" => self.0.focus_is_deliberate.get(),
            other => other == " ",
        };
        if presses_control && targets(event, PRESSABLE) {
            return;
        }
        let slot = self.0.slot.borrow().clone();
        if key == "?" {
            event.prevent_default();
            app.emit(Message::Help);
        } else if let Some(slot) = slot.filter(|slot| slot.change(|view| view.key(&key))) {
            event.prevent_default();
            self.0.focus_is_deliberate.set(false);
            app.emit(Message::From(slot.tab, Signal::Changed));
        } else if key == "Escape" && stage::is_on() && !is_framed() {
            app.emit(Message::Stage(false));
        }
    }
}

/// For a letter of another script, what an English keyboard has in its place.
fn latin(key: String, code: &str, has_shift: bool) -> String {
    const LAST_LATIN: char = '\u{24f}';
    let is_foreign = key.starts_with(|it: char| it.is_alphabetic() && it > LAST_LATIN);
    match (code, code.strip_prefix("Key")) {
        _ if !is_foreign => key,
        (_, Some(letter)) if has_shift => letter.to_owned(),
        (_, Some(letter)) => letter.to_ascii_lowercase(),
        ("Comma", _) => ",".to_owned(),
        ("Period", _) => ".".to_owned(),
        _ => key,
    }
}

/// The key as views know it, or `None` for one of the browser's shortcuts.
fn meaning(key: String, has_command: bool, has_alt: bool, has_shift: bool) -> Option<String> {
    match (key.as_str(), has_command, has_alt) {
        (_, false, false) => Some(key),
        ("z" | "Z", true, false) if !has_shift => Some("Undo".to_owned()),
        ("z" | "Z" | "y", true, false) => Some("Redo".to_owned()),
        _ => None,
    }
}

pub(super) fn listen_to_window(
    app: &Callback<Message>,
    router: &KeyRouter,
    slots: &[Slot],
) -> Vec<EventListener> {
    let window = window();
    let on = |name, handle: fn(&Event, &Callback<Message>, &KeyRouter)| {
        let (app, router) = (app.clone(), router.clone());
        listen(&window, name, move |event| {
            if !router.0.is_asleep.get() {
                handle(event, &app, &router);
            }
        })
    };
    let even_asleep = |name: &'static str, message: fn() -> Message| {
        let app = app.clone();
        EventListener::new(&window, name, move |_| app.emit(message()))
    };
    // Not by a message, which a closing page would never get to.
    let save_on = |target: &EventTarget, name: &'static str| {
        let slots = slots.to_vec();
        EventListener::new(target, name, move |_| slots.iter().for_each(Slot::save))
    };
    let early = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    let (early_app, early_router) = (app.clone(), router.clone());
    vec![
        EventListener::new_with_options(&window, "keydown", early, move |event| {
            early_router.key_on_its_way(cast(event), &early_app)
        }),
        on("fullscreenchange", |_, app, _| {
            if document().fullscreen_element().is_none() {
                app.emit(Message::Stage(false));
            }
        }),
        on("beforeprint", |_, _, router| {
            printing::begin(router.0.slot.borrow().clone())
        }),
        on("afterprint", |_, _, _| printing::end()),
        even_asleep("hashchange", || Message::AddressChanged),
        even_asleep("storage", || Message::OtherTabSaved),
        save_on(&window, "pagehide"),
        save_on(&document(), "visibilitychange"),
        on("keydown", |event, app, router| {
            router.key_down(cast(event), app)
        }),
        on("pointerdown", |_, _, router| {
            router.0.focus_is_deliberate.set(false)
        }),
        on("focusin", |event, _, router| {
            let routing = &router.0;
            let is_given_back = routing
                .focus_is_in_dialog
                .replace(targets(event, "dialog *"));
            let is_deliberate = targets(event, ":focus-visible") && !is_given_back;
            routing.focus_is_deliberate.set(is_deliberate);
        }),
        on("dragover", |event, app, _| {
            if drop_for_app(cast(event)).is_some() {
                app.emit(Message::Dragging(true));
            }
        }),
        on("dragleave", |event, app, _| {
            if cast::<DragEvent>(event).related_target().is_none() {
                app.emit(Message::Dragging(false));
            }
        }),
        on("drop", |event, app, _| {
            app.emit(Message::Dragging(false));
            if let Some(transfer) = drop_for_app(cast(event)) {
                open_transfer(&transfer, "Dropped text", app);
            }
        }),
        on("paste", |event, app, _| {
            let transfer = cast::<ClipboardEvent>(event).clipboard_data();
            if let Some(transfer) = transfer.filter(|_| !targets(event, TEXT_FIELDS)) {
                event.prevent_default();
                open_transfer(&transfer, "Pasted text", app);
            }
        }),
    ]
}

fn cast<E: wasm_bindgen::JsCast>(event: &Event) -> &E {
    wasm_bindgen::JsCast::unchecked_ref(event)
}

/// Claims the drag, unless it is text on its way to a text field. Left unclaimed, a dropped file
/// would replace the page.
fn drop_for_app(event: &DragEvent) -> Option<DataTransfer> {
    let transfer = event.data_transfer()?;
    let has_files = transfer.types().includes(&"Files".into(), 0);
    (has_files || !targets(event, TEXT_FIELDS)).then(|| {
        event.prevent_default();
        transfer
    })
}

fn open_transfer(transfer: &DataTransfer, name: &str, app: &Callback<Message>) {
    let handed = files::transferred(transfer);
    let text = transfer.get_data("text/plain").unwrap_or_default();
    // Spreadsheets put a picture of the copied cells beside their text, marked by a third form.
    let is_rich_text = !text.is_empty() && transfer.types().includes(&"text/html".into(), 0);
    if !handed.is_empty() && !is_rich_text {
        files::open(handed, app.reform(Message::Opened));
    } else if !text.is_empty() {
        app.emit(Message::Opened(Ok(vec![OpenedFile::from_text(
            name, &text,
        )])));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_of_other_scripts_count_by_their_place() {
        let latin = |key: &str, code, has_shift| latin(key.to_owned(), code, has_shift);
        assert_eq!(latin("г", "KeyU", false), "u");
        assert_eq!(latin("Ζ", "KeyZ", true), "Z");
        assert_eq!(latin("ю", "Period", false), ".");
        assert_eq!(latin("z", "KeyY", false), "z");
        assert_eq!(latin("é", "KeyL", false), "é");
    }

    #[test]
    fn shortcuts_other_than_undo_and_redo_stay_with_the_browser() {
        let meaning = |key: &str, command, alt, shift| meaning(key.into(), command, alt, shift);
        assert_eq!(meaning("R", false, false, true).as_deref(), Some("R"));
        assert_eq!(meaning("r", true, false, false), None);
        assert_eq!(meaning("ArrowLeft", false, true, false), None);
        assert_eq!(meaning("z", true, false, false).as_deref(), Some("Undo"));
        assert_eq!(meaning("Z", true, false, true).as_deref(), Some("Redo"));
    }
}
