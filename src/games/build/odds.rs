//! The exact odds between any two legal builds, before the toss.

use std::sync::LazyLock;

use super::{Build, POINTS};
use crate::games::fight::Endurance;

const MOST_HEALTH: u16 = 70 + 10 * POINTS;
/// A fighter that is less likely than this to be standing is taken to be down.
const NEGLIGIBLE: f64 = 1e-12;

/// By the least damage of a blow, the number of blows and the health: the chance of still standing.
static STANDING: LazyLock<Vec<Vec<Vec<f64>>>> = LazyLock::new(|| {
    let by_blows = |least: usize| {
        let (mut endurance, mut chances) =
            (Endurance::new(MOST_HEALTH, std::array::from_fn(|roll| least + roll)), Vec::new());
        while endurance.at_full_health() > NEGLIGIBLE {
            chances.push(endurance.standing().to_vec());
            endurance.take_blow();
        }
        chances
    };
    (0..=2 * usize::from(POINTS)).map(by_blows).collect()
});

/// The chance that `own` wins.
pub fn chance(own: Build, other: Build) -> f64 {
    let standing = |attacker: Build, defender: Build| {
        let ([_, attack, _], [health, _, defense]) = (attacker.stats(), defender.stats());
        let by_blows = &STANDING[usize::from(attack - defense)];
        move |blows: usize| by_blows.get(blows).map_or(0.0, |by_health| by_health[usize::from(health)])
    };
    let (stands, other_stands) = (standing(other, own), standing(own, other));
    // The other falls to some blow. By then `own` has taken as many or one fewer, as the coin has it.
    let (mut chance, mut blow) = (0.0, 1);
    while stands(blow - 1) * other_stands(blow - 1) > NEGLIGIBLE {
        chance += (other_stands(blow - 1) - other_stands(blow)) * (stands(blow - 1) + stands(blow)) / 2.0;
        blow += 1;
    }
    chance.clamp(0.0, 1.0)
}

/// Wins less losses, a fight.
pub fn edge(own: Build, other: Build) -> f64 {
    2.0 * chance(own, other) - 1.0
}

pub fn best_reply(other: Build) -> Build {
    let chances = Build::all().map(|own| (own, chance(own, other)));
    chances.max_by(|(_, one), (_, two)| one.total_cmp(two)).map_or(other, |(best, _)| best)
}

#[cfg(test)]
mod tests {
    use std::task::Poll;

    use super::*;
    use crate::games::build::pairing_of;
    use crate::games::fight::coach::OddsMaker;
    use crate::rules::{BySeat, Seat};

    #[test]
    fn no_build_is_safe() {
        let least_loss = Build::all().map(|build| edge(best_reply(build), build)).fold(1.0, f64::min);
        assert!((least_loss - 0.229).abs() < 0.000_5, "{least_loss}");
    }

    #[test]
    fn the_three_builds_of_the_rules_screen_beat_each_other_in_a_circle() {
        let circle = [[0, 0, 10], [6, 4, 0], [5, 5, 0], [0, 0, 10]].map(Build);
        assert!(circle.windows(2).all(|pair| edge(pair[0], pair[1]) > 0.1));
    }

    #[test]
    fn they_are_the_sandboxs_odds_with_either_striking_first() {
        for builds in Build::all().zip(Build::all().cycle().step_by(5).skip(3)).map(|(one, two)| BySeat(one, two)) {
            let mut maker = OddsMaker::new(&pairing_of(builds));
            let Some(Poll::Ready(odds)) = std::iter::repeat_with(|| maker.advance()).find(Poll::is_ready) else {
                unreachable!()
            };
            let [first, second] = Seat::BOTH.map(|seat| odds.first_wins(builds.map(|build| build.stats()[0]), seat));
            assert!((chance(builds.0, builds.1) - (first + second) / 2.0).abs() < 1e-8, "{builds:?}");
        }
    }
}
