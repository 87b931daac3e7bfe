use icondata_core::Icon;
use yew::prelude::*;

use super::icon;
use crate::ui::route::Route;

/// A button, or a link that looks like one.
#[derive(Default)]
pub(in crate::ui) struct Button {
    label: String,
    action: Callback<()>,
    href: Option<String>,
    look: &'static str,
    picture: Html,
    key: Option<char>,
    pressed: Option<bool>,
    label_hidden: bool,
    disabled: bool,
    next: bool,
    repeats: bool,
}

impl Button {
    pub fn new(label: &str, action: impl Into<Callback<()>>) -> Self {
        Self { action: action.into(), ..Self::labelled(label) }
    }

    pub fn link(label: &str, route: &Route) -> Self {
        Self { href: Some(route.href()), ..Self::labelled(label) }
    }

    fn labelled(label: &str) -> Self {
        Self { label: label.to_owned(), ..Self::default() }
    }

    /// Something to do as a link is followed.
    pub fn also(self, action: impl Into<Callback<()>>) -> Self {
        Self { action: action.into(), ..self }
    }

    pub fn look(self, look: &'static str) -> Self {
        Self { look, ..self }
    }

    /// The screen's one clear action.
    pub fn primary(self) -> Self {
        self.look("primary").next()
    }

    /// Where focus goes when the focused control disappears.
    pub fn next(self) -> Self {
        Self { next: true, ..self }
    }

    pub fn picture(self, picture: Html) -> Self {
        Self { picture, ..self }
    }

    pub fn icon(self, picture: Icon) -> Self {
        self.picture(icon(picture))
    }

    pub fn tool(self, picture: Icon) -> Self {
        self.icon(picture).look("tool")
    }

    pub fn icon_only(self, picture: Icon) -> Self {
        Self { label_hidden: true, ..self.icon(picture).look("round") }
    }

    pub fn key(self, key: char) -> Self {
        Self { key: Some(key.to_ascii_uppercase()), ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    /// It stays focusable, so that focus is not lost when it is switched off.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { disabled: !enabled, ..self }
    }

    /// Quick second taps on it are meant.
    pub fn repeats(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub fn html(self) -> Html {
        let hidden_label = self.label_hidden.then(|| AttrValue::from(self.label.clone()));
        html! {
            <@{if self.href.is_some() { "a" } else { "button" }}
                class={classes!("button", self.look)}
                type={self.href.is_none().then_some("button")}
                href={self.href}
                aria-label={hidden_label.clone()}
                title={hidden_label}
                aria-keyshortcuts={self.key.map(String::from)}
                aria-pressed={self.pressed.map(|pressed| pressed.to_string())}
                aria-disabled={self.disabled.then_some("true")}
                data-next={self.next.then_some("")}
                data-repeat={self.repeats.then_some("")}
                onclick={self.action.reform(drop)}
            >
                {self.picture}
                if !self.label_hidden { <span>{self.label}</span> }
            </@>
        }
    }

    /// Keyed by its label, so that focus never stays on a button that has come to mean something else.
    pub(super) fn keyed(self) -> Html {
        let key = self.label.clone();
        html! { <key={key}>{self.html()}</> }
    }
}

impl From<Button> for Html {
    fn from(button: Button) -> Self {
        button.html()
    }
}
