//! A fight: one side sets the fighters and seals its part of the dice's seed.
//! The other picks a corner and gives the rest.

use super::{Due, OnlineMatch, Ruling, Sides, nameless};
use crate::games::AnyOptions;
use crate::matches::Match;
use crate::online::author::{hash, start_of};
use crate::rules::{Dice, Seat, Step};

pub(super) fn judge(online: &mut OnlineMatch, sides: Sides, picker: Seat) -> Ruling {
    let setter = picker.other();
    let (set, picked) = (sides[setter], sides[picker]);
    let Some(fighters) = set.fighters.as_ref().filter(|_| set.is_fixed()) else {
        online.due[setter] = Some(Due::Fighters);
        return Ok(());
    };
    online.played = Match::new(&AnyOptions::FightClub(fighters.clone()), nameless());
    match (&set.opened, picked.corner.and(picked.opened.as_ref())) {
        (_, None) => online.due[picker] = Some(Due::Corner),
        (None, Some(_)) => online.due[setter] = Some(Due::Reveal),
        (Some(one), Some(two)) => {
            let mut dice = Dice::new(u64::from_be_bytes(start_of(hash("dice", &[one.salt, two.salt].concat()))));
            while online.played.game().roll(&mut dice).is_some_and(|roll| online.played.play(Step::One(roll)).is_ok()) {
            }
        }
    }
    Ok(())
}
