//! Rooms with real keys and storage. Moves go as links.

use super::phone::{Phone, World};
use super::*;
use crate::local::Occupant;
use crate::matches::conformance::any;
use crate::online::tests::any_action;
use crate::online::{Heard, Ignored, MatchPhase, Room, RoomAction, SocketCommand, SocketEvent, Terms};
use crate::rules::{BySeat, Tally};
use crate::storage::StoreError;
use crate::storage::in_memory::InMemoryStore;

impl Phone {
    fn new(seed: u64) -> Self {
        Self::open(InMemoryStore::default(), World { has_other_tabs: true, ..World::default() }, seed)
    }

    fn joining(host: &Self, seed: u64) -> Self {
        let mut guest = Self::new(!seed);
        guest.join(host);
        guest
    }

    fn seat(&self, name: &str) {
        let storage = self.device.tab();
        storage.set_people(&storage.people().with_player(Seat::One, Name::new(name).ok()));
    }
}

/// The guest is one mark, C1, from winning.
fn about_to_end([mut host, mut guest]: [Phone; 2]) -> [Phone; 2] {
    for [first, second] in [["A1", "A2"], ["B1", "B2"]] {
        guest.mark(first).unwrap();
        guest.tell(&mut host);
        host.mark(second).unwrap();
        host.tell(&mut guest);
    }
    [host, guest]
}

fn seated(kind: GameKind, seed: u64) -> [Phone; 2] {
    let mut host = Phone::new(seed);
    host.invite(kind);
    let mut guest = Phone::joining(&host, seed);
    guest.tell(&mut host);
    host.tell(&mut guest);
    [host, guest]
}

#[test]
fn links_in_any_order_between_two_tabs_a_side_end_in_the_same_history() {
    for seed in 0..10 {
        let dice = &mut Dice::new(seed);
        let mut sides = seated(GameKind::ALL[seed as usize], seed).map(|phone| [phone.another_tab(), phone]);
        let mut links = [Vec::new(), Vec::new()];
        while sides.iter().any(|[phone, _]| phone.device.tab().match_ids().len() < 3) {
            let side = dice.below(2);
            let phone = &mut sides[side][dice.below(2)];
            match dice.below(12) {
                0 => *phone = phone.another_tab(),
                1 => phone.rooms.hear_of_write(phone.id),
                2..6 => links[1 - side].push(phone.link()),
                6..9 if !links[side].is_empty() => {
                    let opened = phone.rooms.open_move(any(links[side].iter().rev().take(3), dice));
                    assert!(matches!(opened, Opened::Heard(Heard::News | Heard::Nothing)), "{opened:?}");
                }
                _ => {
                    let (state, next) = (
                        &phone.room().state,
                        AnyOptions::sample(any([GameKind::X99, GameKind::TicTacToe], dice), dice),
                    );
                    let action = match state.current_match().phase {
                        MatchPhase::Void(..) => panic!("room {seed} voided an honest match"),
                        _ if state.offer().is_some() => Some(RoomAction::Accept),
                        MatchPhase::Playing if dice.below(30) == 0 => Some(RoomAction::Resign),
                        MatchPhase::Over => Some(RoomAction::Offer(next)),
                        _ => any_action(state, dice),
                    };
                    // A stale tab's move may be refused.
                    let _ = action.map(|action| phone.rooms.act(phone.id, action));
                }
            }
        }
        let [[mut host, mut other_tab], [mut guest, _]] = sides;
        for _ in 0..2 {
            host.tell(&mut guest);
            guest.tell(&mut host);
        }
        assert_eq!(host.records(), guest.records(), "room {seed}");
        other_tab.rooms.hear_of_write(host.id);
        let settled = host.device.contents();
        host.rooms.hear_of_write(host.id);
        assert_eq!(host.device.contents(), settled, "two tabs would write to each other for ever");
    }
}

#[test]
fn a_stale_tab_cannot_make_a_second_move_for_one_step() {
    let [mut host, mut guest] = seated(GameKind::TicTacToe, 1);
    let mut stale = guest.another_tab();
    guest.mark("A1").unwrap();
    assert_eq!(stale.mark("B2"), Err(Illegal::OutOfTurn));
    assert_eq!(stale.tell(&mut host), Opened::Heard(Heard::News));
    assert_eq!(guest.tell(&mut host), Opened::Heard(Heard::Nothing));
}

#[test]
fn a_second_guest_is_turned_away_and_learns_nothing_of_the_match() {
    let [mut host, mut guest] = seated(GameKind::TicTacToe, 1);
    let mut late = Phone::joining(&host, 2);
    guest.mark("A1").unwrap();
    guest.tell(&mut host);
    host.mark("B2").unwrap();
    assert_eq!(late.tell(&mut host), Opened::Ignored(Ignored::Stranger));
    host.tell(&mut late);
    assert!(late.room().is_turned_away() && !late.room().awaits_player());
    assert_eq!(late.room().state.theirs.as_ref().unwrap().revision, 0);
    assert!(late.room().state.theirs.as_ref().unwrap().latest.public.is_empty());
}

#[test]
fn a_restored_seat_signs_nothing_until_it_has_caught_up() {
    let [mut host, mut guest] = seated(GameKind::TicTacToe, 1);
    let backup = guest.backup();
    guest.mark("A1").unwrap();
    let own = guest.link();
    guest.tell(&mut host);
    host.mark("B2").unwrap();
    let before = guest.device.contents();
    guest.import(&backup);
    assert_eq!(guest.device.contents(), before, "an older copy changes nothing");

    guest.device.tab().erase();
    guest.rooms.reread();
    assert!(guest.rooms.all().next().is_none());
    guest.import(&backup);
    assert!(guest.mark("C3").is_err());
    host.tell(&mut guest);
    guest.rooms.edit(guest.id, |room| room.is_restored = false);
    assert!(guest.room().state.is_behind() && guest.mark("C3").is_err());
    guest.rooms.open_move(&own);
    guest.mark("C3").unwrap();
    guest.tell(&mut host);
    assert_eq!(host.room().state.current_match().played.steps().len(), 3);
}

#[test]
fn leaving_keeps_the_matches_and_deletes_the_keys_once_the_farewell_is_handed_over() {
    let [mut host, mut guest] = seated(GameKind::TicTacToe, 1);
    guest.mark("A1").unwrap();
    guest.rooms.leave(guest.id);
    let mut guest = guest.another_tab();
    guest.rooms.take_list(Some(""));
    guest.rooms.run();
    assert!(guest.awaits_player());
    guest.tell(&mut host);
    guest.rooms.run();
    assert_eq!((guest.device.tab().room_ids(), guest.records().len()), (Vec::new(), 1));
    assert_eq!((host.room().is_closed(), host.room().state.score(true)), (true, Tally { won: 1, drawn: 0, lost: 0 }));
    assert_eq!(host.tell(&mut guest), Opened::NoSeat);
}

#[test]
fn leaving_tries_a_lost_relay_again_at_once() {
    let [Phone { mut rooms, id, .. }, _] = seated(GameKind::TicTacToe, 1);
    rooms.take_list(Some("ws://relay"));
    rooms.run();
    rooms.hear(0, SocketEvent::Closed);
    assert_eq!(rooms.run().commands, [(0, SocketCommand::Close)]);
    rooms.leave(id);
    assert_eq!(rooms.run().commands, [(0, SocketCommand::Open("ws://relay".to_owned()))]);
}

#[test]
fn each_invite_is_a_new_one_up_to_the_limit() {
    let mut rooms = Phone::new(1).rooms;
    let made =
        std::iter::from_fn(|| rooms.invite(Terms::for_invite(AnyOptions::X99(())), None).ok()).take(1_000).count();
    assert_eq!((made, rooms.all().count()), (MAX_ROOMS, MAX_ROOMS));
}

#[test]
fn a_match_belongs_to_whoever_sat_down_in_the_room() {
    let mut host = Phone::new(1);
    host.seat("Ann");
    let ann = host.device.tab().people().seated(Seat::One).id;
    host.invite(GameKind::TicTacToe);
    let guest = Phone::joining(&host, 1);
    let [host, mut guest] = about_to_end([host, guest]);
    host.seat("Bob");
    let mut host = host.another_tab();
    guest.mark("C1").unwrap();
    guest.tell(&mut host);
    assert_eq!(host.history()[0].occupants, BySeat(Occupant::Friend, Occupant::Person(ann)));
    assert_eq!(host.rooms.usual_name(), Name::new("Bob").ok());
}

#[test]
fn a_match_that_storage_had_no_room_for_is_filed_once_there_is_room() {
    let [_, mut guest] = about_to_end(seated(GameKind::TicTacToe, 1));
    guest.device.quota.set(Some(guest.device.size() + 40));
    guest.mark("C1").unwrap();
    assert_eq!((guest.another_tab().steps(), guest.records().len()), (5, 0));
    assert_eq!(guest.rooms.check_storage(), Err(StoreError::Full));
    guest.device.quota.set(None);
    assert_eq!(guest.another_tab().records().len(), 1);
}

#[test]
fn a_browser_that_has_moved_its_seat_cannot_play_it_and_only_lets_go() {
    let [mut host, mut old] = about_to_end(seated(GameKind::TicTacToe, 1));
    let moved = Room::parse(&old.rooms.seat_link(old.id).unwrap()).unwrap();
    assert_eq!((old.mark("C3"), old.awaits_player()), (Err(Illegal::OutOfTurn), false));
    old.rooms.leave(old.id);
    assert!(old.rooms.all().next().is_none() && old.history().is_empty());

    let mut new = Phone::new(5);
    new.id = new.rooms.take_seat(&moved).unwrap();
    new.rooms.edit(new.id, |room| room.is_restored = false);
    new.mark("C1").unwrap();
    new.tell(&mut host);
    assert_eq!((host.room().is_closed(), host.room().state.score(true)), (false, Tally { won: 0, drawn: 0, lost: 1 }));
    assert_eq!(new.records(), host.records());
}
