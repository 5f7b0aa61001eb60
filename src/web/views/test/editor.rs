//! A text box with numbered lines, of which one may be marked.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlElement, HtmlTextAreaElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) label: AttrValue,
    pub(super) text: AttrValue,
    pub(super) placeholder: &'static str,
    /// The line at fault, from 1.
    pub(super) marked: Option<u32>,
    pub(super) on_input: Callback<String>,
    pub(super) on_run: Callback<()>,
}

#[component]
pub(super) fn Editor(props: &Props) -> Html {
    let (sheet, mark) = (use_node_ref(), use_node_ref());
    use_effect_with(props.marked, {
        let (sheet, mark) = (sheet.clone(), mark.clone());
        move |_| {
            let both = sheet.cast::<HtmlElement>().zip(mark.cast::<HtmlElement>());
            if let Some((sheet, mark)) = both {
                sheet.set_scroll_top(mark.offset_top() - sheet.client_height() / 2);
            }
        }
    });
    let run = props.on_run.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() != "Enter" || event.is_composing() {
        } else if event.ctrl_key() || event.meta_key() {
            event.prevent_default();
            run.emit(());
        } else if start_indented_line(&event.target_unchecked_into()).is_some() {
            event.prevent_default();
        }
    };
    let typed = |it: InputEvent| it.target_unchecked_into::<HtmlTextAreaElement>().value();
    let numbers = (1..=props.text.split('\n').count()).map(|line| format!("{line}\n"));
    html! {
        <div class="sheet" ref={sheet}>
            <div>
                <pre aria-hidden="true">{numbers.collect::<String>()}</pre>
                // An unseen copy of the text gives the box its size, so that only the sheet scrolls.
                <div class="code" data-text={&props.text}>
                    <textarea data-testid="program-text" aria-label={&props.label} wrap="off"
                        spellcheck="false" autocapitalize="off" autocomplete="off"
                        placeholder={props.placeholder} value={&props.text}
                        oninput={props.on_input.reform(typed)} {onkeydown} />
                </div>
                {props.marked.map(|line| html! {
                    <mark ref={mark} data-testid="crash-line" data-line={line.to_string()} style={format!("--line-number: {line}")} />
                })}
            </div>
        </div>
    }
}

/// Types a line break and the indent of the line before, in a way that Undo knows of.
fn start_indented_line(area: &HtmlTextAreaElement) -> Option<()> {
    let caret = area.selection_start().ok()?? as usize;
    let before: Vec<u16> = area.value().encode_utf16().take(caret).collect();
    let before = String::from_utf16_lossy(&before);
    let line = before.rsplit('\n').next()?;
    let indent = line.strip_suffix(line.trim_start_matches([' ', '\t']))?;
    let document: HtmlDocument = document().unchecked_into();
    let text = format!("\n{indent}");
    let typed = document.exec_command_with_show_ui_and_value("insertText", false, &text);
    typed.ok()?.then_some(())
}
