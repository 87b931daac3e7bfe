use std::task::Poll;

use super::*;
use crate::games::battleship::bot::aim;
use crate::games::battleship::{Fleet, Report, Ship, Shot, Variant, Waters};
use crate::rules::{Dice, Level};

fn finish<T>(mut advance: impl FnMut() -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(result) = advance() {
            return result;
        }
    }
}

fn heat_map(waters: &Waters) -> HeatMap {
    let mut survey = Survey::new(waters);
    finish(|| survey.advance())
}

fn review(waters: &Waters) -> Vec<ShotReview> {
    let mut review = ShotReviewer::new(waters);
    finish(|| review.advance())
}

/// A uniform fleet, and the record before each of a level's shots at it and after the last.
fn battle(variant: Variant, level: Level, dice: &mut Dice) -> (Fleet, Vec<Waters>) {
    let (fleet, mut waters) = (Fleet::random(variant, dice), Waters::new(variant));
    let mut records = vec![waters.clone()];
    while !waters.all_sunk() {
        waters.fire(&fleet, aim(level, dice.next_u64(), &waters).unwrap()).unwrap();
        records.push(waters.clone());
    }
    (fleet, records)
}

/// The true chances, by plainly trying every ship in every place; `None` if that is more than `limit` layouts.
fn enumerate(waters: &Waters, limit: f64) -> Option<[f32; 100]> {
    fn layouts(variant: Variant, ships: &[Vec<Cells>], taken: Cells, visit: &mut impl FnMut(Cells)) {
        let Some((places, rest)) = ships.split_first() else { return visit(taken) };
        let denied = variant.zone(taken);
        for place in places.iter().filter(|place| !place.meets(denied)) {
            layouts(variant, rest, taken | *place, visit);
        }
    }
    let fits = |place: &Cells| !place.meets(waters.misses()) && !waters.hits().covers(*place);
    let places = |length: &usize| Ship::placements(*length).map(Ship::cells).filter(fits).collect();
    let ships: Vec<Vec<_>> = waters.afloat().iter().map(places).collect();
    if ships.iter().map(|places| places.len() as f64).product::<f64>() > limit {
        return None;
    }
    let (mut fleets, mut on_cell) = (0, [0; 100]);
    layouts(waters.variant(), &ships, waters.wrecks(), &mut |cells| {
        if cells.covers(waters.hits()) {
            fleets += 1;
            (cells & waters.open()).iter().for_each(|cell| on_cell[cell.index()] += 1);
        }
    });
    Some(on_cell.map(|count| count as f32 / fleets as f32))
}

/// Battles by every level in every variant.
fn battles(seed: u64) -> impl Iterator<Item = Vec<Waters>> {
    let mut dice = Dice::new(seed);
    let pairs = Variant::ALL.into_iter().flat_map(|variant| Level::ALL.map(|level| (variant, level)));
    pairs.map(move |(variant, level)| battle(variant, level, &mut dice).1)
}

#[test]
fn percentages_match_enumeration() {
    let (mut small, mut larger) = (0, 0);
    for waters in battles(1).flatten().step_by(2) {
        // Small positions are counted whole; larger ones may be sampled.
        let (truth, tolerance, checked) = match (enumerate(&waters, 1e3), enumerate(&waters, 1e6)) {
            (Some(truth), _) => (truth, 1e-5, &mut small),
            (_, Some(truth)) => (truth, 0.01, &mut larger),
            _ => continue,
        };
        for (shown, truth) in heat_map(&waters).chance.iter().zip(truth) {
            assert!((shown - truth).abs() < tolerance, "{shown} for {truth} in {waters:?}");
        }
        *checked += 1;
    }
    assert!(small > 40 && larger > 40, "{small}, {larger}");
}

#[test]
fn percentages_are_calibrated_over_a_thousand_fleets() {
    // For each tenth of the scale: the cells shown there, the ships expected on them, and the ships found.
    let (mut tenths, mut dice) = ([[0.0; 3]; 10], Dice::new(2));
    for game in 0..1_000 {
        let (fleet, records) = battle(Variant::ALL[game % 4], Level::ALL[game % 3], &mut dice);
        let waters = dice.pick(&records).unwrap();
        let map = heat_map(waters);
        for cell in waters.open().iter() {
            let chance = f64::from(map.chance[cell.index()]);
            let [cells, expected, found] = &mut tenths[((chance * 10.0) as usize).min(9)];
            *cells += 1.0;
            *expected += chance;
            *found += f64::from(fleet.cells().contains(cell));
        }
    }
    for [cells, expected, found] in tenths {
        let standard_error = (expected * (1.0 - expected / cells)).sqrt();
        assert!(cells > 30.0 && (found - expected).abs() < 3.0 * standard_error, "{tenths:?}");
    }
}

#[test]
fn the_review_agrees_with_enumeration() {
    let (mut checked, mut hopeless) = (0, 0);
    for records in battles(3) {
        let last = records.last().unwrap();
        let reviews = review(last);
        assert_eq!(reviews.len(), last.shots().len());
        for ((review, before), shot) in reviews.iter().zip(&records).zip(last.shots()) {
            assert_eq!((review.cell, review.hit), (shot.cell, shot.report != Report::Miss));
            assert!(review.chance <= review.best_chance && before.open().contains(review.best));
            assert!(!review.hit || review.chance > 0.0);
            let Some(truth) = enumerate(before, 1e5) else { continue };
            let (chance, best) = (truth[shot.cell.index()], truth.into_iter().fold(0.0, f32::max));
            assert!((review.chance - chance).abs() < 0.02 && (review.best_chance - best).abs() < 0.02, "{review:?}");
            assert_eq!(review.hopeless, chance == 0.0, "{review:?}");
            (checked, hopeless) = (checked + 1, hopeless + usize::from(review.hopeless));
        }
    }
    assert!(checked > 200 && hopeless > 20, "{checked}, {hopeless}");
}

fn reports(variant: Variant, shots: &[(&str, Report)]) -> Waters {
    let mut waters = Waters::new(variant);
    shots.iter().for_each(|&(name, report)| waters.record(Shot { cell: name.parse().unwrap(), report }).unwrap());
    waters
}

#[test]
fn a_hopeless_shot_is_proved_even_when_the_fleets_are_too_many_to_count() {
    let hopeless = |variant, shots| review(&reports(variant, shots)).last().unwrap().hopeless;
    let walled_in = [("A2", Report::Miss), ("B1", Report::Miss), ("A1", Report::Miss)];
    let diagonal = [("E5", Report::Hit), ("F6", Report::Miss)];
    for variant in Variant::ALL {
        assert_eq!(hopeless(variant, &walled_in[..]), variant.five_ships);
        assert_eq!(hopeless(variant, &diagonal[..]), !variant.may_touch);
    }
}

#[test]
fn the_suggestion_is_open_until_the_fleet_is_sunk() {
    let (_, records) = battle(Variant::default(), Level::Casual, &mut Dice::new(4));
    assert!(records[20].open().contains(heat_map(&records[20]).suggestion.unwrap()));
    assert_eq!(heat_map(records.last().unwrap()), HeatMap { chance: [0.0; 100], suggestion: None });
}

#[test]
fn reports_that_fit_no_fleet_give_no_chances() {
    let waters = reports(Variant::default(), &[("E5", Report::Hit), ("F6", Report::Hit), ("A1", Report::Hit)]);
    assert_eq!(heat_map(&waters).chance, [0.0; 100]);
    assert_eq!(review(&waters)[2].best_chance, 0.0);
}

#[test]
fn the_suggestion_is_no_long_shot_while_ships_are_wounded() {
    let mut dice = Dice::new(8);
    for _ in 0..30 {
        let (fleet, mut waters) = (Fleet::random(Variant::default(), &mut dice), Waters::new(Variant::default()));
        for ship in &fleet.ships()[..3] {
            waters.fire(&fleet, ship.first()).unwrap();
        }
        let HeatMap { chance, suggestion } = heat_map(&waters);
        assert!(chance[suggestion.unwrap().index()] >= 0.75 * chance.into_iter().fold(0.0, f32::max));
    }
}

#[test]
fn the_costliest_shots_come_worst_first_and_small_slips_are_passed_over() {
    let cell = Cell::from_index(0).unwrap();
    let shot = |(best, [chance, best_chance]): (usize, [f32; 2])| ShotReview {
        cell,
        hit: false,
        chance,
        best: Cell::from_index(best).unwrap(),
        best_chance,
        hopeless: false,
    };
    let shots: Vec<_> = (1..).zip([[0.2, 0.3], [0.1, 0.4], [0.05, 0.67], [0.1, 0.3], [0.5, 1.0]]).map(shot).collect();
    assert_eq!((costliest(&shots), costliest(&shots[..2])), (vec![2, 4, 1], vec![1]));
}

#[test]
fn aim_tells_the_levels_apart_in_a_single_match() {
    for five_ships in [false, true] {
        let variant = Variant { five_ships, may_touch: false };
        for seed in 0..10 {
            let fleet = Fleet::random(variant, &mut crate::rules::Dice::new(seed));
            let aims = Level::ALL.map(|level| {
                let mut waters = Waters::new(variant);
                while !waters.all_sunk() {
                    waters.fire(&fleet, aim(level, seed, &waters).unwrap()).unwrap();
                }
                let mut judge = AimJudge::new(&waters);
                std::iter::repeat_with(|| judge.advance())
                    .find_map(|aim| if let Poll::Ready(aim) = aim { Some(aim) } else { None })
                    .unwrap()
            });
            println!("{aims:.2?}");
            let [random, casual, expert] = aims;
            assert!(random.own < casual.own && casual.own < expert.own && casual.casual < casual.expert, "{aims:?}");
        }
    }
}

#[test]
fn a_sure_cell_that_is_missed_three_times_is_one_lesson_of_the_three() {
    let missed = |(best, best_chance): (&str, f32)| {
        let (cell, best) = ("A1".parse().unwrap(), best.parse().unwrap());
        ShotReview { cell, hit: false, chance: 0.1, best, best_chance, hopeless: false }
    };
    let shots = [("C3", 0.4), ("E5", 1.0), ("E5", 1.0), ("E5", 1.0), ("H8", 0.6), ("J1", 0.3)].map(missed);
    assert_eq!(costliest(&shots), [1, 4, 0]);
}
