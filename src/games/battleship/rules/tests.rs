use super::*;
use crate::games::BlindPlay;
use crate::rules::{Dice, Outcome};

const FIVE_APART: Variant = Variant { five_ships: true, may_touch: false };

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// The five ships along rows 1, 3, 5, 7 and 9, from column A.
fn rows() -> Fleet {
    let ship = |(nth, length): (usize, &usize)| Ship::new(Cell::new(2 * nth, 0).unwrap(), Direction::Right, *length);
    Fleet::new(FIVE_APART, FIVE_APART.lengths().iter().enumerate().filter_map(ship).collect()).unwrap()
}

fn battle(hit_shoots_again: bool) -> Battleship {
    let mut game = Battleship::new(&Options { variant: FIVE_APART, hit_shoots_again });
    game.play(&Step::Both(BySeat(Move::Place(rows()), Move::Place(rows())))).unwrap();
    game
}

fn fire(game: &mut Battleship, name: &str) -> Result<(), Illegal<BattleError>> {
    game.play(&Step::One(Move::Fire(cell(name))))
}

#[test]
fn neighbours_match_the_plain_count() {
    for centre in Cell::all() {
        let near =
            |other: &Cell| centre.row().abs_diff(other.row()) < 2 && centre.column().abs_diff(other.column()) < 2;
        assert_eq!(Cells::from(centre).with_neighbours(), Cell::all().filter(near).collect());
    }
}

#[test]
fn a_repeated_shot_or_marked_water_costs_no_turn() {
    let mut game = battle(false);
    for name in ["A9", "J1", "B9", "J2"] {
        fire(&mut game, name).unwrap();
    }
    assert_eq!(game.battle.waters(Seat::Two).afloat(), [5, 4, 3, 3]);
    assert_eq!(fire(&mut game, "A9"), Err(BattleError::AlreadyShot.into()));
    assert_eq!(fire(&mut game, "C10"), Err(BattleError::KnownWater.into()));
    assert_eq!(game.turn(), Turn::Seat(Seat::One));
}

#[test]
fn a_hit_can_shoot_again_and_the_last_sinking_gets_no_answer() {
    let mut game = battle(true);
    for target in rows().cells().iter() {
        assert_eq!(game.turn(), Turn::Seat(Seat::One));
        fire(&mut game, &target.to_string()).unwrap();
    }
    assert_eq!(game.turn(), Turn::Over(Outcome::Win(Seat::One)));
    assert_eq!(fire(&mut game, "J10"), Err(Illegal::Over));
}

#[test]
fn a_sinking_that_does_not_fit_is_refused_unchanged() {
    let mut waters = Waters::new(FIVE_APART);
    let report = Report::Sunk(Ship::new(cell("A1"), Direction::Right, 2).unwrap());
    assert_eq!(waters.record(Shot { cell: cell("A1"), report }), Err(BattleError::ImpossibleReport.into()));
    assert_eq!(waters, Waters::new(FIVE_APART));
}

#[test]
fn a_moved_ship_tries_other_directions_before_giving_the_reason() {
    let layout = Layout::from(rows());
    assert_eq!(layout.moved(0, cell("J1")).unwrap().fleet().ships()[0].to_string(), "J1-J5");
    assert_eq!(layout.moved(4, cell("A2")), Err(FleetError::Touching));
    assert_eq!(layout.moved(4, cell("A1")), Err(FleetError::Overlap));
}

#[test]
fn random_fleets_are_legal() {
    let mut dice = Dice::new(3);
    for variant in Variant::ALL.repeat(20) {
        let fleet = Fleet::random(variant, &mut dice);
        assert_eq!(Fleet::new(variant, fleet.ships().to_vec()), Ok(fleet));
    }
}

#[test]
fn a_random_shooter_needs_95_4_shots_for_five_touching_ships() {
    let (variant, mut dice) = (Variant { five_ships: true, may_touch: true }, Dice::new(4));
    let mut shots = 0;
    for _ in 0..4_000 {
        let (fleet, mut waters) = (Fleet::random(variant, &mut dice), Waters::new(variant));
        let mut order: Vec<_> = Cell::all().collect();
        dice.shuffle(&mut order);
        shots += order.into_iter().take_while(|cell| waters.fire(&fleet, *cell).is_ok()).count();
    }
    assert!((shots as f64 / 4_000.0 - 95.4).abs() < 0.25, "{shots}");
}

#[test]
fn two_sides_with_one_fleet_each_play_the_same_match_as_the_whole_game() {
    for (seed, variant) in (0..40).zip(Variant::ALL.into_iter().cycle()) {
        let (dice, options) = (&mut Dice::new(seed), Options { variant, hit_shoots_again: seed % 8 < 4 });
        let setups = BySeat::from_fn(|_| Move::Place(Fleet::random(variant, dice)));
        let (mut blind, mut whole) = (Battle::new(options), Battleship::new(&options));
        whole.play(&Step::Both(setups.clone())).unwrap();
        blind.begin();
        while let Ok(target) = blind.target() {
            let open: Vec<_> = blind.waters(target).open().iter().collect();
            let shot = Move::Fire(*dice.pick(&open).unwrap());
            blind.record(&shot, &blind.answer(&setups[target], &shot).unwrap()).unwrap();
            whole.play(&Step::One(shot)).unwrap();
            assert_eq!(blind, whole.battle);
        }
        assert!(matches!(whole.turn(), Turn::Over(_)));
    }
}

#[test]
fn a_turn_holds_every_shot_since_the_other_side_last_fired() {
    for (again, shots, turn) in [(true, "J10 J10 A9 B9 J9", 3), (true, "A9 B9", 2), (false, "A9 J10 B9", 1)] {
        let mut game = battle(again);
        shots.split(' ').for_each(|cell| fire(&mut game, cell).unwrap());
        assert_eq!(game.battle.latest_turn(Seat::One).len(), turn, "{shots}");
    }
}
