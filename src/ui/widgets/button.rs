use icondata_core::Icon;
use yew::prelude::*;

use super::{block, icon, words};
use crate::browser::address;
use crate::ui::route::Route;
use crate::ui::text::Text;

/// A button, or a link that looks like one.
///
/// Boxed, because copying the parts at each step of building one adds kilobytes to the download.
pub(in crate::ui) struct Button(Box<Parts>);

#[derive(Default)]
struct Parts {
    label: String,
    /// The message that the label is, if it has no holes.
    meaning: Option<Text>,
    /// On a link, it takes the place of following it.
    action: Option<Callback<()>>,
    href: Option<String>,
    look: &'static str,
    picture: Html,
    key: Option<char>,
    pressed: Option<bool>,
    label_hidden: bool,
    disabled: bool,
    next: bool,
    repeats: bool,
    discards: bool,
    submits: bool,
}

impl Button {
    pub fn new(label: Text, action: impl Into<Callback<()>>) -> Self {
        Self::labelled(label, Some(action.into()))
    }

    pub fn link(label: Text, route: &Route) -> Self {
        Self::labelled(label, None).with(|parts| parts.href = Some(route.href()))
    }

    /// A button whose label had holes.
    pub fn worded(label: String, action: Callback<()>) -> Self {
        Self(Box::new(Parts { label, action: Some(action), ..Parts::default() }))
    }

    fn labelled(label: Text, action: Option<Callback<()>>) -> Self {
        Self(Box::new(Parts { label: label.to_string(), meaning: Some(label), action, ..Parts::default() }))
    }

    fn with(mut self, change: impl FnOnce(&mut Parts)) -> Self {
        change(&mut self.0);
        self
    }

    /// Makes a link leave this screen for good: the phone's Back will not reopen it.
    pub fn leaving_for(self, route: &Route) -> Self {
        let (is_back, href) = (Route::previous().as_ref() == Some(route), route.href());
        let leave = move |()| if is_back { address::go_back() } else { address::go_instead(&href) };
        self.with(|parts| parts.action = Some(leave.into()))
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

    /// It ends or discards something, so a tap that was meant for what stood there before must not press it.
    pub fn discards(self) -> Self {
        self.with(|parts| parts.discards = true)
    }

    /// Enter presses it, from a field of the `form` that holds it.
    pub fn submits(self) -> Self {
        self.with(|parts| parts.submits = true)
    }

    pub fn html(self) -> Html {
        let parts = *self.0;
        let is_link = parts.href.is_some();
        let onclick = parts.action.map(|action| {
            // A link opened in another tab must leave this one alone.
            Callback::from(move |click: MouseEvent| {
                if !(is_link && (click.ctrl_key() || click.meta_key() || click.shift_key())) {
                    click.prevent_default();
                    action.emit(());
                }
            })
        });
        let hidden_label = parts.label_hidden.then(|| AttrValue::from(parts.label.clone()));
        html! {
            <@{if parts.href.is_some() { "a" } else { "button" }}
                CLASS={format!("button {}", parts.look)}
                type={(!is_link && !parts.submits).then_some("button")}
                href={parts.href}
                aria-label={hidden_label.clone()}
                title={hidden_label}
                aria-keyshortcuts={parts.key.map(String::from)}
                aria-pressed={parts.pressed.map(|pressed| pressed.to_string())}
                aria-disabled={parts.disabled.then_some("true")}
                data-next={parts.next.then_some("")}
                data-repeat={parts.repeats.then_some("")}
                data-final={parts.discards.then_some("")}
                {onclick}
            >
                {parts.picture}
                {(!parts.label_hidden).then(|| words("span", "", &parts.label))}
            </@>
        }
    }
}

impl From<Button> for Html {
    fn from(button: Button) -> Self {
        button.html()
    }
}

/// Each is keyed by its meaning, so that focus never stays on a button that has come to mean something else.
pub(in crate::ui) fn row(class: &'static str, buttons: Vec<Button>) -> Html {
    let keyed = |(nth, button): (usize, Button)| {
        let key = button.0.meaning.map_or(usize::MAX - nth, |meaning| meaning.number().into());
        html! { <key={key}>{button.html()}</> }
    };
    block(class, buttons.into_iter().enumerate().map(keyed).collect())
}
