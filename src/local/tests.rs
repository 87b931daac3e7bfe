use super::*;
use crate::games::rpsls::Gesture;
use crate::games::x99::PlanDraft;
use crate::games::{AnyBot, AnyOptions};
use crate::matches::Player;
use crate::matches::conformance::any_move_in;
use crate::rules::Secrets;

const SECRET_GAMES: [GameKind; 3] = [GameKind::Rpsls, GameKind::X99, GameKind::Battleship];

fn local(kind: GameKind, rival: Option<Level>) -> LocalMatch {
    let players = BySeat(Player::new(Seat::One, None), Player::new(Seat::Two, rival));
    let meta = MatchMeta::new(BySeat(PersonId(0), PersonId(1)), Seeds { game: 1, run: 2 });
    LocalMatch::new(Match::new(&AnyOptions::default_of(kind), players), meta)
}

fn moves(local: &mut LocalMatch, seat: Seat, seed: u64) -> Result<(), AnyIllegal> {
    local.play(seat, any_move_in(&local.played, &mut Dice::new(seed)), 7)
}

fn computer_moves(local: &mut LocalMatch) {
    let level = local.occupants()[Seat::Two].level().unwrap();
    let mut computer = AnyBot::new(local.kind(), level, local.seeds_of(Seat::Two));
    let chosen = computer.choose(&local.played.game().board(Secrets::Of(Seat::Two)), Seat::Two);
    local.play(Seat::Two, chosen, 7).unwrap();
}

fn reloaded(local: &LocalMatch) -> LocalMatch {
    LocalMatch::new(local.played.clone(), local.meta.clone())
}

#[test]
fn two_people_hand_over_before_each_fleet_and_then_see_only_the_shots() {
    let mut local = local(GameKind::Battleship, None);
    assert_eq!((local.hand_over(), local.board(), local.draft()), (Some(Seat::One), None, None));
    local.take();
    moves(&mut local, Seat::One, 1).unwrap();
    assert_eq!((local.hand_over(), local.viewer()), (Some(Seat::Two), None));
    assert_eq!(moves(&mut local, Seat::Two, 2), Err(Illegal::OutOfTurn));
    local.take();
    moves(&mut local, Seat::Two, 2).unwrap();
    moves(&mut local, Seat::One, 3).unwrap();
    assert_eq!((local.is_turning(), local.viewer()), (true, Some(Seat::One)));
    assert_eq!((reloaded(&local).is_turning(), reloaded(&local).viewer()), (false, Some(Seat::Two)));
    for local in [reloaded(&local), local] {
        assert_eq!((local.hand_over(), local.board()), (None, Some(local.played().game().board(Secrets::Hidden))));
    }
}

/// Everything that a match hands to a screen, but the hashes.
fn shown(local: &LocalMatch) -> impl PartialEq + std::fmt::Debug + use<> {
    let opened: Vec<_> = local.commitments().into_iter().map(|commitment| commitment.text).collect();
    (local.board(), local.draft(), local.viewer(), opened)
}

/// What is shown from the moment that `seat` has made a secret move, for as long as it must stay secret.
fn shown_after(kind: GameKind, seat: Seat, secret: u64) -> Vec<impl PartialEq + std::fmt::Debug> {
    let mut local = local(kind, (seat == Seat::Two).then_some(Level::Random));
    local.take();
    if let Some(draft) = AnyDraft::opening(local.played.options(), &mut Dice::new(secret)).filter(|_| seat == Seat::One)
    {
        local.set_draft(match draft {
            AnyDraft::X99(_) => AnyDraft::X99(PlanDraft::of(crate::games::x99::Plan::random(&mut Dice::new(secret)))),
            dealt => dealt,
        });
    }
    let mut seen = vec![shown(&reloaded(&local))];
    moves(&mut local, seat, secret).unwrap();
    seen.extend([shown(&local), shown(&reloaded(&local))]);
    local.take();
    seen.push(shown(&local));
    if kind == GameKind::Battleship {
        moves(&mut local, seat.other(), 0).unwrap();
        seen.extend([shown(&local), shown(&reloaded(&local))]);
    }
    seen
}

#[test]
fn the_other_seat_is_shown_the_same_whatever_a_persons_or_the_computers_secret() {
    for (kind, seat) in SECRET_GAMES.into_iter().flat_map(|kind| BySeat::from_fn(|seat| (kind, seat))) {
        for secret in 2..12 {
            assert_eq!(shown_after(kind, seat, secret), shown_after(kind, seat, 1), "{kind:?}, {seat:?}");
        }
    }
}

#[test]
fn a_commitment_opens_only_once_its_secret_is_out() {
    let mut throws = local(GameKind::Rpsls, Some(Level::Random));
    throws.play(Seat::Two, AnyMove::Rpsls(Gesture::LIZARD), 0xabc).unwrap();
    let before = throws.commitments().remove(0);
    throws.play(Seat::One, AnyMove::Rpsls(Gesture::ROCK), 0).unwrap();
    let after = throws.commitments().remove(0);
    assert_eq!((before.text, &before.hash), (None, &after.hash));
    assert_eq!(after.text.as_deref(), Some("rpsls #1: lizard salt 00000000000000000000000000000abc"));
    assert_eq!(reloaded(&throws).commitments(), [after]);

    let mut battle = local(GameKind::Battleship, Some(Level::Random));
    computer_moves(&mut battle);
    moves(&mut battle, Seat::One, 1).unwrap();
    assert_eq!(battle.commitments()[0].text, None);
}

#[test]
fn undo_goes_back_to_the_last_human_move() {
    let mut local = local(GameKind::TicTacToe, Some(Level::Random));
    for seed in [1, 2] {
        moves(&mut local, Seat::One, seed).unwrap();
        computer_moves(&mut local);
    }
    local.undo();
    assert_eq!((local.played.steps().len(), local.played.undos()), (2, 1));
}

#[test]
fn a_reload_cannot_reroll_the_dice() {
    let mut straight = local(GameKind::Sandbox, None);
    let mut interrupted = straight.clone();
    while straight.roll().is_ok() {}
    while interrupted.roll().is_ok() {
        interrupted = reloaded(&interrupted);
    }
    assert_eq!(straight.played, interrupted.played);
}
