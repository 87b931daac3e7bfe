//! What a party's screens are drawn from.

use std::rc::Rc;

use crate::contests::party::{Fixture, HuntResult, HuntTable, NextUp, PartyId, Plan, Tournament};
use crate::local::{LocalMember, LocalParty, Person};
use crate::matches::Player;
use crate::online::party::{Attendance, Member, Party, PartyInvite};
use crate::online::{RoomId, Trouble, Violation};
use crate::rules::Seat;
use crate::session::rooms::Rooms;
use crate::storage::people::People;

/// A party at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct PartyView {
    pub id: PartyId,
    pub plan: Plan,
    pub members: Vec<Player>,
    pub stage: PartyStage,
    /// The matches that can be replayed.
    pub replays: Vec<Fixture>,
    /// `None` for a party on this phone.
    pub remote: Option<RemoteParty>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PartyStage {
    /// Its stored events are still being checked.
    Loading,
    Lobby,
    CalledOff,
    Matches(Rc<Tournament>),
    Hunt(HuntTable),
}

/// What only a party of many phones has.
#[derive(Clone, Debug, PartialEq)]
pub struct RemoteParty {
    pub invite: PartyInvite,
    pub members: Vec<Member>,
    pub attendance: Attendance,
    pub is_organiser: bool,
    /// The room of the player's next match, once it is open.
    pub room: Option<RoomId>,
    /// Whether that match is waiting for the player.
    pub has_turn: bool,
    pub lies: Vec<(Fixture, Violation)>,
    /// The organiser has made the party that follows.
    pub has_next: bool,
    /// It follows another of the device's parties.
    pub has_previous: bool,
    /// A relay has told all that it holds of the party.
    pub has_read: bool,
    /// The device knows of nobody else only because a relay is still being read.
    pub is_catching_up: bool,
    pub trouble: Option<Trouble>,
    pub has_unsent: bool,
    pub needs_update: bool,
}

impl PartyView {
    /// `None` if the party is not on this device.
    pub fn of(rooms: &Rooms, id: PartyId) -> Option<Self> {
        match rooms.party(id) {
            Some(party) => Some(Self::of_remote(party, rooms)),
            None => Some(Self::of_local(&rooms.storage.local_party(id)?, &rooms.storage.people(), rooms.seconds())),
        }
    }

    fn of_remote(party: &Party, rooms: &Rooms) -> Self {
        let now = rooms.seconds();
        let (has_read, trouble) = (rooms.has_read_party(party), rooms.party_trouble(party));

        let is_alone = !party.is_organiser() && party.members().len() <= usize::from(party.own_place().is_some());
        let is_catching_up = is_alone && trouble.is_none() && !(has_read && party.is_settled());
        let stage = match (party.tournament(), party.hunt_table(now)) {
            _ if !party.is_loaded() => PartyStage::Loading,
            _ if party.is_called_off() => PartyStage::CalledOff,
            (Some(tournament), _) => PartyStage::Matches(tournament.clone()),
            (None, Some(table)) => PartyStage::Hunt(table),
            (None, None) => PartyStage::Lobby,
        };
        let open = party.next_match().and_then(|(_, room)| rooms.get(room));
        let remote = RemoteParty {
            invite: party.invite.clone(),
            members: party.members().to_vec(),
            attendance: party.attendance(now),
            is_organiser: party.is_organiser(),
            room: open.map(|open| open.room.id()),
            has_turn: open.is_some_and(|open| rooms.awaits_player(open)),
            lies: party.lies().collect(),
            has_next: party.next_party().is_some(),
            has_previous: rooms.parties().any(|earlier| earlier.next_party() == Some(&party.invite)),
            has_read,
            is_catching_up,
            trouble,
            has_unsent: party.has_unsent(),
            needs_update: party.needs_update,
        };
        let named = |name| Player { name: Some(name), ..Player::new(Seat::One, None) };
        Self {
            id: party.id(),
            plan: party.invite.plan,
            members: party.members().iter().map(|member| named(member.name.clone())).collect(),
            stage,
            replays: party.played().map(|(fixture, _)| fixture).collect(),
            remote: Some(remote),
        }
    }

    pub(super) fn of_local(party: &LocalParty, people: &People, now: u64) -> Self {
        let today = |LocalMember { player, person, .. }: &LocalMember| {
            let name = people.recall(&Person { id: *person, name: player.name.clone() }).name;
            Player { name: name.filter(|_| player.is_person()), ..player.clone() }
        };
        let matches = party.tournament().map(|tournament| PartyStage::Matches(Rc::new(tournament)));
        Self {
            id: party.id,
            plan: party.plan,
            members: party.members.iter().map(today).collect(),
            stage: matches.or_else(|| party.hunt_table(now).map(PartyStage::Hunt)).unwrap_or(PartyStage::Lobby),
            replays: party.finished.iter().map(|finished| finished.decision.fixture).collect(),
            remote: None,
        }
    }

    /// The member whose phone this is. One that is passed round is nobody's.
    pub fn own(&self) -> Option<usize> {
        if let Attendance::Member(member) = self.remote.as_ref()?.attendance { Some(member) } else { None }
    }

    /// Whether this device may give walkovers, close the hunt and call the next party.
    pub fn is_in_charge(&self) -> bool {
        self.remote.as_ref().is_none_or(|remote| remote.is_organiser)
    }

    pub fn tournament(&self) -> Option<&Tournament> {
        if let PartyStage::Matches(tournament) = &self.stage { Some(tournament) } else { None }
    }

    pub fn hunt(&self) -> Option<&HuntTable> {
        if let PartyStage::Hunt(table) = &self.stage { Some(table) } else { None }
    }

    pub fn champion(&self) -> Option<usize> {
        self.tournament().and_then(Tournament::champion).or(self.hunt().and_then(HuntTable::champion))
    }

    pub fn has_ended(&self) -> bool {
        self.stage == PartyStage::CalledOff
            || self.champion().is_some()
            || self.hunt().is_some_and(|table| table.is_closed)
    }

    /// Each member with their place, from the best. In a hunt, whoever sank nothing has none.
    pub fn places(&self) -> Vec<(usize, usize)> {
        let in_matches = self.tournament().into_iter().flat_map(|it| &it.table).map(|row| (row.member, row.place));
        let hunters = self.hunt().into_iter().flat_map(|it| &it.rows).filter(|row| row.sunk > 0);
        in_matches.chain(hunters.map(|row| row.member).zip(1..)).collect()
    }

    /// What this phone has before it in a knockout or a league.
    pub fn next_up(&self) -> NextUp {
        let next = self.tournament().and_then(|tournament| match self.remote {
            Some(_) => self.own().map(|own| tournament.next_up(own)),
            None => tournament.ready().next().map(NextUp::Play),
        });
        next.unwrap_or(NextUp::Nothing)
    }

    /// Whether this phone may fire that member's shots at the fleet.
    pub fn may_hunt(&self, member: usize, fleet: usize) -> bool {
        (self.remote.is_none() || self.own() == Some(member))
            && self.hunt().is_some_and(|it| it.may_hunt(member, fleet))
    }

    /// The member who is to hunt next on this phone, and the fleet.
    pub fn next_hunt(&self) -> Option<(usize, usize)> {
        let turns = (0..self.hunt()?.fleets_out).flat_map(|fleet| (0..self.members.len()).map(move |it| (it, fleet)));
        turns.into_iter().find(|(member, fleet)| self.may_hunt(*member, *fleet))
    }

    /// Whether the shots at a fleet may be shown: only to those who can no longer gain by them.
    pub fn may_see_shots(&self, fleet: usize) -> bool {
        let Some(table) = self.hunt() else { return false };
        let is_done = |member| table.result(member, fleet).is_some_and(|result| result != HuntResult::Unfinished);
        table.is_closed
            || if self.remote.is_some() {
                self.own().is_some_and(is_done)
            } else {
                (0..self.members.len()).all(is_done)
            }
    }
}
