//! Which match a game's screen opens on.

use std::rc::Rc;

use super::matches::deal;
use super::score::Scorebook;
use super::{LocalSource, Pending};
use crate::contests::Track;
use crate::games::GameKind;
use crate::local::{LocalMatch, MatchMeta, Mode};
use crate::matches::Match;
use crate::rules::{BySeat, Seat, Seeds};
use crate::session::effects::Write;
use crate::session::{Context, Notice, Source};
use crate::storage::{Bookmark, MatchId, Place, SavedMatch, Setup, Storage};

#[derive(Clone, Debug, PartialEq)]
pub enum Opening {
    /// The match in that place. The current one gives way to a new one if it is over.
    At(Place),
    InMode(Mode),
    /// A match in History, taking back its early end if it had one.
    Resume(MatchId),
    /// A copy of a match, after this many of its steps.
    Practice {
        record: String,
        steps: usize,
        of: Option<MatchId>,
    },
}

impl LocalSource {
    pub fn open(kind: GameKind, opening: &Opening, storage: Rc<Storage>, cx: &mut Context) -> Self {
        let place = match *opening {
            Opening::At(place) => place,
            Opening::InMode(Mode::Watch) => Place::Watched,
            Opening::Resume(id) => Place::History(id),
            Opening::InMode(_) | Opening::Practice { .. } => Place::FREE,
        };
        let current = storage.load(kind, Place::FREE);
        let found = if place == Place::FREE { current.clone() } else { storage.load(kind, place) };
        if let Some(saved) = found.clone().filter(|saved| saved.local.meta().contest.is_some()) {
            return Self::open_contest(saved, opening, storage, cx);
        }
        let is_missing = found.is_none() && !matches!(place, Place::FREE | Place::Watched);
        let found = if is_missing { current.clone() } else { found };

        let last = storage.setup(kind);
        let mode = match (opening, place, last.mode) {
            (Opening::InMode(mode), ..) => *mode,
            (_, Place::Watched, _) => Mode::Watch,
            (.., Mode::Watch) => current.as_ref().map_or(Mode::Computer, |current| current.local.mode()),
            (.., mode) => mode,
        };
        let mut source = Self::new(found, Setup { mode, ..last.clone() }, storage, cx);
        match opening {
            Opening::Practice { record, steps, of } => source.practise(record, *steps, *of, cx),
            Opening::InMode(_) if source.local().mode() != mode || source.is_over() => source.start(cx),
            _ if source.is_over() && (place == Place::FREE || is_missing) => source.start(cx),
            Opening::Resume(_) => source.change(cx, LocalMatch::reopen),
            Opening::At(_) | Opening::InMode(_) => {}
        }
        if matches!(opening, Opening::InMode(Mode::Computer | Mode::TwoPlayers)) && mode != last.mode {
            cx.effects.writes.push(Write::Setup(source.next.clone()));
        }

        if source.local().mode() == Mode::Watch {
            source.next = source.next.following(source.local());
        } else if source.is_under_way() {
            // What was chosen during this very match still applies to the next.
            let is_current = current.as_ref().is_some_and(|current| current.bookmark.id == source.current.bookmark.id);
            if !is_current || last.mode == Mode::Watch {
                source.remember(source.next.following(source.local()), cx);
            }
        } else if !source.is_over() {
            source.apply_choices(cx);
        }
        if is_missing {
            cx.tell(Notice::NoSuchMatch);
        }
        cx.effects.writes.push(Write::Form(kind));
        source.take_over_from(current, cx);
        source.has_offer = source.needs_new_match(cx);
        source
    }

    fn open_contest(saved: SavedMatch, opening: &Opening, storage: Rc<Storage>, cx: &mut Context) -> Self {
        if saved.local.meta().cup_id().is_some_and(|own| storage.cup().is_none_or(|cup| cup.id != own)) {
            cx.tell(Notice::EarlierCup);
        } else if saved.local.meta().cup().is_some_and(|cup| cup.is_redealt) && !saved.local.is_touched() {
            cx.tell(Notice::Redealt);
        }
        let setup = Setup::default_of(saved.local.kind()).following(&saved.local);
        let mut source = Self::new(Some(saved), setup, storage, cx);
        if matches!(opening, Opening::Resume(_)) {
            source.change(cx, LocalMatch::reopen);
        }
        source
    }

    /// Opens on the match that was found, or else on a new one.
    fn new(found: Option<SavedMatch>, next: Setup, storage: Rc<Storage>, cx: &mut Context) -> Self {
        let fresh = deal(&next, None, &cx.settings, &cx.people, cx.now.seeds());
        let mut source = Self {
            storage,
            current: SavedMatch { local: fresh.clone(), bookmark: Bookmark::default() },
            match_key: 0,
            next,
            pending: Pending::default(),
            scorebook: Scorebook::default(),
            score: Rc::default(),
            has_offer: false,
        };
        match found {
            Some(saved) => source.adopt(saved, cx),
            None => source.begin(fresh, cx),
        }
        source
    }

    /// The copy is played by the original's people if it is on this device, and otherwise by whoever plays next.
    fn practise(&mut self, record: &str, steps: usize, of: Option<MatchId>, cx: &mut Context) {
        let Some(original) = record.parse::<Match>().ok().filter(|original| original.kind() == self.kind()) else {
            return cx.tell(Notice::NoSuchMatch);
        };
        let own = of.and_then(|id| self.storage.load(self.kind(), Place::History(id)));
        let (mut players, mut ids) = (original.players().clone(), BySeat::from_fn(|seat| cx.people.seated(seat).id));
        if let Some(own) = own.filter(|own| own.local.played().steps() == original.steps()) {
            ids = own.local.meta().people;
        } else {
            let person_seats = Seat::BOTH.into_iter().filter(|seat| original.player(*seat).is_person());
            for (seat, chosen_seat) in person_seats.zip(Seat::BOTH) {
                let person = cx.people.seated(chosen_seat);
                players[seat].name = person.name;
                ids[seat] = person.id;
            }
        }
        let seeds = Seeds { game: cx.now.seed, ..self.local().meta().seeds };
        let meta = MatchMeta { practice: true, ..MatchMeta::new(ids, seeds) };
        let local = LocalMatch::new(original.with_players(players).prefix(steps).marked_undone(), meta);
        self.roll_if_left_to_dice(cx);
        self.next = self.next.following(&local);
        self.begin(local, cx);
        cx.tell(Notice::Practice);
    }

    /// Makes this the match that the game opens on. A draft that was waiting there can be had back, and a fight
    /// that had begun there is fought out.
    fn take_over_from(&mut self, previous: Option<SavedMatch>, cx: &mut Context) {
        let is_open_match = !self.is_over() && self.local().mode() != Mode::Watch;
        let Some(id) = self.current.bookmark.id.filter(|_| is_open_match) else { return };
        if let Some(mut left) =
            previous.as_ref().filter(|old| old.bookmark.id != Some(id) && old.local.is_left_to_dice()).cloned()
        {
            left.local.roll_to_end();
            cx.effects.writes.push(Write::Match(left.save(cx.now.time, false)));
        }
        cx.effects.writes.push(Write::MakeCurrent(id, Track::Free));
        if let Some(waiting) = previous.filter(|old| old.bookmark.id.is_none() && old.local.meta().draft.is_some()) {
            cx.put_match_aside(waiting, Notice::DraftPutAside);
        }
    }
}
