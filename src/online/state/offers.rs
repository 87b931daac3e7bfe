//! Offers of a next match. An offer is an empty list of moves, with terms, that the friend has not matched yet.

use super::RoomState;
use crate::contests::CupScore;
use crate::games::AnyOptions;
use crate::online::author::Role;
use crate::online::player_moves::{Ending, PlayerMoves, Terms};
use crate::online::referee::{Due, MatchPhase};

impl RoomState {
    /// What the friend would like to play next. A cup is offered only from its start, or as it truly stands.
    pub fn offer(&self) -> Option<&Terms> {
        let theirs = &self.theirs.as_ref().filter(|theirs| !theirs.has_left)?.latest;
        let is_true = |cup: &CupScore| cup.results().is_empty() || self.cup_so_far().as_ref() == Some(cup);
        // The later of two offers stands. Where they cross the host's does, or each side could accept the other's.
        // An offer of the cup's next match never hides the friend's offer, as the friend may want to leave the cup.
        let is_hidden = self.own_offer().is_some_and(|own| {
            !own.goes_on_with_cup() && theirs.number < self.mine.latest.number + u64::from(self.role() == Role::Host)
        });
        let is_new = theirs.number >= self.mine.settled && !self.mine.all_moves().any(|moves| moves.pairs_with(theirs));
        (is_new && self.is_on_offer(theirs) && !is_hidden && theirs.terms.cup.iter().all(is_true))
            .then_some(&theirs.terms)
    }

    /// What this seat has offered, while the friend can still take it up.
    pub fn own_offer(&self) -> Option<&Terms> {
        let own = &self.mine.latest;
        (self.counterpart(own).is_none() && !self.is_called_off(own)).then_some(&own.terms)
    }

    /// Whether the friend has declined this seat's latest offer.
    pub fn is_declined(&self) -> bool {
        self.is_called_off(&self.mine.latest) && self.mine.latest.ending.is_none()
    }

    /// How the cup stands after the last match that was agreed, if that was a cup's.
    pub fn cup_so_far(&self) -> Option<CupScore> {
        self.cup_after(self.last_agreed()?)
    }

    /// Whether this match of the seat's own is an offer that was withdrawn or declined.
    pub(super) fn is_called_off(&self, own: &PlayerMoves) -> bool {
        let is_declined = self.theirs.as_ref().is_some_and(|theirs| own.number < theirs.declined_below);
        self.counterpart(own).is_none() && (own.ending.is_some() || is_declined)
    }

    /// Takes up the friend's offer if it is the one that this seat is waiting on. So does a guest whose version 1
    /// invite was sent before the host changed its options, unless they have moved.
    pub(super) fn follow(&mut self, is_first_snapshot: bool) {
        let (Some(offered), own) = (self.offer(), &self.mine.latest) else { return };
        let is_updated_invite = is_first_snapshot && self.role() == Role::Guest && offered.kind() == own.terms.kind();
        if self.own_offer() == Some(offered) || (is_updated_invite && own.plays() == 0 && own.ending.is_none()) {
            self.open(offered.clone(), own.began);
        }
    }

    /// A move that crossed a resignation on the way can change a result after the cup's next match was offered.
    pub(super) fn correct_cup_offer(&mut self) {
        if let Some(offered) = self.own_offer().filter(|terms| terms.goes_on_with_cup())
            && let Some(score) = self.cup_so_far()
            && offered.cup.as_ref() != Some(&score)
        {
            self.open(Terms::in_cup(score), self.mine.latest.began);
        }
    }

    /// Whether the room's cup has a result and no winner, so that another game would throw something away.
    pub fn is_mid_cup(&self) -> bool {
        self.cup_so_far().is_some_and(|cup| !cup.results().is_empty() && cup.winner().is_none())
    }

    /// The opener alternates between matches that were played, so one that nobody moved in costs no first move.
    pub(super) fn terms_for(&self, options: AnyOptions) -> Terms {
        let opener = match self.last_agreed() {
            Some(last) if self.match_of(last).has_begun => last.terms.opener.other(),
            last => last.unwrap_or(&self.mine.latest).terms.opener,
        };
        let terms = Terms::new(options, opener);
        let like_offer = self.offer().filter(|offered| offered.options == terms.options && offered.cup.is_none());
        like_offer.cloned().unwrap_or(terms)
    }

    /// Offers a match, or takes up the friend's offer of it. What this seat had open before is put away.
    pub(super) fn open(&mut self, terms: Terms, now: u64) {
        let (old, was_offer) = (self.mine.latest.clone(), self.own_offer().is_some());
        let theirs = self.unread.as_ref().or(self.theirs.as_ref()).map(|theirs| &theirs.latest);
        let number = match theirs {
            Some(theirs) if theirs.number > old.number && theirs.terms == terms && self.is_on_offer(theirs) => {
                theirs.number
            }
            _ if was_offer && old.terms == terms && self.offer().is_none() && !self.is_behind() => return,
            _ => theirs.map_or(0, |theirs| theirs.number).max(old.number) + 1,
        };
        if matches!(self.match_of(&old).phase, MatchPhase::Offered | MatchPhase::Playing) {
            self.mine.latest.ending = Some(Ending::PutAway);
        }
        // What this device lost is given up with the match.
        if let Some(unread) = self.unread.take() {
            self.mine.revision = unread.seen;
        }
        self.give_up_setup();
        let secret = self.mine.secret.take().filter(|_| was_offer);
        self.mine.put(PlayerMoves::new(number, terms, now));

        // A secret that was fixed for an offer holds for the next one, if it suits it.
        let (online, Some(secret)) = (self.current_match(), secret) else { return };
        let early_move = super::move_in(&secret, &old);
        let is_due = matches!(online.due(self.role()), Some(Due::Secret | Due::Move));
        if is_due
            && old.terms.kind() == online.played.kind()
            && early_move.is_some_and(|it| online.played.game().check(&it).is_ok())
        {
            self.seal(secret);
        }
    }

    /// See [`OlderFight`](crate::online::older_fight::OlderFight). Both sides do this alike, so their offers agree.
    pub(super) fn redeal_older_fight(&mut self) {
        let old @ PlayerMoves { terms, began, .. } = &self.mine.latest;
        if !terms.kind().info().has_seats && !self.mine.has_left && self.match_of(old).is_open() {
            self.open(Terms { cup: terms.cup.clone(), ..Terms::new(terms.options.clone(), terms.opener) }, *began);
            self.redealt = Some(self.mine.latest.number);
        }
    }

    /// Whether this offer of the friend's has been neither withdrawn nor declined.
    fn is_on_offer(&self, theirs: &PlayerMoves) -> bool {
        theirs.ending != Some(Ending::PutAway) && theirs.number >= self.mine.declined_below
    }
}
