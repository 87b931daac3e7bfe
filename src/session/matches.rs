//! Which match is on the table: changing options or people, starting over, and having a match back.

use std::rc::Rc;

use super::{Effect, News, Pending, Session};
use crate::bots::Seeds;
use crate::journal::people::People;
use crate::journal::settings::Settings;
use crate::journal::{Bookmark, Setup, Stored};
use crate::play::{AnyMatch, Player};
use crate::rules::{Seat, Step};
use crate::table::{Contest, Envelope, Mode, Occupant, Person, Table};

/// A fresh table for whoever plays next.
pub(super) fn deal(
    setup: &Setup,
    contest: Option<Contest>,
    settings: &Settings,
    people: &People,
    seeds: Seeds,
) -> Table {
    let players = Seat::BOTH.map(|seat| Player::new(seat, setup.computers()[seat.index()]));
    let ids = Seat::BOTH.map(|seat| people.seated(seat).id);
    let mut table =
        Table::new(AnyMatch::new(&setup.options, players), Envelope { contest, ..Envelope::new(ids, seeds) });
    if table.kind().descriptor().has_seats {
        Seat::BOTH
            .into_iter()
            .for_each(|seat| table.relabel(seat, people.seated(seat), settings.tokens()[seat.index()]));
    }
    table
}

impl Session {
    pub(super) fn has_offer(&self) -> bool {
        self.is_free() && self.is_under_way() && !(self.is_as_chosen() && self.has_chosen_people())
    }

    pub(super) fn choose(&mut self, setup: Setup) {
        if self.is_free() && setup != self.next && setup.options.kind() == self.table().kind() {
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
        if self.is_free() && self.table().turn().is_some() {
            self.apply_choices();
        }
        self.count_score();
    }

    /// Starts a match with what has been chosen, unless that would break off one that is under way.
    pub(super) fn apply_choices(&mut self) {
        let ended = self.table().turn().is_none();
        if self.is_under_way() || (!ended && self.is_as_chosen() && self.has_chosen_people()) {
            return;
        }
        if ended || self.table().mode() != self.next.mode || !self.has_chosen_people() {
            return self.start();
        }
        // The same people keep what they have in hand. The computer draws anew, so its old hash says nothing.
        let (draft, holds_device) = (self.table().draft(), self.table().hand_over().is_none());
        let mut table = self.dealt();
        if holds_device {
            table.take();
        }
        draft.into_iter().for_each(|draft| table.set_draft(draft));
        let by_hand = self.table().envelope().draft.is_some() && !self.pending.draft_is_dealt;
        if by_hand && table.envelope().draft.is_none() {
            self.put_aside(News::StartedAfresh);
        }
        self.begin(table);
        self.pending.draft_is_dealt = !by_hand;
    }

    pub(super) fn decline_offer(&mut self) {
        self.remember(self.next.following(self.table()));
        if !self.has_chosen_people() {
            for (seat, chosen_seat, _) in self.person_seats() {
                self.people =
                    Rc::new(self.people.with_player(chosen_seat, self.table().played().player(seat).name.clone()));
            }
            self.effects.push(Effect::Seat(self.people.clone()));
        }
    }

    /// Anyone may have tapped the button, so between two people a secret game starts with a hand-over.
    pub(super) fn rematch(&mut self) {
        if self.table().envelope().cup().is_some() {
            return;
        }
        let same_two = self.table().mode() == Mode::TwoPlayers && self.next.mode == Mode::TwoPlayers;
        self.start();
        if same_two && self.table().kind().descriptor().has_secrets {
            self.current.table.pass();
        }
    }

    pub(super) fn start(&mut self) {
        if self.table().turn().is_none() {
            self.remember(Setup { options: self.next.options.for_rematch(), ..self.next.clone() });
        } else if self.current.bookmark.id.is_some() {
            self.put_aside(News::KeptUnfinished);
        } else if self.table().envelope().draft.is_some() {
            self.put_aside(News::StartedAfresh);
        }
        self.begin(self.dealt());
    }

    pub(super) fn put_aside(&mut self, news: News) {
        self.put_aside = Some(self.current.clone());
        self.tell(news);
    }

    pub(super) fn get_back(&mut self) {
        let Some(mut stored) = self.put_aside.take() else { return };
        let same_match = stored.table.envelope().seeds == self.table().envelope().seeds;
        if same_match {
            // Only its draft was replaced, and the computer may have sealed its move since.
            let draft = stored.table.envelope().draft.clone();
            return draft.into_iter().for_each(|draft| self.set_draft(draft, false));
        }
        stored.table.hide_secrets();
        self.adopt(stored);
        self.decline_offer();
        match self.current.bookmark.id {
            Some(id) => self.effects.push(Effect::MakeCurrent(id, self.table().envelope().track())),
            None => self.save(false),
        }
    }

    pub(super) fn keep(&mut self) {
        if self.current.bookmark.id.is_none() && self.table().mode() == Mode::Watch && self.table().turn().is_none() {
            self.playback.countdown = None;
            self.save(true);
            self.count_score();
            self.tell(News::Kept);
        }
    }

    /// Puts a stored match on the table, as it stands.
    pub(super) fn adopt(&mut self, stored: Stored) {
        self.current = stored;
        self.pending = Pending::default();
        self.playback.running = false;
        self.move_on(false);
        self.relabel();
        self.count_score();
    }

    /// Whether another tab's write has replaced this tab's last move, and not built on it.
    pub(super) fn is_lost_in(&self, Stored { table: theirs, bookmark }: &Stored) -> bool {
        let ours = self.table();
        let (our_steps, their_steps) = (ours.played().steps(), theirs.played().steps());
        let sealed_lost = ours.sealed_by_person().is_some_and(|sealed| match their_steps.get(our_steps.len()) {
            Some(Step::Both(moves)) => !moves.contains(sealed),
            _ => theirs.sealed_by_person() != Some(sealed),
        });
        let undone_there = theirs.played().undos() > ours.played().undos();
        bookmark.id == self.current.bookmark.id && !undone_there && (sealed_lost || !their_steps.starts_with(our_steps))
    }

    pub(super) fn begin(&mut self, table: Table) {
        self.adopt(Stored { table, bookmark: Bookmark::default() });
        self.playback.running = self.table().mode() == Mode::Watch;
        self.save(false);
    }

    pub(super) fn dealt(&self) -> Table {
        let Envelope { contest, seeds, .. } = self.table().envelope();
        let seeds = Seeds { game: self.now.seed, ..*seeds };
        let mut table = deal(&self.next, contest.clone(), &self.settings, &self.people, seeds);
        // A rung is tried again by the one who reached it, whoever plays next elsewhere.
        if !self.is_free() {
            let Player { name, token, .. } = self.table().played().player(Seat::One).clone();
            table.relabel(Seat::One, Person { id: self.table().envelope().people[0], name }, token);
        }
        table
    }

    pub(super) fn remember(&mut self, setup: Setup) {
        if self.is_free() && setup != self.next {
            self.effects.push(Effect::Remember(setup.clone()));
            self.next = setup;
        }
    }

    /// A corrected name reaches every match, and a new token only one that is being played.
    fn relabel(&mut self) {
        if !self.table().kind().descriptor().has_seats && self.is_free() {
            return;
        }
        for seat in Seat::BOTH {
            let (table, Player { name, token, .. }) = (self.table(), self.table().played().player(seat).clone());
            let person = self.people.recall(&Person { id: table.envelope().people[seat.index()], name });
            let token = if table.turn().is_some() { self.settings.tokens()[seat.index()] } else { token };
            self.current.table.relabel(seat, person, token);
        }
    }

    /// A contest sets its own options and keeps its own people.
    fn is_free(&self) -> bool {
        self.table().envelope().contest.is_none()
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.table().is_touched() && self.table().turn().is_some()
    }

    fn is_as_chosen(&self) -> bool {
        self.next.following(self.table()) == self.next
    }

    /// A practice copy keeps the original's people, whoever is to play next.
    fn has_chosen_people(&self) -> bool {
        let is_chosen = |(_, chosen_seat, occupant)| occupant == Occupant::Person(self.people.seated(chosen_seat).id);
        !self.table().kind().descriptor().has_seats
            || self.table().envelope().practice
            || !self.is_free()
            || self.person_seats().into_iter().all(is_chosen)
    }

    /// Each person's seat here, and the seat that they are chosen for: against the computer that is the first.
    fn person_seats(&self) -> Vec<(Seat, Seat, Occupant)> {
        let seats = Seat::BOTH.into_iter().zip(self.table().occupants()).filter(|(_, who)| who.person().is_some());
        seats.zip(Seat::BOTH).map(|((seat, occupant), chosen_seat)| (seat, chosen_seat, occupant)).collect()
    }
}
