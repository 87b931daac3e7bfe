//! The room of one of a party's matches, as any member can work it out.

use super::invite::PartyInvite;
use super::roster::Member;
use crate::contests::party::Fixture;
use crate::online::author::{Author, PublicKey, Role, RoomId};
use crate::online::event::Event;
use crate::online::keys::Keys;
use crate::online::player_moves::{PlayerMoves, Terms};
use crate::online::referee::OnlineMatch;
use crate::online::room::{PartySeat, Room};
use crate::online::snapshot::Snapshot;
use crate::rules::bits::written;
use crate::rules::{BySeat, Seat};

/// The first seat is the host's.
pub(super) struct MatchRoom {
    pub fixture: Fixture,
    pub players: BySeat<Member>,
    pub terms: Terms,
    keys: Keys,
}

impl MatchRoom {
    /// `None` if the party could not have this match.
    pub(super) fn new(fixture: Fixture, invite: &PartyInvite, members: &[Member], keys: &Keys) -> Option<Self> {
        let BySeat(host, guest) = fixture.seats();
        let players = BySeat(members.get(host)?.clone(), members.get(guest)?.clone());
        let named = [written(|out| fixture.write(out)).as_bytes(), &players.0.key, &players.1.key].concat();
        let keys = keys.in_room(invite.secret_for("match", &named), players.0.key);
        let terms = Terms::new(invite.plan.games()?.options(fixture.pairing.round), Role::Host);
        Some(Self { fixture, players, terms, keys })
    }

    pub(super) fn id(&self) -> RoomId {
        self.keys.author().room
    }

    pub(super) fn seat_of(&self, key: &PublicKey) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.players[*seat].key == *key)
    }

    pub(super) fn author(&self, seat: Seat) -> Author {
        Author { room: self.id(), role: Role::BOTH[seat.index()] }
    }

    /// This device's seat, if it has one. `now` is in seconds.
    pub(super) fn sit(self, invite: &PartyInvite, now: u64) -> Option<Room> {
        let (seat, guest) = (self.seat_of(&self.keys.own)?, self.players.1.key);
        let seat = PartySeat::new(invite.id(), self.fixture, self.players.map(|member| member.name).own_first(seat));
        Some(Room::in_party(seat, self.keys, guest, self.terms, now))
    }

    /// The snapshot in an event of that seat's. The signature is not checked.
    pub(super) fn open(&self, event: &Event, seat: Seat) -> Option<Snapshot> {
        let is_theirs = event.room == self.id() && event.author == self.players[seat].key;
        is_theirs.then(|| self.keys.open_in_party(event, &self.terms).ok())?
    }

    pub(super) fn no_moves(&self) -> PlayerMoves {
        PlayerMoves::new(0, self.terms.clone(), 0)
    }
}

pub(super) fn referee(BySeat(host, guest): BySeat<&PlayerMoves>) -> OnlineMatch {
    OnlineMatch::of([host, guest], [false; 2])
}
