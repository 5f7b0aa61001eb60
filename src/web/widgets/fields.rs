//! Menus, tick boxes and folding sections.

use web_sys::{HtmlElement, HtmlInputElement, HtmlSelectElement};
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use crate::words::Choice;

/// A labelled menu. `chosen` gets the index of an option.
pub(crate) fn select(
    label: &'static str,
    options: Vec<AttrValue>,
    selected: usize,
    chosen: Callback<usize>,
) -> Html {
    html! {
        <label class="field">
            <span>{label}</span>
            {select_unlabelled(label, options, selected, chosen)}
        </label>
    }
}

/// As [`select`], where what stands beside the menu says what it is for.
pub(crate) fn select_unlabelled(
    name: impl Into<AttrValue>,
    options: Vec<AttrValue>,
    selected: usize,
    chosen: Callback<usize>,
) -> Html {
    html! { <Select name={name.into()} {options} {selected} {chosen} /> }
}

/// A labelled menu of every option of `T`.
pub(crate) fn choose<T: Choice>(label: &'static str, selected: T, chosen: Callback<T>) -> Html {
    let options = T::ALL.iter().map(|it| it.label().into()).collect();
    let selected = T::ALL.iter().position(|&it| it == selected).unwrap_or(0);
    select(
        label,
        options,
        selected,
        chosen.reform(|index| T::ALL[index]),
    )
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    name: AttrValue,
    options: Vec<AttrValue>,
    selected: usize,
    chosen: Callback<usize>,
}

struct Select(NodeRef);

impl Component for Select {
    type Message = ();
    type Properties = SelectProps;

    fn create(_: &Context<Self>) -> Self {
        Self(NodeRef::default())
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let index = |event: Event| {
            event
                .target_unchecked_into::<HtmlSelectElement>()
                .selected_index()
        };
        let onchange = props
            .chosen
            .reform(move |event| index(event).max(0) as usize);
        html! {
            <select ref={&self.0} aria-label={&props.name} {onchange}>
                {for props.options.iter().map(|option| html! { <option>{option}</option> })}
            </select>
        }
    }

    /// Once the user has chosen, a menu ignores its options' `selected` attributes.
    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if let Some(menu) = self.0.cast::<HtmlSelectElement>() {
            menu.set_selected_index(context.props().selected as i32);
        }
    }
}

pub(crate) fn checkbox(label: &'static str, checked: bool, changed: Callback<bool>) -> Html {
    let onchange =
        changed.reform(|it: Event| it.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="check"><input type="checkbox" {checked} {onchange} /><span>{label}</span></label> }
}

/// A section that shows only its title and `summary` until asked. `body` is `None` while folded.
pub(crate) fn fold(
    title: &'static str,
    summary: impl Into<AttrValue>,
    body: Option<Html>,
    toggle: Callback<()>,
) -> Html {
    html! { <Fold {title} summary={summary.into()} {body} {toggle} /> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct SectionProps {
    pub(crate) title: &'static str,
    #[prop_or_default]
    pub(crate) summary: AttrValue,
    /// Until the user opens or folds it.
    #[prop_or_default]
    pub(crate) starts_open: bool,
    pub(crate) children: Html,
}

/// A [`fold`] that knows by itself whether it is open, for when nothing else depends on that.
#[component]
pub(crate) fn Section(props: &SectionProps) -> Html {
    let chosen = use_state(|| None);
    let is_open = chosen.unwrap_or(props.starts_open);
    let body = is_open.then(|| props.children.clone());
    let toggle = Callback::from(move |()| chosen.set(Some(!is_open)));
    fold(props.title, props.summary.clone(), body, toggle)
}

#[derive(PartialEq, Properties)]
struct FoldProps {
    title: &'static str,
    summary: AttrValue,
    body: Option<Html>,
    toggle: Callback<()>,
}

#[derive(Default)]
struct Fold {
    section: NodeRef,
    height: i32,
}

impl Component for Fold {
    type Message = ();
    type Properties = FoldProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let FoldProps {
            title,
            summary,
            body,
            toggle,
        } = context.props();
        html! {
            <section class="fold" ref={&self.section}>
                <h2>
                    <button type="button" aria-expanded={body.is_some().to_string()} onclick={toggle.reform(|_| ())}>
                        {super::Icon::Forward.render()}
                        <span>{*title}</span>
                        if !summary.is_empty() { <small>{summary}</small> }
                    </button>
                </h2>
                if let Some(body) = body { <div class="fold-body">{body.clone()}</div> }
            </section>
        }
    }

    /// Keeps what the user opened in sight, also when its content arrives later.
    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let Some(section) = self.section.cast::<HtmlElement>() else {
            return;
        };
        let height = context
            .props()
            .body
            .as_ref()
            .map_or(0, |_| section.offset_height());
        let before = std::mem::replace(&mut self.height, height);
        // Safari gives a button that is tapped no focus.
        let is_touched = || section.matches(":focus-within, :hover").unwrap_or(false);
        // One of its controls may have just scrolled up to the board.
        let bottom = || f64::from(gloo::utils::document_element().client_height());
        let is_in_use = || is_touched() && section.get_bounding_client_rect().top() < bottom();
        if height > before && !is_first && (before == 0 || is_in_use()) {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            section.scroll_into_view_with_scroll_into_view_options(&options);
        }
    }
}
