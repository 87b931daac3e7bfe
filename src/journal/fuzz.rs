//! What `scripts/fuzz` runs.

use super::memory::{Device, run};
use super::stats::Stats;
use super::{Journal, Store};
use crate::play::{Match, game_of, with_game};
use crate::rules::GameKind;

/// Opens the bytes as a backup, as a link, and as a stored `key=entry`.
pub fn open_everything(bytes: &[u8]) {
    let device = Device::default();
    let journal = device.tab();
    if run(&journal, Journal::import(bytes)).is_err() {
        assert!(device.contents().is_empty(), "a refused import wrote something");
    }
    let text = String::from_utf8_lossy(bytes);
    if let Ok(kind) = game_of(&text) {
        with_game!(kind, G => if let Ok(played) = text.parse::<Match<G>>() {
            assert_eq!(played.to_string().parse(), Ok(played));
        });
    }
    if let Some((key, entry)) = text.split_once('=') {
        let _ = device.set(key, entry);
    }
    GameKind::ALL.iter().for_each(|kind| with_game!(kind, G => drop(journal.resume::<G>())));
    journal.daily_days().into_iter().for_each(|day| drop((journal.daily_streak(day), journal.attempt(day))));
    drop((
        Stats::of(&run(&journal, journal.scan(None, usize::MAX))),
        journal.settings(),
        run(&journal, journal.audit()),
    ));
}
