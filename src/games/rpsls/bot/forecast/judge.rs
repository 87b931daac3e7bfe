//! Second-guessing, after Iocaine Powder: follow whichever guess would have won the most of late.

use super::ring::{Leaning, RELATIONS, Ring, add_scaled};

/// A guess this far behind the best, once scaled by the keenness, has no say.
const IGNORED: f32 = -8.0;

/// A leaning about the other seat's next throw, and the best reply to it.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    leaning: Leaning,
    reply: usize,
}

impl Guess {
    /// The leaning as it stands, then supposing that the other seat is one step ahead of it, then one behind.
    pub fn three_ways(ring: &Ring, leaning: &Leaning) -> [Self; RELATIONS] {
        std::array::from_fn(|relation| {
            let leaning = ring.turned(leaning, relation);
            Self { leaning, reply: ring.top(&ring.gains(&leaning)) }
        })
    }
}

pub(super) struct Judge {
    /// What is kept of a score each round.
    memory: f32,
    /// How sharply a higher score is preferred.
    keenness: f32,
    /// A lasting head start for the first few guesses.
    favour: &'static [f32],
    scores: Vec<f32>,
}

impl Judge {
    pub fn new(memory: f32, keenness: f32, favour: &'static [f32]) -> Self {
        Self { memory, keenness, favour, scores: favour.to_vec() }
    }

    /// The guesses blended, each weighted exponentially by its score.
    pub fn forecast(&mut self, guesses: &[Guess]) -> Leaning {
        self.scores.resize(guesses.len(), 0.0);
        let best = self.scores.iter().fold(f32::MIN, |best, score| if *score > best { *score } else { best });
        let (mut blend, mut total) = (Leaning::default(), 0.0);
        for (score, guess) in self.scores.iter().zip(guesses) {
            let standing = (score - best) * self.keenness;
            if standing > IGNORED {
                let weight = standing.exp();
                add_scaled(&mut blend, weight, &guess.leaning);
                total += weight;
            }
        }
        blend.map(|figure| figure / total)
    }

    /// Scores the guesses of the last forecast.
    pub fn learn(&mut self, ring: &Ring, guesses: &[Guess], thrown: usize) {
        for (score, guess) in self.scores.iter_mut().zip(guesses) {
            *score = super::faded(*score, self.memory) + ring.payoff(guess.reply, thrown);
        }
        for (score, favour) in self.scores.iter_mut().zip(self.favour) {
            *score += (1.0 - self.memory) * favour;
        }
    }
}
