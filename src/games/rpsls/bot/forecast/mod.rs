//! Forecasts the other seat's next throw, at a fixed cost a round.
//!
//! Context models and echoes each give a leaning about one side's next throw. Those about one's own throws matter
//! because the other seat may be reading them. Mixers and judges each boil all the leanings down to one, and a last
//! judge chooses among those.

mod context;
mod echo;
mod judge;
mod mixer;
mod ring;
mod trace;

use context::ContextModel;
use echo::Echo;
use judge::{Guess, Judge};
use mixer::Mixer;
use ring::{Leaning, RELATIONS, Ring};
use trace::{Round, Trace};

use crate::games::rpsls::{Gesture, Options};

/// The last judge's head start for the steady mixer, as it stands. A short match is too noisy to show that any other
/// guess is better.
const FAVOUR: &[f32] = &[40.0];

pub struct Forecaster {
    ring: Ring,
    last: Option<Round>,
    /// Of the other seat, then of one's own.
    models: [Vec<ContextModel>; 2],
    echoes: [Echo; 3],
    leanings: Vec<Leaning>,
    mixers: [Mixer; 2],
    /// The guesses that follow from being sure of each gesture.
    sure_guesses: Vec<[Guess; RELATIONS]>,
    /// Those for each leaning's likeliest gesture.
    guesses: Vec<Guess>,
    judges: [Judge; 2],
    /// Those for each mixer's and each judge's forecast.
    finalists: Vec<Guess>,
    last_judge: Judge,
    forecast: Leaning,
}

impl Forecaster {
    /// How many rounds to observe between two chances to paint.
    pub const ROUNDS_PER_SLICE: usize = 40;

    pub fn new(options: &Options) -> Self {
        let ring = Ring::new(options);
        Self {
            last: None,
            models: [ContextModel::all(&ring), ContextModel::all(&ring)],
            echoes: [Echo::new(Trace::Throws), Echo::new(Trace::RivalThrows), Echo::new(Trace::BothThrows)],
            leanings: Vec::new(),
            // Of each pair, one is steady and one follows a change of strategy within a few dozen rounds.
            mixers: [Mixer::new(0.05, 0.9993), Mixer::new(0.11, 0.996)],
            sure_guesses: (0..ring.size).map(|gesture| Guess::three_ways(&ring, &ring.certain(gesture))).collect(),
            guesses: Vec::new(),
            judges: [Judge::new(0.997, 0.2, &[]), Judge::new(0.8, 4.0, &[])],
            finalists: Vec::new(),
            last_judge: Judge::new(0.997, 0.06, FAVOUR),
            forecast: Leaning::default(),
            ring,
        }
    }

    /// The index of the gesture that the other seat is likeliest to throw next.
    pub fn likeliest(&self) -> usize {
        self.ring.top(&self.forecast)
    }

    /// The expected payoff of each gesture in play, by its index.
    pub fn gains(&self) -> [f32; Gesture::COUNT] {
        self.ring.gains(&self.forecast)
    }

    pub fn observe(&mut self, [own, theirs]: [Gesture; 2]) {
        self.learn(theirs.index());
        self.consult_models([theirs.index(), own.index()]);
        self.combine();
    }

    fn learn(&mut self, thrown: usize) {
        self.mixers.iter_mut().for_each(|mixer| mixer.learn(&self.ring, &self.leanings, thrown));
        self.judges.iter_mut().for_each(|judge| judge.learn(&self.ring, &self.guesses, thrown));
        self.last_judge.learn(&self.ring, &self.finalists, thrown);
    }

    fn consult_models(&mut self, mut round: Round) {
        let mut before = self.last.replace(round).unwrap_or(round);
        let echoes = self.echoes.each_mut().map(|echo| echo.observe(&self.ring, before, round));
        self.leanings.clear();
        for (side, models) in self.models.iter_mut().enumerate() {
            models.iter_mut().for_each(|model| model.observe(&self.ring, before, round, &mut self.leanings));
            echoes.iter().for_each(|echo| self.leanings.push(echo[side]));
            before.swap(0, 1);
            round.swap(0, 1);
        }
    }

    fn combine(&mut self) {
        let ring = &self.ring;
        self.guesses.clear();
        for leaning in &self.leanings {
            self.guesses.extend_from_slice(&self.sure_guesses[ring.top(leaning)]);
        }
        self.finalists.clear();
        for mixer in &mut self.mixers {
            self.finalists.extend_from_slice(&Guess::three_ways(ring, &mixer.forecast(ring, &self.leanings)));
        }
        for judge in &mut self.judges {
            self.finalists.extend_from_slice(&Guess::three_ways(ring, &judge.forecast(&self.guesses)));
        }
        self.forecast = self.last_judge.forecast(&self.finalists);
    }
}

/// What is left of a figure after one round. It ends at zero, since subnormal numbers are very slow to multiply.
fn faded(figure: f32, memory: f32) -> f32 {
    if figure.abs() < 1e-9 { 0.0 } else { figure * memory }
}
