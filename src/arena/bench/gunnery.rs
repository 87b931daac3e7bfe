//! Battleship from one side: the shots that each shooter needs, and the shots that Expert's fleets cost.

use serde::Serialize;

use super::figures::Stopwatch;
use super::{Estimate, Series};
use crate::arena::fleets::{density_shot, people_like};
use crate::arena::names::{fleet_name, level_name};
use crate::arena::protocol::Dialect;
use crate::games::Bot;
use crate::games::battleship::bot::BattleshipBot;
use crate::games::battleship::{Battleship, Fleet, Move, Options};
use crate::rules::{Game, Level, Seat};

/// `None` is plain placement density.
pub(super) const SHOOTERS: [Option<Level>; 4] = [Some(Level::Expert), None, Some(Level::Casual), Some(Level::Random)];

/// Mean shots to sink a fleet. Every shooter faces the same fleets.
#[derive(Serialize)]
pub(super) struct Shooting {
    pub variant: &'static str,
    pub shooter: &'static str,
    pub games: usize,
    pub uniform: Estimate,
    pub people_like: Estimate,
    pub ms_per_shot: f64,
}

pub(super) fn shooting(options: Options, shooter: Option<Level>, series: &Series) -> Shooting {
    let mut watch = Stopwatch::default();
    let [uniform, people_like] = [Fleet::random, people_like].map(|place| {
        series.mean(|nth| {
            let fleet = place(options.variant, &mut series.dice(nth, 1));
            shots_to_sink(options, &fleet, shooter, series, nth, &mut watch)
        })
    });
    let (variant, shooter) = (fleet_name(options.variant), shooter.map_or("density", level_name));
    Shooting { variant, shooter, games: series.games, uniform, people_like, ms_per_shot: watch.ms_per_move() }
}

/// Mean shots that plain density needs.
#[derive(Serialize)]
pub(super) struct Hiding {
    pub variant: &'static str,
    pub games: usize,
    pub uniform: Estimate,
    pub expert: Estimate,
    pub extra: Estimate,
    /// The share of Expert's fleets that have a ship on its most used cell.
    pub highest_occupancy: f64,
    pub ms_per_fleet: f64,
}

pub(super) fn hiding(options: Options, series: &Series) -> Hiding {
    let (mut watch, mut occupancy) = (Stopwatch::default(), [0_u32; 100]);
    let cost = |fleet: &Fleet, nth| shots_to_sink(options, fleet, None, series, nth, &mut Stopwatch::default());
    let uniform = series.mean(|nth| cost(&Fleet::random(options.variant, &mut series.dice(nth, 1)), nth));
    let placing = Battleship::new(&options).view(Seat::One);
    let expert = series.mean(|nth| {
        let Move::Place(fleet) =
            watch.time(|| BattleshipBot::new(Level::Expert, series.seeds(nth, 1)).choose(&placing))
        else {
            panic!("Expert fired when asked for a fleet")
        };
        fleet.cells().iter().for_each(|cell| occupancy[cell.index()] += 1);
        cost(&fleet, nth)
    });
    Hiding {
        variant: fleet_name(options.variant),
        games: series.games,
        uniform,
        expert,
        extra: expert.minus(uniform),
        highest_occupancy: f64::from(occupancy.into_iter().fold(0, u32::max)) / series.games as f64,
        ms_per_fleet: watch.ms_per_move(),
    }
}

fn shots_to_sink(
    options: Options,
    fleet: &Fleet,
    shooter: Option<Level>,
    series: &Series,
    nth: usize,
    watch: &mut Stopwatch,
) -> i16 {
    let mut view = Battleship::opening(&options);
    let (mut bot, mut dice) =
        (shooter.map(|level| BattleshipBot::new(level, series.seeds(nth, 0))), series.dice(nth, 0));
    while !view.enemy.all_sunk() {
        let aimed = watch.time(|| match &mut bot {
            Some(bot) => bot.choose(&view),
            None => Move::Fire(density_shot(&view.enemy, &mut dice)),
        });
        let Move::Fire(cell) = aimed else { panic!("a bot placed a fleet when asked for a shot") };
        view.enemy.fire(fleet, cell).unwrap_or_else(|illegal| panic!("a bot fired at {cell}: {illegal}"));
    }
    view.enemy.shots().len() as i16
}
