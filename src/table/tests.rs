use super::*;
use crate::bots::Computer;
use crate::play::conformance::any_move;
use crate::play::{AnyOptions, Player};
use crate::rules::rpsls::Gesture;

const SECRET_GAMES: [GameKind; 3] = [GameKind::Rpsls, GameKind::X99, GameKind::Battleship];

fn table(kind: GameKind, rival: Option<Level>) -> Table {
    let players = [Player::new(Seat::One, None), Player::new(Seat::Two, rival)];
    let envelope = Envelope::new([PersonId(0), PersonId(1)], Seeds { game: 1, run: 2 });
    Table::new(AnyMatch::new(&AnyOptions::default_of(kind), players), envelope)
}

fn moves(table: &mut Table, seat: Seat, seed: u64) -> Result<(), Illegal> {
    table.play(seat, any_move(&table.played.game().showing(&[]), &mut Dice::new(seed)), 7)
}

fn computer_moves(table: &mut Table) {
    let level = table.occupants()[1].level().unwrap();
    let mut computer = Computer::new(table.kind(), level, Default::default(), table.seeds_of(Seat::Two)).unwrap();
    loop {
        if let std::task::Poll::Ready(chosen) = computer.think(&table.played.game().view(Seat::Two), Seat::Two) {
            return table.play(Seat::Two, chosen, 7).unwrap();
        }
    }
}

fn reloaded(table: &Table) -> Table {
    Table::new(table.played.clone(), table.envelope.clone())
}

#[test]
fn two_people_hand_over_before_each_fleet_and_then_see_only_the_shots() {
    let mut table = table(GameKind::Battleship, None);
    assert_eq!((table.hand_over(), table.board(), table.draft()), (Some(Seat::One), None, None));
    table.take();
    moves(&mut table, Seat::One, 1).unwrap();
    assert_eq!((table.hand_over(), table.viewer()), (Some(Seat::Two), None));
    assert_eq!(moves(&mut table, Seat::Two, 2), Err(Illegal::OutOfTurn));
    table.take();
    moves(&mut table, Seat::Two, 2).unwrap();
    moves(&mut table, Seat::One, 3).unwrap();
    assert_eq!((table.is_turning(), table.viewer()), (true, Some(Seat::One)));
    assert_eq!((reloaded(&table).is_turning(), reloaded(&table).viewer()), (false, Some(Seat::Two)));
    for table in [reloaded(&table), table] {
        assert_eq!((table.hand_over(), table.board()), (None, Some(table.played().game().showing(&[]))));
    }
}

/// Everything that a table hands to a screen, but the hashes.
fn shown(table: &Table) -> impl PartialEq + std::fmt::Debug + use<> {
    let opened: Vec<_> = table.commitments().into_iter().map(|commitment| commitment.text).collect();
    (table.board(), table.draft(), table.viewer(), opened)
}

/// What is shown from the moment that `seat` has made a secret move, for as long as it must stay secret.
fn shown_after(kind: GameKind, seat: Seat, secret: u64) -> Vec<impl PartialEq + std::fmt::Debug> {
    let mut table = table(kind, (seat == Seat::Two).then_some(Level::Random));
    table.take();
    if let Some(draft) =
        Draft::opening(table.played.game().options(), &mut Dice::new(secret)).filter(|_| seat == Seat::One)
    {
        table.set_draft(match draft {
            Draft::Plan(_) => {
                Draft::Plan(draft::PlanDraft::of(crate::rules::x99::Plan::random(&mut Dice::new(secret))))
            }
            dealt => dealt,
        });
    }
    let mut seen = vec![shown(&reloaded(&table))];
    moves(&mut table, seat, secret).unwrap();
    seen.extend([shown(&table), shown(&reloaded(&table))]);
    table.take();
    seen.push(shown(&table));
    if kind == GameKind::Battleship {
        moves(&mut table, seat.other(), 0).unwrap();
        seen.extend([shown(&table), shown(&reloaded(&table))]);
    }
    seen
}

#[test]
fn the_other_seat_is_shown_the_same_whatever_a_persons_or_the_computers_secret() {
    for (kind, seat) in SECRET_GAMES.into_iter().flat_map(|kind| Seat::BOTH.map(|seat| (kind, seat))) {
        for secret in 2..12 {
            assert_eq!(shown_after(kind, seat, secret), shown_after(kind, seat, 1), "{kind:?}, {seat:?}");
        }
    }
}

#[test]
fn a_commitment_opens_only_once_its_secret_is_out() {
    let mut throws = table(GameKind::Rpsls, Some(Level::Random));
    throws.play(Seat::Two, AnyMove::Rpsls(Gesture::LIZARD), 0xabc).unwrap();
    let before = throws.commitments().remove(0);
    throws.play(Seat::One, AnyMove::Rpsls(Gesture::ROCK), 0).unwrap();
    let after = throws.commitments().remove(0);
    assert_eq!((before.text, &before.hash), (None, &after.hash));
    assert_eq!(after.text.as_deref(), Some("rpsls #1: lizard salt 00000000000000000000000000000abc"));
    assert_eq!(reloaded(&throws).commitments(), [after]);

    let mut battle = table(GameKind::Battleship, Some(Level::Random));
    computer_moves(&mut battle);
    moves(&mut battle, Seat::One, 1).unwrap();
    assert_eq!(battle.commitments()[0].text, None);
}

#[test]
fn undo_goes_back_to_the_last_human_move() {
    let mut table = table(GameKind::TicTacToe, Some(Level::Random));
    for seed in [1, 2] {
        moves(&mut table, Seat::One, seed).unwrap();
        computer_moves(&mut table);
    }
    table.undo();
    assert_eq!((table.played.steps().len(), table.played.undos()), (2, 1));
}

#[test]
fn a_reload_cannot_reroll_the_dice() {
    let mut straight = table(GameKind::FightClub, None);
    let mut interrupted = straight.clone();
    while straight.roll().is_ok() {}
    while interrupted.roll().is_ok() {
        interrupted = reloaded(&interrupted);
    }
    assert_eq!(straight.played, interrupted.played);
}
