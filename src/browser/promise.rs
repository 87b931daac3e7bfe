use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// Waits for a call's promise without ever leaving its rejection unhandled. A call that threw counts as rejected.
pub(super) fn settle(called: Result<Promise, JsValue>, then: impl FnOnce(Result<JsValue, JsValue>) + 'static) {
    match called {
        Ok(promise) => spawn_local(async move { then(JsFuture::from(promise).await) }),
        Err(error) => then(Err(error)),
    }
}
