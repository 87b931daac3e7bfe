//! The window and the document.

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, HtmlElement, Window};

thread_local!(static WINDOW: Window = web_sys::window().unwrap_throw());

pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// The nearest element that matches, from the event's target up.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

#[wasm_bindgen]
extern "C" {
    /// An input, a select or a text area.
    type Control;
    #[wasm_bindgen(method, getter)]
    fn value(this: &Control) -> String;
    #[wasm_bindgen(method)]
    fn select(this: &Control);
}

/// The value of the form control that the event came from.
pub fn value_of(event: &Event) -> String {
    event.target().map(|target| target.unchecked_into::<Control>().value()).unwrap_or_default()
}

/// Sets a `data-` attribute on the root element, for the style sheets.
pub fn mark(name: &str, value: &str) {
    let _ = document().document_element().map(|root| root.set_attribute(&format!("data-{name}"), value));
}

pub fn marked(name: &str) -> Option<String> {
    document().document_element()?.get_attribute(&format!("data-{name}"))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Visibility {
    Visible,
    Hidden,
}

/// Calls `then` each time the page becomes so.
pub fn on_visibility(wanted: Visibility, then: impl Fn() + 'static) {
    let look = move |_: &_| {
        if document().hidden() == (wanted == Visibility::Hidden) {
            then();
        }
    };
    EventListener::new(&document(), "visibilitychange", look).forget();
}

pub fn scrolled() -> f64 {
    window().scroll_y().unwrap_or(0.0)
}

pub fn scroll_to(top: f64) {
    window().scroll_to_with_x_and_y(0.0, top);
}

pub fn prefers_still() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

/// Whether a match's panel stands beside its stage. The style sheets have the same width.
pub fn is_wide() -> bool {
    matches_media("(min-width: 60rem)")
}

fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

/// Selects all the text of the first field that matches.
pub fn select(selector: &str) {
    if let Some(field) = find(selector) {
        field.unchecked_ref::<Control>().select();
    }
}
