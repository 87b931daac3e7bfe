use super::*;
use crate::games::GameDefinition;
use crate::games::battleship::{Direction, Report, Ship};
use crate::rules::Outcome;

fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

/// Both fleets lie along rows 1, 3, 5, 7 and 9, from column A.
fn begun() -> Salvo {
    let options = Options::default();
    let ship = |(cell, length): (Cell, &usize)| Ship::new(cell, Direction::Right, *length).unwrap();
    let ships = cells("A1 A3 A5 A7 A9").into_iter().zip(options.variant.lengths()).map(ship).collect();
    let place = Move::Place(Fleet::new(options.variant, ships).unwrap());
    let mut game = Salvo::new(&options);
    game.play(&Step::Both(BySeat(place.clone(), place))).unwrap();
    game
}

fn fire(game: &mut Salvo, names: &str) -> Result<(), Illegal<VolleyError>> {
    game.play(&Step::One(Move::Fire(cells(names))))
}

#[test]
fn a_bad_volley_is_refused_with_its_cause() {
    let mut game = begun();
    assert_eq!(fire(&mut game, "A1 B1 C1 D1 E1"), Err(VolleyError::WrongCount(3).into()));
    assert_eq!(fire(&mut game, "A1 B1 A1"), Err(VolleyError::Repeated(cells("A1")[0]).into()));
    assert_eq!(game, begun());
    fire(&mut game, "A9 B9 J1").unwrap();
    assert_eq!(fire(&mut game, "A1 B1 C1"), Err(VolleyError::WrongCount(5).into()));
    fire(&mut game, "J1 J2 J3 J4 J5").unwrap();
    assert_eq!(fire(&mut game, "J1 J2 J3 J4 J5"), Err(VolleyError::Shot(BattleError::AlreadyShot).into()));
    assert_eq!(fire(&mut game, "C9 J2 J3 J4 J5"), Err(VolleyError::Shot(BattleError::KnownWater).into()));
}

#[test]
fn a_shot_beside_a_ship_that_its_own_volley_sank_is_a_miss() {
    let mut game = begun();
    fire(&mut game, "A9 B9 C9").unwrap();
    assert_eq!(game.battle.waters(Seat::Two).shots()[2].report, Report::Miss);
}

#[test]
fn the_match_ends_on_the_shot_that_sinks_a_fleet() {
    let mut game = begun();
    let volleys =
        ["A5 B5 C5", "J1 J2 J3 J4 J5", "A1 B1 C1 D1 E1", "I1 I2 I3 I4 I5", "A3 B3 C3 D3 A7", "H1 H2 H3 H4 H5"];
    for volley in volleys.into_iter().chain(["B7 C7 A9 B9 J10"]) {
        fire(&mut game, volley).unwrap();
    }
    assert_eq!(game.turn(), Turn::Over(Outcome::Win(Seat::One)));
    assert_eq!(game.battle.waters(Seat::Two).shots().len(), 17);
    assert_eq!(Salvo::moves_to_win(&game.board(Secrets::All), Seat::One), Some(4));
}

#[test]
fn answers_must_cover_the_whole_volley() {
    let mut battle = begun().battle;
    for count in [0, 2, 4] {
        let refused = battle.record(&cells("J1 J2 J3"), &vec![Report::Miss; count]);
        assert_eq!(refused, Err(VolleyError::Shot(BattleError::ImpossibleReport).into()));
    }
}

#[test]
fn shots_are_hidden_from_the_last_back() {
    let mut game = begun();
    fire(&mut game, "A9 B9 C9").unwrap();
    let after_one = game.board(Secrets::All);
    fire(&mut game, "J1 J2 J3 J4 J5").unwrap();
    let without = |count| {
        let mut board = game.board(Secrets::All);
        Salvo::hide_parts(&mut board, count);
        board
    };
    assert_eq!([0, 1, 2, 3].map(|step| Salvo::parts_since(&without(0), step)), [8, 8, 5, 0]);
    assert_eq!(without(2).in_the_air, cells("J4 J5"));
    assert_eq!(without(5), after_one);
    assert_eq!((without(7).in_the_air, without(7).battle.waters(Seat::Two).afloat().len()), (cells("B9 C9"), 5));
}
