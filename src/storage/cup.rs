//! The device's current cup. Each match carries the results before it, so the latest alone says how the cup stands.

use super::entry::Entry;
use super::key::Key;
use super::people::People;
use super::{MatchId, Storage, upgrade};
use crate::contests::{CupId, CupMatch, CupScore, Track};
use crate::games::GameKind;
use crate::local::{LocalMatch, Person, PersonId};
use crate::matches::RecordError;
use crate::matches::fields::Fields;
use crate::rules::Seat;

/// A cup, by its latest match.
#[derive(Clone, Debug)]
pub struct Cup {
    pub id: CupId,
    pub local: LocalMatch,
    pub latest: CupMatch,
    /// `None` until someone has moved in it.
    pub match_id: Option<MatchId>,
    /// A time, in milliseconds since 1970.
    pub played_at: u64,
}

/// What is stored under [`Key::Cup`]: which cup, and in which game its latest match is.
pub(super) struct CurrentCup {
    id: CupId,
    game: GameKind,
}

impl CurrentCup {
    pub(super) fn parse(text: &str) -> Result<Self, RecordError> {
        let mut fields = Fields::parse(text)?;
        let game = GameKind::ALL.get(fields.take('g', |from| from.bits(6))?).ok_or(RecordError::Newer)?;
        Ok(Self { id: CupId(fields.take('i', |from| from.number())?), game: *game })
    }

    fn to_text(&self) -> String {
        let mut fields = Fields::default();
        fields.put('g', |out| out.bits(self.game as usize, 6));
        fields.put('i', |out| out.number(self.id.0));
        fields.to_text()
    }
}

impl Cup {
    /// The current cup among some entries: the device's, or a backup's.
    pub(super) fn among(entry: impl Fn(Key) -> Option<String>) -> Option<Self> {
        let latest_in = |kind| {
            let current = entry(Key::Current(kind, Track::Cup))?;
            let match_id = MatchId::parse(&current);
            let stored = Entry::parse(&match_id.map_or(Some(current), |id| entry(Key::Match(id)))?, kind).ok()?;
            let (played_at, local) = (stored.changed_at.unwrap_or(0), stored.local().ok()?);
            Some(Self { id: local.meta().cup_id()?, latest: local.meta().cup()?.clone(), local, match_id, played_at })
        };
        match entry(Key::Cup) {
            Some(text) => {
                let CurrentCup { id, game } = CurrentCup::parse(&text).ok()?;
                latest_in(game).filter(|cup| cup.id == id)
            }
            None => {
                let cups = GameKind::ALL.iter().copied().filter_map(latest_in);
                cups.max_by_key(|cup| upgrade::cup_rank(&cup.latest, cup.match_id.is_some()))
            }
        }
    }

    pub fn score(&self) -> CupScore {
        self.latest.score(self.local.played().status())
    }

    /// Whether it has been played in, and has no winner yet.
    pub fn is_under_way(&self) -> bool {
        self.progress() > (0, false) && self.score().winner().is_none()
    }

    pub fn has_player(&self, person: PersonId, people: &People) -> bool {
        Seat::BOTH.into_iter().any(|seat| {
            let name = self.local.played().player(seat).name.clone();
            self.local.occupants()[seat].person().is_some_and(|id| people.recall(&Person { id, name }).id == person)
        })
    }

    /// Whether an import is to make this cup, from a backup, the current one. A cup under way here always stays.
    pub(super) fn replaces(&self, own: &Self) -> bool {
        match (self.is_under_way(), own.is_under_way()) {
            _ if self.id == own.id => self.progress() > own.progress(),
            (false, false) => self.played_at > own.played_at,
            (_, is_own_under_way) => !is_own_under_way,
        }
    }

    /// The text for [`Key::Cup`] that names it.
    pub(super) fn as_current(&self) -> String {
        CurrentCup { id: self.id, game: self.local.kind() }.to_text()
    }

    fn progress(&self) -> (usize, bool) {
        (self.latest.before.results().len(), self.match_id.is_some())
    }
}

impl Storage {
    /// `None` also once its latest match has been deleted, as an earlier match must not be played on from again.
    pub fn cup(&self) -> Option<Cup> {
        Cup::among(|key| self.get(&key.to_string()))
    }

    /// Makes a cup the current one. Its latest match is to be that game's current match on the cup's track.
    pub fn make_cup_current(&self, id: CupId, game: GameKind) {
        self.write(&Key::Cup, CurrentCup { id, game }.to_text());
    }
}
