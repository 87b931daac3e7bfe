//! Rooms with real keys and storage. Moves go as links.

use std::cell::RefCell;

use super::*;
use crate::friends::tests::{NOW, any_act, bytes};
use crate::friends::{Act, Event, Heard, Ignored, Invite, Order, Room, RoomId, Signal, Stage};
use crate::journal::backup::Import;
use crate::journal::history::Scope;
use crate::play::conformance::{any, any_options};

struct World(RefCell<Dice>);

impl Surroundings for World {
    fn time(&self) -> u64 {
        NOW * 1_000
    }

    fn elapsed(&self) -> u64 {
        0
    }

    fn entropy(&self) -> [u8; 32] {
        bytes(&mut self.0.borrow_mut())
    }

    fn has_other_tabs(&self) -> bool {
        true
    }
}

struct Phone {
    device: Device,
    rooms: Rooms,
    id: RoomId,
}

fn open(device: &Device, seed: u64) -> Rooms {
    Rooms::new(device.tab().into(), Rc::new(World(Dice::stream(seed, device.tabs_opened.get()).into())))
}

impl Phone {
    fn hosting(kind: GameKind, seed: u64) -> Self {
        let device = Device::default();
        let mut rooms = open(&device, seed);
        Self { id: rooms.invite(Some(kind)).unwrap(), device, rooms }
    }

    fn joining(host: &Self, seed: u64) -> Self {
        let (device, invite) = (Device::default(), Invite::from_link(&host.room().invite().to_link()).unwrap());
        let mut rooms = open(&device, !seed);
        Self { id: rooms.join(&invite, None).unwrap(), device, rooms }
    }

    fn another_tab(&self) -> Self {
        Self { device: self.device.clone(), rooms: open(&self.device, u64::from(self.id.0[0])), id: self.id }
    }

    fn room(&self) -> &Room {
        &self.rooms.get(self.id).unwrap().room
    }

    fn link(&mut self) -> Event {
        Event::from_link(&self.rooms.move_link(self.id).unwrap()).unwrap()
    }

    fn tell(&mut self, friend: &mut Self) -> Opened {
        friend.rooms.open_move(&self.link())
    }

    fn mark(&mut self, cell: &str) -> Result<(), Illegal> {
        self.rooms.act(self.id, Act::Play(AnyMove::TicTacToe(cell.parse().unwrap())))
    }

    fn records(&self) -> Vec<String> {
        let journal = self.device.tab();
        run(&journal, journal.scan(Scope::All, usize::MAX)).into_iter().map(|summary| summary.record).collect()
    }

    fn backup(&self) -> String {
        let journal = self.device.tab();
        run(&journal, journal.export())
    }

    fn import(&mut self, backup: &str) {
        let journal = self.device.tab();
        let mut import = Import::new(backup, &journal).unwrap();
        run(&journal, |journal| import.advance(journal)).unwrap();
        self.rooms.reread();
    }
}

fn seated(kind: GameKind, seed: u64) -> [Phone; 2] {
    let mut host = Phone::hosting(kind, seed);
    let mut guest = Phone::joining(&host, seed);
    guest.tell(&mut host);
    host.tell(&mut guest);
    [host, guest]
}

#[test]
fn links_in_any_order_between_two_tabs_a_side_end_in_the_same_history() {
    for seed in 0..10 {
        let dice = &mut Dice::new(seed);
        let mut sides = seated(GameKind::ALL[seed as usize % 5], seed).map(|phone| [phone.another_tab(), phone]);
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
                    let (ledger, next) =
                        (&phone.room().ledger, any_options(any([GameKind::X99, GameKind::TicTacToe], dice), dice));
                    let act = match ledger.duel().stage {
                        Stage::Void(..) => panic!("room {seed} voided an honest match"),
                        _ if ledger.offer().is_some() => Some(Act::Accept),
                        Stage::Playing if ledger.can_stop_at_score(&ledger.duel()) && dice.below(9) == 0 => {
                            Some(Act::Stop)
                        }
                        Stage::Over => Some(Act::Offer(next)),
                        _ => any_act(ledger, dice),
                    };
                    // A stale tab's move may be refused.
                    let _ = act.map(|act| phone.rooms.act(phone.id, act));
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
    assert!(late.room().ledger.theirs.as_ref().unwrap().latest.moves.is_empty());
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
    assert!(guest.rooms.all().is_empty());
    guest.import(&backup);
    assert!(guest.mark("C3").is_err());
    host.tell(&mut guest);
    guest.rooms.edit(guest.id, &|room| room.is_restored = false);
    assert!(guest.room().ledger.is_behind() && guest.mark("C3").is_err());
    guest.rooms.open_move(&own);
    guest.mark("C3").unwrap();
    guest.tell(&mut host);
    assert_eq!(host.room().ledger.duel().played.steps().len(), 3);
}

#[test]
fn leaving_deletes_the_keys_and_keeps_the_matches() {
    let [mut host, mut guest] = seated(GameKind::TicTacToe, 1);
    guest.mark("A1").unwrap();
    guest.rooms.leave(guest.id);
    assert_eq!((guest.device.tab().room_ids(), guest.records().len()), (Vec::new(), 1));
    assert_eq!(host.tell(&mut guest), Opened::NoSeat);
}

#[test]
fn leaving_tries_a_lost_relay_again_at_once() {
    let [Phone { mut rooms, id, .. }, _] = seated(GameKind::TicTacToe, 1);
    rooms.take_list(Some("ws://relay"));
    rooms.run();
    rooms.hear(0, Signal::Closed);
    assert_eq!(rooms.run().orders, [(0, Order::Close)]);
    rooms.leave(id);
    assert_eq!(rooms.run().orders, [(0, Order::Open("ws://relay".to_owned()))]);
}

#[test]
fn an_invite_is_made_anew_only_once_the_last_was_handed_out_and_only_up_to_the_limit() {
    let Phone { mut rooms, id, .. } = Phone::hosting(GameKind::X99, 1);
    assert_eq!(rooms.invite(Some(GameKind::X99)), Ok(id));
    while let Ok(id) = rooms.invite(Some(GameKind::X99)) {
        rooms.edit(id, &|room| room.is_handed_out = true);
    }
    assert_eq!(rooms.all().len(), MAX_ROOMS);
}
