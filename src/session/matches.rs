//! Which match is on the table: changing options or people, starting over, and having a match back.

use std::rc::Rc;

use super::{Effect, Notice, Pending, Session};
use crate::bots::Seeds;
use crate::local::{Contest, LocalMatch, MatchMeta, Mode, Occupant, Person};
use crate::matches::{AnyMatch, Player};
use crate::rules::{Seat, Step};
use crate::storage::people::People;
use crate::storage::settings::Settings;
use crate::storage::{Bookmark, SavedMatch, Setup};

/// A fresh table for whoever plays next.
pub(super) fn deal(
    setup: &Setup,
    contest: Option<Contest>,
    settings: &Settings,
    people: &People,
    seeds: Seeds,
) -> LocalMatch {
    let players = Seat::BOTH.map(|seat| Player::new(seat, setup.computers()[seat.index()]));
    let ids = Seat::BOTH.map(|seat| people.seated(seat).id);
    let mut local =
        LocalMatch::new(AnyMatch::new(&setup.options, players), MatchMeta { contest, ..MatchMeta::new(ids, seeds) });
    if local.kind().descriptor().has_seats {
        Seat::BOTH
            .into_iter()
            .for_each(|seat| local.relabel(seat, people.seated(seat), settings.tokens()[seat.index()]));
    }
    local
}

impl Session {
    pub(super) fn has_offer(&self) -> bool {
        self.is_free() && self.is_under_way() && !(self.is_as_chosen() && self.has_chosen_people())
    }

    pub(super) fn choose(&mut self, setup: Setup) {
        if self.is_free() && setup != self.next && setup.options.kind() == self.local().kind() {
            self.remember(setup);
            self.apply_choices();
        }
    }

    pub(super) fn prefer(&mut self, settings: Rc<Settings>, people: Rc<People>) {
        let memory = |settings: &Settings| (settings.memory_off, settings.forgot_at);
        self.pending.has_recalled &= memory(&settings) == memory(&self.settings);
        self.settings = settings;
        self.people = people;
        self.relabel();
        if self.is_free() && self.local().turn().is_some() {
            self.apply_choices();
        }
        self.count_score();
    }

    /// Starts a match with what has been chosen, unless that would break off one that is under way.
    pub(super) fn apply_choices(&mut self) {
        let ended = self.local().turn().is_none();
        if self.is_under_way() || (!ended && self.is_as_chosen() && self.has_chosen_people()) {
            return;
        }
        if ended || self.local().mode() != self.next.mode || !self.has_chosen_people() {
            return self.start();
        }
        // The same people keep what they have in hand. The computer draws anew, so its old hash says nothing.
        let (draft, holds_device) = (self.local().draft(), self.local().hand_over().is_none());
        let mut local = self.dealt();
        if holds_device {
            local.take();
        }
        draft.into_iter().for_each(|draft| local.set_draft(draft));
        let by_hand = self.local().meta().draft.is_some() && !self.pending.draft_is_dealt;
        if by_hand && local.meta().draft.is_none() {
            self.put_aside(Notice::StartedAfresh);
        }
        self.begin(local);
        self.pending.draft_is_dealt = !by_hand;
    }

    pub(super) fn decline_offer(&mut self) {
        self.remember(self.next.following(self.local()));
        if !self.has_chosen_people() {
            for (seat, chosen_seat, _) in self.person_seats() {
                self.people =
                    Rc::new(self.people.with_player(chosen_seat, self.local().played().player(seat).name.clone()));
            }
            self.effects.push(Effect::Seat(self.people.clone()));
        }
    }

    /// Anyone may have tapped the button, so between two people a secret game starts with a hand-over.
    pub(super) fn rematch(&mut self) {
        if self.local().meta().cup().is_some() {
            return;
        }
        let same_two = self.local().mode() == Mode::TwoPlayers && self.next.mode == Mode::TwoPlayers;
        self.start();
        if same_two && self.local().kind().descriptor().has_secrets {
            self.current.local.pass();
        }
    }

    pub(super) fn start(&mut self) {
        if self.local().turn().is_none() {
            self.remember(Setup { options: self.next.options.for_rematch(), ..self.next.clone() });
        } else if self.current.bookmark.id.is_some() {
            self.put_aside(Notice::KeptUnfinished);
        } else if self.local().meta().draft.is_some() {
            self.put_aside(Notice::StartedAfresh);
        }
        self.begin(self.dealt());
    }

    pub(super) fn put_aside(&mut self, notice: Notice) {
        self.put_aside = Some(self.current.clone());
        self.tell(notice);
    }

    pub(super) fn get_back(&mut self) {
        let Some(mut stored) = self.put_aside.take() else { return };
        let same_match = stored.local.meta().seeds == self.local().meta().seeds;
        if same_match {
            // Only its draft was replaced, and the computer may have sealed its move since.
            let draft = stored.local.meta().draft.clone();
            return draft.into_iter().for_each(|draft| self.set_draft(draft, false));
        }
        stored.local.hide_secrets();
        self.adopt(stored);
        self.decline_offer();
        match self.current.bookmark.id {
            Some(id) => self.effects.push(Effect::MakeCurrent(id, self.local().meta().track())),
            None => self.save(false),
        }
    }

    pub(super) fn keep(&mut self) {
        if self.current.bookmark.id.is_none() && self.local().mode() == Mode::Watch && self.local().turn().is_none() {
            self.playback.countdown = None;
            self.save(true);
            self.count_score();
            self.tell(Notice::Kept);
        }
    }

    /// Puts a stored match on the table, as it stands.
    pub(super) fn adopt(&mut self, stored: SavedMatch) {
        self.current = stored;
        self.pending = Pending::default();
        self.playback.running = false;
        self.move_on(false);
        self.relabel();
        self.count_score();
    }

    /// Whether another tab's write has replaced this tab's last move, and not built on it.
    pub(super) fn is_lost_in(&self, SavedMatch { local: theirs, bookmark }: &SavedMatch) -> bool {
        let ours = self.local();
        let (our_steps, their_steps) = (ours.played().steps(), theirs.played().steps());
        let sealed_lost = ours.sealed_by_person().is_some_and(|sealed| match their_steps.get(our_steps.len()) {
            Some(Step::Both(moves)) => !moves.contains(sealed),
            _ => theirs.sealed_by_person() != Some(sealed),
        });
        let undone_there = theirs.played().undos() > ours.played().undos();
        bookmark.id == self.current.bookmark.id && !undone_there && (sealed_lost || !their_steps.starts_with(our_steps))
    }

    pub(super) fn begin(&mut self, local: LocalMatch) {
        self.adopt(SavedMatch { local, bookmark: Bookmark::default() });
        self.playback.running = self.local().mode() == Mode::Watch;
        self.save(false);
    }

    pub(super) fn dealt(&self) -> LocalMatch {
        let MatchMeta { contest, seeds, .. } = self.local().meta();
        let seeds = Seeds { game: self.now.seed, ..*seeds };
        let mut local = deal(&self.next, contest.clone(), &self.settings, &self.people, seeds);
        // A rung is tried again by the one who reached it, whoever plays next elsewhere.
        if !self.is_free() {
            let Player { name, token, .. } = self.local().played().player(Seat::One).clone();
            local.relabel(Seat::One, Person { id: self.local().meta().people[0], name }, token);
        }
        local
    }

    pub(super) fn remember(&mut self, setup: Setup) {
        if self.is_free() && setup != self.next {
            self.effects.push(Effect::Remember(setup.clone()));
            self.next = setup;
        }
    }

    /// A corrected name reaches every match, and a new token only one that is being played.
    fn relabel(&mut self) {
        if !self.local().kind().descriptor().has_seats && self.is_free() {
            return;
        }
        for seat in Seat::BOTH {
            let (local, Player { name, token, .. }) = (self.local(), self.local().played().player(seat).clone());
            let person = self.people.recall(&Person { id: local.meta().people[seat.index()], name });
            let token = if local.turn().is_some() { self.settings.tokens()[seat.index()] } else { token };
            self.current.local.relabel(seat, person, token);
        }
    }

    /// A contest sets its own options and keeps its own people.
    fn is_free(&self) -> bool {
        self.local().meta().contest.is_none()
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.local().is_touched() && self.local().turn().is_some()
    }

    fn is_as_chosen(&self) -> bool {
        self.next.following(self.local()) == self.next
    }

    /// A practice copy keeps the original's people, whoever is to play next.
    fn has_chosen_people(&self) -> bool {
        let is_chosen = |(_, chosen_seat, occupant)| occupant == Occupant::Person(self.people.seated(chosen_seat).id);
        !self.local().kind().descriptor().has_seats
            || self.local().meta().practice
            || !self.is_free()
            || self.person_seats().into_iter().all(is_chosen)
    }

    /// Each person's seat here, and the seat that they are chosen for: against the computer that is the first.
    fn person_seats(&self) -> Vec<(Seat, Seat, Occupant)> {
        let seats = Seat::BOTH.into_iter().zip(self.local().occupants()).filter(|(_, who)| who.person().is_some());
        seats.zip(Seat::BOTH).map(|((seat, occupant), chosen_seat)| (seat, chosen_seat, occupant)).collect()
    }
}
