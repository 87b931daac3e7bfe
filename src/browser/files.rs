use std::cell::Cell;

use gloo_events::EventListener;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, Event, FileReader, HtmlElement, HtmlInputElement, Url};

use super::page;

thread_local! {
    /// Revoking a download's address at once would race the download, so each is revoked by the next.
    static LAST_ADDRESS: Cell<Option<String>> = const { Cell::new(None) };
}

pub fn download_json(name: &str, text: &str) -> Result<(), JsValue> {
    let kind = BlobPropertyBag::new();
    kind.set_type("application/json");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &kind)?;
    let (address, link) = (Url::create_object_url_with_blob(&blob)?, page::document().create_element("a")?);
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.unchecked_into::<HtmlElement>().click();
    LAST_ADDRESS.replace(Some(address)).map_or(Ok(()), |old| Url::revoke_object_url(&old))
}

pub enum Picked {
    Text(String),
    TooLarge,
    Unreadable,
}

/// Reads the file just chosen in a file input, which is cleared so that the same file can be chosen again.
///
/// The browser reads UTF-8, or UTF-16 after a byte order mark.
pub fn read_picked(event: &Event, max_bytes: usize, then: impl FnOnce(Picked) + 'static) {
    let Some(input) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else { return };
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    input.set_value("");
    if file.size() > max_bytes as f64 {
        return then(Picked::TooLarge);
    }
    let Ok(reader) = FileReader::new().and_then(|reader| reader.read_as_text(&file).map(|()| reader)) else {
        return then(Picked::Unreadable);
    };
    let finish = move |event: &Event| {
        let text = event.target().and_then(|reader| reader.unchecked_into::<FileReader>().result().ok()?.as_string());
        then(text.map_or(Picked::Unreadable, Picked::Text));
    };
    EventListener::once(&reader, "loadend", finish).forget();
}
