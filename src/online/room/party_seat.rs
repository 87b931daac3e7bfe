//! What a room keeps and checks when its match is a party's.
//!
//! Both keys are known from the start, so there is no invite. The snapshots have no pair key, so that the party can
//! watch, and no names, so that they stay small.

use super::Room;
use super::encryption::Ignored;
use crate::contests::party::{Decision, Fixture, PartyId, Reason};
use crate::online::author::{PublicKey, Role};
use crate::online::dating::COPY_AFTER_SECONDS;
use crate::online::event::Event;
use crate::online::keys::Keys;
use crate::online::player_moves::{PlayerMoves, Terms};
use crate::online::snapshot::Snapshot;
use crate::online::version::Version;
use crate::rules::Name;
use crate::rules::bits::{Reader, Writer};

#[derive(Clone, Debug, PartialEq)]
pub struct PartySeat {
    pub party: PartyId,
    pub fixture: Fixture,
    pub(super) own_name: Name,
    pub(super) friend_name: Name,
    /// The friend's event with the most moves, which is the evidence for the result.
    pub(in crate::online) friends_event: Option<Event>,
    /// An event of the friend's that contradicts that one.
    pub(in crate::online) contradiction: Option<Event>,
    /// It follows from the party's standings, and so is not stored.
    pub standing: FixtureStanding,
}

/// What the party makes of a room's match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixtureStanding {
    Open,
    Decided(Decision),
    /// The draw no longer has it, as an earlier match was finished after its walkover was given.
    Dropped,
}

impl PartySeat {
    pub(in crate::online) fn new(party: PartyId, fixture: Fixture, [own_name, friend_name]: [Name; 2]) -> Self {
        let standing = FixtureStanding::Open;
        Self { party, fixture, own_name, friend_name, friends_event: None, contradiction: None, standing }
    }

    /// Whether the party has gone on without waiting for the match's own end.
    pub fn is_called_off(&self) -> bool {
        match self.standing {
            FixtureStanding::Open => false,
            FixtureStanding::Decided(decision) => !matches!(decision.reason, Reason::Played | Reason::Resigned),
            FixtureStanding::Dropped => true,
        }
    }

    pub(super) fn write(&self, out: &mut Writer) {
        out.bytes(&self.party.0);
        self.fixture.write(out);
        [&self.own_name, &self.friend_name].into_iter().for_each(|name| out.text(name.as_str()));
        for event in [&self.friends_event, &self.contradiction] {
            if let Some(event) = out.some(event) {
                out.section(|out| event.write(out));
            }
        }
    }

    pub(super) fn read(from: &mut Reader) -> Option<Self> {
        let name = |from: &mut Reader| Name::saved(&from.text()?).ok();
        let event = |from: &mut Reader| Event::read(&mut from.section()?, Version::Two);
        let seat = Self::new(PartyId(from.bytes()?), Fixture::read(from)?, [name(from)?, name(from)?]);
        Some(Self { friends_event: from.some(event)?, contradiction: from.some(event)?, ..seat })
    }
}

impl Room {
    /// `now` is in seconds.
    pub(in crate::online) fn in_party(seat: PartySeat, keys: Keys, guest: PublicKey, terms: Terms, now: u64) -> Self {
        let guests = Snapshot::new(None, PlayerMoves::new(0, terms, now));
        let hosts = Snapshot { guest: Some(guest), ..guests.clone() };
        let (mine, theirs) = if keys.author().role == Role::Host { (hosts, guests) } else { (guests, hosts) };
        Self { party: Some(seat), ..Self::new(keys, mine, Some(theirs)) }
    }

    /// The host's key and the guest's, in a party's room. Relays are asked for these two's events alone.
    pub fn party_keys(&self) -> Option<[PublicKey; 2]> {
        self.party.as_ref().map(|_| [self.keys.host, self.state.mine.guest.unwrap_or(self.keys.own)])
    }

    /// The friend's event, to be put back on a relay that has forgotten it while the match is open. A friend who has
    /// been restored from a backup needs it, or they would contradict themselves. `now` is in seconds.
    pub fn friends_event_to_copy(&self, now: u64) -> Option<&Event> {
        let seat = self.party.as_ref().filter(|seat| seat.standing == FixtureStanding::Open)?;
        seat.friends_event.as_ref().filter(|_| now >= self.timeline.heard_at.saturating_add(COPY_AFTER_SECONDS))
    }

    /// Takes in another's event, and tells whether it was news. Only one that could serve as evidence is taken.
    pub(super) fn hear_in_party(&mut self, event: &Event) -> Result<bool, Ignored> {
        let is_friend = self.party_keys().is_some_and(|keys| keys.contains(&event.author));
        let theirs = self.state.theirs.as_ref().filter(|_| is_friend).ok_or(Ignored::Stranger)?;
        let mine = &self.state.mine;
        let snapshot = self.keys.open_in_party(event, &mine.latest.terms)?;
        if !event.is_signed() {
            return Err(Ignored::Forged);
        } else if !snapshot.receipt.is_some_and(|receipt| receipt.covers(&mine.latest, self.state.author)) {
            return Err(Ignored::Unreadable);
        }
        // The receipt has shown that this seat knows all that the friend has seen of it.
        let snapshot = Snapshot { guest: theirs.guest, seen: snapshot.seen.min(mine.revision), ..snapshot };
        // The party would take nobody's word for a lie, so no objection is raised. A lie that can be proved is kept.
        let fits = self.state.judge(Some(&theirs.latest), &snapshot.latest).is_ok();
        let before = (self.state.clone(), self.party.clone());
        self.keep_evidence(event, &snapshot.latest, fits);
        if fits {
            self.state.hear_friend(snapshot);
        }
        Ok(self.state != before.0 || self.party != before.1)
    }

    /// Takes the evidence that another copy of this seat has.
    pub(super) fn merge_evidence(&mut self, other: &PartySeat) {
        for event in other.friends_event.iter().chain(&other.contradiction) {
            if let Ok(snapshot) = self.keys.open_in_party(event, &self.state.mine.latest.terms) {
                self.keep_evidence(event, &snapshot.latest, true);
            }
        }
    }

    fn keep_evidence(&mut self, event: &Event, moves: &PlayerMoves, fits: bool) {
        let Some(seat) = self.party.as_mut().filter(|seat| seat.contradiction.is_none()) else { return };
        let held = seat.friends_event.as_ref().and_then(|held| self.keys.open_in_party(held, &moves.terms).ok());
        let friend = self.state.author.friend();
        match held {
            Some(held) if held.latest.contradicts(moves, friend) => seat.contradiction = Some(event.clone()),
            Some(held) if held.latest.extends(moves, friend) => {}
            _ if fits => seat.friends_event = Some(event.clone()),
            _ => {}
        }
    }
}
