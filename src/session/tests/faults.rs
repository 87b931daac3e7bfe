//! People, scores, secrets and offers, where features meet.

use std::collections::BTreeSet;

use super::*;
use crate::games::AnyBoard;
use crate::games::battleship::{Fleet, FleetDraft};
use crate::games::fight::{FighterDraft, PairingDraft};
use crate::games::rpsls::{self, NextRound};
use crate::rules::{BySeat, Outcome};
use crate::storage::history::Scope;
use crate::storage::in_memory::InMemoryStore;

fn first_player_wins(tab: &mut Tab) {
    tab.mark(if tab.view().awaited_person == Some(Seat::One) { "A1 A2 B1 B2 C1" } else { "C3 A1 A2 B1 B2 C1" });
    assert_eq!(tab.view().status, Status::Finished(Outcome::Win(Seat::One)));
    tab.send(Command::Do(Action::NewMatch));
}

#[test]
fn wins_stay_with_their_people_whatever_their_seats_and_spelling() {
    let device = InMemoryStore::default();
    let mut tab = Tab::open(&device, GameKind::TicTacToe, TWO_PLAYERS);
    tab.seat(["A", "B"]);
    first_player_wins(&mut tab);
    for (names, wins) in [(["C", "D"], [0, 0]), (["A", "D"], [0, 0]), (["B", "A"], [0, 1]), (["a ", "b"], [1, 0])] {
        tab.seat(names);
        let reloaded = Tab::open(&device, GameKind::TicTacToe, CURRENT);
        assert_eq!([tab.score().wins, reloaded.score().wins], [BySeat::from(wins); 2], "{names:?}");
    }
    tab.change_people(|people| people.with_name(&people.seated(Seat::One), &Name::new("Ann").unwrap()).unwrap());
    assert_eq!((tab.names(), tab.score().wins), (["Ann".to_owned(), "B".to_owned()], BySeat(1, 0)));
    tab.seat(["A", "B"]);
    assert_eq!(tab.score().wins, BySeat(0, 0), "the old spelling is now someone new");
}

#[test]
fn a_player_who_takes_a_name_keeps_the_wins_that_they_had_without_one() {
    let mut tab = Tab::open(&InMemoryStore::default(), GameKind::TicTacToe, TWO_PLAYERS);
    first_player_wins(&mut tab);
    tab.seat(["Ann", ""]);
    assert_eq!(tab.score().wins, BySeat(1, 0));
    tab.seat(["", ""]);
    assert_eq!(tab.score().wins, BySeat(0, 0));
}

#[test]
fn a_match_under_way_keeps_its_people_and_each_their_own_fleet() {
    let device = InMemoryStore::default();
    let mut tab = Tab::open(&device, GameKind::Battleship, TWO_PLAYERS);
    tab.seat(["A", "B"]);
    for _ in Seat::BOTH {
        tab.send(Command::Do(Action::TakeDevice));
        tab.move_at_random();
    }
    tab.seat(["B", "A"]);
    for mut tab in [tab, Tab::open(&device, GameKind::Battleship, CURRENT)] {
        assert_eq!(
            (tab.names(), tab.view().viewer, tab.details().has_offer),
            (["A", "B"].map(String::from), Some(Seat::One), true)
        );
        tab.send(Command::Do(Action::KeepPlaying));
        assert!(!tab.details().has_offer);
        assert_eq!(tab.storage.people().seated(Seat::One).name, Name::new("A").ok());
    }
}

#[test]
fn a_score_is_for_one_pair_of_rivals() {
    let mut tab = Tab::open(&InMemoryStore::default(), GameKind::TicTacToe, CURRENT);
    while tab.score().wins[Seat::One] == 0 {
        tab.send(Command::Do(Action::NewMatch));
        tab.play_out();
    }
    let against_casual = tab.score();
    tab.choose(|setup| setup.levels[Seat::Two] = Level::Expert);
    assert_eq!(*tab.score(), Score::default());
    tab.choose(|setup| setup.levels[Seat::Two] = Level::Casual);
    assert_eq!(tab.score(), against_casual);
}

#[test]
fn every_sealing_draws_a_new_move_and_a_fresh_salt() {
    for kind in [GameKind::Rpsls, GameKind::X99, GameKind::Battleship] {
        let mut tab = Tab::open(&InMemoryStore::default(), kind, CURRENT);
        let (mut hashes, mut salts, mut moves) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for change in 0..40 {
            tab.choose(|setup| match &mut setup.options {
                AnyOptions::Rpsls(options) => options.classic ^= true,
                _ => setup.levels[Seat::Two] = Level::ALL[change % 2],
            });
            tab.settle();
            assert_eq!(tab.session.source().local().meta().salts.held, Some(tab.now.salt));
            hashes.insert(tab.details().commitments.remove(0).hash);
            salts.insert(tab.now.salt);
            moves.insert(format!("{:?}", tab.session.source().local().meta().sealed));
        }
        assert_eq!((hashes.len(), salts.len()), (40, 40));
        assert!(moves.len() > 3, "{kind:?} drew only {moves:?}");
    }
}

#[test]
fn a_hand_over_comes_before_each_secret_of_a_rematch() {
    for kind in GameKind::ALL.iter().copied().filter(|kind| kind.info().has_secrets) {
        let mut tab = Tab::open(&InMemoryStore::default(), kind, TWO_PLAYERS);
        tab.choose(|setup| {
            if let AnyOptions::Rpsls(options) = &mut setup.options {
                options.length = rpsls::Length::FirstTo3;
            }
        });
        tab.play_out();
        tab.send(Command::Do(Action::NewMatch));
        let view = tab.view();
        assert_eq!((view.hand_over, view.board, view.draft, view.may_play), (Some(Seat::One), None, None, false));
    }
}

#[test]
fn between_two_people_the_result_screen_takes_no_throw() {
    let mut tab = Tab::open(&InMemoryStore::default(), GameKind::Rpsls, TWO_PLAYERS);
    tab.throw(Gesture::ROCK);
    tab.send(Command::Do(Action::TakeDevice));
    tab.throw(Gesture::PAPER);
    tab.throw(Gesture::SPOCK);
    assert_eq!((tab.view().may_play, tab.view().is_half_sealed), (false, false));
    tab.send(Command::Edit(AnyDraft::Rpsls(NextRound)));
    tab.throw(Gesture::SPOCK);
    assert_eq!(tab.view().hand_over, Some(Seat::Two));
}

#[test]
fn an_offer_does_not_outlive_its_match_and_its_choice_is_used_next() {
    let mut tab = Tab::open(&InMemoryStore::default(), GameKind::TicTacToe, CURRENT);
    tab.mark("B2");
    tab.choose(|setup| setup.levels[Seat::Two] = Level::Expert);
    assert!(tab.details().has_offer);
    tab.play_out();
    assert!(!tab.details().has_offer);
    tab.send(Command::Do(Action::NewMatch));
    assert_eq!((tab.view().players[Seat::Two].level, tab.notices), (Some(Level::Expert), vec![]));
}

#[test]
fn last_options_outlast_a_deleted_match_and_a_change_of_mode() {
    let device = InMemoryStore::default();
    let mut tab = Tab::open(&device, GameKind::X99, CURRENT);
    tab.choose(|setup| setup.levels[Seat::Two] = Level::Expert);
    for mode in [Mode::TwoPlayers, Mode::Computer] {
        tab.choose(|setup| setup.mode = mode);
    }
    assert_eq!(tab.view().players[Seat::Two].level, Some(Level::Expert));
    tab.play_out();
    tab.storage.delete(tab.session.source().place().id().unwrap()).unwrap();
    for (opening, level) in
        [(CURRENT, Some(Level::Expert)), (TWO_PLAYERS, None), (Opening::InMode(Mode::Computer), Some(Level::Expert))]
    {
        assert_eq!(Tab::open(&device, GameKind::X99, opening).view().players[Seat::Two].level, level);
    }
}

#[test]
fn trying_again_plays_a_copy_that_counts_for_nothing() {
    let device = InMemoryStore::default();
    let mut tab = Tab::open(&device, GameKind::TicTacToe, TWO_PLAYERS);
    tab.mark("A1 A2 B1 B2 C1");
    let (record, of) = (tab.session.source().record().unwrap(), tab.session.source().place().id());
    let mut copy = Tab::open(&device, GameKind::TicTacToe, Opening::Practice { record: record.clone(), steps: 1, of });
    copy.mark("A3 B1 B3 C1");
    let history = run(&copy.storage, copy.storage.scan(Scope::All, usize::MAX));
    assert_eq!(history.iter().map(|summary| summary.practice).collect::<Vec<_>>(), [true, false]);
    assert_eq!((&history[1].record, copy.score().wins), (&record, BySeat(1, 0)));
}

#[test]
fn typed_fighters_can_be_had_back_from_a_preset_and_are_the_options_in_hand() {
    let pairing =
        |name| AnyDraft::Sandbox(PairingDraft(BySeat(name, "Two").map(|name| FighterDraft::new(name, [9, 9, 1]))));
    let mut tab = Tab::open(&InMemoryStore::default(), GameKind::Sandbox, CURRENT);
    tab.send(Command::Edit(pairing("Typed")));
    ["Preset", "Another"].into_iter().for_each(|name| tab.send(Command::Replace(pairing(name))));
    tab.send(Command::GetItBack);
    assert_eq!((tab.view().draft, &tab.notices[..]), (Some(pairing("Typed")), &[Notice::DraftReplaced][..]));
    let AnyOptions::Sandbox(in_hand) = tab.session.source().local().drafted_options() else { panic!("not a fight") };
    assert_eq!(in_hand.fighter(Seat::One).name().as_str(), "Typed");
}

#[test]
fn an_arranged_fleet_can_be_had_back_after_resuming_another_match_or_changing_ships() {
    let device = InMemoryStore::default();
    let mut tab = Tab::open(&device, GameKind::Battleship, CURRENT);
    tab.move_at_random();
    let unfinished = tab.session.source().place().id().unwrap();
    tab.send(Command::Do(Action::NewMatch));
    let fleet = Fleet::random(Default::default(), &mut Dice::new(1));
    let arranged = Some(AnyDraft::Battleship(FleetDraft::from(fleet)));
    tab.send(Command::Edit(arranged.clone().unwrap()));

    let mut resumed = Tab::open(&device, GameKind::Battleship, Opening::Resume(unfinished));
    assert_eq!(
        (resumed.session.source().place().id(), &resumed.notices[..]),
        (Some(unfinished), &[Notice::DraftPutAside][..])
    );
    resumed.send(Command::GetItBack);
    resumed.choose(|setup| {
        if let AnyOptions::Battleship(options) = &mut setup.options {
            options.variant.five_ships = true;
        }
    });
    resumed.send(Command::GetItBack);
    assert_eq!(Tab::open(&device, GameKind::Battleship, CURRENT).view().draft, arranged);
}

#[test]
fn the_loser_of_a_battle_sees_the_ships_that_were_left() {
    let mut tab = Tab::open(&InMemoryStore::default(), GameKind::Battleship, CURRENT);
    tab.play_out();
    assert!(matches!(tab.view().board, Some(AnyBoard::Battleship(seen)) if seen.fleets.iter().all(Option::is_some)));
}

#[test]
fn a_match_can_still_be_had_back_after_a_refused_move() {
    let mut tab = Tab::open(&InMemoryStore::default(), GameKind::TicTacToe, CURRENT);
    tab.mark("B2");
    let unfinished = tab.session.source().place();
    tab.send(Command::Do(Action::NewMatch));
    tab.send(Command::Play(AnyMove::Rpsls(Gesture::ROCK)));
    assert!(tab.view().playback.refusal.is_some());
    tab.send(Command::GetItBack);
    assert_eq!(tab.session.source().place(), unfinished);
}

#[test]
fn a_new_game_in_mid_fight_does_not_cancel_its_result() {
    let device = InMemoryStore::default();
    let mut tab = Tab::open(&device, GameKind::Build, CURRENT);
    tab.move_at_random();
    while tab.view().steps < 3 {
        assert!(tab.wait());
    }
    tab.send(Command::Do(Action::NewMatch));
    assert_eq!((tab.view().steps, tab.score().wins.iter().sum::<u32>()), (0, 1));
    let reopened = Tab::open(&device, GameKind::Build, CURRENT);
    assert_eq!(reopened.score().wins, tab.score().wins);
}

#[test]
fn opening_another_match_in_mid_fight_does_not_cancel_its_result() {
    for is_practice in [true, false] {
        let device = InMemoryStore::default();
        let mut earlier = Tab::open(&device, GameKind::Build, TWO_PLAYERS);
        earlier.send(Command::Do(Action::TakeDevice));
        earlier.move_at_random();
        let earlier_id = earlier.storage.match_ids()[0];

        let mut tab = Tab::open(&device, GameKind::Build, Opening::InMode(Mode::Computer));
        tab.move_at_random();
        while tab.view().steps < 3 {
            assert!(tab.wait());
        }
        let record = tab.session.source().local().played().to_string();
        let opening =
            if is_practice { Opening::Practice { record, steps: 0, of: None } } else { Opening::Resume(earlier_id) };
        let other = Tab::open(&device, GameKind::Build, opening);
        assert_eq!(other.view().steps, 0);
        let history = run(&other.storage, other.storage.scan(Scope::All, usize::MAX));
        assert_eq!(history.iter().filter(|summary| matches!(summary.status, Status::Finished(_))).count(), 1);
    }
}
