use super::*;
use crate::rules::{Name, NumberError};

fn pairing(one: [u16; 3], two: [u16; 3]) -> Result<Pairing, PairingError> {
    Pairing::new(
        BySeat(("Ann", one), ("Bo", two)).map(|(name, stats)| Fighter::new(Name::new(name).unwrap(), stats).unwrap()),
    )
}

#[test]
fn the_log_has_every_blow_and_no_counter_blow() {
    let mut fight = Fight::new(&pairing([20, 25, 20], [12, 18, 20]).unwrap());
    for roll in [2, 1, 5] {
        fight.play(&Step::One(Roll::ALL[roll])).unwrap();
    }
    let [ann, bo] = Seat::BOTH;
    let expected = [
        LogLine::Round(1),
        LogLine::Blow { attacker: ann, damage: 7 },
        LogLine::Blow { attacker: bo, damage: 0 },
        LogLine::Health(ann, 20),
        LogLine::Health(bo, 5),
        LogLine::Round(2),
        LogLine::Blow { attacker: ann, damage: 10 },
        LogLine::GameOver,
        LogLine::Winner { winner: ann, health: 20 },
    ];
    assert_eq!(fight.log(), expected);
    assert_eq!(fight.play(&Step::One(Roll::ALL[0])), Err(Illegal::Over));
}

#[test]
fn endless_and_overlong_pairings_are_refused() {
    assert_eq!(pairing([1, 0, 5], [1, 0, 5]), Err(PairingError::Endless));
    // One point on one roll in six: six rounds a point.
    assert!(pairing([9, 0, 99], [50, 0, 4]).is_ok());
    assert_eq!(pairing([9, 0, 99], [51, 0, 4]), Err(PairingError::TooLong));
    // Each alone would last 306 rounds, but the first to fall goes sooner.
    assert!(pairing([51, 0, 4], [51, 0, 4]).is_ok());
    assert_eq!(pairing([999, 20, 20], [999, 20, 20]), Err(PairingError::TooLong));
}

#[test]
fn stats_keep_to_their_ranges() {
    assert_eq!(Stat::Health.parse("0"), Err(NumberError::Zero));
    assert_eq!(Stat::Health.parse("1000"), Err(NumberError::Over(999)));
    assert_eq!(Stat::Attack.parse("100"), Err(NumberError::Over(99)));
    assert_eq!(Stat::Defense.parse("0"), Ok(0));
}

#[test]
fn the_first_default_fighter_wins_66_percent() {
    let mut dice = Dice::new(5);
    let mut first_wins = || {
        let mut fight = Fight::new(&Pairing::default());
        while fight.play(&Step::One(fight.roll(&mut dice).unwrap())).is_ok() {}
        fight.turn() == Turn::Over(Outcome::Win(Seat::One))
    };
    let share = (0..100_000).filter(|_| first_wins()).count() as f64 / 100_000.0;
    assert!((share - 0.660).abs() < 0.005, "{share}");
}
