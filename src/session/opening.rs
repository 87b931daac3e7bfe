//! What a session opens on.

use std::rc::Rc;

use super::matches::deal;
use super::score::Scorebook;
use super::{Effect, Moment, Notice, Pending, Playback, Session};
use crate::bots::Seeds;
use crate::local::{LocalMatch, MatchMeta, Mode, Track};
use crate::matches::{AnyMatch, game_of};
use crate::rules::{GameKind, Seat};
use crate::storage::{Bookmark, MatchId, Place, SavedMatch, Setup, Storage};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Opening {
    /// The match in that place. The current one gives way to a new one if it is over.
    At(Place),
    InMode(Mode),
    /// A match in history, taking back its early end if it had one.
    Resume(MatchId),
    /// A copy of a match, after this many of its steps.
    Practice {
        record: String,
        steps: usize,
        of: Option<MatchId>,
    },
}

impl Session {
    /// This reads the journal. As ever, whatever is to be written comes out as effects.
    pub(crate) fn open(kind: GameKind, opening: &Opening, storage: &Storage, now: Moment) -> (Self, Vec<Effect>) {
        let place = match *opening {
            Opening::At(place) => place,
            Opening::InMode(Mode::Watch) => Place::Watched,
            Opening::Resume(id) => Place::History(id),
            _ => Place::FREE,
        };
        let (current, remembered) = (storage.load(kind, Place::FREE), storage.setup(kind));
        let found = if place == Place::FREE { current.clone() } else { storage.load(kind, place) };
        if let Some(stored) = found.clone().filter(|stored| stored.local.meta().contest.is_some()) {
            return Self::open_contest(stored, opening, storage, now);
        }
        let missing = found.is_none() && !matches!(place, Place::FREE | Place::Watched);
        let found = found.or_else(|| current.clone().filter(|_| missing));
        // The first release kept a game's last options only in its current match.
        let usual = Setup::default_of(kind);
        let last = remembered.or_else(|| Some(usual.following(&current.as_ref()?.local))).unwrap_or(usual);
        let mode = match (opening, place, last.mode) {
            (Opening::InMode(mode), ..) => *mode,
            (_, Place::Watched, _) => Mode::Watch,
            (.., Mode::Watch) => current.as_ref().map_or(Mode::Computer, |current| current.local.mode()),
            (.., mode) => mode,
        };

        let mut session = Self::with(found, Setup { mode, ..last.clone() }, storage, now);
        let ended = session.local().turn().is_none();
        match opening {
            Opening::Practice { record, steps, of } => session.practise(record, *steps, *of, storage),
            Opening::InMode(_) if session.local().mode() != mode || ended => session.start(),
            _ if ended && (place == Place::FREE || missing) => session.start(),
            Opening::Resume(_) => session.change(&LocalMatch::reopen),
            _ => {}
        }
        if matches!(opening, Opening::InMode(Mode::Computer | Mode::TwoPlayers)) && mode != last.mode {
            session.effects.push(Effect::Remember(session.next.clone()));
        }
        if session.local().mode() == Mode::Watch {
            session.next = session.next.following(session.local());
        } else if session.is_under_way() {
            // What was chosen during this very match still applies to the next.
            let is_current = current.as_ref().is_some_and(|it| it.bookmark.id == session.current.bookmark.id);
            if !is_current || last.mode == Mode::Watch {
                session.remember(session.next.following(session.local()));
            }
        } else if session.local().turn().is_some() {
            session.apply_choices();
        }
        if missing {
            session.tell(Notice::NoSuchMatch);
        }
        session.take_over_from(current);
        let effects = session.finish();
        (session, effects)
    }

    fn open_contest(stored: SavedMatch, opening: &Opening, storage: &Storage, now: Moment) -> (Self, Vec<Effect>) {
        let setup = Setup::default_of(stored.local.kind()).following(&stored.local);
        let mut session = Self::with(Some(stored), setup, storage, now);
        if matches!(opening, Opening::Resume(_)) {
            session.change(&LocalMatch::reopen);
        }
        if session.local().meta().cup_id().is_some_and(|own| storage.cup().is_none_or(|cup| cup.id != own)) {
            session.tell(Notice::EarlierCup);
        }
        let effects = session.finish();
        (session, effects)
    }

    fn with(found: Option<SavedMatch>, next: Setup, storage: &Storage, now: Moment) -> Self {
        let (settings, people) = (Rc::new(storage.settings()), Rc::new(storage.people()));
        let fresh =
            SavedMatch { local: deal(&next, None, &settings, &people, now.seeds()), bookmark: Bookmark::default() };
        let mut session = Self {
            current: fresh.clone(),
            next,
            settings,
            people,
            put_aside: None,
            playback: Playback::default(),
            pending: Pending::default(),
            scorebook: Scorebook::default(),
            score: Rc::default(),
            now,
            effects: Vec::new(),
        };
        match found {
            Some(stored) => session.adopt(stored),
            None => session.begin(fresh.local),
        }
        session.playback.running = session.local().mode() == Mode::Watch && session.local().played().steps().is_empty();
        session
    }

    /// The copy is played by the original's people if it is on this device, and otherwise by whoever plays next.
    fn practise(&mut self, record: &str, steps: usize, of: Option<MatchId>, storage: &Storage) {
        let kind = self.local().kind();
        let Some(original) = record.parse::<AnyMatch>().ok().filter(|_| game_of(record) == Ok(kind)) else {
            return self.tell(Notice::NoSuchMatch);
        };
        let own = of
            .and_then(|id| storage.load(kind, Place::History(id)))
            .filter(|own| own.local.played().steps() == original.steps());
        let (mut players, mut ids) = (original.players().clone(), Seat::BOTH.map(|seat| self.people.seated(seat).id));
        if let Some(own) = own {
            ids = own.local.meta().people;
        } else {
            let people = players.iter_mut().zip(&mut ids).filter(|(player, _)| player.is_person());
            for ((player, id), person) in people.zip(Seat::BOTH.map(|seat| self.people.seated(seat))) {
                player.name = person.name;
                *id = person.id;
            }
        }
        let seeds = Seeds { game: self.now.seed, ..self.local().meta().seeds };
        let meta = MatchMeta { practice: true, ..MatchMeta::new(ids, seeds) };
        let local = LocalMatch::new(original.with_players(players).prefix(steps).marked_undone(), meta);
        self.next = self.next.following(&local);
        self.begin(local);
        self.tell(Notice::Practice);
    }

    /// Makes this the match that the game opens on. A form or fleet that was waiting there can be had back.
    fn take_over_from(&mut self, previous: Option<SavedMatch>) {
        let is_open_match = self.local().turn().is_some() && self.local().mode() != Mode::Watch;
        let Some(id) = self.current.bookmark.id.filter(|_| is_open_match) else { return };
        self.effects.push(Effect::MakeCurrent(id, Track::Free));
        if let Some(waiting) = previous.filter(|old| old.bookmark.id.is_none() && old.local.meta().draft.is_some()) {
            self.put_aside = Some(waiting);
            self.tell(Notice::DraftPutAside);
        }
    }
}
