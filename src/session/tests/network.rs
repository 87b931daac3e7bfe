//! Rooms with real keys and storage, over a relay in memory, as minutes and months pass.

use std::collections::VecDeque;

use super::phone::{Phone, World};
use super::*;
use crate::games::{AnyBot, AnyIllegal};
use crate::online::tests::any_action;
use crate::online::tests::relay::MemoryRelay;
use crate::online::{Due, Reaction, Room, RoomAction, SocketCommand, SocketEvent};
use crate::rules::{Seeds, Tally};
use crate::storage::in_memory::InMemoryStore;

const HOST: usize = 0;
const GUEST: usize = 1;
pub(super) const SECOND: u64 = 1_000;
pub(super) const DAY: u64 = 86_400 * SECOND;

#[derive(Clone, Copy, Default, PartialEq)]
enum Socket {
    #[default]
    Closed,
    Open,
    /// It carries nothing, and neither end knows.
    Dead,
}

#[derive(Default)]
pub(super) struct Network {
    world: World,
    pub relay: MemoryRelay,
    is_down: bool,
    /// The phones whose apps are closed.
    pub absent: Vec<usize>,
    pub phones: Vec<Phone>,
    sockets: Vec<Socket>,
    /// How many sockets each phone has opened and messages it has sent.
    pub traffic: Vec<usize>,
    pub events_heard: Vec<usize>,
}

impl Network {
    fn new() -> Self {
        Self::of(2)
    }

    pub(super) fn of(phones: usize) -> Self {
        let mut network = Self::default();
        (0..phones).for_each(|_| _ = network.add_phone());
        network
    }

    pub(super) fn kill_socket(&mut self, who: usize) {
        self.sockets[who] = Socket::Dead;
    }

    /// A host and a guest, each with the room on screen.
    fn seated(kind: GameKind) -> Self {
        let mut network = Self::new();
        network.seat(kind);
        network
    }

    pub(super) fn add_phone(&mut self) -> usize {
        let mut phone = Phone::open(InMemoryStore::default(), self.world.clone(), self.phones.len() as u64);
        phone.rooms.take_list(Some("ws://relay"));
        self.phones.push(phone);
        self.sockets.push(Socket::Closed);
        self.traffic.push(0);
        self.events_heard.push(0);
        self.phones.len() - 1
    }

    fn seat(&mut self, kind: GameKind) {
        let [host, guest, ..] = &mut self.phones[..] else { unreachable!() };
        host.invite(kind);
        guest.join(host);
        self.show(HOST);
        self.show(GUEST);
        self.wait(SECOND);
    }

    fn show(&mut self, who: usize) {
        let phone = &mut self.phones[who];
        phone.rooms.show(phone.id);
    }

    /// Closes the app and opens it on Home.
    pub(super) fn restart(&mut self, who: usize) {
        self.phones[who] = self.phones[who].another_tab();
        self.phones[who].rooms.take_list(Some("ws://relay"));
        (self.sockets[who], self.traffic[who]) = (Socket::Closed, 0);
    }

    fn set_down(&mut self, is_down: bool) {
        self.is_down = is_down;
        self.phones.iter_mut().for_each(|phone| phone.rooms.hear(0, SocketEvent::Closed));
    }

    /// With both apps closed.
    pub(super) fn skip(&mut self, millis: u64) {
        self.world.elapsed.set(self.world.elapsed.get() + millis);
        (0..self.phones.len()).for_each(|who| self.restart(who));
    }

    pub(super) fn wait(&mut self, millis: u64) {
        let end = self.world.elapsed.get() + millis;
        loop {
            let (now, mut next, mut signals) = (self.world.elapsed.get(), end, VecDeque::new());
            for who in (0..self.phones.len()).filter(|who| !self.absent.contains(who)).collect::<Vec<_>>() {
                let RoomEffects { commands, wake, .. } = self.phones[who].rooms.run();
                next = next.min(wake.map_or(end, |wake| now + u64::from(wake)));
                commands.into_iter().for_each(|(_, order)| signals.extend(self.obey(who, order)));
            }
            if signals.is_empty() {
                if now == end {
                    return;
                }
                self.world.elapsed.set(next.max(now + 1));
            }
            for (who, signal) in signals {
                self.events_heard[who] +=
                    usize::from(matches!(&signal, SocketEvent::Text(text) if text.starts_with(r#"["EVENT""#)));
                self.phones[who].rooms.hear(0, signal);
            }
        }
    }

    fn obey(&mut self, who: usize, order: SocketCommand) -> Vec<(usize, SocketEvent)> {
        self.traffic[who] += usize::from(order != SocketCommand::Close);
        match order {
            SocketCommand::Open(_) if self.is_down => vec![(who, SocketEvent::Closed)],
            SocketCommand::Open(_) => {
                self.relay.disconnect(who);
                self.sockets[who] = Socket::Open;
                vec![(who, SocketEvent::Opened)]
            }
            SocketCommand::Send(text) if self.sockets[who] == Socket::Open => {
                let replies = self.relay.take(who, &text, self.world.elapsed.get()).into_iter();
                let carried = replies.filter(|(client, _)| self.sockets[*client] == Socket::Open);
                carried.map(|(client, text)| (client, SocketEvent::Text(text))).collect()
            }
            SocketCommand::Send(_) => Vec::new(),
            SocketCommand::Close => {
                self.sockets[who] = Socket::Closed;
                Vec::new()
            }
        }
    }

    /// Each in turn, from the guest.
    fn marks(&mut self, cells: &str) {
        for (who, cell) in [GUEST, HOST].into_iter().cycle().zip(cells.split(' ')) {
            self.phones[who].mark(cell).unwrap();
            self.wait(SECOND);
        }
    }

    fn act(&mut self, who: usize, action: RoomAction) -> Result<(), AnyIllegal> {
        let phone = &mut self.phones[who];
        phone.rooms.act(phone.id, action)
    }

    /// With the friend away, plays as Expert for as long as there is a move to make.
    fn visit(&mut self, who: usize, seeds: Seeds) {
        self.skip(DAY);
        self.absent = vec![1 - who];
        self.show(who);
        loop {
            self.wait(5 * SECOND);
            let state = &self.phones[who].room().state;
            let online = state.current_match();
            let Some(Due::Move | Due::Secret) = online.due(state.role()) else { return };
            let seat = online.seat(state.role());
            let mut expert = AnyBot::new(online.played.kind(), Level::Expert, seeds);
            let chosen = expert.choose(&online.board_for(seat, state.own_secret()), seat);
            self.act(who, RoomAction::Play(chosen)).unwrap();
        }
    }

    fn events_of(&self, who: usize) -> usize {
        self.relay.offered.iter().filter(|(client, ..)| *client == who).count()
    }
}

#[test]
fn a_move_arrives_within_45_seconds_over_a_socket_that_dies_in_silence_again_and_again() {
    let mut network = Network::seated(GameKind::TicTacToe);
    for (round, [first, second]) in [["A1", "A2"], ["B1", "C1"], ["B2", "B3"], ["A3", "C3"]].into_iter().enumerate() {
        network.wait(round as u64 * 11 * SECOND);
        network.kill_socket(HOST);
        network.phones[GUEST].mark(first).unwrap();
        network.wait(45 * SECOND);
        assert_eq!(network.phones[HOST].steps(), 2 * round + 1);
        network.phones[HOST].mark(second).unwrap();
        network.wait(SECOND);
    }
}

#[test]
fn nothing_is_sent_on_the_players_own_turn_or_while_the_page_is_hidden() {
    let mut network = Network::seated(GameKind::TicTacToe);
    let before = network.traffic.clone();
    network.wait(600 * SECOND);
    assert_eq!(network.traffic[GUEST], before[GUEST]);
    assert_eq!(network.traffic[HOST] - before[HOST], 2 * 24, "a query and its close, every 25 seconds");

    network.phones[GUEST].mark("A1").unwrap();
    network.world.is_hidden.set(true);
    network.phones[GUEST].rooms.hide();
    network.wait(SECOND);
    assert_eq!(network.phones[HOST].steps(), 1, "a move made just before leaving still goes");
    let before = network.traffic.clone();
    network.phones[HOST].rooms.hear(0, SocketEvent::Closed);
    network.wait(600 * SECOND);
    assert_eq!(network.traffic, before);
}

#[test]
fn a_board_takes_one_event_a_mark_and_fits_six_a_minute() {
    let mut network = Network::new();
    network.relay.per_minute = Some(6);
    network.seat(GameKind::TicTacToe);
    network.marks("B2 A1 C1 A3 A2 C2 B1 B3 C3");
    assert_eq!([HOST, GUEST].map(|who| (network.phones[who].steps(), network.events_of(who))), [(9, 5), (9, 6)]);
}

#[test]
fn an_answer_travels_with_the_shot_that_follows_it_at_once() {
    let (mut network, dice) = (Network::seated(GameKind::Battleship), &mut Dice::new(1));
    let mut fire = |network: &mut Network, who: usize| {
        let action = any_action(&network.phones[who].room().state, dice).unwrap();
        network.act(who, action).unwrap();
        network.wait(600);
    };
    [GUEST, HOST].into_iter().for_each(|who| fire(&mut network, who));
    let before = network.relay.offered.len();
    (0..20).for_each(|shot| fire(&mut network, [GUEST, HOST][shot % 2]));
    assert_eq!(network.relay.offered.len() - before, 20);
    network.wait(SECOND);
    assert_eq!(network.relay.offered.len() - before, 21, "an answer does not wait for a slow player");
    fire(&mut network, GUEST);
    fire(&mut network, HOST);
    assert_eq!(network.relay.offered.len() - before, 24, "nor at all, once they are known to be slow");
}

#[test]
fn a_relay_that_keeps_limiting_is_tried_five_times_in_five_minutes() {
    let mut network = Network::seated(GameKind::TicTacToe);
    let before = network.events_of(GUEST);
    network.relay.per_minute = Some(0);
    network.phones[GUEST].mark("A1").unwrap();
    network.wait(300 * SECOND);
    assert_eq!(network.events_of(GUEST) - before, 5);
}

#[test]
fn with_a_hundred_rooms_all_are_read_and_the_one_on_screen_goes_first() {
    let mut network = Network::new();
    for _ in 0..MAX_ROOMS {
        network.seat(GameKind::TicTacToe);
    }
    let ids: Vec<_> = network.phones[GUEST].rooms.all().map(|open| open.room.id()).collect();
    network.kill_socket(HOST);
    for id in &ids {
        network.phones[GUEST].id = *id;
        network.show(GUEST);
        network.phones[GUEST].mark("A1").unwrap();
        network.wait(100);
    }
    network.restart(HOST);
    network.wait(SECOND);
    let host = &network.phones[HOST].rooms;
    assert_eq!(host.all().filter(|open| host.awaits_player(open)).count(), MAX_ROOMS);

    // The relay forgets them all, and takes six events a minute.
    (network.relay.events, network.relay.offered) = Default::default();
    network.relay.per_minute = Some(6);
    network.skip(60 * SECOND);
    network.wait(30 * SECOND);
    network.show(HOST);
    network.show(GUEST);
    for (who, cell) in [(HOST, "B2"), (GUEST, "C3"), (HOST, "B1"), (GUEST, "B3")] {
        network.phones[who].mark(cell).unwrap();
        network.wait(SECOND);
        assert_eq!(network.phones[1 - who].steps(), network.phones[who].steps());
    }
}

#[test]
fn a_last_move_or_a_farewell_with_no_relay_awaits_the_player_and_is_delivered_later() {
    for is_leaving in [false, true] {
        let mut network = Network::seated(GameKind::TicTacToe);
        network.marks("A1 A2 B1 B2");
        network.set_down(true);
        let guest = &mut network.phones[GUEST];
        guest.mark("C1").unwrap();
        guest.rooms.edit(guest.id, |room| room.shown_below = 1);
        if is_leaving {
            guest.rooms.leave(guest.id);
        }
        network.skip(DAY);
        network.wait(SECOND);
        assert!(network.phones[GUEST].awaits_player());
        network.is_down = false;
        network.skip(DAY);
        network.wait(SECOND);
        let (host, guest) = (network.phones[HOST].room(), &network.phones[GUEST].rooms);
        assert_eq!((host.state.score(true), host.is_closed()), (Tally { won: 0, drawn: 0, lost: 1 }, is_leaving));
        assert_eq!(
            guest.all().map(|open| guest.awaits_player(open)).collect::<Vec<_>>(),
            vec![false; usize::from(!is_leaving)]
        );
    }
}

#[test]
fn an_invite_lapses_after_seven_days_and_a_room_after_ninety_until_it_is_opened() {
    let mut inviting = Network::new();
    inviting.phones[HOST].invite(GameKind::X99);
    for (mut network, days) in [(inviting, 7), (Network::seated(GameKind::X99), 90)] {
        for (millis, is_in_contact) in [(days * DAY - 60 * SECOND, true), (60 * SECOND, false)] {
            network.skip(millis);
            network.wait(SECOND);
            assert_eq!(network.traffic[HOST] > 0, is_in_contact, "after {days} days");
        }
        network.show(HOST);
        network.wait(SECOND);
        assert!(network.traffic[HOST] > 0);
    }
}

#[test]
fn a_match_is_put_away_only_once_a_relay_has_just_been_read() {
    let mut network = Network::seated(GameKind::TicTacToe);
    network.marks("A1");
    network.is_down = true;
    network.skip(3 * DAY);
    network.show(GUEST);
    network.wait(SECOND);
    assert!(network.act(GUEST, RoomAction::PutAway).is_err());
    network.is_down = false;
    network.wait(10 * SECOND);
    network.kill_socket(GUEST);
    network.is_down = true;
    network.wait(45 * SECOND);
    assert!(network.act(GUEST, RoomAction::PutAway).is_err());
    network.is_down = false;
    network.wait(40 * SECOND);
    assert_eq!(network.act(GUEST, RoomAction::PutAway), Ok(()));
}

#[test]
fn a_seat_is_played_in_one_browser_at_a_time() {
    let mut network = Network::seated(GameKind::TicTacToe);
    let (new, id) = (network.add_phone(), network.phones[GUEST].id);
    let moved = Room::parse(&network.phones[GUEST].rooms.seat_link(id).unwrap()).unwrap();
    network.phones[new].id = network.phones[new].rooms.take_seat(&moved).unwrap();
    network.wait(SECOND);
    network.phones[new].mark("A1").unwrap();
    network.wait(SECOND);
    network.phones[GUEST].rooms.claim_seat(id);
    assert!(network.phones[GUEST].mark("B2").is_err(), "it has not caught up");
    network.wait(SECOND);
    assert_eq!((network.phones[GUEST].steps(), network.phones[new].room().is_moved()), (1, true));
    assert!(network.act(new, RoomAction::React(Reaction::Hello)).is_err());
    network.phones[HOST].mark("B2").unwrap();
    network.wait(SECOND);
    network.phones[GUEST].mark("C3").unwrap();
}

#[test]
fn an_event_that_a_relay_calls_a_duplicate_is_dated_later_and_sent_again() {
    let mut network = Network::seated(GameKind::TicTacToe);
    // Unheard by the guest, the relay takes another event of theirs with the date that their next will have.
    let mut copy = Phone::open(InMemoryStore::default(), network.world.clone(), 9);
    copy.import(&network.phones[GUEST].backup());
    copy.id = network.phones[GUEST].id;
    copy.rooms.edit(copy.id, |room| room.is_restored = false);
    copy.rooms.act(copy.id, RoomAction::React(Reaction::Hello)).unwrap();
    network.relay.take(9, &format!(r#"["EVENT",{}]"#, copy.link().to_json()), 0);
    network.phones[GUEST].mark("A1").unwrap();
    network.wait(5 * SECOND);
    assert_eq!(network.phones[HOST].steps(), 1);
}

/// Each visit opens the app, does all that can be done, and closes it before the friend comes.
#[test]
fn a_salvo_between_two_who_are_never_there_together_takes_15_visits_each_and_under_70_events() {
    for seed in 0..8 {
        let mut network = Network::new();
        let [host, guest] = &mut network.phones[..] else { unreachable!() };
        host.invite(GameKind::Salvo);
        guest.join(host);
        let (mut visits, mut is_done) = ([0; 2], [false; 2]);
        for who in [HOST, GUEST].into_iter().cycle().take(100) {
            if is_done[who] {
                continue;
            }
            visits[who] += 1;
            network.visit(who, Seeds { game: 2 * seed + who as u64, run: 0 });
            is_done[who] = network.phones[who].room().state.current_match().outcome().is_some();
        }
        let events = network.relay.offered.len();
        println!("{visits:?} visits, {events} events");
        assert!(is_done == [true; 2] && visits.iter().all(|count| *count <= 15) && events < 70, "{visits:?}, {events}");
        assert_eq!(network.phones[HOST].records(), network.phones[GUEST].records());
    }
}
