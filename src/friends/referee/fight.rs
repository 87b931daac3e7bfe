//! A fight: one sets the fighters and seals half of the dice's seed; the other picks a corner and gives the rest.

use super::{Due, Duel, Halves, Verdict, nameless};
use crate::friends::author::{hash, start_of};
use crate::play::{AnyMatch, AnyOptions};
use crate::rules::{Dice, Game, Seat, Step};

pub(super) fn judge(duel: &mut Duel, halves: Halves, picker: Seat) -> Verdict {
    let setter = picker.other();
    let (set, picked) = (halves[setter.index()], halves[picker.index()]);
    let Some(fighters) = set.fighters.as_ref().filter(|_| set.is_fixed()) else {
        duel.due[setter.index()] = Some(Due::Fighters);
        return Ok(());
    };
    duel.played = AnyMatch::new(&AnyOptions::FightClub(fighters.clone()), nameless());
    match (&set.opened, picked.corner.and(picked.opened.as_ref())) {
        (_, None) => duel.due[picker.index()] = Some(Due::Corner),
        (None, Some(_)) => duel.due[setter.index()] = Some(Due::Reveal),
        (Some(one), Some(two)) => {
            let mut dice = Dice::new(u64::from_be_bytes(start_of(hash("dice", &[one.salt, two.salt].concat()))));
            while duel.played.game().roll(&mut dice).is_some_and(|roll| duel.played.play(Step::One(roll)).is_ok()) {}
        }
    }
    Ok(())
}
