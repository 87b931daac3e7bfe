//! Whole parties with real keys, over a network that drops, doubles, delays and reorders, among phones that restart.

use std::ops::Range;

use super::*;
use crate::contests::party::{FEWEST_MEMBERS, Fleets, HuntPlan, Walkover};

const PARTIES: u64 = 1_000;
/// Most parties play a game of few moves, so that a thousand of them take seconds.
const SHORT_GAMES: [GameKind; 3] = [GameKind::OneThrow, GameKind::X99, GameKind::Build];

#[derive(Clone, Copy, PartialEq)]
enum Conduct {
    Honest,
    /// Joins, and is never seen again.
    Absent,
    Leaves,
    /// Claims each match by an event that the opponent never signed.
    Lies,
}

struct Simulation {
    phones: Vec<Phone>,
    conduct: Vec<Conduct>,
    /// The latest event of each author for each room.
    relay: BTreeMap<(RoomId, PublicKey), Event>,
    /// The events on their way to each phone.
    in_flight: Vec<Vec<Event>>,
    dice: Dice,
    now: u64,
}

impl Simulation {
    fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        // The first thirty parties have each size in turn. After those, small ones are the most common.
        let guests = if seed < 30 { seed as usize } else { (30.0 * dice.unit().powi(12)) as usize };
        let size = FEWEST_MEMBERS + guests;
        let games = match dice.below(20) {
            0 => *dice.pick(&Games::ALL).unwrap(),
            _ => Games::One(*dice.pick(&SHORT_GAMES).unwrap()),
        };
        let plan = match dice.below(6) {
            0 => Plan::Hunt(HuntPlan { fleets: Fleets::One, starts_at: NOW }),
            1 if size <= 8 => Plan::League(games),
            _ => Plan::Knockout(games),
        };
        let organiser = Phone::organising(plan, dice.next_u64()).joined("Ann", NOW);
        let invite = organiser.party.invite.clone();
        let guests = (1..size).map(|_| Phone::following(&invite, dice.next_u64()).joined("Bob", NOW));
        let phones = [organiser].into_iter().chain(guests).collect();
        let odd = [Conduct::Absent, Conduct::Leaves, Conduct::Lies];
        let conduct =
            (0..size).map(|who| odd.get(dice.below(24)).copied().filter(|_| who > 0).unwrap_or(Conduct::Honest));
        let conduct = conduct.collect();
        Self { phones, conduct, relay: BTreeMap::new(), in_flight: vec![Vec::new(); size], dice, now: NOW }
    }

    fn is_present(&self, who: usize) -> bool {
        self.conduct[who] != Conduct::Absent || !self.relay.keys().any(|(_, author)| *author == self.phones[who].key())
    }

    fn honest(&self) -> impl Iterator<Item = &Party> {
        self.phones.iter().zip(&self.conduct).filter(|(_, it)| **it == Conduct::Honest).map(|(phone, _)| &phone.party)
    }

    /// A phone hears some of what is on its way, does what it can, and sends what is new.
    fn visit(&mut self, who: usize, reconnects: bool) {
        self.now += 1;
        let (phone, now) = (&mut self.phones[who], self.now);
        let restarts = self.dice.below(30) == 0;
        if restarts {
            phone.restart(now);
        }
        self.dice.shuffle(&mut self.in_flight[who]);
        let delayed = self.dice.below(self.in_flight[who].len() / 2 + 1);
        let stored = self.relay.values().filter(|_| reconnects || restarts).cloned();
        self.in_flight[who].split_off(delayed).into_iter().chain(stored).for_each(|event| phone.hear(&event, now));
        phone.settle(now);
        self.act(who);
        self.phones[who].settle(now);
        for event in self.phones[who].events(now) {
            self.publish(who, event);
        }
    }

    fn act(&mut self, who: usize) {
        let (size, now) = (self.phones.len(), self.now);
        let absent: Vec<_> =
            (0..size).filter(|it| self.conduct[*it] == Conduct::Absent).map(|it| self.phones[it].key()).collect();
        let phone = &mut self.phones[who];
        if who == 0 {
            organise(phone, size, &absent, now);
        }
        match self.conduct[who] {
            Conduct::Absent => {}
            Conduct::Leaves if phone.party.is_fixed() && self.dice.below(3) == 0 => phone.act(PartyAction::Leave, now),
            Conduct::Lies if let Some(room) = phone.room() => {
                let mut proof = Proof::of(room).unwrap();
                proof.opponents = phone.events(now).pop().map(|own| Event { content: vec![0; 64], ..own });
                phone.party.edit_entry(now, |entry| entry.add_proof(proof));
            }
            _ if phone.party.has_fleet_to_hunt(now) => {
                let mut cells: Vec<_> = (0..100).filter_map(crate::rules::Coord::from_index).collect();
                self.dice.shuffle(&mut cells);
                let (fleet, mut hunt) = (phone.party.fleets()[0].clone(), Hunt::default());
                let ships = fleet.ships().iter().flat_map(|ship| ship.cells().iter());
                cells
                    .into_iter()
                    .take(self.dice.below(5))
                    .chain(ships)
                    .for_each(|cell| drop(hunt.fire(&fleet, cell, now)));
                phone.party.take_hunt(0, hunt, now);
            }
            _ => drop(phone.move_at_random(now)),
        }
    }

    fn publish(&mut self, from: usize, event: Event) {
        let held = self.relay.get(&(event.room, event.author));
        if held.is_some_and(|held| held.created_at >= event.created_at) || self.dice.below(10) == 0 {
            return;
        }
        let party = &self.phones[from].party;
        let is_for_all = [party.entries_id(), party.roster_id()].contains(&event.room);
        for (phone, in_flight) in self.phones.iter().zip(&mut self.in_flight) {
            if is_for_all || phone.rooms.iter().any(|room| room.id() == event.room) {
                let copies = [0, 2].get(self.dice.below(8)).copied().unwrap_or(1);
                in_flight.extend(std::iter::repeat_n(event.clone(), copies));
            }
        }
        self.relay.insert((event.room, event.author), event);
    }

    fn run(&mut self, seed: u64) {
        let standings =
            |party: &Party, now| (party.members().to_vec(), party.tournament().cloned(), party.hunt_table(now));
        for round in 1.. {
            assert!(round < 2_000, "party {seed} does not finish");
            let mut order: Vec<_> = (0..self.phones.len()).filter(|who| self.is_present(*who)).collect();
            self.dice.shuffle(&mut order);
            let has_ended = self.honest().all(|party| party.has_ended(self.now));
            order.into_iter().for_each(|who| self.visit(who, has_ended || round % 4 == 0));
            if has_ended && self.is_quiet() {
                break;
            }
        }
        let organisers = standings(&self.phones[0].party, self.now);
        assert_eq!(organisers.0.len(), self.phones.len(), "party {seed}");
        assert!(self.honest().all(|party| standings(party, self.now) == organisers), "party {seed} ends in two ways");
        for decision in organisers.1.iter().flat_map(|it| it.slots()).filter_map(Slot::decision) {
            let loser = self
                .phones
                .iter()
                .position(|phone| Some(phone.key()) == decision.loser().map(|it| organisers.0[it].key));
            let is_fair =
                decision.reason == Reason::Played || loser.is_some_and(|who| self.conduct[who] != Conduct::Honest);
            assert!(is_fair, "party {seed} put an honest member out: {decision:?}");
        }
    }

    /// Whether every honest phone has all that the relay holds of the party.
    fn is_quiet(&self) -> bool {
        let entries = self.relay.values().filter(|event| event.room == self.phones[0].party.entries_id());
        entries.into_iter().all(|event| self.honest().all(|party| party.entries[&event.author].signed.event == *event))
    }
}

/// Starts once all have joined, gives walkovers against the absent, and closes a hunt once the rest have finished.
fn organise(phone: &mut Phone, size: usize, absent: &[PublicKey], now: u64) {
    let members = phone.party.members().to_vec();
    let is_absent = |member: &usize| absent.contains(&members[*member].key);
    let action = match (phone.party.tournament(), phone.party.hunt_table(now)) {
        _ if members.len() < size => None,
        (Some(tournament), _) => tournament.ready().find_map(|fixture| {
            let loser = fixture.seats().into_iter().find(is_absent)?;
            Some(PartyAction::Walkover(Walkover { round: fixture.pairing.round, loser }))
        }),
        (None, Some(table)) => {
            table.rows.iter().all(|row| row.sunk > 0 || is_absent(&row.member)).then_some(PartyAction::CloseHunt)
        }
        (None, None) => Some(PartyAction::Start),
    };
    action.into_iter().for_each(|action| phone.act(action, now));
}

fn simulate(seeds: Range<u64>) {
    seeds.for_each(|seed| Simulation::new(seed).run(seed));
}

// The thousand are split in two, to run on two cores.
#[test]
fn in_the_first_parties_of_a_thousand_all_honest_members_end_with_the_same_standings() {
    simulate(0..PARTIES / 3);
}

#[test]
fn in_the_rest_of_a_thousand_parties_all_honest_members_end_with_the_same_standings() {
    simulate(PARTIES / 3..PARTIES);
}
