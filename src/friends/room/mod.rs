//! One seat of a room, as its device keeps it: the keys, the ledger, and the last letter that it signed.

mod mail;
mod stored;

pub(crate) use mail::{Heard, Ignored};

use super::Entropy;
use super::author::{Role, RoomId, start_of};
use super::event::Event;
use super::half::{Half, Terms};
use super::invite::Invite;
use super::keys::Keys;
use super::ledger::{Act, Ledger};
use super::letter::Letter;
use super::referee::Stage;
use crate::play::AnyOptions;
use crate::rules::{Dice, Illegal, Name};
use crate::table::draft::Draft;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Room {
    keys: Keys,
    pub ledger: Ledger,
    posted: Option<Posted>,
    /// The latest date on an event of this seat's that a relay is known to hold.
    delivered: u64,
    /// When the friend was last heard from, in seconds; or zero.
    pub heard_at: u64,
    /// The results of the matches below this number have been shown.
    pub shown_below: u64,
    /// The last revision that was handed out as a link.
    linked: u64,
    /// It came from a backup or another browser, and may be out of date. Nothing is played until that is known.
    pub is_restored: bool,
    /// Whether the invite may have reached someone.
    pub is_handed_out: bool,
    /// Another guest was seen to join first.
    is_claimed: bool,
    pub draft: Option<Draft>,
}

#[derive(Clone, Debug, PartialEq)]
struct Posted {
    event: Event,
    letter: Letter,
}

impl Room {
    /// The guest opens, as they are the one who is sure to be there when the match begins. `now` is in seconds.
    pub(crate) fn host(options: AnyOptions, name: Option<Name>, now: u64, entropy: Entropy) -> Self {
        let keys = Keys::new(start_of(entropy()), None, entropy);
        Self::new(keys, Letter::new(name, Half::new(0, Terms::new(options, Role::Guest), now)), None)
    }

    pub(crate) fn join(invite: &Invite, name: Option<Name>, now: u64, entropy: Entropy) -> Self {
        let half = Half::new(invite.number, invite.terms.clone(), now);
        let theirs = Letter::new(invite.name.clone(), half.clone());
        Self::new(Keys::new(invite.secret, Some(invite.host), entropy), Letter::new(name, half), Some(theirs))
    }

    fn new(keys: Keys, mine: Letter, theirs: Option<Letter>) -> Self {
        Self {
            ledger: Ledger::new(keys.author(), mine, theirs),
            keys,
            posted: None,
            delivered: 0,
            heard_at: 0,
            shown_below: 0,
            linked: 0,
            is_restored: false,
            is_handed_out: false,
            is_claimed: false,
            draft: None,
        }
    }

    pub(crate) fn id(&self) -> RoomId {
        self.ledger.author.room
    }

    pub(crate) fn invite(&self) -> Invite {
        let Letter { name, latest, .. } = &self.ledger.mine;
        let (secret, host) = (self.keys.secret, self.keys.host);
        Invite { secret, host, number: latest.number, terms: latest.terms.clone(), name: name.clone() }
    }

    pub(crate) fn friend_name(&self) -> Option<&Name> {
        self.ledger.theirs.as_ref()?.name.as_ref()
    }

    /// Whether the host is still waiting for anyone to join.
    pub(crate) fn is_inviting(&self) -> bool {
        self.ledger.theirs.is_none() && self.ledger.mine.guest.is_none()
    }

    /// Whether this is a guest who came too late.
    pub(crate) fn is_turned_away(&self) -> bool {
        let seated = self.ledger.theirs.as_ref().and_then(|theirs| theirs.guest);
        self.ledger.role() == Role::Guest && seated.map_or(self.is_claimed, |guest| guest != self.keys.own)
    }

    /// Whether either side has left for good.
    pub(crate) fn is_closed(&self) -> bool {
        self.ledger.mine.has_left || self.ledger.theirs.as_ref().is_some_and(|theirs| theirs.has_left)
    }

    /// Whether nothing but the match decides if a move can be made.
    pub(crate) fn may_move(&self) -> bool {
        !self.is_restored && !self.is_turned_away() && !self.is_closed() && !self.ledger.is_behind()
    }

    /// Whether there is a move to make, an offer to answer or a result to see.
    pub(crate) fn awaits_player(&self) -> bool {
        let duel = self.ledger.duel();
        let has_move = duel.stage == Stage::Playing && duel.due(self.ledger.role()).is_some();
        let has_result = !duel.is_open() && self.shown_below <= self.ledger.mine.latest.number;
        !self.is_turned_away() && (has_move || has_result || self.ledger.offer().is_some())
    }

    /// Deals this match's first fleet.
    pub(crate) fn dice(&self) -> Dice {
        Dice::stream(self.keys.private_seed(), self.ledger.mine.latest.number)
    }

    /// `now` is in seconds, and `fresh` is entropy for a salt.
    pub(crate) fn act(&mut self, act: Act, now: u64, fresh: [u8; 32]) -> Result<(), Illegal> {
        if (self.is_restored || self.is_turned_away() || self.is_closed()) && act != Act::Leave {
            return Err(Illegal::OutOfTurn);
        }
        let uses_draft = matches!(act, Act::Play(_) | Act::SetFighters(_));
        self.ledger.act(act, now, start_of(fresh))?;
        if uses_draft {
            self.draft = None;
        }
        Ok(())
    }

    /// Joins another copy of this seat to this one, and tells whether a move made here had to give way.
    ///
    /// The copy that has signed more prevails. Between equals, `other` does if it `is_later`.
    pub(crate) fn merge(&mut self, other: &Self, is_later: bool) -> bool {
        // Two tabs that join at once each make a key, and only one is stored.
        if other.keys != self.keys {
            if is_later {
                *self = other.clone();
            }
            return false;
        }
        let (own, others) = (self.ledger.mine.revision, other.ledger.mine.revision);
        let gave_way = self.ledger.hear_self(&other.ledger.mine, others > own || (others == own && is_later));
        other.posted.iter().for_each(|posted| self.keep_if_latest(posted));
        if is_later {
            self.ledger.filed.clone_from(&other.ledger.filed);
            self.draft.clone_from(&other.draft);
        }
        for letter in other.ledger.theirs.iter().chain(&other.ledger.unread) {
            if other.ledger.mine.guest == self.ledger.mine.guest {
                self.ledger.hear_friend(letter.clone());
            }
        }
        self.ledger.catch_up();
        self.delivered = self.delivered.max(other.delivered);
        self.heard_at = self.heard_at.max(other.heard_at);
        self.shown_below = self.shown_below.max(other.shown_below);
        self.linked = self.linked.max(other.linked);
        self.is_restored &= other.is_restored || !is_later;
        self.is_handed_out |= other.is_handed_out;
        self.is_claimed |= other.is_claimed;
        gave_way
    }

    /// Takes in a copy from a backup or another browser. If that knows more, it may itself be out of date.
    pub(crate) fn restore(&mut self, other: &Self) {
        if other.keys != self.keys && self.is_turned_away() {
            *self = other.clone();
            self.is_restored = true;
        }
        let (revision, filed) = (self.ledger.mine.revision, self.ledger.filed.clone());
        self.merge(other, false);
        self.is_restored |= self.ledger.mine.revision > revision;
        // What is not filed now is found again when the room next changes.
        self.ledger.filed = filed;
        self.ledger.to_file.clear();
    }

    /// Every copy of a seat, and every relay, comes to hold the same one.
    fn keep_if_latest(&mut self, new: &Posted) {
        let rank =
            |Posted { event, letter }: &Posted| (letter.revision, event.created_at, event.id().map(|byte| !byte));
        if self.posted.as_ref().is_none_or(|old| old != new && rank(new) > rank(old)) {
            self.posted = Some(new.clone());
        }
    }
}
