//! A cup's fight: one side sets both fighters, and the other picks a corner.

use super::LocalSource;
use crate::contests::{Contest, CupMatch};
use crate::games::AnyOptions;
use crate::local::{LocalMatch, MatchMeta, Mode};
use crate::matches::Match;
use crate::rules::Seat;
use crate::session::{Context, SetAndPick, Source};

impl LocalSource {
    pub(super) fn set_and_pick(&self) -> Option<SetAndPick> {
        let cup = self.local().meta().cup().filter(|_| !self.kind().info().has_seats)?;
        Some(match self.local().mode() {
            _ if self.pending.is_corner_picked || !self.local().played().steps().is_empty() => SetAndPick::Fighting,
            _ if !cup.fighters_set => SetAndPick::Sets,
            Mode::Computer => SetAndPick::Picks(Seat::One),
            Mode::TwoPlayers | Mode::Watch => SetAndPick::Picks(Seat::Two),
        })
    }

    pub(super) fn awaits_set_or_pick(&self) -> bool {
        self.set_and_pick().is_some_and(|stage| stage != SetAndPick::Fighting)
    }

    pub(super) fn set_fighters(&mut self, fighters: &AnyOptions, cx: &mut Context) {
        if self.set_and_pick() == Some(SetAndPick::Sets) && fighters.kind() == self.kind() {
            self.take_corners(fighters, Seat::One, cx);
        }
    }

    /// The two sides change seats if need be, as the first seat's fighter strikes first.
    pub(super) fn pick_corner(&mut self, corner: Seat, cx: &mut Context) {
        let Some(SetAndPick::Picks(picker)) = self.set_and_pick() else { return };
        let fighters = self.local().played().options().clone();
        self.take_corners(&fighters, if corner == picker { Seat::One } else { Seat::Two }, cx);
        self.pending.is_corner_picked = true;
    }

    fn take_corners(&mut self, fighters: &AnyOptions, first_side: Seat, cx: &mut Context) {
        let (played, meta) = (self.local().played(), self.local().meta());
        let Some(cup) = meta.cup().map(|cup| CupMatch { first_side, fighters_set: true, ..cup.clone() }) else {
            return;
        };
        let (played, people) =
            (Match::new(fighters, cup.swapping(played.players().clone())), cup.swapping(meta.people));
        let meta = MatchMeta { contest: Some(Contest::Cup(cup)), ..MatchMeta::new(people, meta.seeds) };
        self.current.local = LocalMatch::new(played, meta);
        // Swapped seats are saved with the first blow, so a reload cannot swap them twice.
        if first_side == Seat::One {
            self.save(cx, false);
        }
    }
}
