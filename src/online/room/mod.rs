//! One seat of a room, as its device keeps it: the keys, the state, and the last snapshot that it signed.

mod encryption;
mod events;
mod party_seat;
mod stored;
mod upgrade;

pub(super) use encryption::Content;
pub use encryption::Ignored;
pub use events::Heard;
pub use party_seat::{FixtureStanding, PartySeat};

use super::Entropy;
use super::author::{Role, RoomId, start_of};
use super::event::Event;
use super::invite::Invite;
use super::keys::{Keys, PairKey};
use super::player_moves::{PlayerMoves, Terms};
use super::referee::MatchPhase;
use super::snapshot::Snapshot;
use super::state::{Circumstances, RoomAction, RoomState};
use super::timeline::Timeline;
use crate::games::{AnyDraft, AnyIllegal};
use crate::local::PersonId;
use crate::matches::fields::Fields;
use crate::rules::{Dice, Illegal, Name};

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    keys: Keys,
    pair: Option<PairKey>,
    pub state: RoomState,
    pub timeline: Timeline,
    /// Who on this device sat down here. A room of version 1 does not say, until it is first loaded.
    pub person: Option<PersonId>,
    /// This browser's claim to the seat. The seat has moved once its snapshot holds a higher one.
    claim: u64,
    signed: Option<Signed>,
    /// The latest date on an event of this seat's that a relay is known to hold.
    delivered: u64,
    /// The results of the matches below this number have been shown.
    pub shown_below: u64,
    /// The last revision that was handed out as a link.
    linked: u64,
    /// It came from a backup or another browser, and may be out of date. Nothing is played until that is known.
    pub is_restored: bool,
    /// Another guest was seen to join first.
    is_claimed: bool,
    pub draft: Option<AnyDraft>,
    /// Set if the room is for one match of a party.
    pub party: Option<PartySeat>,
    /// Stored fields that a later release wrote.
    unknown: Fields,
}

#[derive(Clone, Debug, PartialEq)]
struct Signed {
    event: Event,
    snapshot: Snapshot,
}

impl Room {
    /// `now` is in seconds.
    pub fn host(terms: Terms, name: Option<Name>, now: u64, entropy: Entropy) -> Self {
        let keys = Keys::new(start_of(entropy()), None, entropy);
        Self::new(keys, Snapshot::new(name, PlayerMoves::new(0, terms, now)), None)
    }

    pub fn join(invite: &Invite, name: Option<Name>, now: u64, entropy: Entropy) -> Self {
        let moves = PlayerMoves::new(invite.number, invite.terms.clone(), now);
        let theirs = Snapshot::new(invite.name.clone(), moves.clone());
        let keys = Keys::new(invite.secret, Some(invite.host), entropy);
        let mut room = Self::new(keys, Snapshot::new(name, moves), Some(theirs));
        room.state.catch_up();
        room
    }

    fn new(keys: Keys, mine: Snapshot, theirs: Option<Snapshot>) -> Self {
        Self {
            timeline: Timeline::new(0, mine.latest.began),
            state: RoomState::new(keys.author(), mine, theirs),
            keys,
            pair: None,
            person: None,
            claim: 0,
            signed: None,
            delivered: 0,
            shown_below: 0,
            linked: 0,
            is_restored: false,
            is_claimed: false,
            draft: None,
            party: None,
            unknown: Fields::default(),
        }
    }

    pub fn id(&self) -> RoomId {
        self.state.author.room
    }

    pub fn invite(&self) -> Invite {
        let Snapshot { name, latest, .. } = &self.state.mine;
        let (secret, host, made_at) = (self.keys.secret, self.keys.host, Some(latest.began));
        Invite { secret, host, number: latest.number, terms: latest.terms.clone(), name: name.clone(), made_at }
    }

    pub fn own_name(&self) -> Option<&Name> {
        self.party.as_ref().map(|seat| &seat.own_name).or(self.state.mine.name.as_ref())
    }

    pub fn friend_name(&self) -> Option<&Name> {
        self.party.as_ref().map(|seat| &seat.friend_name).or(self.state.theirs.as_ref()?.name.as_ref())
    }

    pub fn is_inviting(&self) -> bool {
        self.state.is_inviting()
    }

    /// Whether this is a guest who came too late.
    pub fn is_turned_away(&self) -> bool {
        let seated = self.state.theirs.as_ref().and_then(|theirs| theirs.guest);
        self.state.role() == Role::Guest && seated.map_or(self.is_claimed, |guest| guest != self.keys.own)
    }

    /// Whether either side has left for good, or the room's party has called its match off.
    pub fn is_closed(&self) -> bool {
        let has_friend_left = self.state.theirs.as_ref().is_some_and(|theirs| theirs.has_left);
        self.state.mine.has_left || has_friend_left || self.party.as_ref().is_some_and(PartySeat::is_called_off)
    }

    /// Whether the seat has gone to another browser.
    pub fn is_moved(&self) -> bool {
        self.state.mine.claim > self.claim
    }

    /// Whether this browser has the seat, and knows all that the seat has done.
    pub fn holds_seat(&self) -> bool {
        !self.is_restored && !self.is_turned_away() && !self.is_moved() && !self.state.is_behind()
    }

    /// Whether nothing but the match decides if a move can be made.
    pub fn may_move(&self) -> bool {
        self.holds_seat() && !self.is_closed()
    }

    /// Whether there is a move to make, an offer to answer or a result to see.
    pub fn awaits_player(&self) -> bool {
        let (online, role) = (self.state.current_match(), self.state.role());
        let has_move = online.phase == MatchPhase::Playing
            && (online.due(role).is_some() || self.state.has_stop_offer(role.other()));
        let has_result = !online.is_open() && self.shown_below <= self.state.current().number;
        let is_here = !self.is_turned_away() && !self.is_moved() && !self.state.mine.has_left;
        is_here && (has_move || has_result || self.state.offer().is_some())
    }

    /// Whether an offer of another game would break into something: a match, a cup, or an offer of the friend's.
    pub fn is_busy(&self) -> bool {
        let online = self.state.current_match();
        (online.phase == MatchPhase::Playing && online.has_begun)
            || self.state.is_mid_cup()
            || self.state.offer().is_some()
    }

    /// Whether the friend has something to do, so that a snapshot may come at any moment.
    pub fn awaits_friend(&self) -> bool {
        self.state.awaits_friend() && !self.is_closed()
    }

    /// Whether relays are to be asked for this room only while it is on screen. `now` is in seconds.
    pub fn has_lapsed(&self, now: u64) -> bool {
        self.timeline.has_lapsed(&self.state, now)
    }

    /// By what this device has heard. `now` is in seconds.
    pub fn is_friend_overdue(&self, now: u64) -> bool {
        self.timeline.is_friend_overdue(&self.state, now)
    }

    /// Private luck for this match's opening draft, which is the same after a reload.
    pub fn dice(&self) -> Dice {
        Dice::stream(self.keys.private_seed(), self.state.mine.latest.number)
    }

    /// `now` is in seconds, and `fresh` is entropy for a salt. A friend is overdue only if a relay `is_just_read`.
    pub fn act(&mut self, action: RoomAction, now: u64, fresh: [u8; 32], is_just_read: bool) -> Result<(), AnyIllegal> {
        // A party's match must have a result, and its room holds no other.
        let suits_room =
            self.party.is_none() || matches!(action, RoomAction::Play(_) | RoomAction::Resign | RoomAction::React(_));
        if !suits_room || self.is_restored || self.is_turned_away() || self.is_moved() || self.is_closed() {
            return Err(Illegal::OutOfTurn);
        }
        let uses_draft = matches!(action, RoomAction::Play(_));
        let is_friend_overdue = is_just_read && self.is_friend_overdue(now);
        self.state.act(action, Circumstances { now, salt: start_of(fresh), is_friend_overdue })?;
        self.timeline.acted_at = self.timeline.acted_at.max(now);
        if uses_draft {
            self.draft = None;
        }
        Ok(())
    }

    /// Stops playing the seat here, as another browser is to have it. `now` is in milliseconds.
    pub fn give_up_seat(&mut self, now: u64) {
        self.state.mine.claim = now.max(self.state.mine.claim.saturating_add(1));
    }

    /// Any other browser lets go of the seat once it hears of this. `now` is in milliseconds.
    pub fn claim_seat(&mut self, now: u64) {
        self.give_up_seat(now);
        self.claim = self.state.mine.claim;
    }

    /// This copy as another browser is to have it: perhaps out of date, and with nothing in that browser's History.
    pub fn arrived(mut self) -> Self {
        self.is_restored = true;
        self.person = None;
        self.state.filed.clear();
        self
    }

    /// Joins another copy of this seat to this one, and tells whether a move made here had to give way.
    ///
    /// The copy that has signed more snapshots prevails. If they have signed as many, `other` does if it `is_later`.
    pub fn merge(&mut self, other: &Self, is_later: bool) -> bool {
        // Two tabs that join at once each make a key, and only one is stored.
        if other.keys != self.keys {
            if is_later {
                *self = other.clone();
            }
            return false;
        }
        let (own, others) = (self.state.mine.revision, other.state.mine.revision);
        let gave_way = self.state.hear_self(&other.state.mine, others > own || (others == own && is_later));
        if let Some(signed) = &other.signed {
            self.keep_if_latest(signed);
        }
        self.pair = self.pair.or(other.pair);
        if is_later {
            self.state.filed.clone_from(&other.state.filed);
            self.draft.clone_from(&other.draft);
        }
        for snapshot in other.state.theirs.iter().chain(&other.state.unread) {
            if other.state.mine.guest == self.state.mine.guest {
                self.state.hear_friend(snapshot.clone());
            }
        }
        if let Some(seat) = &other.party {
            self.merge_evidence(seat);
        }
        self.state.catch_up();
        self.delivered = self.delivered.max(other.delivered);
        self.timeline.merge(&other.timeline);
        self.state.redealt = self.state.redealt.or(other.state.redealt);
        self.person = self.person.or(other.person);
        self.claim = self.claim.max(other.claim);
        self.shown_below = self.shown_below.max(other.shown_below);
        self.linked = self.linked.max(other.linked);
        self.is_restored &= other.is_restored || !is_later;
        self.is_claimed |= other.is_claimed;
        gave_way
    }

    /// Takes in a copy from a backup or another browser. If that knows more, it may itself be out of date.
    pub fn restore(&mut self, other: &Self) {
        if other.keys != self.keys && self.is_turned_away() {
            *self = other.clone();
            self.is_restored = true;
        }
        let (revision, filed) = (self.state.mine.revision, self.state.filed.clone());
        self.merge(other, false);
        self.is_restored |= self.state.mine.revision > revision;
        // What is not filed now is found again when the room next changes.
        self.state.filed = filed;
        self.state.to_file.clear();
    }

    /// Keeps the later of two signed events, by an order that every copy of the seat and every relay agrees on.
    fn keep_if_latest(&mut self, new: &Signed) {
        let rank =
            |Signed { event, snapshot }: &Signed| (snapshot.revision, event.created_at, event.id().map(|byte| !byte));
        if self.signed.as_ref().is_none_or(|old| old != new && rank(new) > rank(old)) {
            self.signed = Some(new.clone());
        }
    }
}
