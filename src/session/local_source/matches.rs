//! Which match is on the screen: changing options or people, starting over, and having a match back.

use std::rc::Rc;

use super::{LocalSource, Pending};
use crate::contests::Contest;
use crate::local::{LocalMatch, MatchMeta, Mode, Occupant, Person};
use crate::matches::{Match, Player};
use crate::rules::{BySeat, Seat, Seeds, Step};
use crate::session::effects::Write;
use crate::session::{Context, Notice, Source};
use crate::storage::people::People;
use crate::storage::settings::Settings;
use crate::storage::{Bookmark, SavedMatch, Setup};

/// A fresh match for whoever plays next.
pub(super) fn deal(
    setup: &Setup,
    contest: Option<Contest>,
    settings: &Settings,
    people: &People,
    seeds: Seeds,
) -> LocalMatch {
    let players = BySeat::from_fn(|seat| Player::new(seat, setup.computers()[seat]));
    let ids = BySeat::from_fn(|seat| people.seated(seat).id);
    let mut local =
        LocalMatch::new(Match::new(&setup.options, players), MatchMeta { contest, ..MatchMeta::new(ids, seeds) });
    if local.kind().info().has_seats {
        for seat in Seat::BOTH {
            local.relabel(seat, people.seated(seat), settings.tokens()[seat]);
        }
    }
    local
}

impl LocalSource {
    /// Whether options or people have been chosen that the match under way does not have.
    pub(super) fn needs_new_match(&self, cx: &Context) -> bool {
        self.is_free() && self.is_under_way() && !(self.has_chosen_setup() && self.has_chosen_people(&cx.people))
    }

    pub(super) fn choose(&mut self, setup: Setup, cx: &mut Context) {
        if self.is_free() && setup != self.next && setup.options.kind() == self.kind() {
            self.remember(setup, cx);
            self.apply_choices(cx);
        }
    }

    pub(super) fn apply_preferences(&mut self, cx: &mut Context) {
        self.relabel(cx);
        if self.is_free() && !self.is_over() {
            self.apply_choices(cx);
        }
        self.count_score(cx);
    }

    /// Starts a match with what has been chosen, unless that would break off one that is under way.
    pub(super) fn apply_choices(&mut self, cx: &mut Context) {
        let has_chosen_people = self.has_chosen_people(&cx.people);
        if self.is_under_way() || (!self.is_over() && self.has_chosen_setup() && has_chosen_people) {
            return;
        }
        if self.is_over() || self.local().mode() != self.next.mode || !has_chosen_people {
            return self.start(cx);
        }
        // The same people keep their draft. The computer draws a new secret, so its old hash gives nothing away.
        let mut local = self.dealt(cx);
        if self.local().hand_over().is_none() {
            local.take();
        }
        if let Some(draft) = self.local().draft() {
            local.set_draft(draft);
        }
        let is_handmade = self.local().meta().draft.is_some() && !cx.draft_is_dealt;
        if is_handmade && local.meta().draft.is_none() {
            cx.put_match_aside(self.current.clone(), Notice::StartedAfresh);
        }
        self.begin(local, cx);
        cx.draft_is_dealt = !is_handmade;
    }

    /// Makes the options and the people of the match under way the chosen ones again.
    pub(super) fn drop_choices(&mut self, cx: &mut Context) {
        self.remember(self.next.following(self.local()), cx);
        if !self.has_chosen_people(&cx.people) {
            for (seat, chosen_seat) in self.person_seats() {
                cx.people =
                    Rc::new(cx.people.with_player(chosen_seat, self.local().played().player(seat).name.clone()));
            }
            cx.effects.people = Some(cx.people.clone());
        }
    }

    /// Anyone may have tapped the button, so between two people a secret game starts with a hand-over.
    pub(super) fn rematch(&mut self, cx: &mut Context) {
        let has_same_two = self.local().mode() == Mode::TwoPlayers && self.next.mode == Mode::TwoPlayers;
        self.start(cx);
        if has_same_two && self.kind().info().has_secrets {
            self.current.local.pass();
        }
    }

    /// One tap too many must not lose a match that the viewer meant to keep.
    pub(super) fn watch_next(&mut self, cx: &mut Context) {
        if self.current.bookmark.id.is_none() {
            cx.put_match_aside(self.current.clone(), Notice::StartedAfresh);
        }
        self.start(cx);
    }

    pub(super) fn start(&mut self, cx: &mut Context) {
        self.roll_if_left_to_dice(cx);
        if self.is_over() {
            self.remember(Setup { options: self.next.options.for_rematch(), ..self.next.clone() }, cx);
        } else if self.current.bookmark.id.is_some() {
            cx.put_match_aside(self.current.clone(), Notice::KeptUnfinished);
        } else if self.local().meta().draft.is_some() {
            cx.put_match_aside(self.current.clone(), Notice::StartedAfresh);
        }
        self.begin(self.dealt(cx), cx);
    }

    pub(super) fn roll_if_left_to_dice(&mut self, cx: &mut Context) {
        if self.local().is_left_to_dice() {
            self.change(cx, LocalMatch::roll_to_end);
        }
    }

    pub(super) fn bring_back(&mut self, mut saved: SavedMatch, cx: &mut Context) {
        saved.local.hide_secrets();
        self.adopt(saved, cx);
        self.drop_choices(cx);
        match self.current.bookmark.id {
            Some(id) => cx.effects.writes.push(Write::MakeCurrent(id, self.local().meta().track())),
            None => self.save(cx, false),
        }
    }

    pub(super) fn keep(&mut self, cx: &mut Context) {
        self.save(cx, true);
        self.count_score(cx);
        cx.tell(Notice::Kept);
    }

    /// Takes over another tab's write, if it has replaced this tab's last move and not built on it.
    pub(super) fn hear_of_write(&mut self, key: &str, cx: &mut Context) {
        if self.current.bookmark.id.is_some_and(|id| key.ends_with(&id.to_string()))
            && let Some(saved) = self.storage.load(self.kind(), self.place())
            && self.is_lost_in(&saved.local)
        {
            self.give_way_to(saved, cx);
        }
    }

    pub(super) fn give_way_to(&mut self, ahead: SavedMatch, cx: &mut Context) {
        cx.put_aside = None;
        self.adopt(ahead, cx);
        cx.tell(Notice::MovedOn);
    }

    fn is_lost_in(&self, theirs: &LocalMatch) -> bool {
        let ours = self.local();
        let (our_steps, their_steps) = (ours.played().steps(), theirs.played().steps());
        let is_seal_lost = ours.sealed_by_person().is_some_and(|sealed| match their_steps.get(our_steps.len()) {
            Some(Step::Both(moves)) => !moves.contains(sealed),
            _ => theirs.sealed_by_person() != Some(sealed),
        });
        let was_undone_there = theirs.played().undos() > ours.played().undos();
        !was_undone_there && (is_seal_lost || !their_steps.starts_with(our_steps))
    }

    /// Puts a saved match on the screen, as it stands.
    pub(super) fn adopt(&mut self, saved: SavedMatch, cx: &mut Context) {
        self.current = saved;
        self.match_key += 1;
        self.pending = Pending::default();
        cx.draft_is_dealt = false;
        self.relabel(cx);
        self.count_score(cx);
    }

    pub(super) fn begin(&mut self, local: LocalMatch, cx: &mut Context) {
        self.adopt(SavedMatch { local, bookmark: Bookmark::default() }, cx);
        self.save(cx, false);
    }

    pub(super) fn remember(&mut self, setup: Setup, cx: &mut Context) {
        if self.is_free() && setup != self.next {
            cx.effects.writes.push(Write::Setup(setup.clone()));
            self.next = setup;
        }
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.local().is_touched() && !self.is_over()
    }

    fn dealt(&self, cx: &Context) -> LocalMatch {
        let meta @ MatchMeta { seeds, people, .. } = self.local().meta();
        let next_rung = meta.rung().map(|rung| Contest::Rung(rung.after(self.local().played())));
        let mut local = deal(
            &self.next,
            next_rung.or_else(|| meta.contest.clone()),
            &cx.settings,
            &cx.people,
            Seeds { game: cx.now.seed, ..*seeds },
        );
        // A rung is tried again by the one who reached it, whoever plays next elsewhere.
        if !self.is_free() {
            let Player { name, token, .. } = self.local().played().player(Seat::One).clone();
            local.relabel(Seat::One, Person { id: people[Seat::One], name }, token);
        }
        local
    }

    /// A corrected name reaches every match. A new token reaches only one that is being played.
    fn relabel(&mut self, cx: &Context) {
        if !self.kind().info().has_seats && self.is_free() {
            return;
        }
        for seat in Seat::BOTH {
            let Player { name, token, .. } = self.local().played().player(seat).clone();
            let person = cx.people.recall(&Person { id: self.local().meta().people[seat], name });
            let token = if self.is_over() { token } else { cx.settings.tokens()[seat] };
            self.current.local.relabel(seat, person, token);
        }
    }

    fn has_chosen_setup(&self) -> bool {
        self.next.following(self.local()) == self.next
    }

    /// A practice copy keeps the original's people, whoever is to play next.
    fn has_chosen_people(&self, people: &People) -> bool {
        let is_chosen =
            |(seat, chosen_seat)| self.local().occupants()[seat] == Occupant::Person(people.seated(chosen_seat).id);
        !self.kind().info().has_seats
            || self.local().meta().practice
            || !self.is_free()
            || self.person_seats().into_iter().all(is_chosen)
    }

    /// Each person's seat in this match, with the seat that they are chosen for.
    /// Against the computer that is the first.
    fn person_seats(&self) -> Vec<(Seat, Seat)> {
        let seats = Seat::BOTH.into_iter().filter(|seat| self.local().occupants()[*seat].person().is_some());
        seats.zip(Seat::BOTH).collect()
    }
}
