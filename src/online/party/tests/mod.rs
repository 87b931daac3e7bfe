mod cheats;
mod joining;
mod simulation;

use super::*;
use crate::contests::party::{Decision, Fixture, Games, Reason, Slot, Tournament};
use crate::games::{AnyMove, GameKind};
use crate::online::tests::{NOW, any_action, bytes};
use crate::online::{Room, RoomAction};
use crate::rules::{BySeat, Dice};

/// One member's device, without storage or relays. It does for a party what `Rooms` does.
struct Phone {
    party: Party,
    rooms: Vec<Room>,
    stored: BTreeMap<(RoomId, PublicKey), Event>,
    dice: Dice,
}

impl Phone {
    fn organising(plan: Plan, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let party = Party::organise(plan, None, NOW, &mut || bytes(&mut dice));
        Self { party, rooms: Vec::new(), stored: BTreeMap::new(), dice }
    }

    fn following(invite: &PartyInvite, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let party = Party::follow(PartyInvite::from_link(&invite.to_link()).unwrap(), NOW, &mut || bytes(&mut dice));
        Self { party, rooms: Vec::new(), stored: BTreeMap::new(), dice }
    }

    fn joined(mut self, name: &str, now: u64) -> Self {
        self.act(PartyAction::Join(Name::new(name).unwrap()), now);
        self
    }

    fn key(&self) -> PublicKey {
        self.party.keys.own
    }

    fn act(&mut self, action: PartyAction, now: u64) {
        self.party.act(action, now);
        self.settle(now);
    }

    fn hear(&mut self, event: &Event, now: u64) {
        match self.rooms.iter_mut().find(|room| room.id() == event.room) {
            Some(room) => drop(room.hear(event, now)),
            None if [self.party.entries_id(), self.party.roster_id()].contains(&event.room) => {
                self.party.hear(event, now)
            }
            None => {}
        }
    }

    fn settle(&mut self, now: u64) {
        loop {
            while self.party.check_next(now) {}
            self.party.update_standings(now);
            for room in &mut self.rooms {
                self.party.report(room, now);
                let seat = room.party.as_mut().unwrap();
                seat.standing = self.party.standing_of(seat.fixture);
            }
            if self.party.is_settled() {
                break;
            }
        }
        if let Some((fixture, _)) = self.party.next_match().filter(|(_, id)| self.rooms.iter().all(|it| it.id() != *id))
        {
            self.rooms.extend(self.party.sit(fixture, now));
        }
        self.stored.extend(self.party.to_store.drain(..).map(|event| ((event.room, event.author), event)));
    }

    fn room(&mut self) -> Option<&mut Room> {
        let (_, id) = self.party.next_match()?;
        self.rooms.iter_mut().find(|room| room.id() == id)
    }

    fn act_in_room(&mut self, action: RoomAction, now: u64) {
        let fresh = bytes(&mut self.dice);
        self.room().unwrap().act(action, now, fresh, true).unwrap();
    }

    /// Tells whether it had a move to make.
    fn move_at_random(&mut self, now: u64) -> bool {
        let mut dice = Dice::new(self.dice.next_u64());
        let action = self.room().and_then(|room| any_action(&room.state, &mut dice));
        action.map(|action| self.act_in_room(action, now)).is_some()
    }

    /// The latest of all its own events, rooms first.
    fn events(&mut self, now: u64) -> Vec<Event> {
        for room in self.rooms.iter_mut().filter(|room| room.event().is_none() && room.needs_signing(now)) {
            room.sign(now, &mut || bytes(&mut self.dice));
        }
        let in_party = [self.party.roster_id(), self.party.entries_id()].map(|id| self.party.own_event(id));
        self.rooms.iter().map(Room::event).chain(in_party).flatten().cloned().collect()
    }

    fn restart(&mut self, now: u64) {
        let roster_id = self.party.roster_id();
        self.party = Party::parse(&self.party.to_text()).unwrap();
        self.rooms = self.rooms.iter().map(|room| Room::parse(&room.to_text()).unwrap()).collect();
        let (roster, entries): (Vec<_>, Vec<_>) = self.stored.values().partition(|event| event.room == roster_id);
        for event in roster.into_iter().chain(entries) {
            self.party.hear(&Event::from_link(&event.to_link()).unwrap(), now);
        }
        self.settle(now);
    }

    fn tournament(&self) -> &Tournament {
        self.party.tournament().unwrap()
    }
}

/// Some phones, of which the first is the organiser's, and a watcher who hears all that they send.
struct Gathering {
    phones: Vec<Phone>,
    watcher: Phone,
}

impl Gathering {
    fn in_lobby(plan: Plan, members: usize) -> Self {
        let organiser = Phone::organising(plan, 0).joined("Member 0", NOW);
        let invite = organiser.party.invite.clone();
        let guest =
            |nth: usize| Phone::following(&invite, nth as u64).joined(&format!("Member {nth}"), NOW + nth as u64);
        let phones = [organiser].into_iter().chain((1..members).map(guest)).collect();
        let mut gathering = Self { phones, watcher: Phone::following(&invite, 99) };
        gathering.exchange();
        gathering
    }

    /// A knockout of three, with the two who meet first.
    fn playing(kind: GameKind) -> (Self, BySeat<usize>) {
        let mut gathering = Self::in_lobby(Plan::Knockout(Games::One(kind)), 3);
        gathering.phones[0].act(PartyAction::Start, NOW);
        gathering.exchange();
        let phone_of = |member| gathering.phones.iter().position(|it| it.party.own_place() == Some(member)).unwrap();
        let players = gathering.first_match().seats().map(phone_of);
        (gathering, players)
    }

    fn first_slot(&self) -> Slot {
        *self.watcher.tournament().slots().find(|slot| slot.pairing().is_some()).unwrap()
    }

    fn first_match(&self) -> Fixture {
        Fixture { pairing: self.first_slot().pairing().unwrap(), draws: 0 }
    }

    /// The phone that the watcher takes to have won the first match, and why.
    fn first_result(&self) -> Option<(usize, Reason)> {
        let Decision { winner, reason, .. } = self.first_slot().decision()?;
        Some((self.phones.iter().position(|phone| phone.party.own_place() == winner)?, reason))
    }

    fn broadcast(&mut self, events: &[Event]) {
        for phone in self.phones.iter_mut().chain([&mut self.watcher]) {
            events.iter().for_each(|event| phone.hear(event, NOW));
            phone.settle(NOW);
        }
    }

    fn send(&mut self, from: usize) {
        self.phones[from].settle(NOW);
        let events = self.phones[from].events(NOW);
        self.broadcast(&events);
    }

    fn exchange(&mut self) {
        (0..3 * self.phones.len()).for_each(|turn| self.send(turn % self.phones.len()));
    }

    /// Each in turn, from the first of the two.
    fn marks(&mut self, players: BySeat<usize>, cells: &str) {
        for (who, cell) in [players.0, players.1].into_iter().cycle().zip(cells.split(' ')) {
            self.phones[who].act_in_room(mark(cell), NOW);
            self.send(who);
        }
    }
}

fn mark(cell: &str) -> RoomAction {
    RoomAction::Play(AnyMove::Vanishing(cell.parse().unwrap()))
}
