use std::cell::Cell;

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{FocusOptions, MutationObserver, MutationObserverInit};

use super::page;
use super::timer::Timer;

// Whether a keyboard's focus is on the heading only because there was nothing to do, as while the computer thinks.
thread_local!(static IS_PARKED: Cell<bool> = const { Cell::new(false) });

/// Focuses the first match without scrolling, and tells whether there was one.
pub fn put(selector: &str) -> bool {
    IS_PARKED.set(false);
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    page::find(selector).is_some_and(|element| element.focus_with_options(&options).is_ok())
}

/// Unfolds the first match, focuses it and scrolls to it.
pub fn reveal(selector: &str) {
    let Some(element) = page::find(selector) else { return };
    if let Ok(Some(fold)) = element.closest("details") {
        let _ = fold.set_attribute("open", "");
    }
    put(selector);
    element.scroll_into_view();
}

/// Whenever the focused control is removed, moves focus to the screen's next action, or else its heading.
pub fn keep() {
    let waiting = Cell::new(None);
    let rescue = move || {
        // Focusing forces a layout, so after a tap it waits for the paint. Before any input there is no focus to lose.
        match page::marked("input").filter(|_| is_lost()).as_deref() {
            Some("keyboard") => move_on(),
            Some(_) => waiting.set(Some(Timer::once(50, move_on))),
            None => {}
        }
    };
    let rescue = Closure::<dyn Fn()>::new(rescue).into_js_value();
    let changes = MutationObserverInit::new();
    changes.set_child_list(true);
    changes.set_subtree(true);
    let _ = MutationObserver::new(rescue.unchecked_ref())
        .map(|watch| watch.observe_with_options(&page::document(), &changes));
}

fn is_lost() -> bool {
    page::document().active_element().is_none_or(|active| match active.tag_name().as_str() {
        "H1" => IS_PARKED.get(),
        tag => tag == "BODY",
    })
}

fn move_on() {
    if is_lost() && !["[data-next]", ".stage .active [tabindex='0']"].into_iter().any(put) {
        put("h1");
        IS_PARKED.set(page::marked("input").as_deref() == Some("keyboard") && page::find(".stage").is_some());
    }
}
