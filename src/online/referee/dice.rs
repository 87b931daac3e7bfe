//! A game of two secret moves and then dice. The salts of both secrets seed the dice, so neither side can load them.

use super::{Due, OnlineMatch, Ruling, Sides, nameless};
use crate::games::AnyOptions;
use crate::matches::Match;
use crate::online::author::{hash, start_of};
use crate::online::player_moves::{Secret, Violation};
use crate::rules::bits::Reader;
use crate::rules::{BySeat, Dice, Seat, Step};

pub(super) fn judge(online: &mut OnlineMatch, sides: Sides) -> Ruling {
    if !sides.iter().all(|moves| moves.is_fixed()) {
        online.due = sides.map(|moves| (!moves.is_fixed()).then_some(Due::Secret));
        return Ok(());
    }
    let secrets = sides.map(|moves| moves.opened.as_ref());
    let BySeat(Some(one), Some(two)) = secrets else {
        online.due = secrets.map(|secret| secret.is_none().then_some(Due::Reveal));
        return Ok(());
    };
    let read = |seat: Seat, secret: &Secret| {
        let game = online.played.game();
        let chosen = game.read_move(&mut Reader::new(&secret.text)).ok_or((seat, Violation::IllegalMove(None)))?;
        game.check(&chosen).map(|()| chosen).map_err(|cause| (seat, Violation::IllegalMove(Some(cause))))
    };
    let step = Step::Both(BySeat(read(Seat::One, one)?, read(Seat::Two, two)?));
    // Both moves have just been checked.
    let _ = online.played.play(step);
    roll_to_end(&mut online.played, [one, two]);
    Ok(())
}

/// See [`OlderFight`](crate::online::older_fight::OlderFight). Nothing is ever due in one.
pub(super) fn judge_older_fight(online: &mut OnlineMatch, sides: Sides, picker: Seat) -> Ruling {
    let [picked, set] = sides.own_first(picker);
    if let (Some(fighters), Some(_)) = (&set.older_fight.fighters, picked.older_fight.corner)
        && let (Some(one), Some(two)) = (&set.opened, &picked.opened)
    {
        online.played = Match::new(&AnyOptions::Sandbox(fighters.clone()), nameless());
        roll_to_end(&mut online.played, [one, two]);
    }
    Ok(())
}

fn roll_to_end(played: &mut Match, secrets: [&Secret; 2]) {
    let seed = hash("dice", &secrets.map(|secret| secret.salt).concat());
    let mut dice = Dice::new(u64::from_be_bytes(start_of(seed)));
    while played.game().roll(&mut dice).is_some_and(|roll| played.play(Step::One(roll)).is_ok()) {}
}
