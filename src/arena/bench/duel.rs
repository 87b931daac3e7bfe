//! One level against another, through the rules that the browser uses.

use serde::Serialize;

use super::figures::Stopwatch;
use super::{Estimate, Series};
use crate::arena::names::{Setting, for_game, level_name};
use crate::arena::protocol::Dialect;
use crate::games::Bot;

use crate::rules::{BySeat, Dice, Level, Outcome, Seat, Step, Turn};

pub(super) const PAIRS: [[Level; 2]; 3] =
    [[Level::Expert, Level::Casual], [Level::Expert, Level::Random], [Level::Casual, Level::Random]];

/// How `level` did against `rival`.
#[derive(Serialize)]
pub(super) struct Duel {
    pub game: &'static str,
    pub variant: Option<String>,
    pub level: &'static str,
    pub rival: &'static str,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    /// Wins less losses, a match.
    pub edge: Estimate,
    pub ms_per_move: f64,
    pub rival_ms_per_move: f64,
}

pub(super) fn duel(setting: &Setting, levels: [Level; 2], series: &Series) -> Duel {
    let mut watches = <[Stopwatch; 2]>::default();
    let [mut wins, mut draws, mut losses] = [0; 3];
    let edge = series.mean(|nth| {
        // The levels take turns at seat one, which opens.
        let (seat, watches) = (Seat::BOTH[nth % 2], &mut watches);
        let sides = Sides { levels, seat, watches, series, nth };
        let outcome = for_game!(setting.with_finish_line(), |G, options| sides.play::<G>(&options));
        let (count, score) = match outcome.winner() {
            Some(winner) if winner == seat => (&mut wins, 1),
            Some(_) => (&mut losses, -1),
            None => (&mut draws, 0),
        };
        *count += 1;
        score
    });
    let ([level, rival], [ms_per_move, rival_ms_per_move]) = (levels.map(level_name), watches.map(|w| w.ms_per_move()));
    let (game, variant) = (setting.game(), setting.variant.clone());
    Duel { game, variant, level, rival, wins, draws, losses, edge, ms_per_move, rival_ms_per_move }
}

/// The two sides of a series' `nth` match. The first of them sits in `seat`.
struct Sides<'a> {
    levels: [Level; 2],
    watches: &'a mut [Stopwatch; 2],
    seat: Seat,
    series: &'a Series<'a>,
    nth: usize,
}

impl Sides<'_> {
    fn play<G: Dialect>(self, options: &G::Options) -> Outcome {
        let (mut game, mut dice) = (G::new(options), Dice::stream(!self.series.seed, self.nth as u64));
        let mut bots = [0, 1].map(|side| G::Bot::new(self.levels[side], self.series.seeds(self.nth, side)));
        loop {
            let mut ask = |seat: Seat| {
                let (side, view) = (usize::from(seat != self.seat), game.view(seat));
                self.watches[side].time(|| bots[side].choose(&view))
            };
            let step = match game.turn() {
                Turn::Seat(seat) => Step::One(ask(seat)),
                Turn::Both => Step::Both(BySeat::from_fn(ask)),
                Turn::Chance => Step::One(game.roll(&mut dice).expect("a turn of chance has a roll")),
                Turn::Over(outcome) => return outcome,
            };
            game.play(&step).unwrap_or_else(|illegal| panic!("a bot played {step:?}: {illegal}"));
        }
    }
}
