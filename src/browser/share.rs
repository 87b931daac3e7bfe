use super::{call, object, page, property, settle};

/// Opens the device's share sheet, or calls `otherwise` where there is none or it fails.
pub(crate) fn offer(field: &str, content: &str, otherwise: Box<dyn FnOnce()>) {
    let Some(promise) = call(&page::window().navigator(), "share", &[object(&[(field, content)])]) else {
        return otherwise();
    };
    // The player closing the sheet is no failure.
    let failed = |error| property(&error, "name").as_string().as_deref() != Some("AbortError");
    settle(
        promise,
        Box::new(move |shared| {
            if shared.is_err_and(failed) {
                otherwise()
            }
        }),
    );
}

/// Calls `then` with whether the text reached the clipboard.
pub(crate) fn copy(text: &str, then: Box<dyn FnOnce(bool)>) {
    match call(&property(&page::window().navigator(), "clipboard"), "writeText", &[text.into()]) {
        Some(promise) => settle(promise, Box::new(|copied| then(copied.is_ok()))),
        None => then(false),
    }
}
