//! A guest who edits their own snapshot before signing it.

use super::*;
use crate::games::battleship::{Move, Report};
use crate::games::build::{self, Build, BuildError};
use crate::games::rpsls::Gesture;
use crate::games::tic_tac_toe::CellTaken;
use crate::games::ultimate::MarkError;
use crate::games::{AnyAnswer, AnyError};
use crate::online::player_moves::{Ending, PlayerMoves, notation_of};
use crate::rules::Tally;
use crate::rules::bits::{Reader, written};

const ROCK: AnyMove = AnyMove::Rpsls(Gesture::ROCK);
const PAPER: AnyMove = AnyMove::Rpsls(Gesture::CLASSIC[1]);
const SCISSORS: AnyMove = AnyMove::Rpsls(Gesture::CLASSIC[2]);

fn build(points: [u16; 3]) -> AnyMove {
    AnyMove::Build(build::Move::Build(Build(points)))
}

impl Pair {
    pub(super) fn guests_moves(&mut self) -> &mut PlayerMoves {
        &mut self.rooms[GUEST].state.mine.latest
    }

    /// The lie voids the match for the host, counts for nobody, and leaves the room fit for a rematch.
    pub(super) fn assert_caught(&mut self, violation: Violation) {
        let before = self.rooms[HOST].state.score(false);
        self.send(GUEST).unwrap();
        let host = &mut self.rooms[HOST];
        assert_eq!(host.state.current_match().phase, MatchPhase::Void(Role::Guest, violation));
        assert_eq!((host.state.score(true), host.state.to_file.last().unwrap().is_kept), (before, false));
        assert_eq!(
            Room::parse(&host.to_text()).unwrap().state.current_match().phase,
            MatchPhase::Void(Role::Guest, violation)
        );
        self.act(HOST, RoomAction::Offer(AnyOptions::X99(())));
        self.send(HOST).unwrap();
        self.act(GUEST, RoomAction::Accept);
        self.exchange();
        assert_eq!(self.phase(HOST), MatchPhase::Playing);
    }
}

#[test]
fn a_changed_reveal_is_caught() {
    let mut pair = Pair::playing(GameKind::Rpsls);
    pair.play(GUEST, ROCK);
    pair.act(HOST, RoomAction::Play(PAPER));
    pair.send(HOST).unwrap();
    pair.guests_moves().public = vec![SCISSORS];
    pair.guests_moves().opened.as_mut().unwrap().text = notation_of(&SCISSORS);
    pair.assert_caught(Violation::ChangedSecret);
}

#[test]
fn a_seal_that_is_dropped_for_an_open_move_is_caught() {
    let mut pair = Pair::playing(GameKind::Rpsls);
    pair.play(GUEST, ROCK);
    pair.act(HOST, RoomAction::Play(PAPER));
    pair.send(HOST).unwrap();
    (pair.guests_moves().public, pair.guests_moves().opened) = (vec![SCISSORS], None);
    pair.assert_caught(Violation::Rewritten);
}

#[test]
fn a_copied_commitment_is_caught_and_draws_no_reveal() {
    let mut pair = Pair::playing(GameKind::Rpsls);
    pair.play(HOST, ROCK);
    pair.guests_moves().sealed = pair.rooms[HOST].state.mine.latest.sealed;
    pair.send(GUEST).unwrap();
    assert_eq!(pair.rooms[HOST].state.mine.latest.opened, None);
    pair.assert_caught(Violation::CopiedSeal);
}

#[test]
fn a_changed_half_of_the_dices_seed_is_caught() {
    let mut pair = Pair::playing(GameKind::Build);
    pair.play(GUEST, build([5, 5, 0]));
    pair.act(HOST, RoomAction::Play(build([6, 4, 0])));
    pair.send(HOST).unwrap();
    pair.guests_moves().opened.as_mut().unwrap().salt[0] ^= 1;
    pair.assert_caught(Violation::ChangedSecret);
}

#[test]
fn a_build_of_11_points_is_refused_and_if_sealed_anyway_is_caught_with_its_cause() {
    let (mut pair, too_many) = (Pair::playing(GameKind::Build), build([5, 5, 1]));
    let cause = AnyError::Build(BuildError::WrongTotal(11)).into();
    assert_eq!(pair.try_act(GUEST, RoomAction::Play(too_many.clone()), NOW), Err(cause));
    pair.act(GUEST, RoomAction::Play(build([5, 5, 0])));
    let state = &mut pair.rooms[GUEST].state;
    let secret = state.mine.secret.as_mut().unwrap();
    secret.text = notation_of(&too_many);
    state.mine.latest.sealed = Some(state.mine.latest.seal_of(secret, state.author));
    pair.exchange();
    pair.act(HOST, RoomAction::Play(build([6, 4, 0])));
    pair.send(HOST).unwrap();
    pair.assert_caught(Violation::IllegalMove(Some(cause)));
}

#[test]
fn a_mark_on_a_closed_board_is_caught_with_its_cause() {
    let mut pair = Pair::playing(GameKind::Ultimate);
    let mark = |cell: &str| AnyMove::Ultimate(cell.parse().unwrap());
    for (who, cell) in [GUEST, HOST].into_iter().cycle().zip("D4 B2 E4 E2 F4 H2".split(' ')) {
        pair.play(who, mark(cell));
    }
    pair.guests_moves().public.push(mark("E5"));
    pair.assert_caught(Violation::IllegalMove(Some(AnyError::Ultimate(MarkError::ClosedBoard).into())));
}

#[test]
fn a_rewritten_log_and_an_illegal_move_are_caught() {
    let cell_taken = Violation::IllegalMove(Some(AnyError::TicTacToe(CellTaken).into()));
    for (moves, violation) in [(["C3", "A1"], Violation::Rewritten), (["A1", "B2"], cell_taken)] {
        let mut pair = Pair::playing(GameKind::TicTacToe);
        pair.play(GUEST, mark("A1"));
        pair.play(HOST, mark("B2"));
        pair.guests_moves().public = moves.map(mark).into();
        pair.assert_caught(violation);
    }
}

#[test]
fn a_false_miss_is_caught_when_the_fleets_are_shown() {
    let mut pair = battle();
    let Some(AnyMove::Battleship(Move::Place(fleet))) = pair.rooms[GUEST].state.own_secret() else { panic!() };
    pair.act(HOST, RoomAction::Play(AnyMove::Battleship(Move::Fire(fleet.ships()[0].first()))));
    pair.send(HOST).unwrap();
    pair.guests_moves().answers = vec![AnyAnswer::Battleship(Report::Miss)];
    pair.exchange();
    assert_eq!(pair.phase(HOST), MatchPhase::Playing);
    pair.act(HOST, RoomAction::Resign);
    assert_eq!(pair.rooms[HOST].state.score(true), Tally { won: 0, drawn: 0, lost: 1 });
    pair.send(HOST).unwrap();
    pair.assert_caught(Violation::FalseAnswer);
}

#[test]
fn a_fleet_that_is_never_hit_is_caught_as_soon_as_it_cannot_fit() {
    let mut pair = battle();
    while pair.phase(HOST) == MatchPhase::Playing {
        let who = pair.move_at_random().unwrap();
        pair.send(who).unwrap();
        pair.guests_moves().answers.fill(AnyAnswer::Battleship(Report::Miss));
        pair.send(1 - who).unwrap();
    }
    assert!(pair.guests_moves().answers.len() < 100);
    pair.assert_caught(Violation::ImpossibleAnswer);
}

#[test]
fn an_illegal_fleet_is_caught() {
    let mut pair = Pair::playing(GameKind::Battleship);
    pair.move_at_random();
    pair.move_at_random();
    let state = &mut pair.rooms[GUEST].state;
    let secret = state.mine.secret.as_mut().unwrap();
    // Every ship on one cell.
    secret.text = "A".repeat(secret.text.len());
    state.mine.latest.sealed = Some(state.mine.latest.seal_of(secret, state.author));
    pair.exchange();
    pair.play(GUEST, AnyMove::Battleship(crate::games::battleship::Move::Fire("A1".parse().unwrap())));
    pair.act(HOST, RoomAction::Resign);
    pair.send(HOST).unwrap();
    pair.assert_caught(Violation::IllegalSetup);
}

#[test]
fn a_forged_oversized_or_reflected_event_changes_nothing() {
    let mut pair = Pair::playing(GameKind::TicTacToe);
    pair.act(GUEST, RoomAction::Play(mark("A1")));
    let (event, own, before) = (pair.sign(GUEST), pair.sign(HOST), pair.rooms[HOST].clone());
    let altered = [
        (Event { created_at: event.created_at + 1, ..event.clone() }, Ignored::Forged),
        (Event { signature: [0; 64], ..event.clone() }, Ignored::Forged),
        (Event { author: own.author, ..event.clone() }, Ignored::Forged),
        (Event { author: [3; 32], ..event.clone() }, Ignored::Stranger),
        (Event { content: vec![0; 6_000], ..event.clone() }, Ignored::Oversized),
    ];
    for (event, why) in altered {
        assert_eq!(pair.rooms[HOST].hear(&event, NOW), Err(why));
    }
    assert_eq!(pair.rooms[HOST], before);
    assert_eq!(Event::read(&mut Reader::new(&written(|out| event.write(out))), Version::CURRENT), Some(event));
}

#[test]
fn an_objection_cannot_undo_a_match_that_was_lost() {
    let mut pair = Pair::playing(GameKind::TicTacToe);
    pair.marks("A1 B1 A2 B2 C3 B3");
    pair.guests_moves().objection = Some(Violation::Rewritten);
    pair.send(GUEST).unwrap();
    assert_eq!(pair.rooms[HOST].state.score(true), Tally { won: 1, drawn: 0, lost: 0 });
}

#[test]
fn a_leader_who_stops_an_endless_match_unasked_wins_nothing() {
    let mut pair = Pair::playing(GameKind::Rpsls);
    pair.play(HOST, ROCK);
    pair.play(GUEST, PAPER);
    pair.guests_moves().ending = Some(Ending::Stopped);
    pair.send(GUEST).unwrap();
    assert_eq!((pair.phase(HOST), pair.rooms[HOST].state.score(true)), (MatchPhase::Over, Tally::default()));
}
