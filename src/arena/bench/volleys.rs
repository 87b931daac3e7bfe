//! Salvo from one side: the volleys of five that each shooter needs.

use serde::Serialize;

use super::figures::Stopwatch;
use super::{Estimate, Series};
use crate::arena::fleets::density_volley;
use crate::arena::names::{fleet_name, level_name};
use crate::arena::protocol::Dialect;
use crate::games::Bot;
use crate::games::battleship::Fleet;
use crate::games::salvo::bot::SalvoBot;
use crate::games::salvo::{Move, Options, Salvo, VOLLEY};
use crate::rules::Level;

/// Mean volleys to sink a uniform fleet. Every shooter faces the same fleets.
#[derive(Serialize)]
pub(super) struct Volleys {
    pub variant: &'static str,
    pub shooter: &'static str,
    pub games: usize,
    pub uniform: Estimate,
    pub ms_per_volley: f64,
}

/// A `shooter` with no level is plain placement density.
pub(super) fn volleys(options: Options, shooter: Option<Level>, series: &Series) -> Volleys {
    let mut watch = Stopwatch::default();
    let uniform = series.mean(|nth| {
        let (fleet, mut dice) = (Fleet::random(options.variant, &mut series.dice(nth, 1)), series.dice(nth, 0));
        let mut bot = shooter.map(|level| SalvoBot::new(level, series.seeds(nth, 0)));
        let (mut view, mut volleys) = (Salvo::opening(&options), 0);
        while !view.enemy.all_sunk() {
            let count = VOLLEY.min(view.enemy.open().len());
            view.shots = Some(count);
            let aimed = watch.time(|| match &mut bot {
                Some(bot) => bot.choose(&view),
                None => Move::Fire(density_volley(&view.enemy, count, &mut dice)),
            });
            for cell in aimed.cells().unwrap_or_default() {
                // Only a shot after the last ship has sunk is refused.
                let _ = view.enemy.record_in_volley(view.enemy.answer(&fleet, *cell));
            }
            volleys += 1;
        }
        volleys
    });
    let (variant, shooter) = (fleet_name(options.variant), shooter.map_or("density", level_name));
    Volleys { variant, shooter, games: series.games, uniform, ms_per_volley: watch.ms_per_move() }
}
