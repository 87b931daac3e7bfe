mod backups;
mod fixtures;
mod merging;

use super::daily::DayStatus;
use super::history::Summary;
use super::in_memory::{InMemoryStore, run};
use super::stats::{Stats, challengers};
use super::*;
use crate::contests::Day;
use crate::games::battleship::{BattleError, Cell};
use crate::games::{AnyMove, AnyOptions, GameKind};
use crate::local::{LocalMatch, MatchMeta, Person, PersonId};
use crate::matches::conformance::{finished, people};
use crate::matches::{Match, Player, Status};
use crate::rules::{BySeat, Illegal, Level, Name, Outcome, Seat, Seeds, Tally, Verdict};
use crate::storage::history::Scope;

const NOON: u64 = 1_798_000_000_000;

fn history(storage: &Storage) -> Vec<Summary> {
    run(storage, storage.scan(Scope::All, usize::MAX))
}

fn versus() -> BySeat<Player> {
    BySeat(Player::new(Seat::One, None), Player::new(Seat::Two, Some(Level::Casual)))
}

fn unsaved(played: Match, seed: u64) -> SavedMatch {
    let meta = MatchMeta::new(BySeat(PersonId(0), PersonId(1)), Seeds { game: seed, run: 0 });
    SavedMatch { local: LocalMatch::new(played, meta), bookmark: Bookmark::default() }
}

/// A finished match of each game, some settings and a daily.
fn lived_in() -> InMemoryStore {
    let device = InMemoryStore::default();
    let storage = device.tab();
    for (seed, kind) in (1..).zip(&GameKind::ALL[..5]) {
        let players = if kind.info().has_seats { versus() } else { people() };
        storage.save(unsaved(finished(*kind, seed).with_players(players), seed).save(NOON + seed, false)).unwrap();
    }
    storage.edit_settings(|settings| settings.sound = true);
    finish_daily(&storage, Day(20_812));
    device
}

fn fire_daily(storage: &Storage, day: Day, cell: Cell, today: Day, now: u64) -> Result<(), Illegal<BattleError>> {
    let mut attempt = storage.attempt(day);
    attempt.fire(cell, today, now)?;
    storage.save_attempt(&attempt);
    Ok(())
}

fn finish_daily(storage: &Storage, day: Day) {
    day.fleet().cells().iter().for_each(|cell| fire_daily(storage, day, cell, day, NOON).unwrap());
}

/// The device's tic-tac-toe match between two people.
struct Board(Storage, SavedMatch);

impl Board {
    fn open(device: &InMemoryStore) -> Self {
        let storage = device.tab();
        let fresh = || unsaved(finished(GameKind::TicTacToe, 0).prefix(0), 7);
        let stored = storage.load(GameKind::TicTacToe, Place::FREE).unwrap_or_else(fresh);
        Self(storage, stored)
    }

    fn mark(&mut self, cells: &str) {
        for cell in cells.split(' ') {
            let mark = AnyMove::TicTacToe(cell.parse().unwrap());
            self.change(|local| local.play(local.awaited_person().unwrap(), mark, 0).unwrap());
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut LocalMatch)) {
        change(&mut self.1.local);
        self.0.save(self.1.save(5, false)).unwrap();
    }
}

#[test]
fn deleting_a_match_makes_room_at_once() {
    let device = lived_in();
    let storage = device.tab();
    device.quota.set(Some(device.size()));
    finish_daily(&storage, Day(1));
    storage.delete(history(&storage)[1].id);
    assert_eq!(device.alerts.borrow().last(), Some(&Alert::SavingAgain));
    assert!(device.tab().attempt(Day(1)).is_finished());
}

#[test]
fn whichever_entry_is_truncated_it_is_kept_aside_and_counted() {
    for (key, text) in lived_in().contents() {
        let (device, cut) = (lived_in(), &text[..text.len() - 3]);
        device.set(&key, cut).unwrap();
        for _reload in 0..2 {
            let storage = device.tab();
            assert_eq!(run(&storage, storage.audit(usize::MAX)), 1, "{key}");
            assert_eq!(history(&storage).len(), 5 - usize::from(key.starts_with("match")));
        }
        assert!(device.contents().iter().any(|(kept, text)| kept.starts_with("aside:") && text == cut));
    }
}

#[test]
fn a_newer_releases_data_is_never_lost() {
    let device = InMemoryStore::default();
    let newer = [("match:1a2b3c4d5e620001", "2.match"), ("settings", "2.settings"), ("now:tic-tac-toe", "2.slot")];
    newer.iter().for_each(|(key, text)| device.set(key, text).unwrap());
    let mut tab = Board::open(&device);
    tab.mark("A1");
    tab.0.edit_settings(|settings| settings.sound = true);
    assert_eq!((history(&tab.0).len(), run(&tab.0, tab.0.audit(usize::MAX))), (1, 3));
    assert_eq!(device.get(newer[0].0).as_deref(), Some("2.match"));
    assert!(newer.iter().all(|(_, text)| device.contents().values().any(|kept| kept == text)));
}

#[test]
fn an_undone_match_keeps_its_identity_and_a_deleted_one_comes_back() {
    let device = InMemoryStore::default();
    let mut tab = Board::open(&device);
    tab.mark("A1 A2 B1 B2 C1");
    tab.change(LocalMatch::undo);
    tab.mark("C3");
    let before = history(&tab.0);
    assert_eq!((before.len(), before[0].status, before[0].undone), (1, Status::Playing, true));
    let deleted = tab.0.delete(before[0].id).unwrap();
    assert_eq!(history(&tab.0), []);
    tab.0.restore(&deleted);
    assert_eq!(history(&tab.0), before);
}

#[test]
fn shots_per_win_are_kept_apart_by_fleet() {
    let win = Summary {
        status: Status::Finished(crate::rules::Outcome::Win(Seat::One)),
        ..history(&lived_in().tab()).remove(1)
    };
    let with_fleet = |five_ships| {
        let variant = crate::games::battleship::Variant { five_ships, may_touch: false };
        let options = AnyOptions::Battleship(crate::games::battleship::Options { variant, hit_shoots_again: false });
        Summary { options, ..win.clone() }
    };
    let stats = Stats::of(PersonId(0), &[true, false, true].map(with_fleet));
    assert_eq!(stats.moves_per_win.iter().map(|(_, wins)| wins.len()).collect::<Vec<_>>(), [2, 1]);
}

#[test]
fn streaks_count_wins_in_a_row_and_pass_over_unfinished_matches() {
    use crate::rules::Outcome::{Draw, Win};
    let sample = history(&lived_in().tab()).remove(1);
    let (won, lost) = (Status::Finished(Win(Seat::One)), Status::Finished(Win(Seat::Two)));
    let latest_first = [won, Status::Playing, won, Status::Finished(Draw), won, won, won, lost];
    let stats = Stats::of(PersonId(0), &latest_first.map(|status| Summary { status, ..sample.clone() }));
    assert_eq!((stats.streak, stats.best_streak, stats.verdicts[0]), (2, 3, Verdict::Lost));
    assert_eq!((stats.records[0].tally, stats.moves_per_win[0].1.len()), (Tally { won: 5, drawn: 1, lost: 1 }, 5));
}

#[test]
fn a_daily_has_one_attempt_and_a_streak() {
    let storage = InMemoryStore::default().tab();
    [100, 102, 103].into_iter().for_each(|day| finish_daily(&storage, Day(day)));
    assert_eq!([103, 104, 105].map(|day| storage.daily_streak(Day(day), NOON)), [2, 2, 0]);
    assert_eq!(fire_daily(&storage, Day(103), "A1".parse().unwrap(), Day(103), NOON), Err(Illegal::Over));
}

#[test]
fn a_daily_played_through_midnight_counts_and_one_taken_up_later_does_not() {
    const MINUTE: u64 = 60_000;
    for (pause, in_hand, progress, streak) in
        [(20, 101, DayStatus::Finished, 2), (20 * 60, 102, DayStatus::FinishedLate, 0)]
    {
        let storage = InMemoryStore::default().tab();
        finish_daily(&storage, Day(100));
        let (cells, later): (Vec<_>, _) = (Day(101).fleet().cells().iter().collect(), NOON + pause * MINUTE);
        cells[..5].iter().for_each(|cell| fire_daily(&storage, Day(101), *cell, Day(101), NOON).unwrap());
        assert_eq!(storage.current_day(Day(102), later), Day(in_hand));
        assert_eq!(storage.daily_streak(Day(102), later), streak / 2, "the streak lives while the day is in hand");
        cells[5..].iter().for_each(|cell| fire_daily(&storage, Day(101), *cell, Day(102), later).unwrap());
        assert_eq!((storage.day_status(Day(101)), storage.daily_streak(Day(102), later)), (progress, streak));
    }
}

#[test]
fn history_and_streaks_follow_when_matches_ended() {
    let storage = InMemoryStore::default().tab();
    let won_by = |seat| {
        let mut matches = (0..).map(|seed| finished(GameKind::TicTacToe, seed).with_players(versus()));
        matches.find(|played| played.status() == Status::Finished(Outcome::Win(seat))).unwrap()
    };
    for (seat, begun, ended) in [(Seat::Two, 1, 20), (Seat::One, 2, 10), (Seat::One, 3, 30)] {
        let mut stored = unsaved(won_by(seat), begun);
        [begun, ended].into_iter().for_each(|time| storage.save(stored.save(time, false)).unwrap());
    }
    let stats = Stats::of(PersonId(0), &history(&storage));
    assert_eq!((stats.verdicts, stats.best_streak), (vec![Verdict::Won, Verdict::Lost, Verdict::Won], 1));
}

#[test]
fn start_up_reads_the_same_few_entries_however_long_the_history() {
    let reads = [30, 300].map(|matches| {
        let device = InMemoryStore::default();
        let storage = device.tab();
        (0..matches)
            .for_each(|seed| storage.save(unsaved(finished(GameKind::X99, seed), seed).save(seed, false)).unwrap());
        device.reads.set(0);
        run(&storage, storage.audit(20));
        device.reads.get()
    });
    assert_eq!(reads, [21; 2]);
}

#[test]
fn a_record_against_the_computer_is_one_persons() {
    let storage = lived_in().tab();
    let [ann, bob] = ["Ann", "Bob"].map(|name| Name::new(name).ok());
    storage.set_people(&storage.people().with_player(Seat::One, ann.clone()).with_newcomer(Seat::One, true));
    storage.set_people(&storage.people().with_player(Seat::One, bob));
    assert_eq!(challengers(&history(&storage)), [Person { id: PersonId(0), name: ann }]);
    let records = [PersonId(0), storage.people().seated(Seat::One).id].map(|id| Stats::of(id, &history(&storage)));
    assert_eq!(records.map(|stats| stats.verdicts.len()), [4, 0]);
}

#[test]
fn a_keyboards_capital_makes_no_new_person() {
    for (first, again) in [
        ("Ann", "ann "),
        ("Íñigo", "íñigo"),
        ("ÄNNE", "änne"),
        ("Аня", "аня"),
        ("Ёж", "ёж"),
        ("ΝΊΚΟΣ", "νίκος"),
        ("ŁUCJA", "łucja"),
    ] {
        let people = super::people::People::default().with_player(Seat::One, Name::new(first).ok());
        let later = [Name::new("Bob"), Name::new(again)]
            .into_iter()
            .fold(people.clone(), |people, name| people.with_player(Seat::One, name.ok()));
        assert_eq!(later.seated(Seat::One), people.seated(Seat::One));
    }
}

#[test]
fn a_name_cannot_be_corrected_into_another_persons() {
    let [ann, bob] = ["Ann", "Bob"].map(|name| Name::new(name).unwrap());
    let people = super::people::People::default().with_player(Seat::One, Some(ann)).with_player(Seat::Two, Some(bob));
    let corrected = ["bob", "ANN"].map(|name| people.with_name(&people.seated(Seat::One), &Name::new(name).unwrap()));
    assert_eq!(corrected.map(|people| people.is_ok()), [false, true]);
}

#[test]
fn only_a_gap_that_stands_out_from_the_noise_is_a_change() {
    use std::cmp::Ordering::{Equal, Greater, Less};
    let direction = |scores: &[f32]| super::stats::Change::of(scores).map(|change| change.direction);
    assert_eq!(direction(&[0.2, 0.5, 0.9]), None);
    assert_eq!(direction(&[0.90, 0.94, 0.92, 0.95, 0.91, 0.93]), Some(Equal));
    assert_eq!(direction(&[0.60, 0.64, 0.62, 0.75, 0.71, 0.73]), Some(Greater));
    assert_eq!(direction(&[1.0, 1.0, 0.5, 0.0, 0.0, 0.0]), Some(Less));
    assert_eq!(direction(&[1.0; 4]), Some(Equal));
}
