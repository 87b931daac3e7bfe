use js_sys::Date;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::journal::Day;

pub(super) const DAY_MILLIS: f64 = 86_400_000.0;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds on a clock that never goes back.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub(crate) fn elapsed() -> f64;
}

/// Milliseconds since 1970.
pub(crate) fn now() -> u64 {
    Date::now() as u64
}

/// The local date.
pub(crate) fn today() -> Day {
    let date = Date::new_0();
    Day(((date.get_time() - date.get_timezone_offset() * 60_000.0) / DAY_MILLIS) as u16)
}

/// "2026-12-25".
pub(crate) fn iso_date(day: Day) -> String {
    String::from(Date::new(&(f64::from(day.0) * DAY_MILLIS).into()).to_iso_string()).chars().take(10).collect()
}
