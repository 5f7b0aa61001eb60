//! A text box with numbered lines, in which the lines that were read as rows are marked.

use std::ops::RangeInclusive;

use web_sys::{HtmlElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::refusal::Place;
use crate::web::browser::reveal;

/// Where the caret was last sent.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Jump {
    pub(super) place: Option<Place>,
    /// Tells a repeated request from the last one.
    pub(super) count: u32,
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) text: AttrValue,
    /// Lines are counted from 1.
    pub(super) rows: Vec<RangeInclusive<u32>>,
    pub(super) jump: Jump,
    pub(super) on_input: Callback<String>,
    /// A line's number was clicked.
    pub(super) on_toggle: Callback<u32>,
}

/// The part of the text that is in sight, in pixels. Only its lines get a number.
#[derive(Clone, Copy, Default, PartialEq)]
struct Sight {
    top: i32,
    height: i32,
    line_height: i32,
}

#[component]
pub(super) fn LinedText(props: &Props) -> Html {
    let (area, ruler) = (use_node_ref(), use_node_ref());
    let sight = use_state_eq(Sight::default);
    let look = {
        let (area, ruler, set) = (area.clone(), ruler.clone(), sight.setter());
        move || {
            if let Some((area, ruler)) = area.cast::<HtmlElement>().zip(ruler.cast::<HtmlElement>())
            {
                set.set(Sight {
                    top: area.scroll_top(),
                    height: area.client_height(),
                    line_height: ruler.offset_height(),
                });
            }
        }
    };
    let caret = Caret::new(&props.text, props.jump.place);
    let before_caret = caret.before.to_owned();
    use_effect_with(props.jump, {
        let (area, ruler, Caret { line, from, to, .. }) = (area.clone(), ruler.clone(), caret);
        move |_| {
            if let Some((area, ruler)) = area
                .cast::<HtmlTextAreaElement>()
                .zip(ruler.cast::<HtmlElement>())
            {
                let _ = area.focus();
                let _ = area.set_selection_range(from, to);
                reveal(".text-editor");
                area.set_scroll_top(line as i32 * ruler.offset_height() - area.client_height() / 2);
                area.set_scroll_left(ruler.offset_width() - area.client_width() / 2);
            }
        }
    });
    use_effect(look.clone());

    let line_height = sight.line_height.max(1);
    let first = (sight.top / line_height) as u32 + 1;
    let last = ((sight.top + sight.height) / line_height) as u32 + 1;
    let number = |line: u32| {
        let is_row = props.rows.iter().any(|rows| rows.contains(&line));
        html! {
            <div key={line} class={is_row.then_some("is-row")}>
                <button type="button" aria-pressed={is_row.to_string()} aria-label={format!("Line {line} is a row")}
                    onclick={props.on_toggle.reform(move |_| line)}>{line}</button>
            </div>
        }
    };
    let lines = props.text.split('\n').count() as u32;
    let typed = |it: InputEvent| it.target_unchecked_into::<HtmlTextAreaElement>().value();
    html! {
        <div class="lined-text" style={format!("--digits: {}", lines.ilog10() + 1)}>
            <textarea id="maze-text" ref={area} data-testid="maze-text" wrap="off" spellcheck="false"
                autocapitalize="off" placeholder="Paste or type one or more mazes"
                value={&props.text} oninput={props.on_input.reform(typed)} onscroll={move |_| look()} />
            <div class="lines" style={format!("top: {}px", -(sight.top % line_height))}>
                {for (first..=last.min(lines)).map(number)}
            </div>
            // Measures how far along its line the caret is, whatever the widths of the characters.
            <span class="ruler" ref={ruler} aria-hidden="true">{before_caret}</span>
        </div>
    }
}

/// The character at a place, or the start of the text.
#[derive(Clone, Copy)]
struct Caret<'a> {
    line: u32,
    /// Its line up to it.
    before: &'a str,
    /// In UTF-16 units, which is how browsers count.
    from: u32,
    to: u32,
}

impl<'a> Caret<'a> {
    fn new(text: &'a str, place: Option<Place>) -> Self {
        let Place { line, column } = place.unwrap_or(Place { line: 1, column: 1 });
        let units = |text: &str| text.encode_utf16().count() as u32;
        let mut lines = text.split('\n');
        let above: u32 = lines
            .by_ref()
            .take(line as usize - 1)
            .map(|it| units(it) + 1)
            .sum();
        let whole = lines.next().unwrap_or("");
        let at = whole.char_indices().nth(column as usize - 1);
        let before = at.map_or(whole, |(offset, _)| &whole[..offset]);
        let from = above + units(before);
        let length = place.and(at).map_or(0, |(_, it)| it.len_utf16() as u32);
        Self {
            line,
            before,
            from,
            to: from + length,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_counts_as_browsers_do() {
        let selection = |text| {
            let caret = Caret::new(text, Some(Place { line: 2, column: 2 }));
            (caret.before, caret.from, caret.to)
        };
        assert_eq!(selection("S1\n🙂?G"), ("🙂", 5, 6));
        assert_eq!(selection("S1\n2"), ("2", 4, 4));
    }
}
