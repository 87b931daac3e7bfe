use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{FocusOptions, MutationObserver, MutationObserverInit};

use super::page;

/// Focuses the first match without scrolling, and tells whether there was one.
pub(crate) fn put(selector: &str) -> bool {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    page::find(selector).is_some_and(|element| element.focus_with_options(&options).is_ok())
}

/// Focuses the first match and scrolls to it.
pub(crate) fn reveal(selector: &str) {
    put(selector);
    page::find(selector).iter().for_each(|element| element.scroll_into_view());
}

/// Whenever the focused control is removed, moves focus to the screen's next action, or else its heading.
pub(crate) fn keep() {
    let rescue = || {
        let document = page::document();
        if document.active_element().is_none_or(|active| active.tag_name() == "BODY") && has_been_used() {
            let _ = ["[data-next]", ".stage .active [tabindex='0']", "h1"].into_iter().any(put);
        }
    };
    let rescue = Closure::<dyn Fn()>::new(rescue).into_js_value();
    let changes = MutationObserverInit::new();
    changes.set_child_list(true);
    changes.set_subtree(true);
    let _ = MutationObserver::new(rescue.unchecked_ref())
        .map(|watch| watch.observe_with_options(&page::document(), &changes));
}

/// Before the first key or tap there is no focus to lose.
fn has_been_used() -> bool {
    page::find("html[data-input]").is_some()
}
