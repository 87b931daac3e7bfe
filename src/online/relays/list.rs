//! The site's list of relays, and which of them a room uses.

use crate::online::author::{RoomId, hash};

const MOST_LISTED: usize = 20;
const PER_ROOM: usize = 6;

/// An address a line. One that starts with a slash is on the site's own host. Other lines are passed over.
pub(super) fn parse(list: &str) -> Vec<String> {
    let mut addresses = Vec::new();
    for line in list.lines().filter_map(|line| line.split_ascii_whitespace().next()) {
        let address = line.trim_end_matches('/').to_owned();
        let scheme = address.split('/').next().unwrap_or_default().to_ascii_lowercase();
        let is_path = matches!(address.as_bytes(), [b'/', first, ..] if first.is_ascii_alphanumeric());
        if (is_path || scheme == "ws:" || scheme == "wss:") && !addresses.contains(&address) {
            addresses.push(address);
        }
    }
    addresses.truncate(MOST_LISTED);
    addresses
}

/// Each room ranks the relays in an order of its own, so one edit to the list changes at most one of its six.
pub(super) fn serves(address: &str, room: RoomId, listed: &[String]) -> bool {
    let rank = |address: &str| hash("relay", format!("{room} {}", address.to_ascii_lowercase()).as_bytes());
    listed.len() <= PER_ROOM || {
        let own = rank(address);
        listed.iter().filter(|other| rank(other) < own).count() < PER_ROOM
    }
}
