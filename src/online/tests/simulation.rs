//! Whole rooms between phones that are killed, over sockets that die in silence and links that are lost, doubled or
//! late, with absences of days and months. Snapshots go unsigned here, to be quick: `Rooms` has shorter runs with keys
//! and storage.

use std::collections::BTreeMap;

use super::relay::MemoryRelay;
use super::*;
use crate::games::AnyIllegal;
use crate::online::author::{Author, start_of};
use crate::online::player_moves::PlayerMoves;
use crate::online::snapshot::Snapshot;
use crate::online::state::Circumstances;
use crate::online::timeline::Timeline;
use crate::rules::bits::{Reader, Writer, written};

const ROOMS: u64 = 2_010;
const MATCHES_A_ROOM: usize = 5;
const ROOM: RoomId = RoomId([1; 16]);
const DAY_MILLIS: u64 = 86_400_000;
/// A move that a relay holds reaches a waiting player within this time.
const PROMISED_MILLIS: u64 = 45_000;

/// How often each kind of thing came about, so that none can drop out of the run unnoticed.
type Seen = BTreeMap<&'static str, usize>;

struct Phone {
    state: RoomState,
    /// Storage now, and as it was before its last write.
    saved: [RoomState; 2],
    timeline: Timeline,
    awaits_friend: bool,
    /// The last snapshot that it signed, and the event that holds it.
    signed: Option<(Snapshot, Event)>,
    has_news: bool,
    pool: RelayPool,
    is_silent: bool,
    /// Since when it has been waiting for the friend, with no new fault of its socket.
    waits_since: u64,
    /// The revision of its snapshot that the relay holds, and since when.
    delivered: (u64, u64),
    links_on_the_way: Vec<Snapshot>,
    history: BTreeMap<u64, String>,
}

fn letter_in(event: &Event) -> Snapshot {
    Snapshot::read(&mut Reader::new(&written(|out| out.bytes(&event.content))), Version::CURRENT).unwrap()
}

impl Phone {
    fn new(role: Role, moves: &PlayerMoves) -> Self {
        let snapshot = || Snapshot::new(None, moves.clone());
        let state = RoomState::new(Author { room: ROOM, role }, snapshot(), (role == Role::Guest).then(snapshot));
        Self {
            saved: [state.clone(), state.clone()],
            state,
            timeline: Timeline::new(0, NOW),
            awaits_friend: true,
            signed: None,
            has_news: true,
            pool: RelayPool::new("ws://relay"),
            is_silent: false,
            waits_since: NOW * 1_000,
            delivered: (0, 0),
            links_on_the_way: Vec::new(),
            history: BTreeMap::new(),
        }
    }

    fn save(&mut self, now: u64) {
        for finished in self.state.to_file.drain(..) {
            self.history.remove(&finished.number);
            self.history.extend(finished.is_kept.then(|| (finished.number, finished.played.to_string())));
        }
        let (mine, author) = (&self.state.mine, self.state.author);
        self.has_news = self.signed.as_ref().is_none_or(|(sent, _)| !sent.tells_all_of(mine, author));
        if !std::mem::replace(&mut self.awaits_friend, self.state.awaits_friend()) {
            self.waits_since = now;
        }
        self.saved.reverse();
        self.saved[0] = self.state.clone();
    }

    fn sign_news(&mut self, now: u64) {
        if self.has_news && !self.state.is_behind() {
            let (snapshot, mut content) = (self.state.next_snapshot().clone(), Writer::default());
            snapshot.write(&mut content);
            // The author and the revision stand in for a signature, and the revision for a date that rises.
            let (author, mut signature) = ([self.state.role() as u8; 32], [self.state.role() as u8; 64]);
            signature[..8].copy_from_slice(&snapshot.revision.to_be_bytes());
            let (version, created_at, content) = (Version::CURRENT, snapshot.revision, content.padded(1));
            self.signed = Some((snapshot, Event { version, room: ROOM, author, created_at, content, signature }));
            self.save(now);
        }
    }

    fn hear_friend(&mut self, snapshot: Snapshot, now: u64) {
        if self.state.theirs.as_ref().is_none_or(|held| held.revision < snapshot.revision) {
            self.timeline.heard_at = now / 1_000;
        }
        self.state.hear_friend(snapshot);
        self.save(now);
        assert!(!matches!(self.state.current_match().phase, MatchPhase::Void(..)), "an honest match was voided");
    }

    fn hear_socket(&mut self, event: SocketEvent, now: u64) {
        let events = match self.pool.hear(0, event, now) {
            Some(RelayEvent::Stored(events)) => events,
            Some(RelayEvent::Live(event) | RelayEvent::Delivered(event)) => vec![event],
            None => Vec::new(),
        };
        for event in events {
            if event.author != [self.state.role() as u8; 32] {
                self.hear_friend(letter_in(&event), now);
            } else if event.created_at > self.delivered.0 {
                self.delivered = (event.created_at, now);
                if !self.has_news && event.created_at == self.state.mine.revision {
                    self.timeline.note_delivery(&self.state, now / 1_000);
                }
            }
        }
    }

    fn restart(&mut self, lost_a_write: bool, now: u64) {
        self.state = self.saved[usize::from(lost_a_write)].clone();
        if let Some((own, _)) = &self.signed {
            self.state.hear_self(own, own.revision > self.state.mine.revision);
            self.state.catch_up();
        }
        (self.pool, self.waits_since) = (RelayPool::new("ws://relay"), now);
        self.save(now);
    }

    fn act(&mut self, action: RoomAction, now: u64, dice: &mut Dice) -> Result<(), AnyIllegal> {
        let (seconds, salt) = (now / 1_000, start_of(bytes(dice)));
        let is_friend_overdue =
            self.pool.has_just_read(ROOM, now) && self.timeline.is_friend_overdue(&self.state, seconds);
        self.state.act(action, Circumstances { now: seconds, salt, is_friend_overdue })?;
        self.timeline.acted_at = seconds;
        self.save(now);
        Ok(())
    }

    fn choose(&self, dice: &mut Dice) -> Option<RoomAction> {
        let (state, phase) = (&self.state, self.state.current_match().phase);
        // The long games take up to a hundred times the work of the others.
        let kind = if dice.below(40) == 0 {
            any([GameKind::Battleship, GameKind::Salvo, GameKind::Ultimate], dice)
        } else {
            use GameKind::{Build, OneThrow, Rpsls, TicTacToe, Vanishing, X99};
            any([Rpsls, X99, TicTacToe, Vanishing, Build, OneThrow], dice)
        };
        let is_asked_to_stop = phase == MatchPhase::Playing && state.has_stop_offer(state.role().other());
        match dice.below(300) {
            0 if phase == MatchPhase::Playing => Some(RoomAction::Resign),
            1..4 => Some(RoomAction::React(any(Reaction::ALL, dice))),
            4..10 if phase == MatchPhase::Playing => Some(RoomAction::OfferStop),
            4..100 if is_asked_to_stop => Some(RoomAction::AgreeToStop),
            _ if self.history.len() >= MATCHES_A_ROOM => any_action(state, dice),
            4..20 if state.offer().is_some() => Some(RoomAction::Decline),
            20..26 if phase == MatchPhase::Offered && !state.is_inviting() => Some(RoomAction::Withdraw),
            26..200 if state.offer().is_some() && phase != MatchPhase::Checking => Some(RoomAction::Accept),
            4..40 if phase == MatchPhase::Over => Some(RoomAction::OfferCup),
            _ if phase == MatchPhase::Over && state.cup().is_some_and(|cup| cup.results().len() < 4) => {
                Some(RoomAction::OfferCup)
            }
            _ if phase == MatchPhase::Over => Some(RoomAction::Offer(AnyOptions::sample(kind, dice))),
            _ => any_action(state, dice),
        }
    }
}

struct World {
    phones: [Phone; 2],
    relay: MemoryRelay,
    /// Milliseconds since 1970.
    now: u64,
    dice: Dice,
    seen: Seen,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let moves = PlayerMoves::new(0, Terms::for_invite(AnyOptions::sample(GameKind::TicTacToe, &mut dice)), NOW);
        let phones = Role::BOTH.map(|role| Phone::new(role, &moves));
        Self { phones, relay: MemoryRelay::default(), now: NOW * 1_000, dice, seen: Seen::new() }
    }

    fn note(&mut self, what: &'static str) {
        *self.seen.entry(what).or_default() += 1;
    }

    /// Lets a phone do all that is due with the relay. Tells whether it used its socket.
    fn talk(&mut self, who: usize, is_on_screen: bool) -> bool {
        let (now, mut has_talked) = (self.now, false);
        loop {
            let phone = &mut self.phones[who];
            if phone.pool.has_read(ROOM, now) {
                phone.sign_news(now);
            }
            let event = phone.signed.as_ref().map(|(_, event)| event);
            let wanted = Wanted { room: ROOM, event, awaits_friend: phone.awaits_friend, ..Wanted::default() };
            let is_live = is_on_screen || !phone.timeline.has_lapsed(&phone.state, now / 1_000);
            phone.pool.step(Vec::from_iter(is_live.then_some(wanted)), true, now);
            let commands = phone.pool.take_commands();
            if commands.is_empty() {
                return has_talked;
            }
            has_talked = true;
            commands.into_iter().for_each(|(_, order)| self.obey(who, order));
        }
    }

    fn obey(&mut self, who: usize, order: SocketCommand) {
        match order {
            SocketCommand::Open(_) => {
                self.relay.disconnect(who);
                self.phones[who].is_silent = false;
                self.phones[who].hear_socket(SocketEvent::Opened, self.now);
            }
            SocketCommand::Send(text) if !self.phones[who].is_silent => {
                for (client, reply) in self.relay.take(who, &text, self.now) {
                    if !self.phones[client].is_silent {
                        self.phones[client].hear_socket(SocketEvent::Text(reply), self.now);
                    }
                }
            }
            SocketCommand::Close if self.phones[who].is_silent => self.note("a dead socket was noticed"),
            _ => {}
        }
    }

    fn pass_a_second(&mut self) {
        self.now += 1_000;
        for who in [HOST, GUEST] {
            self.talk(who, true);
            let (phone, (revision, since)) = (&self.phones[who], self.phones[1 - who].delivered);
            let has_it = phone.state.theirs.as_ref().map_or(0, |theirs| theirs.revision) >= revision;
            let waited = self.now - since.max(phone.waits_since);
            assert!(has_it || !phone.awaits_friend || waited <= PROMISED_MILLIS, "a move was {waited} ms late");
        }
    }

    /// Both are gone for some days. Then one opens the app, and then the room, and tries to put the match away.
    fn come_back(&mut self, who: usize, days: u64) {
        self.now += days * DAY_MILLIS;
        self.phones.iter_mut().for_each(|phone| phone.restart(false, self.now));
        let Phone { state, timeline, .. } = &self.phones[who];
        let days_since = |seconds: u64| (self.now - seconds * 1_000) / DAY_MILLIS;
        let has_lapsed = match state.is_inviting() {
            true => days_since(state.mine.latest.began) >= 7,
            false => days_since(timeline.last_active()) >= 90,
        };
        assert_eq!(self.talk(who, false), !has_lapsed);
        if has_lapsed {
            self.note("contact lapsed");
        }
        self.talk(who, true);
        self.try_to_put_away(who);
    }

    fn try_to_put_away(&mut self, who: usize) {
        let phone = &mut self.phones[who];
        let (online, quiet_millis) = (phone.state.current_match(), self.now - phone.timeline.heard_at * 1_000);
        if phone.act(RoomAction::PutAway, self.now, &mut self.dice).is_ok() && online.has_begun {
            assert!(online.due(phone.state.role()).is_none() && quiet_millis >= 3 * DAY_MILLIS, "a loss was dodged");
            self.note("a silent friend's match was put away");
        }
    }

    fn take_a_turn(&mut self) {
        let (who, now) = (self.dice.below(2), self.now);
        let ([phone, friend], dice) = (self.phones.get_disjoint_mut([who, 1 - who]).unwrap(), &mut self.dice);
        let links = &mut friend.links_on_the_way;
        match dice.below(1_000) {
            0..20 => phone.restart(dice.below(2) == 0, now),
            20..30 => (phone.is_silent, phone.waits_since) = (true, now),
            30..33 => {
                let days = any([2, 4, 8, 100], dice);
                self.come_back(who, days);
            }
            33..40 => self.try_to_put_away(who),
            40..90 => {
                phone.sign_news(now);
                phone.links_on_the_way.extend(phone.signed.as_ref().map(|(_, event)| letter_in(event)));
            }
            90..100 if !links.is_empty() => drop(links.remove(dice.below(links.len()))),
            100..150 if !links.is_empty() => {
                let (place, is_doubled) = (dice.below(links.len()), dice.below(5) == 0);
                phone.hear_friend(if is_doubled { links[place].clone() } else { links.remove(place) }, now);
            }
            _ => {
                let Some(action) = phone.choose(dice) else { return };
                phone.act(action.clone(), now, dice).unwrap();
                self.note(match action {
                    RoomAction::Resign => "resigned",
                    RoomAction::AgreeToStop => "stopped",
                    RoomAction::Decline => "declined",
                    RoomAction::Withdraw => "withdrawn",
                    _ => "other acts",
                });
            }
        }
    }

    /// Both open the room afresh, and stay until all is said.
    fn settle(&mut self) {
        self.phones.iter_mut().for_each(|phone| phone.restart(false, self.now));
        while [HOST, GUEST].map(|who| self.talk(who, true)).contains(&true) {}
    }

    fn assert_agreement(&self) {
        let [host, guest] = &self.phones;
        assert_eq!(host.history, guest.history);
        let tally = host.state.score(true);
        assert_eq!(tally.reversed(), guest.state.score(true));
    }

    /// One leaves a last board after its first mark, which must cost them the match.
    fn end_by_leaving(&mut self) {
        if self.phones[HOST].state.current_match().phase == MatchPhase::Playing {
            self.phones[HOST].act(RoomAction::Resign, self.now, &mut self.dice).unwrap();
        }
        for who in [HOST, GUEST] {
            self.settle();
            if self.phones[who].state.current_match().phase != MatchPhase::Playing {
                let board = RoomAction::Offer(AnyOptions::default_of(GameKind::TicTacToe));
                self.phones[who].act(board, self.now, &mut self.dice).unwrap();
            }
        }
        self.settle();
        let opener = self.phones[HOST].state.current().terms.opener.index();
        self.phones[opener].act(RoomAction::Play(mark("B2")), self.now, &mut self.dice).unwrap();
        self.settle();
        let (leaver, wins) = (self.dice.below(2), |phone: &Phone| phone.state.score(true).won);
        let before = wins(&self.phones[1 - leaver]);
        self.phones[leaver].act(RoomAction::Leave, self.now, &mut self.dice).unwrap();
        self.settle();
        assert_eq!(wins(&self.phones[1 - leaver]), before + 1);
    }
}

fn simulate(seed: u64) -> Seen {
    let mut world = World::new(seed);
    for turn in 0.. {
        assert!(turn < 100_000, "the room is stuck");
        if world.phones.iter().all(|phone| phone.history.len() >= MATCHES_A_ROOM) {
            break;
        }
        world.take_a_turn();
        world.pass_a_second();
    }
    world.settle();
    world.assert_agreement();
    world.end_by_leaving();
    world.assert_agreement();
    world.seen.insert("matches", world.phones[HOST].history.len());
    world.seen
}

#[test]
fn ten_thousand_matches_end_with_the_same_record_on_both_sides() {
    let mut seen = Seen::new();
    for seed in 0..ROOMS {
        let room = std::panic::catch_unwind(|| simulate(seed)).unwrap_or_else(|_| panic!("in room {seed}"));
        room.into_iter().for_each(|(what, times)| *seen.entry(what).or_default() += times);
    }
    println!("{seen:#?}");
    assert!(seen["matches"] >= 10_000 && seen.len() == 9 && seen.values().all(|times| *times >= 100), "{seen:#?}");
}
