//! Numbers as people type them, and their words in messages.

/// A decimal, with a point or a comma, or a fraction such as `1/3`. Anything else is NaN, which
/// no range contains.
pub(crate) fn number(text: &str) -> f64 {
    let decimal = |text: &str| {
        let text = text.trim().replace('−', "-");
        // "1,000" could be one or a thousand.
        let is_unclear = text.split_once(',').is_some_and(|(whole, part)| {
            part.len() == 3 && !whole.trim_start_matches(['-', '+', '0']).is_empty()
        });
        let value = text.replace(',', ".").parse::<f64>().ok();
        value.filter(|_| !is_unclear).unwrap_or(f64::NAN)
    };
    let value = match text.split_once('/') {
        Some((above, below)) => decimal(above) / decimal(below),
        None => decimal(text),
    };
    // Adding zero turns -0 into 0.
    if value.is_finite() {
        value + 0.0
    } else {
        f64::NAN
    }
}

/// The shortest text that [`number`] reads as `value`.
pub(super) fn shown(value: f64) -> String {
    if value == 1.0 / 3.0 {
        return "1/3".to_owned();
    }
    value.to_string()
}

/// A whole number such as `5000`, `5,000` or `1e8`. Anything else is `u32::MAX`.
pub(super) fn count(text: &str) -> u32 {
    let groups = || text.trim().split([',', '_', ' ']);
    // In "5.000" the point may separate thousands, so it must not pass for 5.
    let is_clear = groups().skip(1).all(|group| group.len() == 3)
        && (!text.contains('.') || text.contains(['e', 'E']));
    match number(&groups().collect::<String>()) {
        value if is_clear && value >= 0.0 && value.fract() == 0.0 => value as u32,
        _ => u32::MAX,
    }
}

/// The start of a user's `text`, in quotes, for a message.
pub(crate) fn quoted(text: &str) -> String {
    let printable = |letter: char| if letter.is_control() { '?' } else { letter };
    let start: String = text.chars().take(20).map(printable).collect();
    let cut = if text.chars().count() > 20 { "…" } else { "" };
    format!("\"{start}{cut}\"")
}
