//! The one older save that cannot be played on as it is.

use super::key::{Key, MatchId};
use super::{Bookmark, SavedMatch, Storage};
use crate::contests::{Contest, CupMatch, Track};
use crate::games::GameKind;
use crate::local::{LocalMatch, MatchMeta};
use crate::matches::Match;
use crate::rules::Seat;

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
}
