//! Several tabs on one device, and a store that fails.

use super::*;
use crate::rules::BySeat;
use crate::storage::in_memory::InMemoryStore;
use crate::storage::{Alert, Store, StoreError};

fn board(device: &InMemoryStore) -> Tab {
    Tab::open(device, GameKind::TicTacToe, TWO_PLAYERS)
}

#[test]
fn a_stale_tab_rolls_nothing_back_and_two_finished_matches_both_count() {
    let device = InMemoryStore::default();
    let [mut first, mut unaware, mut second] = [(); 3].map(|()| board(&device));
    first.mark("A1");
    let mut stale = board(&device);
    first.mark("A2 B1");
    for tab in [&mut stale, &mut unaware] {
        tab.mark("C3");
        assert_eq!((tab.view().board, &tab.notices[..]), (first.view().board, &[Notice::MovedOn][..]));
    }
    first.mark("B2 C1");
    second.mark("A1 B1 A2 B2 A3");
    assert_eq!(board(&device).score().wins, BySeat(2, 0));
}

#[test]
fn only_looking_at_a_match_makes_no_other_tab_stale() {
    let device = InMemoryStore::default();
    let mut playing = board(&device);
    playing.mark("A1");
    board(&device).send(Command::Do(Action::TakeDevice));
    playing.mark("A2");
    assert_eq!((playing.view().steps, playing.notices), (2, vec![]));
}

#[test]
fn of_two_moves_made_in_the_same_instant_the_lost_one_is_told() {
    let device = InMemoryStore::default();
    let mut first = board(&device);
    first.mark("A1");
    let (mut second, place, before) = (board(&device), first.session.source().place(), device.contents());
    first.mark("B2");
    // The second tab checks the store before the first one's write has reached it.
    device.items.replace(before);
    second.mark("C3");
    for tab in [&mut first, &mut second] {
        tab.send(Command::Update(Update::WrittenElsewhere(format!("match:{}", place.id().unwrap()))));
    }
    assert_eq!(first.view().board, second.view().board);
    assert_eq!([first.notices, second.notices], [vec![Notice::MovedOn], vec![]]);
}

#[test]
fn each_window_keeps_its_match_while_another_watches_or_plays_on() {
    let device = InMemoryStore::default();
    let mut playing = Tab::open(&device, GameKind::Rpsls, CURRENT);
    playing.throw(Gesture::ROCK);
    playing.settle();
    let mut watching = Tab::open(&device, GameKind::Rpsls, Opening::InMode(Mode::Watch));
    (0..20).for_each(|_| assert!(watching.wait()));
    assert_eq!(Tab::open(&device, GameKind::Rpsls, CURRENT).view().board, playing.view().board);
    Tab::open(&device, GameKind::Rpsls, TWO_PLAYERS).throw(Gesture::PAPER);
    for tab in [playing, watching] {
        assert_eq!(
            Tab::open(&device, GameKind::Rpsls, Opening::At(tab.session.source().place())).view().board,
            tab.view().board
        );
    }
}

#[test]
fn a_move_reads_the_store_once() {
    let device = InMemoryStore::default();
    let mut tab = board(&device);
    tab.mark("A1");
    device.reads.set(0);
    tab.mark("B2");
    assert_eq!(device.reads.get(), 1);
}

#[test]
fn a_full_store_is_reported_and_catches_up_when_there_is_room() {
    let device = InMemoryStore::default();
    device.quota.set(Some(0));
    let mut tab = board(&device);
    tab.mark("A1 A2");
    assert_eq!(device.alerts.borrow().last(), Some(&Alert::NotSaving(StoreError::Full)));
    assert_eq!((device.keys(), tab.storage.match_ids().len()), (vec![], 1));
    device.quota.set(None);
    tab.mark("B1");
    assert!(device.alerts.borrow().contains(&Alert::SavingAgain));
    assert_eq!(board(&device).view().steps, 3);
}

#[test]
fn a_refused_write_never_lands_on_another_tabs_later_progress() {
    let device = InMemoryStore::default();
    let mut stuck = board(&device);
    stuck.mark("A1");
    device.quota.set(Some(0));
    stuck.mark("C3 C2 B3 A3");
    device.quota.set(None);
    board(&device).mark("A2");
    stuck.storage.edit_settings(|settings| settings.sound = true);
    stuck.mark("B2");
    assert_eq!((stuck.notices, board(&device).view().steps), (vec![Notice::MovedOn], 2));
}
