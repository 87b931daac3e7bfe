//! Means with their errors, and the time that a bot takes.

use std::fmt;
use std::time::{Duration, Instant};

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub mean: f64,
    /// One sample has none.
    pub standard_error: Option<f64>,
}

impl Estimate {
    /// From one or more independent samples. It keeps only their sums, which as whole numbers stay exact.
    pub fn of(samples: impl IntoIterator<Item = i16>) -> Self {
        let (mut count, mut sum, mut squares) = (0, 0, 0);
        for sample in samples.into_iter().map(i128::from) {
            count += 1;
            sum += sample;
            squares += sample * sample;
        }
        let variance = (count * squares - sum * sum) as f64 / (count * (count - 1)) as f64;
        Self { mean: sum as f64 / count as f64, standard_error: (count > 1).then(|| (variance / count as f64).sqrt()) }
    }

    /// The difference from an independent estimate.
    pub fn minus(self, other: Self) -> Self {
        let errors = self.standard_error.zip(other.standard_error);
        Self { mean: self.mean - other.mean, standard_error: errors.map(|(own, others)| own.hypot(others)) }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let places = out.precision().unwrap_or(2);
        write!(out, "{:.places$}", self.mean)?;
        self.standard_error.map_or(Ok(()), |error| write!(out, " ± {error:.places$}"))
    }
}

/// Wall-clock time, so a busy machine inflates it.
#[derive(Default)]
pub(super) struct Stopwatch {
    moves: u64,
    total: Duration,
}

impl Stopwatch {
    pub fn time<T>(&mut self, one_move: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let chosen = one_move();
        self.total += start.elapsed();
        self.moves += 1;
        chosen
    }

    pub fn ms_per_move(&self) -> f64 {
        1e3 * self.total.as_secs_f64() / self.moves.max(1) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_use_the_sample_variance_and_add_in_squares() {
        let (low, high) = (Estimate::of([1, 7]), Estimate::of([6, 14]));
        assert_eq!(low, Estimate { mean: 4.0, standard_error: Some(3.0) });
        assert_eq!(high.minus(low).to_string(), "6.00 ± 5.00");
    }
}
