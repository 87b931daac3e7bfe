//! Yardsticks for the Battleship bench: fleets as people place them, and the usual way to shoot.

use crate::games::battleship::{Cell, Cells, Fleet, Ship, Variant, Waters};
use crate::rules::Dice;

/// A fleet whose ships lie on edges and in corners about as often as in the centre.
pub(super) fn people_like(variant: Variant, dice: &mut Dice) -> Fleet {
    let by_length: Vec<_> = (1..=5).map(even_spread).collect();
    let mut ships = Vec::new();
    // People place one ship after another, and move only the one that does not fit.
    for length in variant.lengths() {
        let denied = variant.zone(ships.iter().flat_map(|ship: &Ship| ship.cells().iter()).collect());
        let fitting: Vec<_> = by_length[length - 1].iter().filter(|(ship, _)| !ship.cells().meets(denied)).collect();
        let mut left = dice.unit() * fitting.iter().map(|(_, weight)| weight).sum::<f64>();
        let drawn = fitting.into_iter().find(|(_, weight)| {
            left -= weight;
            left < 0.0
        });
        ships.extend(drawn.map(|(ship, _)| *ship));
    }
    Fleet::new(variant, ships).unwrap_or_else(|_| people_like(variant, dice))
}

/// Every place for a ship, weighted by proportional fitting so that each cell is covered about equally often.
fn even_spread(length: usize) -> Vec<(Ship, f64)> {
    let mut places: Vec<_> = Ship::placements(length).map(|ship| (ship, ship.cells(), 1.0)).collect();
    for _ in 0..8 {
        let mut cover = [0.0; 100];
        for (_, cells, weight) in &places {
            cells.iter().for_each(|cell| cover[cell.index()] += weight);
        }
        for (_, cells, weight) in &mut places {
            *weight *= cells.iter().map(|cell| 1.0 / cover[cell.index()]).sum::<f64>() / length as f64;
        }
    }
    places.into_iter().map(|(ship, _, weight)| (ship, weight)).collect()
}

/// Plain placement density: the open cell that the most places for a ship cover, each ship taken alone.
///
/// # Panics
/// If no cell is open, which cannot be while a real fleet is afloat.
pub(super) fn density_shot(waters: &Waters, dice: &mut Dice) -> Cell {
    densest(waters, Cells::NONE, dice)
}

/// Density again, with each shot counting less for the places that the volley covers already.
pub(super) fn density_volley(waters: &Waters, count: usize, dice: &mut Dice) -> Vec<Cell> {
    let mut volley = Vec::new();
    for _ in 0..count {
        volley.push(densest(waters, volley.iter().copied().collect(), dice));
    }
    volley
}

fn densest(waters: &Waters, aimed_at: Cells, dice: &mut Dice) -> Cell {
    /// What is left of a place for each cell of it that is aimed at.
    const PER_AIM: f64 = 0.3;
    /// How much more a place counts for each hit that it explains.
    const PER_HIT: f64 = 100.0;
    let (open, wounds) = (waters.open(), waters.hits() & !waters.wrecks());
    let mut density = [0.0; 100];
    for ships in waters.afloat().chunk_by(|one, other| one == other) {
        for cells in Ship::placements(ships[0]).map(Ship::cells) {
            if (open | wounds).covers(cells) && cells.covers(waters.variant().zone(cells) & wounds) {
                let [hits, aims] = [wounds, aimed_at].map(|among| (cells & among).len() as i32);
                let weight = ships.len() as f64 * PER_HIT.powi(hits) * PER_AIM.powi(aims);
                (cells & open).iter().for_each(|cell| density[cell.index()] += weight);
            }
        }
    }
    let choices = open & !aimed_at;
    let most = choices.iter().map(|cell| density[cell.index()]).fold(0.0, f64::max);
    let densest: Vec<_> = choices.iter().filter(|cell| density[cell.index()] == most).collect();
    *dice.pick(&densest).expect("a fleet afloat leaves an open cell")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Bot;
    use crate::games::battleship::bot::{BattleshipBot, aim};
    use crate::games::battleship::{Battleship, Move, Options};
    use crate::games::salvo::{self, VOLLEY};
    use crate::rules::{BySeat, Game, Level, Outcome, Seat, Seeds, Turn};

    const FIVE_TOUCHING: Variant = Variant { five_ships: true, may_touch: true };

    #[test]
    fn people_use_the_edge_as_much_as_the_rest() {
        let on_edge = |cell: &Cell| cell.row().is_multiple_of(9) || cell.column().is_multiple_of(9);
        let (edge, mut dice): (Cells, _) = (Cell::all().filter(on_edge).collect(), Dice::new(1));
        let used: usize = (0..300).map(|_| (people_like(FIVE_TOUCHING, &mut dice).cells() & edge).len()).sum();
        let share = used as f64 / (300.0 * 17.0);
        assert!((share - 0.36).abs() < 0.04, "{share}");
    }

    /// The mean shots over `games` fleets.
    fn mean_shots(games: usize, place: impl Fn(&mut Dice) -> Fleet, shoot: fn(&Waters, &mut Dice) -> Cell) -> f64 {
        let (mut shots, mut fleet_dice, mut shot_dice) = (0, Dice::new(2), Dice::new(3));
        for _ in 0..games {
            let fleet = place(&mut fleet_dice);
            let mut waters = Waters::new(fleet.variant());
            while !waters.all_sunk() {
                waters.fire(&fleet, shoot(&waters, &mut shot_dice)).unwrap();
            }
            shots += waters.shots().len();
        }
        shots as f64 / games as f64
    }

    fn expert_shot(waters: &Waters, dice: &mut Dice) -> Cell {
        aim(Level::Expert, dice.next_u64(), waters).unwrap()
    }

    fn expert_fleet(variant: Variant, dice: &mut Dice) -> Fleet {
        let view = Battleship::new(&Options { variant, hit_shoots_again: false }).view(Seat::One);
        match BattleshipBot::new(Level::Expert, Seeds { game: dice.next_u64(), run: 0 }).choose(&view) {
            Move::Place(fleet) => fleet,
            Move::Fire(cell) => panic!("fired at {cell} before placing"),
        }
    }

    #[test]
    fn density_needs_about_45_shots_for_five_touching_ships() {
        let shots = mean_shots(300, |dice| Fleet::random(FIVE_TOUCHING, dice), density_shot);
        assert!((shots - 44.6).abs() < 1.5, "{shots}");
    }

    #[test]
    fn salvo_between_density_shooters_is_even_and_takes_about_ten_turns() {
        const GAMES: usize = 600;
        let (options, mut dice, mut opener_wins, mut turns) = (salvo::Options::default(), Dice::new(4), 0, 0);
        for _ in 0..GAMES {
            let (mut battle, fleets) =
                (salvo::Battle::new(options), BySeat::from_fn(|_| Fleet::random(options.variant, &mut dice)));
            battle.begin();
            while let Turn::Seat(seat) = battle.turn() {
                let cells = density_volley(battle.waters(seat.other()), battle.shots_due(seat), &mut dice);
                battle.record(&cells, &battle.answer(&fleets[seat.other()], &cells)).unwrap();
            }
            opener_wins += usize::from(battle.turn() == Turn::Over(Outcome::Win(Seat::One)));
            turns += battle.volleys_by(Seat::One).count();
            assert_eq!(battle.volleys().take(2).map(|(_, shots)| shots.len()).collect::<Vec<_>>(), [3, VOLLEY]);
        }
        let (share, turns) = (opener_wins as f64 / GAMES as f64, turns as f64 / GAMES as f64);
        assert!((share - 0.51).abs() < 0.045 && (turns - 10.0).abs() < 0.7, "{share} {turns}");
    }

    #[test]
    fn expert_beats_density_on_fleets_like_peoples() {
        let place = |dice: &mut Dice| people_like(Variant::default(), dice);
        let (expert, density) = (mean_shots(500, place, expert_shot), mean_shots(500, place, density_shot));
        assert!(expert < density, "{expert} against {density}");
    }

    #[test]
    fn experts_fleets_cost_density_three_more_shots() {
        for variant in [Variant::default(), FIVE_TOUCHING] {
            let hidden = mean_shots(500, |dice| expert_fleet(variant, dice), density_shot);
            let uniform = mean_shots(1_000, |dice| Fleet::random(variant, dice), density_shot);
            assert!(hidden >= uniform + 3.0, "{variant:?}: {hidden} against {uniform}");
        }
    }
}
