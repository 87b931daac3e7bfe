//! In a cup's fight the computer sets both fighters. The higher its level, the less there is to choose between them.

use crate::games::fight::{Fighter, Pairing, Stat};
use crate::rules::{BySeat, Dice, Level, Seat};

pub fn set_fighters(level: Level, dice: &mut Dice) -> Pairing {
    let further_tries = [0, 7, 99][level as usize];
    (0..further_tries).fold(any_pairing(dice), |best, _| {
        let other = any_pairing(dice);
        if mismatch(&other) < mismatch(&best) { other } else { best }
    })
}

fn any_pairing(dice: &mut Dice) -> Pairing {
    let usual = Pairing::default();
    let [one, two] = Seat::BOTH.map(|seat| {
        let stats = [60 + 5 * dice.below(17), 24 + dice.below(9), 14 + dice.below(9)].map(|stat| stat as u16);
        Fighter::new(usual.fighter(seat).name().clone(), stats).ok()
    });
    one.zip(two).and_then(|(one, two)| Pairing::new(BySeat(one, two)).ok()).unwrap_or(usual)
}

/// How far apart the rounds are that each needs to win. Striking first is worth half a round.
fn mismatch(pairing: &Pairing) -> f64 {
    let [one, two] = Seat::BOTH.map(|seat| {
        let stat = |seat, stat| f64::from(pairing.fighter(seat).stat(stat));
        stat(seat.other(), Stat::Health) / (stat(seat, Stat::Attack) - stat(seat.other(), Stat::Defense) + 2.5)
    });
    (one - 0.5 - two).abs()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::fight::Fight;
    use crate::rules::{Game, Outcome, Step, Turn};

    /// How often the better fighter wins, over many pairs.
    fn favourites_share(level: Level) -> f64 {
        let dice = &mut Dice::new(3);
        let first_wins = |pairing: &Pairing, dice: &mut Dice| {
            let mut fight = Fight::new(pairing);
            while fight.turn() == Turn::Chance {
                fight.play(&Step::One(fight.roll(dice).unwrap())).unwrap();
            }
            fight.turn() == Turn::Over(Outcome::Win(Seat::One))
        };
        let share = |_| {
            let pairing = set_fighters(level, dice);
            let wins = (0..200).filter(|_| first_wins(&pairing, dice)).count();
            wins.max(200 - wins) as f64 / 200.0
        };
        (0..100).map(share).sum::<f64>() / 100.0
    }

    #[test]
    fn a_higher_level_sets_a_closer_fight() {
        let [random, casual, expert] = Level::ALL.map(favourites_share);
        println!("{random} {casual} {expert}");
        assert!(random > casual + 0.05 && casual > expert + 0.05 && expert < 0.62, "{random} {casual} {expert}");
    }
}
