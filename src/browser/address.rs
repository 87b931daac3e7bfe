//! The address, and the way back through the tab's history. Each entry there remembers the address that led to it.

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HashChangeEvent, ScrollRestoration};

use super::page::{closest, window};

#[derive(Clone, Copy, PartialEq)]
pub enum Navigation {
    Onward,
    /// To an entry that was visited before.
    Return,
}

/// What follows the `#`.
pub fn path() -> String {
    path_of(&window().location().href().unwrap_or_default())
}

fn path_of(address: &str) -> String {
    address.split_once('#').unwrap_or_default().1.to_owned()
}

/// Undoes the percent-encoding that other apps put on links, however many times they did it.
pub fn decoded(path: &str) -> String {
    match js_sys::decode_uri_component(path).map(String::from) {
        Ok(plainer) if plainer != path => decoded(&plainer),
        _ => path.to_owned(),
    }
}

/// The path of the entry that Back would return to, if that is in this app.
pub fn previous_path() -> Option<String> {
    state().as_string()
}

fn state() -> JsValue {
    window().history().and_then(|history| history.state()).unwrap_or_default()
}

fn set_entry(state: &JsValue, href: Option<&str>) {
    let _ = window().history().map(|history| history.replace_state_with_url(state, "", href));
}

/// A link to the address that is up counts too, as it may lead somewhere new by now: after midnight, say.
pub fn on_navigation(then: impl Fn(Navigation) + Clone + 'static) {
    let _ = window().history().map(|history| history.set_scroll_restoration(ScrollRestoration::Manual));
    if state().is_null() {
        set_entry(&JsValue::FALSE, None);
    }
    let again = then.clone();
    let same_address = EventListener::new(&window(), "click", move |event| {
        let href = closest(event, "a").and_then(|link| link.get_attribute("href"));
        if !event.default_prevented() && href == Some(format!("#{}", path())) {
            again(Navigation::Onward);
        }
    });
    let new_address = EventListener::new(&window(), "hashchange", move |event| {
        if !state().is_null() {
            return then(Navigation::Return);
        }
        set_entry(&path_of(&event.unchecked_ref::<HashChangeEvent>().old_url()).into(), None);
        then(Navigation::Onward);
    });
    same_address.forget();
    new_address.forget();
}

pub fn go_to(href: &str) {
    let _ = window().location().set_hash(href);
}

pub fn go_back() {
    let _ = window().history().map(|history| history.back());
}

/// Navigates without adding an entry, so that Back does not reopen the screen that was left.
pub fn go_instead(href: &str) {
    let state = state();
    let _ = window().location().replace(href);
    set_entry(&state, None);
}

/// Changes the address without navigating.
pub fn rewrite(href: &str) {
    set_entry(&state(), Some(href));
}

/// The full address of a route on this site.
pub fn link_to(href: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{href}", here.split(['?', '#']).next().unwrap_or_default())
}
