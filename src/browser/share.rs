use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{DomException, ShareData};

use super::promise::settle;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &ShareData) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

pub enum Shared {
    Link(String),
    Text(String),
}

pub enum Unshared {
    /// The player closed the sheet, or it had no app to offer. Browsers do not say which.
    Closed,
    Failed,
}

/// Opens the device's share sheet, and calls `otherwise` unless that did the job.
pub fn offer(content: &Shared, otherwise: impl FnOnce(Unshared) + 'static) {
    let data = ShareData::new();
    match content {
        Shared::Link(link) => data.set_url(link),
        Shared::Text(text) => data.set_text(text),
    }
    let then = |shared: Result<_, JsValue>| {
        if let Err(error) = shared {
            let closed = error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "AbortError");
            otherwise(if closed { Unshared::Closed } else { Unshared::Failed });
        }
    };
    settle(share(&data), Box::new(then));
}

/// Calls `then` with whether the text reached the clipboard.
pub fn copy(text: &str, then: impl FnOnce(bool) + 'static) {
    settle(write_text(text), |copied| then(copied.is_ok()));
}
