use icondata_core::IconData;
use yew::prelude::*;

use super::art::Icon;
use crate::browser::address;
use crate::ui::route::Route;

#[derive(Properties, PartialEq)]
pub struct ButtonProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub onclick: Option<Callback<()>>,
    /// Makes it a link to this screen.
    #[prop_or_default]
    pub to: Option<Route>,
    /// The link leaves this screen for good, so that the phone's Back will not reopen it.
    #[prop_or_default]
    pub leaves: bool,

    #[prop_or_default]
    pub class: Classes,
    /// It is the screen's one clear action. That implies `next`.
    #[prop_or_default]
    pub primary: bool,
    #[prop_or_default]
    pub icon: Option<&'static IconData>,
    /// It is round, and its label is only read out or shown as a tooltip.
    #[prop_or_default]
    pub icon_only: bool,
    /// A picture, in place of an icon.
    #[prop_or_default]
    pub children: Html,

    #[prop_or_default]
    pub shortcut: Option<char>,
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// It stays focusable, so that focus is not lost when it is switched off.
    #[prop_or_default]
    pub disabled: bool,
    /// Focus comes here when the focused control disappears.
    #[prop_or_default]
    pub next: bool,
    /// Quick second taps on it are meant.
    #[prop_or_default]
    pub repeats: bool,
    /// It ends or discards something, so a tap that was meant for what stood there before must not press it.
    #[prop_or_default]
    pub discards: bool,
    /// Enter presses it, from a field of the form that holds it.
    #[prop_or_default]
    pub submits: bool,
    /// It stays the same button when its label changes, as "Play" and "Pause" do.
    #[prop_or_default]
    pub toggles: bool,
}

/// A button, or a link that looks like one.
#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let onclick = match (&props.onclick, &props.to) {
        (Some(onclick), _) => Some(onclick.reform(|click: MouseEvent| click.prevent_default())),
        (None, Some(route)) if props.leaves => Some(leave_for(route.clone())),
        (None, _) => None,
    };
    // A new label makes a new element, so that focus never stays on a button that has come to mean something else.
    let key = if props.toggles { "" } else { props.label.as_str() };
    let (primary, round) = (props.primary.then_some("primary"), props.icon_only.then_some("round"));
    let class = classes!("button", primary, round, props.class.clone());
    let hidden_label = props.icon_only.then(|| props.label.clone());
    html! {
        <@{if props.to.is_some() { "a" } else { "button" }}
            {key}
            {class}
            type={(props.to.is_none() && !props.submits).then_some("button")}
            href={props.to.as_ref().map(Route::href)}
            aria-label={hidden_label.clone()}
            title={hidden_label}
            aria-keyshortcuts={props.shortcut.map(|key| key.to_ascii_uppercase().to_string())}
            aria-pressed={props.pressed.map(|pressed| pressed.to_string())}
            aria-disabled={props.disabled.then_some("true")}
            data-next={(props.next || props.primary).then_some("")}
            data-repeat={props.repeats.then_some("")}
            data-final={props.discards.then_some("")}
            {onclick}
        >
            if let Some(icon) = props.icon {
                <Icon {icon} />
            }
            {props.children.clone()}
            if !props.icon_only {
                <span>{&props.label}</span>
            }
        </@>
    }
}

fn leave_for(route: Route) -> Callback<MouseEvent> {
    Callback::from(move |click: MouseEvent| {
        // A link that is opened in another tab must leave this one alone.
        if click.ctrl_key() || click.meta_key() || click.shift_key() {
            return;
        }
        click.prevent_default();
        if Route::previous().as_ref() == Some(&route) { address::go_back() } else { address::go_instead(&route.href()) }
    })
}
