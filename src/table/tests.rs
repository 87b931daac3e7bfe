use super::*;
use crate::bots::Bot;
use crate::play::conformance::{Sampled, people};
use crate::rules::battleship::Battleship;
use crate::rules::fight::Fight;
use crate::rules::rpsls::{Gesture, Rpsls};
use crate::rules::tic_tac_toe::TicTacToe;
use crate::rules::x99::X99;

const SEEDS: Seeds = Seeds { game: 1, run: 2 };

fn table<G: Tabled>(rival: Option<Level>) -> Table<G> {
    Table::new(Match::new(&Default::default(), [Player::new(Seat::One, None), Player::new(Seat::Two, rival)]), SEEDS)
}

fn person_moves<G: Tabled + Sampled>(table: &mut Table<G>, seat: Seat, seed: u64) -> Result<(), Illegal> {
    table.apply(Action::Play(seat, table.game().any_move(&mut Dice::new(seed))))
}

fn computer_moves<G: Tabled>(table: &mut Table<G>) {
    let level = table.played.player(Seat::Two).level.unwrap();
    let chosen = G::Bot::new(level, table.seeds_of(Seat::Two)).choose(&table.game().view(Seat::Two));
    table.apply(Action::Play(Seat::Two, chosen)).unwrap();
}

fn reloaded<G: Tabled>(table: &Table<G>) -> Table<G> {
    Table::resume(table.played.clone(), table.seeds, table.sealed.clone(), table.draft.clone())
}

#[test]
fn two_people_hand_over_between_secrets_and_after_seeing_a_shot() {
    let mut table = table::<Battleship>(None);
    person_moves(&mut table, Seat::One, 1).unwrap();
    assert_eq!((table.hand_over(), table.viewer()), (Some(Seat::Two), None));
    assert_eq!(person_moves(&mut table, Seat::Two, 2), Err(Illegal::OutOfTurn));
    table.apply(Action::Take).unwrap();
    person_moves(&mut table, Seat::Two, 2).unwrap();
    assert_eq!(table.hand_over(), Some(Seat::One));
    table.apply(Action::Take).unwrap();
    person_moves(&mut table, Seat::One, 3).unwrap();
    assert_eq!((table.hand_over(), table.viewer()), (None, Some(Seat::One)));
    assert_eq!(reloaded(&table).hand_over(), Some(Seat::Two));
    table.apply(Action::Pass).unwrap();
    assert_eq!(table.hand_over(), Some(Seat::Two));
}

#[test]
fn the_computer_chooses_the_same_whatever_the_players_secret() {
    fn check<G: Tabled + Sampled>(level: Level) {
        let answers = [1, 2, 3].map(|secret| {
            let mut table = table::<G>(Some(level));
            person_moves(&mut table, Seat::One, secret).unwrap();
            computer_moves(&mut table);
            let Step::Both([_, answer]) = table.played.steps()[0].clone() else { panic!("not a secret step") };
            answer
        });
        assert!(answers.iter().all(|answer| *answer == answers[0]));
    }
    for level in Level::ALL {
        check::<Rpsls>(level);
        check::<X99>(level);
        check::<Battleship>(level);
    }
}

#[test]
fn a_commitment_opens_only_once_its_secret_is_out() {
    let mut throws = table::<Rpsls>(Some(Level::Random));
    throws.apply(Action::Play(Seat::Two, Gesture::LIZARD)).unwrap();
    let before = throws.commitments().remove(0);
    throws.apply(Action::Play(Seat::One, Gesture::ROCK)).unwrap();
    let after = throws.commitments().remove(0);
    assert_eq!((before.text, before.hash), (None, after.hash));
    assert!(after.text.unwrap().starts_with("rpsls #1: lizard salt "));

    let mut battle = table::<Battleship>(Some(Level::Random));
    computer_moves(&mut battle);
    person_moves(&mut battle, Seat::One, 1).unwrap();
    assert_eq!(battle.commitments()[0].text, None);
}

#[test]
fn undo_goes_back_to_the_last_human_move() {
    let mut table = table::<TicTacToe>(Some(Level::Random));
    for seed in [1, 2] {
        person_moves(&mut table, Seat::One, seed).unwrap();
        computer_moves(&mut table);
    }
    table.apply(Action::Undo).unwrap();
    assert_eq!((table.played.steps().len(), table.played.undos()), (2, 1));
}

#[test]
fn a_reload_cannot_reroll_the_dice() {
    let mut straight = Table::<Fight>::new(Match::new(&Default::default(), people()), SEEDS);
    let mut interrupted = straight.clone();
    straight.apply(Action::RollToEnd).unwrap();
    while interrupted.apply(Action::Roll).is_ok() {
        interrupted = reloaded(&interrupted);
    }
    assert_eq!(straight.played, interrupted.played);
}
