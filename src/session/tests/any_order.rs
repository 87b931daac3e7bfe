//! Random commands and reloads in two tabs, in every game and mode.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::games::battleship::{Fleet, Move};
use crate::games::salvo::{self, SalvoDraft};
use crate::games::x99::{Plan, PlanDraft};
use crate::games::{AnyBoard, AnyMove};
use crate::matches::Match;
use crate::matches::conformance::{any, seeded};
use crate::rules::Step;
use crate::storage::in_memory::InMemoryStore;

const ACTS: usize = 200;

struct Run {
    device: InMemoryStore,
    kind: GameKind,
    dice: Dice,
    /// Each match in history, as it was last seen there.
    seen: BTreeMap<String, Match>,
    /// Which seat made each secret draft.
    authors: Vec<(AnyDraft, Seat)>,
}

impl Run {
    fn act(&mut self, tab: &mut Tab) {
        let (dice, view) = (&mut self.dice, tab.view());
        let rare = [
            Command::Do(Action::Undo),
            Command::Do(Action::Hint),
            Command::Do(Action::End),
            Command::Do(Action::Reopen),
            Command::Do(Action::NewMatch),
            Command::Do(Action::KeepPlaying),
            Command::GetItBack,
            Command::Do(Action::Keep),
            Command::Run(false),
            Command::Run(true),
            Command::Step,
            Command::Skip,
        ];
        match dice.below(40) {
            0..14 if view.is_playing() => self.play(tab),
            0..22 => _ = tab.wait(),
            22..28 => tab.send(Command::Do(Action::TakeDevice)),
            28..31 => self.edit(tab),
            31..35 => tab.send(any(rare, dice)),
            35 => tab.choose(|setup| setup.options = AnyOptions::sample(self.kind, dice)),
            36 => tab.choose(|setup| setup.levels[Seat::Two] = any(Level::ALL, dice)),
            37 => tab.seat(any([["A", "B"], ["B", "A"], ["C", ""]], dice)),
            _ => {
                let (before, place) = (tab.session.source().local().clone(), tab.session.source().place());
                let stored = tab.storage.load(self.kind, place);
                *tab = Tab::open(&self.device, self.kind, Opening::At(place));
                if place.id().is_some() && stored.is_some_and(|stored| stored.local.played() == before.played()) {
                    assert_eq!(
                        tab.session.source().local().played().steps(),
                        before.played().steps(),
                        "a reload keeps the match"
                    );
                }
            }
        }
    }

    /// A move that is on offer is stored, or waits for the computer, or the player is told why not.
    fn play(&mut self, tab: &mut Tab) {
        let (before, queued) = (tab.view(), tab.session.source().queued_moves());
        tab.notices.clear();
        // This tap is meant, even if it is on the cell that the other person has just fired at.
        tab.now.elapsed += 10_000.0;
        tab.move_at_random();
        let (after, local) = (tab.view(), tab.session.source().local());
        if !before.may_play {
            assert_eq!((after.steps, after.is_half_sealed), (before.steps, before.is_half_sealed));
        } else if tab.notices.is_empty()
            && after.playback.refusal.is_none()
            && tab.session.source().queued_moves() == queued
        {
            assert!(after.steps > before.steps || after.is_half_sealed, "a move went nowhere");
            let stored = tab.storage.load(self.kind, tab.session.source().place()).unwrap().local;
            assert_eq!((stored.played(), &stored.meta().sealed), (local.played(), &local.meta().sealed));
        } else {
            assert!(
                before.awaited_person != before.viewer || tab.notices == [Notice::MovedOn],
                "a legal move was refused"
            );
        }
    }

    fn edit(&mut self, tab: &mut Tab) {
        let draft = match tab.view().draft {
            Some(AnyDraft::X99(_)) => AnyDraft::X99(PlanDraft::of(Plan::random(&mut self.dice))),
            Some(AnyDraft::Battleship(old)) => {
                AnyDraft::Battleship(Fleet::random(old.fleet().variant(), &mut self.dice).into())
            }
            Some(AnyDraft::Salvo(SalvoDraft::Fleet(old))) => {
                AnyDraft::Salvo(SalvoDraft::Fleet(Fleet::random(old.fleet().variant(), &mut self.dice).into()))
            }
            _ => return tab.send(Command::Edit(tab.next_round())),
        };
        self.authors.extend(tab.view().viewer.map(|seat| (draft.clone(), seat)));
        tab.send(any([Command::Edit, Command::Replace], &mut self.dice)(draft));
    }

    /// Only an undo takes a step out of history, and nothing takes a match out.
    fn check_history(&mut self) {
        let stored = self.device.contents();
        assert!(self.seen.keys().all(|key| stored.contains_key(key)) && self.device.alerts.borrow().is_empty());
        for (key, text) in stored.into_iter().filter(|(key, _)| key.starts_with("match:")) {
            let played: Match = text.split_once(' ').unwrap().1.parse().unwrap();
            if let Some(before) = self.seen.insert(key, played.clone()) {
                assert!(
                    played.steps().starts_with(before.steps()) || played.undos() > before.undos(),
                    "a step was lost"
                );
            }
        }
    }

    fn check_secrets(&self, tab: &Tab) {
        let (view, local) = (tab.view(), tab.session.source().local());
        if !view.is_playing() || view.mode() == Mode::Watch {
            return;
        }
        assert_eq!(tab.session.source().record(), None);
        let author = self.authors.iter().find(|(draft, _)| Some(draft) == view.draft.as_ref());
        assert!(author.is_none_or(|(_, seat)| view.viewer == Some(*seat)), "a draft is shown to the other seat");
        assert!(view.hand_over.is_none() || (&view.board, &view.draft) == (&None, &None));
        let shown = format!("{view:?}");
        for seat in Seat::BOTH.into_iter().filter(|seat| view.viewer != Some(*seat)) {
            let placed = match local.played().steps().first() {
                Some(Step::Both(moves)) => Some(&moves[seat]),
                _ => None,
            };
            let (in_full, in_words) = match local.meta().sealed[seat].as_ref().or(placed) {
                Some(AnyMove::Battleship(Move::Place(fleet)) | AnyMove::Salvo(salvo::Move::Place(fleet))) => {
                    (format!("{fleet:?}"), fleet.to_string())
                }
                Some(AnyMove::X99(plan)) => (format!("{plan:?}"), plan.to_string()),
                // A throw is too short to search for, so the rounds shown are counted.
                _ => {
                    assert!(!matches!(&view.board, Some(AnyBoard::Rpsls(game)) if game.rounds().len() != view.steps));
                    assert!(!shown.contains(&format!("#{}: ", view.steps + 1)) && !shown.contains("Some(Seeds"));
                    continue;
                }
            };
            assert!(!shown.contains(&in_full) && !shown.contains(&in_words), "{seat:?}'s secret is in {shown}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn no_step_is_lost_and_no_view_holds_another_seats_secret(seed: u64) {
        for (kind, mode) in GameKind::ALL.iter().flat_map(|kind| Mode::ALL.map(|mode| (*kind, mode))) {
            let opening = if kind.info().has_seats { Opening::InMode(mode) } else { CURRENT };
            let device = InMemoryStore::default();
            device.tabs_opened.set(seed >> 48);
            let mut tabs = [opening.clone(), opening].map(|opening| Tab::open(&device, kind, opening));
            let mut run = Run { device, kind, dice: Dice::new(seed), seen: BTreeMap::new(), authors: Vec::new() };
            for _ in 0..ACTS {
                let tab = &mut tabs[usize::from(run.dice.below(8) == 0)];
                run.act(tab);
                run.check_secrets(tab);
                run.check_history();
            }
        }
    }
}
