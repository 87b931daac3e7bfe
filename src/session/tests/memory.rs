use super::*;
use crate::games::x99::Plan;
use crate::games::{AnyBoard, AnyMemory, AnyMove, rpsls};
use crate::rules::BySeat;
use crate::storage::in_memory::InMemoryStore;

fn against_expert(device: &InMemoryStore) -> Tab {
    let mut tab = Tab::open(device, GameKind::X99, CURRENT);
    tab.choose(|setup| setup.levels[Seat::Two] = Level::Expert);
    tab.settle();
    tab
}

/// Gives Expert's gestures.
fn play_rocks(tab: &mut Tab) -> [Gesture; 3] {
    tab.send(Command::Play(AnyMove::X99(Plan::new([Gesture::ROCK; 3], [33; 3]).unwrap())));
    tab.settle();
    let Some(AnyBoard::X99(game)) = tab.view().board else { panic!("it is x99") };
    game.plans().unwrap()[Seat::Two].gestures()
}

fn remembered(tab: &Tab) -> usize {
    match &tab.session.source().local().meta().memory {
        AnyMemory::X99(plans) => plans.observations().len(),
        _ => 0,
    }
}

#[test]
fn expert_remembers_each_person_until_it_is_switched_off_or_made_to_forget() {
    let device = InMemoryStore::default();
    against_expert(&device).seat(["Ann", "Bob"]);
    let gestures: Vec<_> = (0..5).map(|_| play_rocks(&mut against_expert(&device))).collect();
    assert_eq!(gestures[1..], [[Gesture::PAPER; 3]; 4]);
    let mut tab = against_expert(&device);
    tab.seat(["Cy", "Bob"]);
    assert_eq!(remembered(&tab), 0);
    tab.seat(["Ann", "Bob"]);
    assert_eq!(remembered(&tab), 5);
    for (is_off, expected) in [(true, 0), (false, 5)] {
        tab.storage.edit_settings(|settings| settings.memory_off = is_off);
        assert_eq!(remembered(&against_expert(&device)), expected);
    }
    let now = against_expert(&device).now.time;
    tab.storage.edit_settings(|settings| settings.forgot_at = now);
    play_rocks(&mut against_expert(&device));
    assert_eq!(remembered(&against_expert(&device)), 1);
}

#[test]
fn once_a_match_has_begun_neither_a_reload_nor_a_change_to_history_alters_a_move() {
    let play = |is_disturbed: bool| {
        let device = InMemoryStore::default();
        let mut tab = Tab::open(&device, GameKind::Rpsls, CURRENT);
        tab.choose(|setup| setup.levels[Seat::Two] = Level::Expert);
        for round in 0..40 {
            tab.settle();
            tab.throw(Gesture::CLASSIC[round % 3]);
            if round == 29 {
                tab.send(Command::Do(Action::End));
                tab.send(Command::Do(Action::NewMatch));
            } else if round == 30 && is_disturbed {
                tab.storage.delete(tab.storage.match_ids()[1]).unwrap();
                tab = Tab::open(&device, GameKind::Rpsls, CURRENT);
            }
        }
        let Some(AnyBoard::Rpsls(game)) = tab.view().board else { panic!("it is RPSLS") };
        assert_eq!(game.score(), BySeat(0, 10));
        game
    };
    assert_eq!(play(true), play(false));
}

#[test]
fn expert_forgets_in_mid_match_and_keeps_the_throw_that_it_has_sealed() {
    let device = InMemoryStore::default();
    let mut tab = Tab::open(&device, GameKind::Rpsls, CURRENT);
    tab.choose(|setup| setup.levels[Seat::Two] = Level::Expert);
    for command in [Command::Do(Action::End), Command::Do(Action::NewMatch)] {
        for _ in 0..10 {
            tab.settle();
            tab.throw(Gesture::ROCK);
        }
        tab.send(command);
    }
    tab.settle();
    tab.throw(Gesture::ROCK);
    tab.settle();
    let (before, now) = (tab.session.source().local().meta().clone(), tab.now.time);
    assert_ne!(before.memory, AnyMemory::Empty);

    tab.storage.edit_settings(|settings| settings.forgot_at = now);
    let reopened = Tab::open(&device, GameKind::Rpsls, CURRENT);
    let after = reopened.session.source().local().meta();
    assert_eq!((&after.memory, &after.sealed), (&AnyMemory::Empty, &before.sealed));
}

#[test]
fn all_that_expert_keeps_is_listed_person_by_person() {
    let device = InMemoryStore::default();
    for name in ["Ann", "Bob"] {
        against_expert(&device).seat([name, "Cy"]);
        play_rocks(&mut against_expert(&device));
    }
    let mut tab = Tab::open(&device, GameKind::Rpsls, CURRENT);
    tab.settle();
    tab.throw(Gesture::SPOCK);
    [Command::Do(Action::End), Command::Do(Action::NewMatch)].into_iter().for_each(|command| tab.send(command));
    tab.choose(|setup| setup.options = AnyOptions::Rpsls(rpsls::Options { classic: true, ..Default::default() }));

    let listed = run(&tab.storage, tab.storage.dossiers()).into_iter().map(|dossier| {
        let games: Vec<_> = dossier.memories.iter().map(|(options, _)| options.kind()).collect();
        (dossier.person.name.unwrap().to_string(), games)
    });
    assert_eq!(
        listed.collect::<Vec<_>>(),
        [("Bob".to_owned(), vec![GameKind::Rpsls, GameKind::X99]), ("Ann".to_owned(), vec![GameKind::X99])]
    );
}
