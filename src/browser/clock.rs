use js_sys::Date;
use wasm_bindgen::JsValue;

use super::{call, object, page};
use crate::journal::daily::Day;

const DAY_MILLIS: f64 = 86_400_000.0;

/// Milliseconds since 1970.
pub(crate) fn now() -> u64 {
    Date::now() as u64
}

/// Milliseconds on a clock that never goes back.
pub(crate) fn elapsed() -> f64 {
    page::window().performance().map_or_else(Date::now, |performance| performance.now())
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

/// In the player's own locale.
pub(crate) fn day_in_words(day: Day) -> String {
    in_words(f64::from(day.0) * DAY_MILLIS, &[("dateStyle", "medium"), ("timeZone", "UTC")])
}

pub(crate) fn time_in_words(time: u64) -> String {
    in_words(time as f64, &[("dateStyle", "medium"), ("timeStyle", "short")])
}

fn in_words(time: f64, style: &[(&str, &str)]) -> String {
    let words = call(&Date::new(&time.into()), "toLocaleString", &[JsValue::UNDEFINED, object(style)]);
    words.and_then(|words| words.as_string()).unwrap_or_default()
}
