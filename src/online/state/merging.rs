//! Taking in a snapshot: the friend's, or one of this seat's own from its events on the relays or
//! another copy of the room.

use super::RoomState;
use crate::online::player_moves::{Ending, PlayerMoves, Violation};
use crate::online::snapshot::Snapshot;

impl RoomState {
    /// Takes moves that extend the copy held here. Moves that contradict it are refused, and objected to.
    pub fn hear_friend(&mut self, snapshot: Snapshot) {
        if snapshot.seen > self.mine.revision {
            if self.unread.as_ref().is_none_or(|unread| unread.revision < snapshot.revision) {
                self.unread = Some(snapshot);
            }
            return;
        }
        let held = self.theirs.take();
        let is_first = held.as_ref().is_none_or(|held| held.revision == 0);
        let blank = || Snapshot::new(None, PlayerMoves::new(snapshot.latest.number, snapshot.latest.terms.clone(), 0));
        let mut theirs = held.unwrap_or_else(blank);
        let settled = self.mine.settled;
        for moves in snapshot.all_moves().filter(|moves| moves.number >= settled) {
            match self.judge(theirs.moves_in(moves.number), moves) {
                Ok(Some(moves)) => theirs.put(moves),
                Ok(None) => {}
                Err(violation) => {
                    if let Some(own) = self.mine.moves_mut(moves.number) {
                        own.objection.get_or_insert(violation);
                    }
                }
            }
        }
        if snapshot.revision > theirs.revision && snapshot.seen == self.mine.revision {
            self.mine.reaction = None;
        }
        let Snapshot { earlier, latest, .. } = theirs.clone();
        self.theirs = Some(if snapshot.revision > theirs.revision {
            Snapshot { earlier, latest, receipt: None, ..snapshot }
        } else {
            theirs
        });
        self.follow(is_first);
        self.advance();
    }

    /// What is to replace the held copy of the friend's moves in a match, if anything.
    pub(in crate::online) fn judge(
        &self,
        held: Option<&PlayerMoves>,
        new: &PlayerMoves,
    ) -> Result<Option<PlayerMoves>, Violation> {
        let (friend, own) = (self.author.friend(), self.mine.moves_in(new.number));
        if new.sealed.is_some() && own.is_some_and(|own| own.sealed == new.sealed) {
            return Err(Violation::CopiedSeal);
        }
        let Some(held) = held else { return Ok(Some(new.clone())) };
        let opened = new.opened.as_ref().map(|secret| secret.step);
        // A seal may go unchecked only if this seat has gone past it, as it has when restored from a backup.
        let fixed = own.map_or(0, |own| own.public.len() + usize::from(own.sealed.is_some()));
        let skips_proof = held.sealed.is_some_and(|seal| opened > Some(seal.step) && fixed <= seal.step + 1);
        if new.extends(held, friend) && !skips_proof {
            Ok(Some(new.clone()))
        } else if held.extends(new, friend) {
            Ok(None)
        } else if new.ending == Some(Ending::Resigned)
            && held.extends(&PlayerMoves { ending: None, ..new.clone() }, friend)
        {
            // A device that has lost some of its own moves can still resign.
            Ok(Some(PlayerMoves { ending: held.ending.or(new.ending), ..held.clone() }))
        } else if held.sealed.is_some_and(|seal| opened >= Some(seal.step)) {
            Err(Violation::ChangedSecret)
        } else {
            Err(Violation::Rewritten)
        }
    }

    /// Joins another snapshot of this seat's to the one here. Where they differ, `other` stands if it `prevails`.
    ///
    /// Tells whether something that was done here had to give way.
    pub fn hear_self(&mut self, other: &Snapshot, prevails: bool) -> bool {
        let (mine, mut gave_way) = (&mut self.mine, false);
        if prevails && other.guest.is_some() && mine.guest.is_some_and(|guest| Some(guest) != other.guest) {
            *mine = other.clone();
            self.theirs = None;
        }
        for moves in other.all_moves() {
            match mine.moves_in(moves.number) {
                None if moves.number < mine.settled => {}
                Some(own) if own.extends(moves, self.author) && !(prevails && moves.extends(own, self.author)) => {}
                Some(own) if !moves.extends(own, self.author) && !prevails => {}
                own => {
                    gave_way |= own.is_some_and(|own| !moves.extends(own, self.author));
                    mine.put(moves.clone());
                }
            }
        }
        let secrets = [mine.secret.take(), other.secret.clone()].into_iter().flatten();
        mine.secret = secrets.into_iter().find(|it| Some(mine.latest.seal_of(it, self.author)) == mine.latest.sealed);
        if other.settled > mine.settled {
            (mine.settled, mine.tally) = (other.settled, other.tally);
        }
        if prevails {
            (mine.name, mine.reaction) = (other.name.clone(), other.reaction);
        }
        (mine.revision, mine.seen) = (mine.revision.max(other.revision), mine.seen.max(other.seen));
        mine.declined_below = mine.declined_below.max(other.declined_below);
        mine.claim = mine.claim.max(other.claim);
        mine.guest = mine.guest.or(other.guest);
        mine.has_left |= other.has_left;
        gave_way
    }

    /// Goes on from wherever [`Self::hear_self`] has brought this seat.
    pub fn catch_up(&mut self) {
        match self.unread.take() {
            Some(unread) => self.hear_friend(unread),
            None => self.advance(),
        }
    }
}
