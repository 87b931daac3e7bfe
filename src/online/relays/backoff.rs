//! How long a relay is left alone after it has failed or refused.

use super::message::Trouble;

#[derive(Default)]
pub(super) struct Backoff {
    pub trouble: Option<Trouble>,
    /// How many failures there have been in a row.
    pub failures: u32,
    pub until: u64,
}

impl Backoff {
    /// Each failure in a row doubles the pause, up to 32 times the first. With no `trouble` the player is not told.
    pub(super) fn fail(&mut self, trouble: Option<Trouble>, now: u64) {
        let first_millis = match trouble {
            None | Some(Trouble::Unreachable | Trouble::Silent) => 1_000,
            Some(Trouble::Clock) => 2_000,
            // Some relays ban an address that keeps trying.
            Some(Trouble::RateLimited) => 15_000,
            Some(_) => 10_000,
        };
        self.trouble = trouble;
        self.until = now + (first_millis << self.failures.min(5));
        self.failures = self.failures.saturating_add(1);
    }

    /// Ends a pause that a new connection may cure. A refusal's is kept.
    pub(super) fn hurry(&mut self) {
        if self.trouble <= Some(Trouble::Silent) {
            self.until = 0;
        }
    }
}
