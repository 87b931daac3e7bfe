//! Telling a pattern from luck.

/// How often something happened, beside how often it would by luck.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frequency {
    pub times: u32,
    pub chances: u32,
    /// The probability at each chance, strictly between zero and one.
    pub luck: f64,
}

impl Frequency {
    pub fn by_luck(self) -> f64 {
        f64::from(self.chances) * self.luck
    }

    /// Standard deviations above luck.
    pub fn surprise(self) -> f64 {
        (f64::from(self.times) - self.by_luck()) / (self.by_luck() * (1.0 - self.luck)).sqrt().max(f64::MIN_POSITIVE)
    }

    /// An exact binomial test: whether luck gives this many or more with a probability under `risk`, itself under ½.
    pub fn is_beyond_luck(self, risk: f64) -> bool {
        if self.surprise() <= 0.0 {
            return false;
        }
        // Probabilities are kept relative to that of the count seen, which on its own could underflow.
        let step_up = |from: u32| f64::from(self.chances - from) / f64::from(from + 1) * self.luck / (1.0 - self.luck);
        let (mut tail, mut term, mut count) = (1.0, 1.0, self.times);
        while count < self.chances && term > 1e-12 {
            term *= step_up(count);
            tail += term;
            count += 1;
        }
        let (mut all, mut term, mut count) = (tail, 1.0, self.times);
        while count > 0 && term > 1e-12 && tail >= risk * all {
            count -= 1;
            term /= step_up(count);
            all += term;
        }
        tail < risk * all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_test_turns_at_the_binomial_tail() {
        for (times, chances, luck, tail) in
            [(5, 5, 0.2, 0.00032), (8, 10, 0.5, 56.0 / 1024.0), (5_100, 10_000, 0.5, 0.02329)]
        {
            let tally = Frequency { times, chances, luck };
            assert!(tally.is_beyond_luck(tail * 1.001) && !tally.is_beyond_luck(tail * 0.999), "{tally:?}");
        }
        assert!(Frequency { times: 10_000, chances: 10_000, luck: 0.2 }.is_beyond_luck(1e-9));
        assert!(!Frequency { times: 0, chances: 0, luck: 0.2 }.is_beyond_luck(0.4));
    }
}
