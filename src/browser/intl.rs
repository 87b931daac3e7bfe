//! Plurals, numbers, lists and dates, as the browser's `Intl` has them.

use js_sys::{Array, Object};
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::*;

use super::clock::DAY_MILLIS;
use super::language::{date_locale, locale};
use crate::contests::Day;

#[wasm_bindgen]
extern "C" {
    type Style;
    #[wasm_bindgen(method, setter = type)]
    fn set_type(this: &Style, kind: &str);
    #[wasm_bindgen(method, setter = dateStyle)]
    fn set_date_style(this: &Style, length: &str);
    #[wasm_bindgen(method, setter = timeStyle)]
    fn set_time_style(this: &Style, length: &str);
    #[wasm_bindgen(method, setter = year)]
    fn set_year(this: &Style, form: &str);
    #[wasm_bindgen(method, setter = month)]
    fn set_month(this: &Style, form: &str);
    #[wasm_bindgen(method, setter = weekday)]
    fn set_weekday(this: &Style, form: &str);
    #[wasm_bindgen(method, setter = timeZone)]
    fn set_time_zone(this: &Style, zone: &str);
    #[wasm_bindgen(method, setter = style)]
    fn set_style(this: &Style, kind: &str);
    #[wasm_bindgen(method, setter = minimumFractionDigits)]
    fn set_fewest_decimals(this: &Style, count: u8);
}

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type PluralRules;
    #[wasm_bindgen(constructor)]
    fn new(language: &str) -> PluralRules;
    #[wasm_bindgen(method)]
    fn select(this: &PluralRules, count: usize) -> String;

    type NumberFormat;
    #[wasm_bindgen(constructor)]
    fn new(language: &str, style: &Style) -> NumberFormat;
    #[wasm_bindgen(method)]
    fn format(this: &NumberFormat, number: f64) -> String;

    type ListFormat;
    #[wasm_bindgen(constructor)]
    fn new(language: &str, style: &Style) -> ListFormat;
    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: &Array) -> String;

    type RelativeTimeFormat;
    #[wasm_bindgen(constructor)]
    fn new(language: &str) -> RelativeTimeFormat;
    #[wasm_bindgen(method)]
    fn format(this: &RelativeTimeFormat, count: f64, unit: &str) -> String;

    type DateTimeFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, style: &Style) -> DateTimeFormat;
    #[wasm_bindgen(method)]
    fn format(this: &DateTimeFormat, millis: f64) -> String;
}

fn style(set: &dyn Fn(&Style)) -> Style {
    let style = Object::new().unchecked_into();
    set(&style);
    style
}

// Each is slow to make, so it is made once.
thread_local! {
    static PLURALS: PluralRules = PluralRules::new(&locale());
    static DECIMALS: [NumberFormat; 2] = whole_and_tenths("decimal");
    static PERCENTS: [NumberFormat; 2] = whole_and_tenths("percent");
    static LISTS: [ListFormat; 2] =
        ["conjunction", "disjunction"].map(|kind| ListFormat::new(&locale(), &style(&|style| style.set_type(kind))));
    static SPANS: RelativeTimeFormat = RelativeTimeFormat::new(&locale());
    static DAYS: DateTimeFormat = calendar(|style| style.set_date_style("medium"));
    static WEEKDAYS: DateTimeFormat = calendar(|style| style.set_weekday("narrow"));
    static MONTHS: DateTimeFormat = calendar(|style| {
        style.set_year("numeric");
        style.set_month("long");
    });
    static TIMES: DateTimeFormat = DateTimeFormat::new(&date_locale(), &style(&|style| {
        style.set_date_style("medium");
        style.set_time_style("short");
    }));
}

fn whole_and_tenths(kind: &str) -> [NumberFormat; 2] {
    [0, 1].map(|decimals| {
        let style = style(&|style| style.set_style(kind));
        style.set_fewest_decimals(decimals);
        NumberFormat::new(&locale(), &style)
    })
}

/// For a [`Day`], which is the same in every time zone.
fn calendar(set: fn(&Style)) -> DateTimeFormat {
    let style = style(&set);
    style.set_time_zone("UTC");
    DateTimeFormat::new(&date_locale(), &style)
}

/// "one", "other" and so on.
pub fn plural(count: usize) -> String {
    PLURALS.with(|rules| rules.select(count))
}

pub fn whole(count: usize) -> String {
    // Most are too short to group, and need not wait for a format to be made.
    if count < 1_000 { count.to_string() } else { DECIMALS.with(|[whole, _]| whole.format(count as f64)) }
}

/// "66.0" for 660.
pub fn tenths(count: u32) -> String {
    DECIMALS.with(|[_, tenths]| tenths.format(f64::from(count) / 10.0))
}

pub fn percent(figure: u32) -> String {
    PERCENTS.with(|[whole, _]| whole.format(f64::from(figure) / 100.0))
}

/// "66.0%" for 660.
pub fn tenths_of_percent(count: u32) -> String {
    PERCENTS.with(|[_, tenths]| tenths.format(f64::from(count) / 1000.0))
}

#[derive(Clone, Copy)]
pub enum Joined {
    And,
    Or,
}

pub fn list(joined: Joined, items: impl Iterator<Item = String>) -> String {
    let items: Array = items.map(JsValue::from).collect();
    // The browser takes 25 ms to load its list patterns, and a lone item needs none.
    if items.length() == 1 {
        return items.get(0).as_string().unwrap_or_default();
    }
    LISTS.with(|lists| lists[joined as usize].format(&items))
}

pub fn day(day: Day) -> String {
    DAYS.with(|days| days.format(f64::from(day.0) * DAY_MILLIS))
}

/// "M".
pub fn weekday(day: Day) -> String {
    WEEKDAYS.with(|weekdays| weekdays.format(f64::from(day.0) * DAY_MILLIS))
}

/// "December 2026".
pub fn month(day: Day) -> String {
    MONTHS.with(|months| months.format(f64::from(day.0) * DAY_MILLIS))
}

pub fn time(millis: u64) -> String {
    TIMES.with(|times| times.format(millis as f64))
}

/// "3 hours ago". `None` for less than a minute.
pub fn ago(seconds: u64) -> Option<String> {
    let (length, unit) = [(86_400, "day"), (3_600, "hour"), (60, "minute")].into_iter().find(|it| seconds >= it.0)?;
    Some(SPANS.with(|spans| spans.format(-((seconds / length) as f64), unit)))
}
