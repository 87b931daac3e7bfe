//! What a release stored while one side of a contested fight set both fighters, and the other picked one.

use std::collections::BTreeMap;

use super::contests::{CUP, play_on_in_cup};
use super::phone::{Phone, World};
use super::*;
use crate::online::tests::any_action;
use crate::online::{MatchPhase, RoomAction};
use crate::rules::{BySeat, Outcome, Tally};
use crate::storage::history::Scope;

/// A device from the fixture, as the app finds it at start-up.
fn device(name: &str) -> InMemoryStore {
    let mut devices: BTreeMap<String, _> =
        serde_json::from_str(include_str!("../../../tests/fixtures/v3/fights.json")).unwrap();
    let device = InMemoryStore::default();
    device.items.replace(devices.remove(name).unwrap());
    device.tabs_opened.set(1_000);
    let storage = device.tab();
    storage.redeal_older_cup_fight();
    assert_eq!(run(&storage, storage.audit(usize::MAX)), 0);
    device
}

fn friends(name: &str) -> [Phone; 2] {
    [("host", 1), ("guest", 2)].map(|(role, seed)| {
        let mut phone = Phone::open(device(&format!("{name} {role}")), World::default(), seed);
        phone.id = phone.rooms.all().next().unwrap().room.id();
        phone
    })
}

fn exchange([host, guest]: &mut [Phone; 2]) {
    for _ in 0..2 {
        host.tell(guest);
        guest.tell(host);
    }
}

#[test]
fn a_cups_fight_that_was_only_set_is_dealt_again_as_a_build_with_the_score_kept() {
    let device = device("cup set");
    assert_eq!(device.tab().cup().unwrap().local.kind(), GameKind::Build);
    let tab = Tab::open(&device, GameKind::Build, CUP);
    assert_eq!((tab.names(), tab.score().wins), (["Ann", "Bob"].map(String::from), BySeat(1, 1)));
    assert_eq!(tab.notices, [Notice::Redealt]);
    let played = play_on_in_cup(usize::MAX, &device).len();
    assert_eq!(device.tab().cup().unwrap().score().results().len(), 2 + played);
}

#[test]
fn a_cups_fight_that_had_begun_goes_on_and_one_that_was_fought_stands() {
    for (name, results) in [("cup picked", 2), ("cup fought", 3)] {
        let device = device(name);
        let cup = device.tab().cup().unwrap();
        assert_eq!((cup.local.kind(), cup.score().results().len()), (GameKind::Sandbox, results));
        let mut tab = Tab::open(&device, GameKind::Sandbox, CUP);
        tab.send(Command::Skip);
        assert_eq!((device.tab().cup().unwrap().score().wins(), tab.notices), (BySeat(2, 1), vec![]));
        play_on_in_cup(usize::MAX, &device);
        assert!(device.tab().cup().unwrap().score().winner().is_some());
    }
}

#[test]
fn a_cup_that_was_won_keeps_its_trophy() {
    let storage = device("cup won").tab();
    let history = run(&storage, storage.scan(Scope::All, usize::MAX));
    let trophies = history.iter().filter(|summary| summary.cup_winner.is_some()).count();
    assert_eq!((storage.cup().unwrap().score().wins(), history.len(), trophies), (BySeat(3, 1), 4, 1));
}

#[test]
fn a_rooms_fight_that_was_fought_stands_and_its_rematch_is_a_build() {
    let mut friends = friends("room fought");
    exchange(&mut friends);
    for phone in &mut friends {
        let online = phone.room().state.current_match();
        assert_eq!((online.outcome(), phone.room().state.score(true).total()), (Some(Outcome::Win(Seat::Two)), 1));
        assert_eq!(phone.records(), ["1.gE.oDjxiPiYiLyMlLIDsByC5DMQMygwewVAEFRW1iZXIZAZBQ.pAAI.sCi6hDYw.z036f10c8"]);
        phone.rooms.act(phone.id, RoomAction::Offer(online.played.options().clone())).unwrap();
    }
    exchange(&mut friends);
    let online = friends[0].room().state.current_match();
    assert_eq!((online.played.kind(), online.phase), (GameKind::Build, MatchPhase::Playing));
}

#[test]
fn a_rooms_fight_that_was_only_set_is_dealt_again_as_a_build_with_the_cups_score_kept() {
    let (mut friends, dice) = (friends("room cup set"), &mut Dice::new(1));
    for who in [0, 1] {
        let phone = &mut friends[who];
        assert!(RoomView::of(&phone.rooms, phone.id).unwrap().is_redealt());
        assert_eq!(phone.room().state.cup().unwrap().wins(), BySeat(1, 1));
        assert_eq!(phone.room().state.score(true), Tally { won: 1, drawn: 0, lost: 1 });
        phone.rooms.act(phone.id, any_action(&phone.room().state, dice).unwrap()).unwrap();
        exchange(&mut friends);
    }
    let [host, guest] = &friends;
    assert_eq!((host.history()[0].id.kind, host.records()), (GameKind::Build, guest.records()));
    assert_eq!(guest.room().state.cup().unwrap().results().len(), 3);
}
