//! Everything that is needed to read older saves. The rest of the storage layer knows only today's shapes.
//!
//! Saves are upgraded as they are read, and are not rewritten, apart from the one in `redeal`. Rooms have their own
//! versions, which `online` reads.

use sha2::{Digest, Sha256};

use super::Storage;
use super::key::{Key, MatchId, Place};
use super::setup::Setup;
use crate::contests::CupMatch;
use crate::games::GameKind;
use crate::local::{MatchMeta, PlayedAndHeld};
use crate::matches::Match;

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
