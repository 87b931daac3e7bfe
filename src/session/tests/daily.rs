use super::*;
use crate::contests::Day;
use crate::games::AnyMove;
use crate::games::battleship::{Cell, Move};

impl Tab<DailySource> {
    fn daily(device: &InMemoryStore) -> Self {
        Self::open_on(device, |storage, cx| DailySource::open(None, storage, cx))
    }

    fn fire(&mut self, cell: usize) {
        self.send(Command::Play(AnyMove::Battleship(Move::Fire(Cell::from_index(cell).unwrap()))));
    }
}

#[test]
fn a_second_tab_is_no_second_try() {
    let device = InMemoryStore::default();
    let [mut first, mut second] = [(); 2].map(|()| Tab::daily(&device));
    first.fire(0);
    second.fire(0);
    assert!(second.view().playback.refusal.is_some());
    second.fire(99);
    assert_eq!(Tab::daily(&device).view().steps, 2);
}

#[test]
fn par_is_worked_out_in_slices_and_stored_with_the_shots_fired_meanwhile() {
    let device = InMemoryStore::default();
    let mut tab = Tab::daily(&device);
    tab.wait();
    tab.fire(0);
    while tab.wake == Some(0) {
        tab.wait();
    }
    let stored = tab.storage.attempt(TODAY);
    assert_eq!((stored.par.is_some(), stored.waters.shots().len()), (true, 1));
}

#[test]
fn midnight_replaces_a_fleet_only_if_nobody_is_in_the_middle_of_it() {
    for (has_fired, day) in [(false, Day(TODAY.0 + 1)), (true, TODAY)] {
        let mut tab = Tab::daily(&InMemoryStore::default());
        if has_fired {
            tab.fire(0);
        }
        tab.now.today = Day(TODAY.0 + 1);
        tab.fire(99);
        assert_eq!((tab.session.source().attempt().day, tab.view().steps), (day, if has_fired { 2 } else { 0 }));
    }
}
