use super::*;
use crate::contests::{Rival, RungMatch, Track};
use crate::matches::Match;
use crate::matches::conformance::finished;
use crate::rules::{BySeat, Outcome, Tally};
use crate::storage::Place;
use crate::storage::backup::Import;
use crate::storage::history::{Scope, Summary};
use crate::storage::in_memory::InMemoryStore;
use crate::storage::progress::{Ladder, Rung, Stake};
use crate::storage::rivalries::rivalries;

const LADDER: Opening = Opening::At(Place::Current(Track::Ladder));
pub(super) const CUP: Opening = Opening::At(Place::Current(Track::Cup));

fn moment(device: &InMemoryStore) -> Moment {
    Tab::open(device, GameKind::Sandbox, CURRENT).now
}

fn against(rival: Rival, device: &InMemoryStore) -> Tab {
    enter_rung(rival, &device.tab(), moment(device)).unwrap();
    let mut tab = Tab::open(device, rival.kind(), LADDER);
    tab.settle();
    tab
}

fn history(device: &InMemoryStore) -> Vec<Summary> {
    let storage = device.tab();
    run(&storage, storage.scan(Scope::All, usize::MAX))
}

fn ladder(device: &InMemoryStore) -> Ladder {
    let storage = device.tab();
    Ladder::of(storage.people().seated(Seat::One).id, &run(&storage, storage.scan(Scope::Ladder, usize::MAX)))
}

fn beat_rocco(tab: &mut Tab) {
    while tab.view().status != Status::Finished(Outcome::Win(Seat::One)) {
        tab.throw(Gesture::CLASSIC[1]);
        tab.settle();
    }
}

#[test]
fn a_rung_shows_help_until_it_is_won_without_and_belongs_to_its_player() {
    let device = InMemoryStore::default();
    let mut tab = against(Rival::Rocco, &device);
    while tab.session.source().local().played().hints() == 0 {
        tab.throw(Gesture::ROCK);
        tab.settle();
        tab.send(Command::Do(Action::Hint));
    }
    beat_rocco(&mut tab);
    assert_eq!((ladder(&device).0[0], ladder(&device).next()), (Rung::Helped, Some(Rival::Wisp)));
    tab.send(Command::Do(Action::NewMatch));
    assert_eq!(tab.view().rival(), Some(Rival::Rocco));
    beat_rocco(&mut tab);
    assert_eq!((ladder(&device).0[0], ladder(&device).beaten()), (Rung::Beaten, 1));
    tab.seat(["Ann", "Bob"]);
    assert_eq!(ladder(&device).beaten(), 1);
    tab.seat(["Cy", "Bob"]);
    assert_eq!(ladder(&device).beaten(), 0);
}

#[test]
fn a_rung_leaves_the_games_own_match_and_options_alone_and_waits_to_be_finished() {
    let device = InMemoryStore::default();
    let mut own = Tab::open(&device, GameKind::Rpsls, CURRENT);
    own.choose(|setup| setup.levels[Seat::Two] = Level::Expert);
    own.settle();
    own.throw(Gesture::ROCK);
    let mut rung = against(Rival::Rocco, &device);
    rung.throw(Gesture::ROCK);
    rung.choose(|setup| setup.mode = Mode::TwoPlayers);
    rung.seat(["Ann", "Bob"]);
    assert!(!rung.details().has_offer);
    let again = Tab::open(&device, GameKind::Rpsls, CURRENT);
    assert_eq!(
        (again.session.source().place(), again.details().setup),
        (own.session.source().place(), own.details().setup)
    );
    assert_eq!(against(Rival::Rocco, &device).session.source().place(), rung.session.source().place());
}

#[test]
fn only_the_next_rung_and_those_beaten_can_be_entered() {
    let device = InMemoryStore::default();
    let open =
        || Rival::ALL.into_iter().filter(|rival| enter_rung(*rival, &device.tab(), moment(&device)).is_ok()).count();
    assert_eq!(open(), 1);
    beat_rocco(&mut against(Rival::Rocco, &device));
    assert_eq!(open(), 3, "the next on the first ladder, and the lowest on the second");
}

#[test]
fn a_run_is_won_only_by_wins_in_a_row() {
    let played = |outcome| {
        let mut matches = (0..).map(|seed| finished(GameKind::X99, seed));
        matches.find(|played| played.status() == Status::Finished(outcome)).unwrap()
    };
    let [won, lost, drawn] = [Outcome::Win(Seat::One), Outcome::Win(Seat::Two), Outcome::Draw].map(played);
    let after =
        |matches: &[&Match]| matches.iter().fold(RungMatch::first(Rival::Blank), |rung, played| rung.after(played));
    let is_last = |matches: &[&Match]| after(matches).is_won_by(Outcome::Win(Seat::One));
    assert!(is_last(&[&won, &won, &won]) && is_last(&[&won, &drawn, &won, &won]));
    assert!(!is_last(&[&won, &won]) && !is_last(&[&won, &won, &lost, &won]));

    assert_eq!([&won, &drawn, &lost].map(|played| after(&[&won]).wins_at(played.status())), [2, 1, 0]);

    let mut helped = won.clone();
    helped.note_hint();
    assert_eq!([after(&[&helped, &won]).was_helped, after(&[&helped, &lost]).was_helped], [true, false]);
}

#[test]
fn a_new_name_has_the_nameless_wins_only_by_saying_so() {
    for (are_theirs, beaten) in [(false, 0), (true, 1)] {
        let device = InMemoryStore::default();
        let mut tab = against(Rival::Rocco, &device);
        beat_rocco(&mut tab);
        tab.change_people(|people| people.with_player(Seat::One, Name::new("Guest").ok()));
        assert_eq!(ladder(&device).beaten(), 0);
        tab.change_people(|people| people.with_newcomer(Seat::One, are_theirs));
        assert_eq!(ladder(&device).beaten(), beaten);
        tab.change_people(|people| people.with_player(Seat::One, None));
        assert_eq!(ladder(&device).beaten(), 1 - beaten);
    }
}

#[test]
fn a_rung_is_at_stake_in_its_only_win() {
    let device = InMemoryStore::default();
    let stakes = || history(&device).iter().map(|summary| device.tab().stake_in(summary.id)).collect::<Vec<_>>();
    beat_rocco(&mut against(Rival::Rocco, &device));
    assert_eq!(stakes(), [Some(Stake::Rung(Rival::Rocco))]);
    beat_rocco(&mut against(Rival::Rocco, &device));
    assert_eq!(stakes(), [None; 2]);
}

fn play_cup(level: Option<Level>, device: &InMemoryStore) -> Vec<Option<String>> {
    begin_cup(level, &device.tab(), moment(device));
    play_on_in_cup(usize::MAX, device)
}

/// Every match is opened afresh from storage. Gives the names of the winners.
pub(super) fn play_on_in_cup(most_matches: usize, device: &InMemoryStore) -> Vec<Option<String>> {
    let (storage, mut winners) = (device.tab(), Vec::new());
    while winners.len() < most_matches
        && let Some(kind) = go_on_with_cup(&storage, moment(device))
    {
        let mut tab = Tab::open(device, kind, CUP);

        tab.play_out();
        let before = tab.session.source().local().clone();
        [Command::Do(Action::Undo), Command::Do(Action::NewMatch), Command::Do(Action::Hint)]
            .into_iter()
            .for_each(|command| tab.send(command));
        assert_eq!((tab.session.source().local(), tab.view().playback.countdown), (&before, None));
        let Status::Finished(outcome) = tab.view().status else { panic!("it was played out") };
        winners.push(outcome.winner().map(|seat| tab.names()[seat.index()].clone()));
    }
    winners
}

#[test]
fn a_cup_and_the_pairs_record_follow_the_people() {
    let device = InMemoryStore::default();
    Tab::open(&device, GameKind::X99, TWO_PLAYERS).seat(["Ann", "Bob"]);
    let (mut overall, mut cups) = (BySeat(0, 0), BySeat(0, 0));
    for level in [None, None, None, None, Some(Level::Random), Some(Level::Casual), None] {
        let winners = play_cup(level, &device);
        let wins = BySeat("Ann", if level.is_some() { "" } else { "Bob" })
            .map(|name| winners.iter().flatten().filter(|winner| *winner == name).count() as u32);
        let standing = device.tab().cup().unwrap().score();
        assert_eq!((standing.wins(), standing.results().len()), (wins, winners.len()));
        if level.is_none() {
            overall = BySeat::from_fn(|side| overall[side] + wins[side]);
            cups[standing.winner().unwrap()] += 1;
        }
    }
    let [pair] = &rivalries(&history(&device))[..] else { panic!("one pair has played") };
    let ann = if pair.players[Seat::One].name == Name::new("Ann").ok() { Seat::One } else { Seat::Two };
    let wins = |tally: Tally| BySeat(tally.won, tally.lost);
    assert_eq!((wins(pair.record.overall()).starting_with(ann), pair.cups.starting_with(ann)), (overall, cups));
    assert_eq!(wins(Tab::open(&device, GameKind::Battleship, TWO_PLAYERS).score().head_to_head.overall()), overall);
}

fn copy(from: &InMemoryStore, to: &InMemoryStore) {
    let (source, storage) = (from.tab(), to.tab());
    let mut import = Import::new(&run(&source, source.export()), &storage).unwrap();
    run(&storage, |storage| import.advance(storage)).unwrap();
}

fn trophies(device: &InMemoryStore) -> usize {
    history(device).iter().filter(|summary| summary.cup_winner.is_some()).count()
}

/// Its seeds and its clock are not those of a new device.
fn later_device() -> InMemoryStore {
    let device = InMemoryStore::default();
    device.tabs_opened.set(1_000);
    device
}

#[test]
fn a_cup_under_way_outlasts_an_import_of_finished_cups() {
    let (old, new) = (InMemoryStore::default(), later_device());
    (0..2).for_each(|_| drop(play_cup(None, &old)));
    begin_cup(None, &new.tab(), moment(&new));
    play_on_in_cup(2, &new);
    let before = new.tab().cup().unwrap();
    copy(&old, &new);
    let after = new.tab().cup().unwrap();
    assert_eq!((after.id, after.score(), trophies(&new)), (before.id, before.score(), 2));
    assert_eq!(new.tab().stake_in(after.match_id.unwrap()), Some(Stake::CupUnderWay));
    play_on_in_cup(usize::MAX, &new);
    assert_eq!(trophies(&new), 3);
}

#[test]
fn a_cup_that_is_finished_on_two_devices_gives_one_trophy() {
    let (phone, laptop) = (InMemoryStore::default(), later_device());
    begin_cup(None, &phone.tab(), moment(&phone));
    play_on_in_cup(1, &phone);
    copy(&phone, &laptop);
    for device in [&phone, &laptop] {
        assert!(play_on_in_cup(usize::MAX, device).len() >= 2);
    }
    copy(&laptop, &phone);
    assert_eq!(trophies(&phone), 1);
}

#[test]
fn no_deletion_reopens_a_cup_that_was_won() {
    let device = InMemoryStore::default();
    play_cup(None, &device);
    assert_eq!(device.tab().stake_in(history(&device)[0].id), Some(Stake::Trophy));
    begin_cup(None, &device.tab(), moment(&device));
    play_on_in_cup(1, &device);
    for summary in history(&device) {
        device.tab().delete(summary.id).unwrap();
        assert_eq!(go_on_with_cup(&device.tab(), moment(&device)), None);
    }
}

#[test]
fn x99s_score_waits_for_the_end_of_the_reveal() {
    let mut tab = Tab::open(&InMemoryStore::default(), GameKind::X99, CURRENT);
    let played = |tab: &Tab| tab.score().wins.iter().sum::<u32>() + tab.score().draws;
    for before in 0..3 {
        tab.settle();
        tab.move_at_random();
        assert_eq!((tab.view().is_playing(), played(&tab)), (false, before));
        tab.settle();
        assert_eq!((played(&tab), tab.score().recent.len() as u32), (before + 1, before + 1));
        tab.send(Command::Do(Action::NewMatch));
    }
}

#[test]
fn a_hint_with_nothing_to_say_is_no_help() {
    let device = InMemoryStore::default();
    let mut tab = against(Rival::Rocco, &device);
    tab.send(Command::Do(Action::Hint));
    assert!(tab.view().playback.hint);
    beat_rocco(&mut tab);
    assert_eq!(ladder(&device).0[0], Rung::Beaten);
}

#[test]
fn a_third_star_takes_two_wins_in_a_row() {
    let device = InMemoryStore::default();
    let mut tab = against(Rival::Rocco, &device);
    let mut play = |gesture| {
        while tab.view().is_playing() {
            tab.throw(gesture);
            tab.settle();
        }
        tab.now.time += 1_000;
        tab.send(Command::Do(Action::NewMatch));
        ladder(&device).0[0].stars()
    };
    let [_, paper, scissors] = Gesture::CLASSIC;
    assert_eq!([paper, scissors, paper, paper, scissors].map(&mut play), [2, 2, 2, 3, 3]);
}
