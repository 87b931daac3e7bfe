//! Everything that is needed to read older saves. The rest of the storage layer knows only today's shapes.
//!
//! Saves are upgraded as they are read, and only a cup's unfought fight is rewritten. Rooms have their own versions,
//! which `online` reads.

use sha2::{Digest, Sha256};

use super::Storage;
use super::key::{Key, MatchId, Place};
use super::setup::Setup;
use super::{Bookmark, SavedMatch};
use crate::contests::{Contest, CupMatch, Track};
use crate::games::GameKind;
use crate::local::{LocalMatch, MatchMeta, PlayedAndHeld};
use crate::matches::Match;
use crate::rules::Seat;

/// Older matches hold no salts for the computer's secrets, as each was derived from the match's seed.
pub(super) fn add_salts(played: &Match, meta: &mut MatchMeta) {
    let Some(computer) = played.computer_facing_person() else { return };
    let derived = |step: usize| {
        let hash = Sha256::digest(format!("salt {} {step}", meta.seeds.game));
        hash.iter().take(16).fold(0, |salt, byte| salt << 8 | u128::from(*byte))
    };
    meta.salts = PlayedAndHeld {
        played: meta.salts.played.or_else(|| played.last_secret_step().map(|(step, _)| derived(step))),
        held: meta.salts.held.or_else(|| meta.sealed[computer].as_ref().map(|_| derived(played.steps().len()))),
    };
}

/// Older saves do not name their current cup, but number their cups. This ranks the latest match of each game by that.
pub(super) fn cup_rank(latest: &CupMatch, is_begun: bool) -> impl Ord + use<> {
    (latest.number, latest.before.results().len(), is_begun)
}

impl Storage {
    /// In an older cup's fight, one side set both fighters and the other picked one. If the current cup has such a
    /// fight still to come, this deals a build in its place.
    pub fn redeal_older_cup_fight(&self) {
        let key = Key::Current(GameKind::Sandbox, Track::Cup).to_string();
        let is_unfought = self.get(&key).is_some_and(|current| MatchId::parse(&current).is_none());
        let cup = is_unfought.then(|| self.cup()).flatten();
        let Some(cup) = cup.filter(|cup| cup.local.kind() == GameKind::Sandbox) else { return };

        let (old, latest) = (&cup.local, &cup.latest);
        let contest = Some(Contest::Cup(CupMatch { first_side: Seat::One, is_redealt: true, ..latest.clone() }));
        let played = Match::new(&latest.before.next_options(), latest.swapping(old.played().players().clone()));
        let meta = MatchMeta { contest, ..MatchMeta::new(latest.swapping(old.meta().people), old.meta().seeds) };
        let mut build = SavedMatch { local: LocalMatch::new(played, meta), bookmark: Bookmark::default() };
        // If another tab is ahead, it has done the same.
        let _ = self.save(build.save(cup.played_at, false));
        self.make_cup_current(cup.id, build.local.kind());
        // While storage refuses writes, the old fight is all that holds the cup's score.
        if !self.failing.get() {
            self.remove(&key);
        }
    }
    /// Older saves keep a game's last options only in its current match.
    pub(super) fn setup_of_current_match(&self, kind: GameKind) -> Option<Setup> {
        Some(Setup::default_of(kind).following(&self.load(kind, Place::FREE)?.local))
    }

    /// Writes down what older saves hold only in their matches, so that deleting one of those does not lose it.
    pub(super) fn upgrade_before_deleting(&self, id: MatchId) {
        let is_missing = |key: Key| self.get(&key.to_string()).is_none();
        if is_missing(Key::Cup)
            && let Some(cup) = self.cup()
        {
            self.make_cup_current(cup.id, cup.local.kind());
        }
        if is_missing(Key::Setup(id.kind))
            && let Some(setup) = self.setup_of_current_match(id.kind)
        {
            self.remember(&setup);
        }
    }
}
