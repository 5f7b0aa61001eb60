//! The keys that drive playback wherever the focus is, as a lecturer's clicker sends them.

/// What has the focus.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Focus {
    /// A text field or a dialog, which keeps every key.
    Typing,
    Menu,
    /// A control that Space is meant for, such as a button that the user has tabbed to.
    Control,
    Other,
}

/// The keys to offer the view in turn, before the focused element sees `key`.
pub(super) fn offers(key: &str, focus: Focus, is_staged: bool) -> Vec<&str> {
    let step = match (key, focus) {
        (_, Focus::Typing) | ("ArrowUp" | "ArrowDown", Focus::Menu) => return Vec::new(),
        (" ", Focus::Control) => return vec!["Pause"],
        (" ", Focus::Menu) if !is_staged => return vec!["Pause"],
        (" ", _) => return vec![" "],
        ("PageDown", _) => ".",
        ("PageUp", _) => ",",
        ("ArrowRight" | "ArrowDown", _) if is_staged => ".",
        ("ArrowLeft" | "ArrowUp", _) if is_staged => ",",
        _ => return Vec::new(),
    };
    // The key itself comes first, because it may steer.
    vec![key, step]
}
