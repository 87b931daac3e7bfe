//! The dates of a device's own events. Of an author's events for one room, a relay keeps only the latest by date.
//!
//! Times are in seconds. `delivered` is the latest date on such an event that a relay is known to hold.

use std::cmp::Ordering;

use super::event::LIFETIME_SECONDS;

/// An event that no relay has taken is dated afresh once the clock differs from it by this much.
const REDATE_SECONDS: u64 = 600;
/// Another's event is put back on a relay only after this long, as its author may still be sending it there.
pub(super) const COPY_AFTER_SECONDS: u64 = 10;

/// The date for an event that is to replace one dated `last`.
pub(super) fn next_date(last: u64, delivered: u64, now: u64) -> u64 {
    let date = earliest_date(delivered, now);
    // Of two events with one date, a relay keeps either.
    if (date..=date.saturating_add(REDATE_SECONDS)).contains(&last) { last.saturating_add(1) } else { date }
}

pub(super) fn needs_new_date(created_at: u64, delivered: u64, now: u64) -> bool {
    match created_at.cmp(&delivered) {
        // A relay would keep the other event, which says less.
        Ordering::Less => true,
        Ordering::Equal => now.saturating_sub(created_at) > LIFETIME_SECONDS * 2 / 3,
        Ordering::Greater => created_at.abs_diff(earliest_date(delivered, now)) > REDATE_SECONDS,
    }
}

fn earliest_date(delivered: u64, now: u64) -> u64 {
    now.max(delivered.saturating_add(1))
}
