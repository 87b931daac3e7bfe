use super::*;
use crate::games::AnyBoard;
use crate::storage::in_memory::InMemoryStore;

#[test]
fn every_quick_throw_is_played_while_the_computer_catches_up() {
    let mut tab = Tab::open(&InMemoryStore::default(), GameKind::Rpsls, CURRENT);
    let throws: Vec<_> = Gesture::all().cycle().take(6).collect();
    throws.iter().for_each(|gesture| tab.throw(*gesture));
    tab.settle();
    let Some(AnyBoard::Rpsls(game)) = tab.view().board else { panic!("no board") };
    assert_eq!(game.rounds().iter().map(|round| round[Seat::One]).collect::<Vec<_>>(), throws);
}

#[test]
fn a_pending_answer_lands_nowhere_after_an_undo_or_a_new_match() {
    for command in [Command::Do(Action::Undo), Command::Do(Action::NewMatch)] {
        let mut tab = Tab::open(&InMemoryStore::default(), GameKind::TicTacToe, CURRENT);
        tab.mark("B2");
        tab.wait();
        tab.send(command);
        tab.now.elapsed += 1_000.0;
        tab.send(Command::Tick);
        assert_eq!((tab.view().steps, tab.wake), (0, None));
    }
}

#[test]
fn watched_x99_pauses_and_steps_through_its_rounds_and_into_the_next_match() {
    let mut tab = Tab::open(&InMemoryStore::default(), GameKind::X99, Opening::InMode(Mode::Watch));
    while tab.view().steps == 0 {
        tab.wait();
    }
    tab.send(Command::Pace(Pace::Quadruple));
    assert_eq!((tab.view().playback.stages_left, tab.wake), (3, Some(225)));
    tab.send(Command::Run(false));
    for stages_left in [2, 1, 0] {
        assert_eq!(tab.wake, None);
        tab.send(Command::Step);
        assert_eq!(tab.view().playback.stages_left, stages_left);
    }
    tab.send(Command::Step);
    assert_eq!((tab.view().steps, tab.wake), (0, None));
    tab.send(Command::Run(true));
    tab.settle();
    while tab.view().steps > 0 {
        assert!(tab.wait(), "the next match comes by itself");
    }
}

#[test]
fn computers_keep_their_score_however_long_they_play() {
    let mut tab = Tab::open(&InMemoryStore::default(), GameKind::TicTacToe, Opening::InMode(Mode::Watch));
    for played in 1..=100 {
        tab.settle();
        let score = tab.score();
        assert_eq!(score.wins[Seat::One] + score.wins[Seat::Two] + score.draws, played);
        while !tab.view().is_playing() {
            tab.wait();
        }
    }
}
