//! Reads what only this device knew of a room of version 1.
//!
//! Such a room has no `c`, `w` or `p` field.
//! Its `l` holds the numbers and flags named below, and then the filed matches.

use super::Room;
use crate::matches::RecordError;
use crate::matches::fields::Fields;
use crate::online::timeline::Timeline;
use crate::online::{Event, Version};

impl Room {
    /// The room's last event was of a kind that relays are no longer asked for. So it is dropped, and signed afresh.
    pub(super) fn upgrade_version_1(&mut self, fields: &mut Fields) -> Result<(), RecordError> {
        let signed_at = fields.take_any('e', |from| Some(Event::read(from, Version::One)?.created_at))?;
        fields.take('l', |from| {
            let [_delivered, heard_at, shown_below, _linked] = [(); 4].map(|()| from.number());
            let [is_restored, _is_handed_out, is_claimed] = [(); 3].map(|()| from.flag());
            self.timeline = Timeline::new(heard_at?, self.state.mine.latest.began.max(signed_at.unwrap_or(0)));
            self.shown_below = shown_below?;
            self.is_restored = is_restored?;
            self.is_claimed = is_claimed?;
            self.read_filed(from)
        })
    }
}
