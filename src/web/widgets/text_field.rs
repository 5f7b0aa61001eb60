//! A text field that shows what is wrong with it as it is typed.

use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// Unique on the page.
    pub(crate) label: AttrValue,
    /// The text as typed, valid or not.
    pub(crate) value: AttrValue,
    pub(crate) on_input: Callback<String>,
    #[prop_or_default]
    pub(crate) on_enter: Callback<()>,
    /// The text was changed, and then Enter was pressed or the field was left.
    #[prop_or_default]
    pub(crate) on_commit: Callback<()>,
    #[prop_or_default]
    pub(crate) problem: Option<AttrValue>,
    /// Which keyboard a phone should offer: `numeric`, `decimal` or `text`.
    #[prop_or("text")]
    pub(crate) keyboard: &'static str,
    #[prop_or_default]
    pub(crate) placeholder: Option<AttrValue>,
}

#[component]
pub(crate) fn TextField(props: &Props) -> Html {
    let oninput = props
        .on_input
        .reform(|it: InputEvent| it.target_unchecked_into::<HtmlInputElement>().value());
    let onkeydown = props
        .on_enter
        .filter_reform(|it: KeyboardEvent| (it.key() == "Enter").then_some(()));
    let problem_id = format!("problem-{}", props.label.replace(' ', "-"));
    let described_by = props.problem.as_ref().map(|_| problem_id.clone());
    html! {
        <div class="field">
            <label>
                <span>{&props.label}</span>
                <input type="text" inputmode={props.keyboard} autocomplete="off" spellcheck="false"
                    value={&props.value} placeholder={&props.placeholder}
                    aria-invalid={props.problem.as_ref().map(|_| "true")} aria-describedby={described_by}
                    {oninput} onchange={props.on_commit.reform(|_| ())} onkeydown={move |event| { onkeydown.emit(event); }} />
            </label>
            if let Some(problem) = &props.problem {
                <p class="field-problem" id={problem_id} role="alert">{problem}</p>
            }
        </div>
    }
}
