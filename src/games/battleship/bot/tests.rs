use super::hiding::shots_to_sink;
use super::*;
use crate::games::battleship::{Cells, Direction, Options, Report, Ship, Shot};
use crate::rules::{BySeat, Game, Seat, Step, Turn};

fn bot(level: Level, seed: u64) -> BattleshipBot {
    BattleshipBot::new(level, Seeds { game: seed, run: 0 })
}

fn opening(variant: Variant) -> Battleship {
    Battleship::new(&Options { variant, hit_shoots_again: false })
}

fn cells(names: &str) -> Cells {
    names.split_whitespace().map(|name| name.parse::<Cell>().unwrap()).collect()
}

fn waters(variant: Variant, hits: &str, misses: &str) -> Waters {
    let mut waters = Waters::new(variant);
    for (names, report) in [(hits, Report::Hit), (misses, Report::Miss)] {
        cells(names).iter().for_each(|cell| waters.record(Shot { cell, report }).unwrap());
    }
    waters
}

/// Every cell that a level fires at, over many seeds.
fn shots(level: Level, waters: &Waters) -> Cells {
    (0..60).filter_map(|seed| aim(level, seed, waters)).collect()
}

fn mean_shots(variant: Variant, level: Level, games: u64) -> f64 {
    let game = |seed| shots_to_sink(&Fleet::random(variant, &mut Dice::new(seed)), level, seed);
    (0..games).map(game).sum::<usize>() as f64 / games as f64
}

#[test]
fn every_move_is_legal_and_survives_a_reload() {
    for (variant, level) in Variant::ALL.into_iter().flat_map(|variant| Level::ALL.map(|level| (variant, level))) {
        let mut game = Battleship::new(&Options { variant, hit_shoots_again: variant.may_touch });
        let mut bots = BySeat(bot(level, 0), bot(level, 1));
        let mut choose = |game: &Battleship, seat: Seat| {
            let chosen = bots[seat].choose(&game.view(seat));
            assert_eq!(chosen, bot(level, seat.index() as u64).choose(&game.view(seat)));
            chosen
        };
        game.play(&Step::Both(BySeat::from_fn(|seat| choose(&game, seat)))).unwrap();
        while let Turn::Seat(seat) = game.turn() {
            game.play(&Step::One(choose(&game, seat))).unwrap();
        }
    }
}

#[test]
fn a_change_of_variant_while_placing_starts_afresh() {
    let [first, second, ..] = Variant::ALL.map(|variant| opening(variant).view(Seat::One));
    let mut expert = bot(Level::Expert, 7);
    assert!(expert.think(&first).is_pending());
    for view in [&second, &second, &first] {
        assert_eq!(expert.choose(view), bot(Level::Expert, 7).choose(view));
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for variant in Variant::ALL {
        let [random, casual, expert] = Level::ALL.map(|level| mean_shots(variant, level, 150));
        assert!(expert + 1.5 < casual && casual + 1.5 < random, "{variant:?}: {expert}, {casual}, {random}");
    }
}

#[test]
fn expert_keeps_its_strength() {
    for (variant, target) in Variant::ALL.into_iter().zip([55.7, 84.4, 38.9, 44.1]) {
        // The allowance is for noise: two or three standard errors.
        let shots = mean_shots(variant, Level::Expert, 600);
        assert!(shots < target + 0.9, "{variant:?}: {shots}");
    }
}

#[test]
fn casual_hunts_anywhere_and_then_fires_round_a_hit() {
    assert!(shots(Level::Casual, &Waters::new(Variant::default())).len() > 35);
    assert_eq!(shots(Level::Casual, &waters(Variant::default(), "E5", "E4")), cells("D5 F5 E6"));
}

#[test]
fn two_hits_in_a_row_are_followed_along_the_line() {
    for variant in Variant::ALL {
        for level in [Level::Casual, Level::Expert] {
            assert!(cells("D5 G5").covers(shots(level, &waters(variant, "E5 F5", ""))));
            assert_eq!(shots(level, &waters(variant, "J1 J2", "")), cells("J3"));
            assert_eq!(shots(level, &waters(variant, "E5 E6", "E7")), cells("E4"));
        }
    }
}

#[test]
fn a_line_closed_at_both_ends_is_taken_for_ships_side_by_side() {
    let waters = waters(Variant { five_ships: true, may_touch: true }, "E5 F5", "D5 G5");
    for level in [Level::Casual, Level::Expert] {
        assert!(cells("E4 F4 E6 F6").covers(shots(level, &waters)));
    }
}

#[test]
fn reports_that_fit_no_fleet_still_get_an_open_cell() {
    let mut dice = Dice::new(5);
    for (variant, hits_in_four) in Variant::ALL.into_iter().flat_map(|variant| (0..=4).map(move |n| (variant, n))) {
        let mut waters = Waters::new(variant);
        while let Some(cell) = aim(Level::Random, dice.next_u64(), &waters).filter(|_| !waters.all_sunk()) {
            for level in Level::ALL {
                assert_eq!(waters.check(aim(level, 1, &waters).unwrap()), Ok(()));
            }
            let wreck = Ship::new(cell, Direction::ALL[dice.below(4)], 1 + dice.below(12));
            if wreck.is_none_or(|ship| waters.record(Shot { cell, report: Report::Sunk(ship) }).is_err()) {
                let report = if dice.below(4) < hits_in_four { Report::Hit } else { Report::Miss };
                waters.record(Shot { cell, report }).unwrap();
            }
        }
        let view =
            View { fleet: Some(Fleet::random(variant, &mut dice)), enemy: waters, ..opening(variant).view(Seat::One) };
        assert!(bot(Level::Expert, 1).think(&view).is_ready());
    }
}

#[test]
fn no_cell_is_in_over_half_of_experts_fleets() {
    for variant in Variant::ALL {
        let mut used = [0; 100];
        for seed in 0..120 {
            let Move::Place(fleet) = bot(Level::Expert, seed).choose(&opening(variant).view(Seat::One)) else {
                panic!("fired before placing")
            };
            fleet.cells().iter().for_each(|cell| used[cell.index()] += 1);
        }
        assert!(used.iter().all(|fleets| *fleets <= 60), "{variant:?}: {used:?}");
    }
}
