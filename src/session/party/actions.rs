//! What can be done with a party of either sort. Each function does nothing for a party that is not here.

use super::view::PartyView;
use crate::contests::party::{Fixture, PartyId, Plan, Walkover};
use crate::local::{LocalMember, LocalParty, PersonId};
use crate::matches::{Match, Player};
use crate::online::party::PartyAction;
use crate::rules::{Level, Name, Seat};
use crate::session::rooms::Rooms;

/// Starts a party on this phone. Names that are new here are learnt as people.
pub fn begin_local_party(rooms: &Rooms, plan: Plan, names: &[Name], computer: Option<Level>) -> PartyId {
    let mut people = rooms.storage.people();
    let member = |level, name, person| LocalMember {
        player: Player { name, ..Player::new(Seat::One, level) },
        person,
        hunts: Vec::new(),
    };
    let named = names.iter().map(|name| people.welcome(name)).map(|person| member(None, person.name, person.id));
    let members = named.chain(computer.map(|level| member(Some(level), None, PersonId(0)))).collect();
    rooms.storage.set_people(&people);
    store_new(rooms, plan, members)
}

pub fn give_walkover(rooms: &mut Rooms, id: PartyId, walkover: Walkover) {
    rooms.act_in_party(id, PartyAction::Walkover(walkover));
    rooms.storage.edit_local_party(id, |party| {
        party.walkovers.extend(party.tournament().is_some_and(|it| it.allows(walkover)).then_some(walkover));
    });
}

pub fn close_hunt(rooms: &mut Rooms, id: PartyId) {
    rooms.act_in_party(id, PartyAction::CloseHunt);
    rooms.storage.edit_local_party(id, |party| party.closed_at = party.closed_at.or(Some(rooms.seconds())));
}

pub fn forget_party(rooms: &mut Rooms, id: PartyId) {
    rooms.forget_party(id);
    rooms.storage.remove_local_party(id);
}

/// The party that follows this one, for the same people. Its organiser makes it with `plan`, and the others join it.
pub fn again(rooms: &mut Rooms, id: PartyId, plan: Plan) -> Option<PartyId> {
    let Some(party) = rooms.party(id) else {
        let members = rooms.storage.local_party(id)?.members.into_iter();
        return Some(store_new(rooms, plan, members.map(|old| LocalMember { hunts: Vec::new(), ..old }).collect()));
    };
    let (organiser, name) = (party.invite.name.clone(), party.own_name().cloned());
    let next = match party.next_party().cloned() {
        Some(invite) => rooms.follow(&invite),
        None if party.is_organiser() => {
            let next = rooms.organise(plan, organiser);
            rooms.act_in_party(id, PartyAction::Again(Box::new(rooms.party(next)?.invite.clone())));
            next
        }
        None => return None,
    };
    if let Some(name) = name {
        rooms.join_party(next, name);
    }
    Some(next)
}

/// The record of a finished match, with its players' names.
pub fn record_of(rooms: &Rooms, id: PartyId, fixture: Fixture) -> Option<String> {
    let (played, seats) = match rooms.party(id) {
        Some(party) => (party.played().find(|(known, _)| *known == fixture)?.1.clone(), fixture.seats()),
        None => {
            let party = rooms.storage.local_party(id)?;
            let finished = party.finished.iter().find(|finished| finished.decision.fixture == fixture)?;
            (finished.record.parse::<Match>().ok()?, party.seats(fixture))
        }
    };
    let (members, mut players) = (PartyView::of(rooms, id)?.members, played.players().clone());
    for seat in Seat::BOTH {
        players[seat].name = members.get(seats[seat])?.name.clone();
    }
    Some(played.with_players(players).to_string())
}

fn store_new(rooms: &Rooms, plan: Plan, members: Vec<LocalMember>) -> PartyId {
    let id = PartyId(fresh(rooms));
    rooms.storage.save_local_party(&LocalParty::new(
        id,
        plan,
        u64::from_be_bytes(fresh(rooms)),
        members,
        rooms.seconds(),
    ));
    id
}

fn fresh<const COUNT: usize>(rooms: &Rooms) -> [u8; COUNT] {
    let entropy = rooms.device.entropy();
    std::array::from_fn(|nth| entropy[nth])
}
