use super::*;
use crate::games::AnyBoard;
use crate::games::battleship::{Fleet, Move, Variant};
use crate::games::tic_tac_toe::coach::prospects;
use crate::rules::{BySeat, Dice, Outcome};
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

#[test]
fn a_shot_has_the_stage_before_the_answer_unless_the_player_fires_again() {
    let mut tab = Tab::open(&InMemoryStore::default(), GameKind::Battleship, CURRENT);
    let play = |chosen| Command::Play(AnyMove::Battleship(chosen));
    tab.send(play(Move::Place(Fleet::random(Variant::default(), &mut Dice::new(1)))));
    tab.settle();
    let before = tab.view().steps;
    tab.send(play(Move::Fire("A1".parse().unwrap())));
    while tab.wake == Some(0) {
        tab.wait();
    }
    assert_eq!((tab.view().steps - before, tab.wake), (1, Some(750)));
    tab.send(play(Move::Fire("J10".parse().unwrap())));
    assert_eq!(tab.wake, Some(0));
    tab.wait();
    assert_eq!(tab.view().steps - before, 3);
}

#[test]
fn no_countdown_clears_a_board_that_the_computer_has_won() {
    let device = InMemoryStore::default();
    let mut tab = Tab::open(&device, GameKind::TicTacToe, CURRENT);
    tab.send(Command::Choose(Setup {
        levels: BySeat(Level::Expert, Level::Expert),
        ..tab.session.source().details().setup
    }));
    while let (Some(AnyBoard::TicTacToe(board)), true) = (tab.view().board, tab.view().is_playing()) {
        let worst = prospects(&board).into_iter().min_by_key(|(_, prospect)| *prospect);
        tab.mark(&worst.unwrap().0.to_string());
        tab.settle();
    }
    assert_eq!(tab.view().status, Status::Finished(Outcome::Win(Seat::Two)));
    assert_eq!((tab.view().playback.countdown, tab.wake), (None, None));
}

/// A game between two people, of which the last mark has just won.
fn just_won() -> Tab {
    let mut tab = Tab::open(&InMemoryStore::default(), GameKind::TicTacToe, Opening::InMode(Mode::TwoPlayers));
    ["A1", "A2", "B1", "B2", "C1"].into_iter().for_each(|cell| tab.mark(cell));
    tab
}

#[test]
fn the_deciding_move_has_the_stage_before_the_result_and_the_score() {
    let mut tab = just_won();
    assert_eq!((tab.view().shown_status(), tab.score().wins, tab.wake), (Status::Playing, BySeat(0, 0), Some(900)));
    tab.wait();
    assert_eq!(
        (tab.view().shown_status(), tab.score().wins),
        (Status::Finished(Outcome::Win(Seat::One)), BySeat(1, 0))
    );
}

#[test]
fn a_further_move_brings_the_result_at_once_and_is_not_refused() {
    let mut tab = just_won();
    tab.mark("C3");
    assert!(tab.view().is_over());
    assert_eq!((tab.view().steps, tab.view().playback.refusal), (5, None));
}

#[test]
fn an_undo_or_a_new_match_before_the_result_shows_leaves_the_right_score() {
    for (action, wins) in [(Action::Undo, BySeat(0, 0)), (Action::NewMatch, BySeat(1, 0))] {
        let mut tab = just_won();
        tab.send(Command::Do(action));
        tab.settle();
        assert_eq!((tab.view().playback.holds_result, tab.view().is_playing(), tab.score().wins), (false, true, wins));
    }
}
