//! History matching: the longest earlier stretch that ends as the match does now, and what came after it.

use super::ring::{Leaning, Ring, add_scaled};
use super::trace::{Round, Trace};

/// How many rounds back a match is looked for. The limit keeps a throw's cost from growing.
const REACH: usize = 500;
/// Matches at least this long count as equal, so that the latest wins.
const LONGEST: u8 = 30;
/// A match of this length is half believed.
const HALF_SURE: f32 = 13.0;

pub(super) struct Echo {
    trace: Trace,
    /// The latest rounds, newest first, with their symbols.
    rounds: Vec<[u8; 2]>,
    symbols: Vec<u8>,
    /// For each distance back, how many symbols in a row have matched.
    runs: Vec<u8>,
}

impl Echo {
    pub fn new(trace: Trace) -> Self {
        Self { trace, rounds: Vec::new(), symbols: Vec::new(), runs: vec![0; REACH] }
    }

    /// Learns from `round`, and gives a leaning about each side's next throw.
    pub fn observe(&mut self, ring: &Ring, before: Round, round: Round) -> [Leaning; 2] {
        let symbol = self.trace.symbol(ring, before, round).0 as u8;
        let (runs, symbols) = (self.runs.as_mut_slice(), self.symbols.as_slice());
        let (mut longest, mut sequel, mut back) = (0, 0, 0);
        // The hottest loop of a throw; a build for size would not inline an iterator here.
        while back < symbols.len() {
            let run = (runs[back] + u8::from(runs[back] < LONGEST)) * u8::from(symbols[back] == symbol);
            if run > longest {
                (longest, sequel) = (run, back);
            }
            runs[back] = run;
            back += 1;
        }
        self.symbols.truncate(REACH - 1);
        self.symbols.insert(0, symbol);
        self.rounds.truncate(REACH - 1);
        self.rounds.insert(0, [round[0] as u8, round[1] as u8]);

        let mut leanings = [Leaning::default(); 2];
        let belief = f32::from(longest) / (f32::from(longest) + HALF_SURE);
        for (leaning, throw) in leanings.iter_mut().zip(&self.rounds[sequel]) {
            add_scaled(leaning, belief, &ring.certain(usize::from(*throw)));
        }
        leanings
    }
}
