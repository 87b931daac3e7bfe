//! The only code that calls storage, the clock, entropy, sound, sharing and the service worker.

pub(crate) mod clock;
pub(crate) mod files;
pub(crate) mod focus;
pub(crate) mod input;
pub(crate) mod offline;
pub(crate) mod page;
pub(crate) mod share;
pub(crate) mod sound;
pub(crate) mod storage;
pub(crate) mod timer;

use js_sys::{Array, Function, Reflect};
use wasm_bindgen::{JsCast, JsValue};

pub(crate) fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Math::random().to_bits() ^ clock::now())
}

fn property(owner: &JsValue, name: &str) -> JsValue {
    Reflect::get(owner, &name.into()).unwrap_or_default()
}

/// Calls a method that some browsers lack. `None` if it is missing or throws.
fn call(owner: &JsValue, method: &str, arguments: &[JsValue]) -> Option<JsValue> {
    property(owner, method).dyn_ref::<Function>()?.apply(owner, &arguments.iter().collect::<Array>()).ok()
}

fn object(fields: &[(&str, &str)]) -> JsValue {
    let object = js_sys::Object::new();
    for (name, value) in fields {
        let _ = Reflect::set(&object, &(*name).into(), &(*value).into());
    }
    object.into()
}

/// Waits for a promise without ever leaving its rejection unhandled.
fn settle(promise: JsValue, then: Box<dyn FnOnce(Result<JsValue, JsValue>)>) {
    let future = wasm_bindgen_futures::JsFuture::from(js_sys::Promise::resolve(&promise));
    wasm_bindgen_futures::spawn_local(async move { then(future.await) });
}
