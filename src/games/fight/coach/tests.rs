use super::*;
use crate::games::fight::{Fighter, Roll};
use crate::rules::{Dice, Name, Outcome, Step, Turn};

fn pairing(stats: [[u16; 3]; 2]) -> Pairing {
    Pairing::new(BySeat::from(stats).map(|stats| Fighter::new(Name::new("Ann").unwrap(), stats).unwrap())).unwrap()
}

fn odds(pairing: &Pairing) -> Odds {
    let mut maker = OddsMaker::new(pairing);
    loop {
        if let Poll::Ready(odds) = maker.advance() {
            return odds;
        }
    }
}

fn fought(pairing: &Pairing, dice: &mut Dice) -> Fight {
    let mut fight = Fight::new(pairing);
    while fight.play(&Step::One(fight.roll(dice).unwrap())).is_ok() {}
    fight
}

/// Even, the largest, mostly harmless, over at once, and each side out of reach.
const PAIRINGS: [[[u16; 3]; 2]; 7] = [
    [[100, 25, 20], [100, 25, 20]],
    [[999, 99, 98], [999, 99, 98]],
    [[51, 0, 4], [51, 0, 4]],
    [[30, 18, 20], [12, 21, 20]],
    [[1, 99, 0], [1, 99, 0]],
    [[9, 0, 99], [50, 0, 4]],
    [[40, 0, 4], [999, 9, 99]],
];

#[test]
fn the_first_default_fighter_wins_66_percent() {
    let chance = odds(&Pairing::default()).first_wins(BySeat(100, 100), Seat::One);
    assert_eq!((chance * 1000.0).round(), 660.0);
}

#[test]
fn odds_match_simulation() {
    const FIGHTS: usize = 3_000;
    let mut dice = Dice::new(1);
    for stats in PAIRINGS {
        let pairing = pairing(stats);
        let exact = odds(&pairing).first_wins(BySeat::from(stats).map(|stats| stats[0]), Seat::One);
        let wins = (0..FIGHTS).filter(|_| fought(&pairing, &mut dice).turn() == Turn::Over(Outcome::Win(Seat::One)));
        let (share, error) = (wins.count() as f64 / FIGHTS as f64, (exact * (1.0 - exact) / FIGHTS as f64).sqrt());
        assert!((share - exact).abs() <= 4.0 * error + 1e-8, "{stats:?}: {share} against {exact}");
    }
}

/// With the finished positions, this pins every chance.
#[test]
fn each_chance_is_the_mean_over_the_next_roll() {
    for stats in PAIRINGS {
        let (pairing, [one, two]) = (pairing(stats), stats.map(|stats| stats[0]));
        let odds = odds(&pairing);
        let healths = |full: u16| (1..=full).rev().step_by(usize::from(full) / 40 + 1);
        for health in healths(one).flat_map(|one| healths(two).map(move |two| BySeat(one, two))) {
            for attacker in Seat::BOTH {
                let after = |roll| {
                    let (mut health, hurt) = (health, attacker.other());
                    health[hurt] = health[hurt].saturating_sub(pairing.damage(attacker, roll));
                    odds.first_wins(health, hurt)
                };
                let mean = Roll::ALL.map(after).iter().sum::<f64>() / 6.0;
                assert!((odds.first_wins(health, attacker) - mean).abs() < 1e-8, "{stats:?} at {health:?}");
            }
        }
    }
}

#[test]
fn a_history_runs_from_the_opening_odds_to_the_result() {
    let (pairing, mut dice) = (Pairing::default(), Dice::new(2));
    let odds = odds(&pairing);
    for _ in 0..20 {
        let fight = fought(&pairing, &mut dice);
        let history = odds.history(&fight);
        assert_eq!(history.len(), fight.blows().len() + 1);
        assert_eq!(history[0], odds.first_wins(BySeat(100, 100), Seat::One));
        assert_eq!(history.last(), Some(&f64::from(fight.turn() == Turn::Over(Outcome::Win(Seat::One)))));
    }
}

#[test]
fn the_turning_point_is_the_winners_best_blow() {
    assert_eq!(turning_point(&[0.6, 0.1, 0.5, 0.8, 1.0]), Some(1));
    assert_eq!(turning_point(&[0.6, 0.95, 0.7, 0.2, 0.0]), Some(2));
    for never_in_doubt in [&[][..], &[0.5], &[1.0, 1.0], &[0.01, 0.03, 0.0]] {
        assert_eq!(turning_point(never_in_doubt), None);
    }
}
