//! What `scripts/fuzz` runs.

use super::backup::Import;
use super::history::Scope;
use super::in_memory::{Device, run};
use super::rivalries::rivalries;
use super::stats::Stats;
use super::{Place, Store};
use crate::play::AnyMatch;
use crate::rules::{GameKind, Seat};

/// Opens the bytes as a backup, as every kind of link, as a relay's message, and as a stored `key=entry`.
pub fn open_everything(bytes: &[u8]) {
    let device = Device::default();
    let (journal, text) = (device.tab(), String::from_utf8_lossy(bytes));
    if Import::new(&text, &journal).and_then(|mut import| run(&journal, |journal| import.advance(journal))).is_err() {
        assert!(device.contents().is_empty(), "a refused import wrote something");
    }
    if let Ok(played) = text.parse::<AnyMatch>() {
        assert_eq!(played.to_string().parse(), Ok(played));
    }
    crate::friends::open_as_mail(bytes);
    if let Some((key, entry)) = text.split_once('=') {
        let _ = device.set(key, entry);
    }
    for kind in GameKind::ALL {
        drop((journal.load(*kind, Place::FREE), journal.load(*kind, Place::Watched), journal.setup(*kind)));
    }
    journal.daily_days().into_iter().for_each(|day| drop((journal.daily_streak(day, 0), journal.attempt(day))));
    let history = run(&journal, journal.scan(Scope::All, usize::MAX));
    drop(Stats::of(journal.people().seated(Seat::One).id, &history));
    drop((journal.cup().map(|cup| cup.standing()), rivalries(&history)));
    journal.room_ids().into_iter().filter_map(|id| journal.room(id)).for_each(|room| _ = room.awaits_player());
    run(&journal, journal.audit(usize::MAX));
}
