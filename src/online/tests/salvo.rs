//! Volleys between two devices.

use super::*;
use crate::games::battleship::{Cell, Report};
use crate::games::salvo::{Move, VolleyError};
use crate::games::{AnyAnswer, AnyError};

/// Both fleets are fixed, and the guest is to fire.
fn placed() -> Pair {
    let mut pair = Pair::playing(GameKind::Salvo);
    for _ in [HOST, GUEST] {
        pair.move_at_random();
        pair.exchange();
    }
    pair
}

fn volley(names: &str) -> AnyMove {
    AnyMove::Salvo(Move::Fire(names.split(' ').map(|name| name.parse().unwrap()).collect()))
}

#[test]
fn a_volley_with_a_cell_twice_is_refused_and_if_sent_anyway_is_caught_with_its_cause() {
    let mut pair = placed();
    let cause = AnyError::Salvo(VolleyError::Repeated("A1".parse().unwrap())).into();
    assert_eq!(pair.try_act(GUEST, RoomAction::Play(volley("A1 B2 A1")), NOW), Err(cause));
    pair.guests_moves().public.push(volley("A1 B2 A1"));
    pair.assert_caught(Violation::IllegalMove(Some(cause)));
}

#[test]
fn one_false_miss_in_a_volley_is_caught_when_the_fleets_are_shown() {
    let mut pair = placed();
    pair.play(GUEST, volley("A1 B2 C3"));
    let Some(AnyMove::Salvo(Move::Place(fleet))) = pair.rooms[GUEST].state.own_secret() else { panic!() };
    let cells: Vec<Cell> = (!fleet.cells()).iter().take(4).chain([fleet.ships()[0].first()]).collect();
    pair.act(HOST, RoomAction::Play(AnyMove::Salvo(Move::Fire(cells))));
    pair.send(HOST).unwrap();
    pair.guests_moves().answers = vec![AnyAnswer::Salvo(vec![Report::Miss; 5])];
    pair.exchange();
    assert_eq!(pair.phase(HOST), MatchPhase::Playing);
    pair.act(HOST, RoomAction::Resign);
    pair.send(HOST).unwrap();
    pair.assert_caught(Violation::FalseAnswer);
}
