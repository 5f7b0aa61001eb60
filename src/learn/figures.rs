//! Values, shares and cells as they are written.

use super::action::Action;
use super::path::Hop;

/// `Q(9,1)` for cell 8 and going left.
pub(crate) fn q_name(cell: usize, action: Action) -> String {
    format!("Q({},{})", cell + 1, action.number())
}

/// `value` to so many decimal places, never as a negative zero.
pub(crate) fn fixed(value: f64, places: usize) -> String {
    let text = format!("{value:.places$}");
    match text.strip_prefix('-') {
        Some(size) if size.bytes().all(|it| it == b'0' || it == b'.') => size.to_owned(),
        _ => text,
    }
}

/// `value` to about three significant digits, without trailing zeros.
pub(crate) fn brief(value: f64) -> String {
    let places = match value.abs() {
        100.0.. => 1,
        1.0.. => 2,
        0.01.. => 3,
        _ => 5,
    };
    trimmed(value, places)
}

pub(crate) fn trimmed(value: f64, places: usize) -> String {
    let text = fixed(value, places);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// A share as a percentage, which is 100% only if nothing is missing.
pub(crate) fn percent(share: f64) -> String {
    let tenths = match (share * 1000.0).round() {
        1000.0 if share < 1.0 - 1e-9 => 999.0,
        tenths => tenths,
    };
    format!("{}%", trimmed(tenths / 10.0, 1))
}

pub(crate) fn cell_numbers(cells: &[usize], separator: &str) -> String {
    let numbers: Vec<String> = cells.iter().map(|cell| (cell + 1).to_string()).collect();
    numbers.join(separator)
}

pub(crate) fn hop_numbers(hops: &[Hop]) -> String {
    let name = |hop: &Hop| {
        format!(
            "{}{}",
            hop.cell + 1,
            if hop.slipped { " (slip)" } else { "" }
        )
    };
    hops.iter().map(name).collect::<Vec<_>>().join(", ")
}
