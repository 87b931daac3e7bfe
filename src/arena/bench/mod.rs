//! `arena bench`: the levels' strength and speed. All but the times repeats exactly for a seed.

mod duel;
mod figures;
mod gunnery;
mod report;
mod volleys;

use std::io;

use indicatif::{ProgressBar, ProgressStyle};

use super::names::Setting;
use crate::games::AnyOptions;
use crate::rules::{Dice, Seeds};
pub(super) use figures::Estimate;
use report::Results;

/// The games behind one figure.
struct Series<'a> {
    games: usize,
    seed: u64,
    progress: &'a ProgressBar,
}

impl Series<'_> {
    /// The mean of one sample from each game.
    fn mean(&self, sample: impl FnMut(usize) -> i16) -> Estimate {
        Estimate::of((0..self.games).map(sample).inspect(|_| self.progress.inc(1)))
    }

    /// The luck of side 0 or 1 in the `nth` game.
    fn dice(&self, nth: usize, side: usize) -> Dice {
        Dice::stream(self.seed, 2 * nth as u64 + side as u64)
    }

    /// Each game is a run of its own, so that the games are independent and cover every habit.
    fn seeds(&self, nth: usize, side: usize) -> Seeds {
        let mut dice = self.dice(nth, side);
        Seeds { game: dice.next_u64(), run: dice.next_u64() }
    }
}

pub(super) fn run(settings: &[Setting], games: Option<u32>, seed: u64, json: bool) -> io::Result<()> {
    // For each contest, the default number of games behind a figure, and how many figures there are.
    let plan = |setting: &Setting| {
        let (default, figures) = match setting.options {
            AnyOptions::Battleship(_) => (200, duel::PAIRS.len() + 2 * gunnery::SHOOTERS.len() + 2),
            AnyOptions::Salvo(_) => (200, duel::PAIRS.len() + gunnery::SHOOTERS.len()),
            AnyOptions::Ultimate(_) => (20, duel::PAIRS.len()),
            _ => (2_000, duel::PAIRS.len()),
        };
        (games.unwrap_or(default), figures as u64)
    };
    // It draws on standard error, and only if that is a terminal.
    let progress = ProgressBar::new(settings.iter().map(plan).map(|(games, figures)| u64::from(games) * figures).sum());
    let style = ProgressStyle::with_template("{msg:24} {wide_bar} {pos}/{len} games, {elapsed}");
    progress.set_style(style.map_err(io::Error::other)?);

    let mut report = Results { seed, ..Results::default() };
    for setting in settings {
        progress.set_message(format!("{} {}", setting.game(), setting.variant.as_deref().unwrap_or_default()));
        let series = &Series { games: plan(setting).0 as usize, seed, progress: &progress };
        report.duels.extend(duel::PAIRS.map(|levels| duel::duel(setting, levels, series)));
        if let AnyOptions::Salvo(options) = setting.options {
            report.volleys.extend(gunnery::SHOOTERS.map(|shooter| volleys::volleys(options, shooter, series)));
        } else if let AnyOptions::Battleship(options) = setting.options {
            report.shooting.extend(gunnery::SHOOTERS.map(|shooter| gunnery::shooting(options, shooter, series)));
            report.hiding.push(gunnery::hiding(options, series));
        }
    }
    progress.finish_and_clear();
    let out = &mut io::stdout().lock();
    if json { report.write_json(out) } else { report.write_tables(out) }
}
