//! A guest who edits their own letter before signing it.

use super::*;
use crate::friends::half::{Ending, Half, notation_of};
use crate::play::bits::{Reader, written};
use crate::rules::battleship::{Move, Report};
use crate::rules::rpsls::Gesture;

const ROCK: AnyMove = AnyMove::Rpsls(Gesture::ROCK);
const PAPER: AnyMove = AnyMove::Rpsls(Gesture::CLASSIC[1]);
const SCISSORS: AnyMove = AnyMove::Rpsls(Gesture::CLASSIC[2]);

impl Pair {
    fn guests_half(&mut self) -> &mut Half {
        &mut self.rooms[GUEST].ledger.mine.latest
    }

    /// The lie voids the match for the host, counts for nobody, and leaves the room fit for a rematch.
    fn assert_caught(&mut self, lie: Lie) {
        let before = self.rooms[HOST].ledger.score(false);
        self.send(GUEST).unwrap();
        let host = &mut self.rooms[HOST];
        assert_eq!(host.ledger.duel().stage, Stage::Void(Role::Guest, lie));
        assert_eq!((host.ledger.score(true), host.ledger.to_file.last().unwrap().is_kept), (before, false));
        assert_eq!(Room::parse(&host.to_text()).unwrap().ledger.duel().stage, Stage::Void(Role::Guest, lie));
        self.act(HOST, Act::Offer(AnyOptions::X99(())));
        self.send(HOST).unwrap();
        self.act(GUEST, Act::Accept);
        self.exchange();
        assert_eq!(self.stage(HOST), Stage::Playing);
    }
}

#[test]
fn a_changed_reveal_is_caught() {
    let mut pair = Pair::playing(GameKind::Rpsls);
    pair.play(GUEST, ROCK);
    pair.act(HOST, Act::Play(PAPER));
    pair.send(HOST).unwrap();
    pair.guests_half().moves = vec![SCISSORS];
    pair.guests_half().opened.as_mut().unwrap().text = notation_of(&SCISSORS);
    pair.assert_caught(Lie::ChangedSecret);
}

#[test]
fn a_seal_that_is_dropped_for_an_open_move_is_caught() {
    let mut pair = Pair::playing(GameKind::Rpsls);
    pair.play(GUEST, ROCK);
    pair.act(HOST, Act::Play(PAPER));
    pair.send(HOST).unwrap();
    (pair.guests_half().moves, pair.guests_half().opened) = (vec![SCISSORS], None);
    pair.assert_caught(Lie::Rewritten);
}

#[test]
fn a_copied_commitment_is_caught_and_draws_no_reveal() {
    let mut pair = Pair::playing(GameKind::Rpsls);
    pair.play(HOST, ROCK);
    pair.guests_half().sealed = pair.rooms[HOST].ledger.mine.latest.sealed;
    pair.send(GUEST).unwrap();
    assert_eq!(pair.rooms[HOST].ledger.mine.latest.opened, None);
    pair.assert_caught(Lie::CopiedSeal);
}

#[test]
fn a_changed_half_of_the_dices_seed_is_caught() {
    let mut pair = Pair::playing(GameKind::FightClub);
    pair.move_at_random();
    pair.act(HOST, Act::Resign);
    pair.act(HOST, Act::Offer(AnyOptions::default_of(GameKind::FightClub)));
    pair.exchange();
    pair.act(GUEST, Act::Accept);
    assert_eq!(pair.move_at_random(), Some(GUEST), "the setter alternates");
    pair.exchange();
    pair.act(HOST, Act::PickCorner(Seat::Two));
    pair.send(HOST).unwrap();
    pair.guests_half().opened.as_mut().unwrap().salt[0] ^= 1;
    pair.assert_caught(Lie::ChangedSecret);
}

#[test]
fn a_rewritten_log_and_an_illegal_move_are_caught() {
    for (moves, lie) in [(["C3", "A1"], Lie::Rewritten), (["A1", "B2"], Lie::IllegalMove)] {
        let mut pair = Pair::playing(GameKind::TicTacToe);
        pair.play(GUEST, mark("A1"));
        pair.play(HOST, mark("B2"));
        pair.guests_half().moves = moves.map(mark).into();
        pair.assert_caught(lie);
    }
}

#[test]
fn a_false_miss_is_caught_when_the_fleets_are_shown() {
    let mut pair = battle();
    let Some(AnyMove::Battleship(Move::Place(fleet))) = pair.rooms[GUEST].ledger.own_secret() else { panic!() };
    pair.act(HOST, Act::Play(AnyMove::Battleship(Move::Fire(fleet.ships()[0].first()))));
    pair.send(HOST).unwrap();
    pair.guests_half().answers = vec![Report::Miss];
    pair.exchange();
    assert_eq!(pair.stage(HOST), Stage::Playing);
    pair.act(HOST, Act::Resign);
    assert_eq!(pair.rooms[HOST].ledger.score(true), [0, 1, 0]);
    pair.send(HOST).unwrap();
    pair.assert_caught(Lie::FalseAnswer);
}

#[test]
fn a_fleet_that_is_never_hit_is_caught_as_soon_as_it_cannot_fit() {
    let mut pair = battle();
    while pair.stage(HOST) == Stage::Playing {
        let who = pair.move_at_random().unwrap();
        pair.send(who).unwrap();
        pair.guests_half().answers.fill(Report::Miss);
        pair.send(1 - who).unwrap();
    }
    assert!(pair.guests_half().answers.len() < 100);
    pair.assert_caught(Lie::ImpossibleAnswer);
}

#[test]
fn an_illegal_fleet_is_caught() {
    let mut pair = Pair::playing(GameKind::Battleship);
    pair.move_at_random();
    pair.move_at_random();
    let ledger = &mut pair.rooms[GUEST].ledger;
    let secret = ledger.mine.secret.as_mut().unwrap();
    // Every ship on one cell.
    secret.text = "A".repeat(secret.text.len());
    ledger.mine.latest.sealed = Some(ledger.mine.latest.seal_of(secret, ledger.author));
    pair.exchange();
    pair.move_at_random();
    pair.exchange();
    pair.act(HOST, Act::Resign);
    pair.send(HOST).unwrap();
    pair.assert_caught(Lie::IllegalFleet);
}

#[test]
fn a_forged_oversized_or_reflected_event_changes_nothing() {
    let mut pair = Pair::playing(GameKind::TicTacToe);
    pair.act(GUEST, Act::Play(mark("A1")));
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
    assert_eq!(Event::read(&mut Reader::new(&written(&|out| event.write(out))), Version::CURRENT), Some(event));
}

#[test]
fn an_objection_cannot_undo_a_match_that_was_lost() {
    let mut pair = Pair::playing(GameKind::TicTacToe);
    pair.marks("A1 B1 A2 B2 C3 B3");
    pair.guests_half().objection = Some(Lie::Rewritten);
    pair.send(GUEST).unwrap();
    assert_eq!(pair.rooms[HOST].ledger.score(true), [1, 0, 0]);
}

#[test]
fn a_leader_who_stops_an_endless_match_unasked_wins_nothing() {
    let mut pair = Pair::playing(GameKind::Rpsls);
    pair.play(HOST, ROCK);
    pair.play(GUEST, PAPER);
    pair.guests_half().ending = Some(Ending::Stopped);
    pair.send(GUEST).unwrap();
    assert_eq!((pair.stage(HOST), pair.rooms[HOST].ledger.score(true)), (Stage::Over, [0; 3]));
}
