//! What `scripts/fuzz` runs.

use super::backup::Import;
use super::history::Scope;
use super::in_memory::{InMemoryStore, run};
use super::rivalries::rivalries;
use super::stats::Stats;
use super::{Place, Store};
use crate::games::GameKind;
use crate::matches::Match;
use crate::rules::Seat;

/// Opens the bytes as a backup, as every kind of link, as a relay's message, and as a stored `key=entry`.
pub fn open_everything(bytes: &[u8]) {
    let device = InMemoryStore::default();
    let (storage, text) = (device.tab(), String::from_utf8_lossy(bytes));
    if Import::new(&text, &storage).and_then(|mut import| run(&storage, |storage| import.advance(storage))).is_err() {
        assert!(device.contents().is_empty(), "a refused import wrote something");
    }
    if let Ok(played) = text.parse::<Match>() {
        assert_eq!(played.to_string().parse(), Ok(played));
    }
    crate::online::open_as_room_input(bytes);
    crate::online::party::open_as_party_input(bytes);
    if let Some((key, entry)) = text.split_once('=') {
        let _ = device.set(key, entry);
    }
    for kind in GameKind::ALL {
        drop((storage.load(*kind, Place::FREE), storage.load(*kind, Place::Watched), storage.setup(*kind)));
    }
    storage.daily_days().into_iter().for_each(|day| drop((storage.daily_streak(day, 0), storage.attempt(day))));
    let history = run(&storage, storage.scan(Scope::All, usize::MAX));
    drop(Stats::of(storage.people().seated(Seat::One).id, &history));
    drop((storage.cup().map(|cup| cup.score()), rivalries(&history)));
    storage.room_ids().into_iter().filter_map(|id| storage.room(id)).for_each(|room| _ = room.awaits_player());
    storage.local_parties().iter().for_each(|party| drop((party.tournament(), party.hunt_table(0))));
    storage.party_ids().into_iter().filter_map(|id| storage.party(id)).for_each(|party| drop(party.to_text()));
    run(&storage, storage.audit(usize::MAX));
}
