//! Online softmax regression over the models' leanings. It adds up weak evidence, which is how people are read.

use super::ring::{Leaning, Ring, add_scaled, dot};

/// The weight that a model of the other seat starts with, so that the first rounds are of use before any training.
const TRUST: f32 = 0.13;
/// How much a leaning's second reading, as something that the other seat sets out to beat, is scaled down.
const SECOND_READING: f32 = 0.55;
/// Keeps the first steps small.
const CAUTION: f32 = 0.75;

#[derive(Clone, Copy)]
struct Weight {
    value: f32,
    /// The squared gradients so far, which scale its steps as in AdaGrad.
    unrest: f32,
}

pub(super) struct Mixer {
    rate: f32,
    /// What is kept each round of the weights and their unrest.
    memory: f32,
    /// For each leaning, taken as it stands and as something to be beaten.
    weights: Vec<[Weight; 2]>,
    forecast: Leaning,
}

impl Mixer {
    pub fn new(rate: f32, memory: f32) -> Self {
        Self { rate, memory, weights: Vec::new(), forecast: Leaning::default() }
    }

    /// The first half of the leanings are about the other seat's throw, and the rest about one's own.
    pub fn forecast(&mut self, ring: &Ring, leanings: &[Leaning]) -> Leaning {
        while self.weights.len() < leanings.len() {
            let value = if 2 * self.weights.len() < leanings.len() { TRUST } else { 0.0 };
            self.weights.push([Weight { value, unrest: 0.0 }, Weight { value: 0.0, unrest: 0.0 }]);
        }
        let (mut logits, mut to_beat) = (Leaning::default(), Leaning::default());
        for ([plain, second], leaning) in self.weights.iter().zip(leanings) {
            add_scaled(&mut logits, plain.value, leaning);
            add_scaled(&mut to_beat, second.value, leaning);
        }
        add_scaled(&mut logits, SECOND_READING, &ring.gains(&to_beat));

        let (top, odds) = (logits[ring.top(&logits)], &mut self.forecast[..ring.size]);
        odds.iter_mut().zip(&logits).for_each(|(odds, logit)| *odds = (logit - top).exp());
        let total: f32 = odds.iter().sum();
        odds.iter_mut().for_each(|odds| *odds = *odds / total - 1.0 / ring.size as f32);
        self.forecast
    }

    /// One gradient step on the log loss of the last forecast, given the same leanings.
    pub fn learn(&mut self, ring: &Ring, leanings: &[Leaning], thrown: usize) {
        let mut errors = [ring.certain(thrown), Leaning::default()];
        let [error, second_error] = &mut errors;
        add_scaled(error, -1.0, &self.forecast);
        // Payoffs are antisymmetric, so carrying an error back through `gains` only changes its sign.
        add_scaled(second_error, -SECOND_READING, &ring.gains(error));
        for (weights, leaning) in self.weights.iter_mut().zip(leanings) {
            for (weight, error) in weights.iter_mut().zip(&errors) {
                let gradient = dot(error, leaning);
                weight.unrest = super::faded(weight.unrest, self.memory) + gradient * gradient;
                let step = self.rate * gradient / (weight.unrest + CAUTION).sqrt();
                weight.value = super::faded(weight.value, self.memory) + step;
            }
        }
    }
}
