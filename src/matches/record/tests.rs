use proptest::prelude::*;

use super::*;
use crate::games::AnyError;
use crate::games::battleship::{self, Fleet, Variant};
use crate::games::rpsls::Gesture;
use crate::games::tic_tac_toe::CellTaken;
use crate::matches::conformance::{AWKWARD_NAME, finished, mutated, people, seeded};
use crate::matches::{Match, Player, Status};
use crate::rules::{Dice, Level, Name, Outcome, Seat};

fn samples() -> Vec<String> {
    GameKind::ALL.iter().map(|kind| finished(*kind, 1).to_string()).collect()
}

fn reopened(record: &str) -> Result<String, RecordError> {
    Ok(record.parse::<Match>()?.to_string())
}

#[test]
fn every_cut_is_told_from_an_unfinished_match() {
    for record in samples() {
        for length in 0..record.len() {
            assert_eq!(reopened(&record[..length]), Err(RecordError::CutShort), "{}", &record[..length]);
        }
    }
    let unfinished = finished(GameKind::TicTacToe, 1).prefix(2).to_string();
    assert_eq!(unfinished.parse::<Match>().unwrap().status(), Status::Playing);
}

#[test]
fn trailing_punctuation_is_harmless() {
    for (record, tail) in samples().into_iter().zip([".", ")", ").", "!\n", "»"]) {
        assert_eq!(reopened(&format!("{record}{tail}")), Ok(record));
    }
}

#[test]
fn names_marks_and_unknown_fields_survive() {
    let mut players = BySeat(Player::new(Seat::One, None), Player::new(Seat::Two, Some(Level::Expert)));
    players[Seat::One].name = Name::new(AWKWARD_NAME).ok();
    let mut played = finished(GameKind::TicTacToe, 2).with_players(players);
    played.undo();
    played.note_hint();
    played.unknown.put_raw('Q', "later");
    let record = played.to_string();
    assert!(record.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte)));
    assert_eq!(record.parse(), Ok(played));
    assert!(record.contains(".Qlater."));
}

#[test]
fn refusals_name_their_cause() {
    let record = finished(GameKind::TicTacToe, 1).to_string();

    assert_eq!(reopened(&record.replacen('1', "2", 1)), Err(RecordError::Newer));
    assert_eq!(reopened(&record.replacen(".s", ".sA", 1)), Err(RecordError::Checksum));
    assert_eq!(reopened("hello"), Err(RecordError::NotARecord));
    assert_eq!(reopened(&"1".repeat(40_000)), Err(RecordError::TooLong));
    let mut fields = Fields::parse(&record).unwrap();
    fields.take_raw('s');
    fields.put('s', |out| {
        out.number(2);
        out.bits(0x44, 8);
    });
    assert_eq!(reopened(&fields.to_text()), Err(RecordError::Illegal(2, AnyError::TicTacToe(CellTaken).into())));
}

#[test]
fn an_endless_match_ends_properly_at_the_limit() {
    let mut played = Match::new(&AnyOptions::default_of(GameKind::Rpsls), people());
    while played.play(Step::Both(BySeat(Gesture::PAPER, Gesture::ROCK).map(AnyMove::Rpsls))).is_ok() {}
    played.reopen();
    assert_eq!((played.steps().len(), played.status()), (MAX_STEPS, Status::Finished(Outcome::Win(Seat::One))));
    assert_eq!(played.to_string().parse(), Ok(played));
}

#[test]
fn the_longest_battleship_record_leaves_100_characters_for_the_address() {
    let variant = Variant { five_ships: false, may_touch: true };
    let players = people().map(|player| Player { name: Name::new(&"😀".repeat(24)).ok(), ..player });
    let mut played =
        Match::new(&AnyOptions::Battleship(battleship::Options { variant, hit_shoots_again: false }), players);
    let fleet = Fleet::random(variant, &mut Dice::new(1));
    played.play(Step::Both(BySeat::from_fn(|_| AnyMove::Battleship(battleship::Move::Place(fleet.clone()))))).unwrap();
    for cell in (!fleet.cells()).iter().chain(fleet.cells().iter()).flat_map(|cell| [cell; 2]).take(199) {
        played.play(Step::One(AnyMove::Battleship(battleship::Move::Fire(cell)))).unwrap();
        played.note_hint();
    }
    assert!(matches!(played.game().turn(), Turn::Over(_)));
    assert!(played.to_string().len() < 500, "{}", played.to_string().len());
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn no_text_panics_the_parser_and_what_opens_is_stable(text in prop_oneof![".*", mutated(samples())]) {
        if let Ok(record) = reopened(&text) {
            prop_assert_eq!(reopened(&record), Ok(record));
        }
    }
}
