//! What a session opens on.

use std::rc::Rc;

use super::matches::deal;
use super::{Effect, Moment, News, Pending, Playback, Scorebook, Session};
use crate::bots::Seeds;
use crate::journal::{Bookmark, Journal, MatchId, Place, Setup, Stored};
use crate::play::{AnyMatch, game_of};
use crate::rules::{GameKind, Seat};
use crate::table::{Envelope, Mode, Table, Track};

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
    pub(crate) fn open(kind: GameKind, opening: &Opening, journal: &Journal, now: Moment) -> (Self, Vec<Effect>) {
        let place = match *opening {
            Opening::At(place) => place,
            Opening::InMode(Mode::Watch) => Place::Watched,
            Opening::Resume(id) => Place::History(id),
            _ => Place::FREE,
        };
        let (current, remembered) = (journal.load(kind, Place::FREE), journal.setup(kind));
        let found = if place == Place::FREE { current.clone() } else { journal.load(kind, place) };
        if let Some(stored) = found.clone().filter(|stored| stored.table.envelope().contest.is_some()) {
            return Self::open_contest(stored, opening, journal, now);
        }
        let missing = found.is_none() && !matches!(place, Place::FREE | Place::Watched);
        let found = found.or_else(|| current.clone().filter(|_| missing));
        // The first release kept a game's last options only in its current match.
        let usual = Setup::default_of(kind);
        let last = remembered.or_else(|| Some(usual.following(&current.as_ref()?.table))).unwrap_or(usual);
        let mode = match (opening, place, last.mode) {
            (Opening::InMode(mode), ..) => *mode,
            (_, Place::Watched, _) => Mode::Watch,
            (.., Mode::Watch) => current.as_ref().map_or(Mode::Computer, |current| current.table.mode()),
            (.., mode) => mode,
        };

        let mut session = Self::with(found, Setup { mode, ..last.clone() }, journal, now);
        let ended = session.table().turn().is_none();
        match opening {
            Opening::Practice { record, steps, of } => session.practise(record, *steps, *of, journal),
            Opening::InMode(_) if session.table().mode() != mode || ended => session.start(),
            _ if ended && (place == Place::FREE || missing) => session.start(),
            Opening::Resume(_) => session.change(&Table::reopen),
            _ => {}
        }
        if matches!(opening, Opening::InMode(Mode::Computer | Mode::TwoPlayers)) && mode != last.mode {
            session.effects.push(Effect::Remember(session.next.clone()));
        }
        if session.table().mode() == Mode::Watch {
            session.next = session.next.following(session.table());
        } else if session.is_under_way() {
            // What was chosen during this very match still applies to the next.
            let is_current = current.as_ref().is_some_and(|it| it.bookmark.id == session.current.bookmark.id);
            if !is_current || last.mode == Mode::Watch {
                session.remember(session.next.following(session.table()));
            }
        } else if session.table().turn().is_some() {
            session.apply_choices();
        }
        if missing {
            session.tell(News::NoSuchMatch);
        }
        session.take_over_from(current);
        let effects = session.finish();
        (session, effects)
    }

    fn open_contest(stored: Stored, opening: &Opening, journal: &Journal, now: Moment) -> (Self, Vec<Effect>) {
        let setup = Setup::default_of(stored.table.kind()).following(&stored.table);
        let mut session = Self::with(Some(stored), setup, journal, now);
        if matches!(opening, Opening::Resume(_)) {
            session.change(&Table::reopen);
        }
        if session.table().envelope().cup_id().is_some_and(|own| journal.cup().is_none_or(|cup| cup.id != own)) {
            session.tell(News::EarlierCup);
        }
        let effects = session.finish();
        (session, effects)
    }

    fn with(found: Option<Stored>, next: Setup, journal: &Journal, now: Moment) -> Self {
        let (settings, people) = (Rc::new(journal.settings()), Rc::new(journal.people()));
        let fresh = Stored { table: deal(&next, None, &settings, &people, now.seeds()), bookmark: Bookmark::default() };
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
            None => session.begin(fresh.table),
        }
        session.playback.running = session.table().mode() == Mode::Watch && session.table().played().steps().is_empty();
        session
    }

    /// The copy is played by the original's people if it is on this device, and otherwise by whoever plays next.
    fn practise(&mut self, record: &str, steps: usize, of: Option<MatchId>, journal: &Journal) {
        let kind = self.table().kind();
        let Some(original) = record.parse::<AnyMatch>().ok().filter(|_| game_of(record) == Ok(kind)) else {
            return self.tell(News::NoSuchMatch);
        };
        let own = of
            .and_then(|id| journal.load(kind, Place::History(id)))
            .filter(|own| own.table.played().steps() == original.steps());
        let (mut players, mut ids) = (original.players().clone(), Seat::BOTH.map(|seat| self.people.seated(seat).id));
        if let Some(own) = own {
            ids = own.table.envelope().people;
        } else {
            let people = players.iter_mut().zip(&mut ids).filter(|(player, _)| player.is_person());
            for ((player, id), person) in people.zip(Seat::BOTH.map(|seat| self.people.seated(seat))) {
                player.name = person.name;
                *id = person.id;
            }
        }
        let seeds = Seeds { game: self.now.seed, ..self.table().envelope().seeds };
        let envelope = Envelope { practice: true, ..Envelope::new(ids, seeds) };
        let table = Table::new(original.with_players(players).prefix(steps).marked_undone(), envelope);
        self.next = self.next.following(&table);
        self.begin(table);
        self.tell(News::Practice);
    }

    /// Makes this the match that the game opens on. A form or fleet that was waiting there can be had back.
    fn take_over_from(&mut self, previous: Option<Stored>) {
        let is_open_match = self.table().turn().is_some() && self.table().mode() != Mode::Watch;
        let Some(id) = self.current.bookmark.id.filter(|_| is_open_match) else { return };
        self.effects.push(Effect::MakeCurrent(id, Track::Free));
        if let Some(waiting) = previous.filter(|old| old.bookmark.id.is_none() && old.table.envelope().draft.is_some())
        {
            self.put_aside = Some(waiting);
            self.tell(News::DraftPutAside);
        }
    }
}
