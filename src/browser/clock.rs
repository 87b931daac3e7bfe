use js_sys::Date;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::contests::Day;

pub(super) const DAY_MILLIS: f64 = 86_400_000.0;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds on a clock that never goes back.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn elapsed() -> f64;
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// The local date.
pub fn today() -> Day {
    let date = Date::new_0();
    Day(((date.get_time() - date.get_timezone_offset() * 60_000.0) / DAY_MILLIS) as u16)
}

/// When the local date began, in seconds since 1970.
pub fn start_of_today() -> u64 {
    let now = Date::new_0();
    (Date::new_with_year_month_day(now.get_full_year(), now.get_month() as i32, now.get_date() as i32).get_time()
        / 1_000.0) as u64
}

/// Until the local date changes.
pub fn seconds_left_today() -> u32 {
    let now = Date::new_0();
    let midnight =
        Date::new_with_year_month_day(now.get_full_year(), now.get_month() as i32, now.get_date() as i32 + 1);
    ((midnight.get_time() - now.get_time()) / 1_000.0) as u32
}

fn date_of(day: Day) -> Date {
    Date::new(&(f64::from(day.0) * DAY_MILLIS).into())
}

/// "2026-12-25".
pub fn iso_date(day: Day) -> String {
    String::from(date_of(day).to_iso_string()).chars().take(10).collect()
}

/// From 1.
pub fn day_of_month(day: Day) -> u16 {
    date_of(day).get_utc_date() as u16
}
