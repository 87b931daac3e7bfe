mod backups;
mod fixtures;

use super::daily::Day;
use super::history::Summary;
use super::memory::{Device, run};
use super::stats::{Stats, Verdict};
use super::*;
use crate::bots::Seeds;
use crate::play::conformance::{finished, people};
use crate::play::{Level, Match, Player, Status, with_game};
use crate::rules::tic_tac_toe::TicTacToe;
use crate::rules::{GameKind, Illegal, Seat};
use crate::table::{Action, Table};

fn history(journal: &Journal) -> Vec<Summary> {
    run(journal, journal.scan(None, usize::MAX))
}

fn versus() -> [Player; 2] {
    [Player::new(Seat::One, None), Player::new(Seat::Two, Some(Level::Casual))]
}

/// A finished match of each game, some settings and a daily.
fn lived_in() -> Device {
    let device = Device::default();
    let journal = device.tab();
    for (seed, kind) in (1..).zip(GameKind::ALL) {
        let players = if *kind == GameKind::FightClub { people() } else { versus() };
        with_game!(kind, G => {
            let table = Table::new(finished::<G>(seed).with_players(players), Seeds { game: seed, run: 0 });
            journal.save(&table, &mut Bookmark::default(), 1_798_000_000_000 + seed)
        });
    }
    journal.edit_settings(&|settings| settings.sound = true);
    finish_daily(&journal, Day(20_812));
    device
}

fn finish_daily(journal: &Journal, day: Day) {
    day.fleet().cells().iter().for_each(|cell| drop(journal.fire_daily(day, cell).unwrap()));
}

struct Tab(Journal, Table<TicTacToe>, Bookmark);

impl Tab {
    fn open(device: &Device) -> Self {
        let journal = device.tab();
        let fresh = || Table::new(Match::new(&Default::default(), people()), Seeds { game: 7, run: 7 });
        let (table, bookmark) = journal.resume().unwrap_or_else(|| (fresh(), Bookmark::default()));
        Self(journal, table, bookmark)
    }

    fn mark(&mut self, cells: &str) -> Saved {
        let saves = cells.split(' ').map(|cell| {
            self.1.apply(Action::Play(self.1.awaited_person().unwrap(), cell.parse().unwrap())).unwrap();
            self.0.save(&self.1, &mut self.2, 5)
        });
        saves.reduce(|_, latest| latest).unwrap()
    }
}

#[test]
fn a_stale_tab_rolls_nothing_back_and_two_finished_matches_both_count() {
    let device = Device::default();
    let [mut first, mut unaware, mut second] = [(); 3].map(|()| Tab::open(&device));
    first.mark("A1");
    let mut stale = Tab::open(&device);
    first.mark("A2 B1");
    assert_eq!([stale.mark("C3"), unaware.mark("C3")], [Saved::Overtaken; 2]);
    assert_eq!(Tab::open(&device).1.played(), first.1.played());
    first.mark("B2 C1");
    second.mark("A1 B1 A2 B2 A3");
    assert_eq!(Stats::of(&history(&device.tab())).finished, 2);
}

#[test]
fn a_full_store_is_reported_and_catches_up_when_there_is_room() {
    let device = Device::default();
    let mut tab = Tab::open(&device);
    device.quota.set(Some(20));
    tab.mark("A1 A2");
    assert_eq!(device.reports.borrow().last(), Some(&Report::NotSaving(StoreError::Full)));
    assert_eq!((device.size(), history(&tab.0).len()), (0, 1));
    device.quota.set(None);
    tab.mark("B1");
    assert!(device.reports.borrow().contains(&Report::SavingAgain));
    assert_eq!(Tab::open(&device).1.played().steps().len(), 3);
}

#[test]
fn only_looking_at_a_match_makes_no_other_tab_stale() {
    let device = Device::default();
    let mut playing = Tab::open(&device);
    playing.mark("A1");
    let mut looking = Tab::open(&device);
    looking.0.save(&looking.1, &mut looking.2, 6);
    assert_eq!(playing.mark("A2"), Saved::Written);
}

#[test]
fn a_refused_write_never_lands_on_another_tabs_later_progress() {
    let device = Device::default();
    let mut stuck = Tab::open(&device);
    stuck.mark("A1");
    device.quota.set(Some(0));
    stuck.mark("C3 C2 B3 A3");
    device.quota.set(None);
    Tab::open(&device).mark("A2");
    stuck.0.edit_settings(&|settings| settings.sound = true);
    assert_eq!((stuck.mark("B2"), Tab::open(&device).1.played().steps().len()), (Saved::Overtaken, 2));
}

#[test]
fn deleting_a_match_makes_room_at_once() {
    let device = lived_in();
    let journal = device.tab();
    device.quota.set(Some(device.size()));
    finish_daily(&journal, Day(1));
    journal.delete(history(&journal)[1].id);
    assert_eq!(device.reports.borrow().last(), Some(&Report::SavingAgain));
    assert!(device.tab().attempt(Day(1)).is_finished());
}

#[test]
fn whichever_entry_is_truncated_it_is_kept_aside_and_counted() {
    for (key, text) in lived_in().contents() {
        let (device, cut) = (lived_in(), &text[..text.len() - 3]);
        device.set(&key, cut).unwrap();
        for _reload in 0..2 {
            let journal = device.tab();
            assert_eq!(run(&journal, journal.audit()), 1, "{key}");
            assert_eq!(history(&journal).len(), 5 - usize::from(key.starts_with("match")));
        }
        assert!(device.contents().iter().any(|(kept, text)| kept.starts_with("aside:") && text == cut));
    }
}

#[test]
fn a_newer_releases_data_is_never_lost() {
    let device = Device::default();
    let newer = [("match:1a2b3c4d5e620001", "2.match"), ("settings", "2.settings"), ("now:tic-tac-toe", "2.slot")];
    newer.iter().for_each(|(key, text)| device.set(key, text).unwrap());
    let mut tab = Tab::open(&device);
    tab.mark("A1");
    tab.0.edit_settings(&|settings| settings.sound = true);
    assert_eq!((history(&tab.0).len(), run(&tab.0, tab.0.audit())), (1, 3));
    assert_eq!(device.get(newer[0].0).as_deref(), Some("2.match"));
    assert!(newer.iter().all(|(_, text)| device.contents().values().any(|kept| kept == text)));
}

#[test]
fn an_undone_match_keeps_its_identity_and_a_deleted_one_comes_back() {
    let device = Device::default();
    let mut tab = Tab::open(&device);
    tab.mark("A1 A2 B1 B2 C1");
    tab.1.apply(Action::Undo).unwrap();
    tab.mark("C3");
    let before = history(&tab.0);
    assert_eq!((before.len(), before[0].status, before[0].undone), (1, Status::Playing, true));
    let deleted = tab.0.delete(before[0].id).unwrap();
    assert_eq!(history(&tab.0), []);
    tab.0.restore(&deleted);
    assert_eq!(history(&tab.0), before);
}

#[test]
fn streaks_count_wins_in_a_row_and_pass_over_unfinished_matches() {
    use crate::rules::Outcome::{Draw, Win};
    let sample = history(&lived_in().tab()).remove(1);
    let (won, lost) = (Status::Finished(Win(Seat::One)), Status::Finished(Win(Seat::Two)));
    let latest_first = [won, Status::Playing, won, Status::Finished(Draw), won, won, won, lost];
    let stats = Stats::of(&latest_first.map(|status| Summary { status, ..sample.clone() }));
    assert_eq!((stats.streak, stats.best_streak, stats.verdicts[0]), (2, 3, Verdict::Lost));
    assert_eq!((stats.tallies[0].counts, stats.shots_per_win.len()), ([5, 1, 1], 5));
}

#[test]
fn a_daily_has_one_attempt_a_lasting_par_and_a_streak() {
    let journal = Device::default().tab();
    [100, 102, 103].into_iter().for_each(|day| finish_daily(&journal, Day(day)));
    assert_eq!([103, 104, 105].map(|day| journal.daily_streak(Day(day))), [2, 2, 0]);
    assert_eq!(journal.fire_daily(Day(103), "A1".parse().unwrap()), Err(Illegal::Over));
    let [par, again] = [Day(103).par(), Day(103).par()].map(|mut job| run(&journal, |_| job()));
    assert!(par == again && (20..=100).contains(&par));
    journal.set_par(Day(103), par);
    assert_eq!(journal.set_par(Day(103), 99).par, Some(par));
}
