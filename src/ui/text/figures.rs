//! Numbers as the player reads them. The browser formats them for the language.

use super::t;
use crate::browser::intl;

/// "66.0" for 66.04.
pub fn tenths(value: f64) -> String {
    let tenths = (value.abs() * 10.0 + 0.5) as u32;
    let figure = intl::tenths(tenths);
    if value < 0.0 && tenths > 0 { t!(number.minus, figure) } else { figure }
}

/// A whole percentage that claims certainty only when it has it.
pub fn percent(chance: f32) -> String {
    match (chance * 100.0 + 0.5) as u32 {
        0 if chance > 0.0 => t!(number.under, figure = intl::percent(1)),
        100 if chance < 0.999_99 => intl::percent(99),
        figure => intl::percent(figure),
    }
}

/// Items in a row, with no "and".
pub fn listed(items: impl Iterator<Item = String>) -> String {
    items.reduce(|first, next| t!(common.listed, first, next)).unwrap_or_default()
}
