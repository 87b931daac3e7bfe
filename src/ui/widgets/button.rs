use icondata_core::Icon;
use yew::prelude::*;

use super::icon;
use crate::ui::hooks::when_some;
use crate::ui::route::Route;

/// A button, or a link that looks like one.
///
/// Boxed, because copying the parts at each step of building one adds kilobytes to the download.
pub(in crate::ui) struct Button(Box<Parts>);

#[derive(Default)]
struct Parts {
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
        Self::labelled(label).also(action)
    }

    pub fn link(label: &str, route: &Route) -> Self {
        Self::labelled(label).with(|parts| parts.href = Some(route.href()))
    }

    fn labelled(label: &str) -> Self {
        Self(Box::new(Parts { label: label.to_owned(), ..Parts::default() }))
    }

    fn with(mut self, change: impl FnOnce(&mut Parts)) -> Self {
        change(&mut self.0);
        self
    }

    /// Something to do as a link is followed.
    pub fn also(self, action: impl Into<Callback<()>>) -> Self {
        self.with(|parts| parts.action = action.into())
    }

    pub fn look(self, look: &'static str) -> Self {
        self.with(|parts| parts.look = look)
    }

    /// The screen's one clear action.
    pub fn primary(self) -> Self {
        self.look("primary").next()
    }

    /// Where focus goes when the focused control disappears.
    pub fn next(self) -> Self {
        self.with(|parts| parts.next = true)
    }

    pub fn picture(self, picture: Html) -> Self {
        self.with(|parts| parts.picture = picture)
    }

    pub fn icon(self, picture: Icon) -> Self {
        self.picture(icon(picture))
    }

    pub fn tool(self, picture: Icon) -> Self {
        self.icon(picture).look("tool")
    }

    pub fn icon_only(self, picture: Icon) -> Self {
        self.icon(picture).look("round").with(|parts| parts.label_hidden = true)
    }

    pub fn key(self, key: char) -> Self {
        self.with(|parts| parts.key = Some(key.to_ascii_uppercase()))
    }

    pub fn pressed(self, pressed: bool) -> Self {
        self.with(|parts| parts.pressed = Some(pressed))
    }

    /// It stays focusable, so that focus is not lost when it is switched off.
    pub fn enabled(self, enabled: bool) -> Self {
        self.with(|parts| parts.disabled = !enabled)
    }

    /// Quick second taps on it are meant.
    pub fn repeats(self) -> Self {
        self.with(|parts| parts.repeats = true)
    }

    pub fn html(self) -> Html {
        let parts = *self.0;
        // A link opened in another tab must leave this one alone.
        let is_link = parts.href.is_some();
        let in_this_tab =
            move |click: MouseEvent| !(is_link && (click.ctrl_key() || click.meta_key() || click.shift_key()));
        let onclick = when_some(&parts.action, move |click| in_this_tab(click).then_some(()));
        let hidden_label = parts.label_hidden.then(|| AttrValue::from(parts.label.clone()));
        html! {
            <@{if parts.href.is_some() { "a" } else { "button" }}
                class={classes!("button", parts.look)}
                type={parts.href.is_none().then_some("button")}
                href={parts.href}
                aria-label={hidden_label.clone()}
                title={hidden_label}
                aria-keyshortcuts={parts.key.map(String::from)}
                aria-pressed={parts.pressed.map(|pressed| pressed.to_string())}
                aria-disabled={parts.disabled.then_some("true")}
                data-next={parts.next.then_some("")}
                data-repeat={parts.repeats.then_some("")}
                {onclick}
            >
                {parts.picture}
                if !parts.label_hidden { <span>{parts.label}</span> }
            </@>
        }
    }

    /// Keyed by its label, so that focus never stays on a button that has come to mean something else.
    pub(super) fn keyed(self) -> Html {
        let key = self.0.label.clone();
        html! { <key={key}>{self.html()}</> }
    }
}

impl From<Button> for Html {
    fn from(button: Button) -> Self {
        button.html()
    }
}
