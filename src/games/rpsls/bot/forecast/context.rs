//! A context model: what the thrower did next whenever the last few rounds looked as they do now.

use super::ring::{COUNT, Leaning, Ring};
use super::trace::{Round, Trace};

/// Each trace with how many of its symbols make a context.
const CONTEXTS: [(Trace, u32); 18] = [
    (Trace::Throws, 0),
    (Trace::Throws, 1),
    (Trace::Throws, 2),
    (Trace::Throws, 3),
    (Trace::RivalThrows, 1),
    (Trace::RivalThrows, 2),
    (Trace::BothThrows, 1),
    (Trace::BothThrows, 2),
    (Trace::Outcomes, 1),
    (Trace::Outcomes, 2),
    (Trace::Shifts, 0),
    (Trace::Shifts, 1),
    (Trace::Shifts, 2),
    (Trace::ShiftsAndOutcomes, 1),
    (Trace::ShiftsAndOutcomes, 2),
    (Trace::Answers, 0),
    (Trace::Answers, 2),
    (Trace::AnswersAndRivalShifts, 1),
];
/// What is kept of a context's counts each time it comes up: all for fixed habits, less for passing ones.
const MEMORIES: [f32; 2] = [1.0, 0.73];
/// Imagined sightings, spread evenly, that keep a rare context from sounding sure.
const DOUBT: f32 = 1.0;

pub(super) struct ContextModel {
    trace: Trace,
    /// For each context and memory, counts by gesture, or by relation if the trace has an anchor.
    counts: Vec<[[f32; COUNT]; MEMORIES.len()]>,
    context: usize,
    /// Rounds still to see before `context` is whole.
    warming: u32,
}

impl ContextModel {
    pub fn all(ring: &Ring) -> Vec<Self> {
        let model = |&(trace, order): &(Trace, u32)| {
            let counts = vec![Default::default(); trace.symbol(ring, [0; 2], [0; 2]).1.pow(order)];
            Self { trace, counts, context: 0, warming: order.max(trace.anchor().is_some().into()) }
        };
        CONTEXTS.iter().map(model).collect()
    }

    /// Learns from `round`, and adds a leaning about the next for each memory.
    pub fn observe(&mut self, ring: &Ring, before: Round, round: Round, leanings: &mut Vec<Leaning>) {
        let anchor = self.trace.anchor();
        if self.warming == 0 {
            let seen = anchor.map_or(round[0], |place| ring.relation(round[0], before[place]));
            for (counts, memory) in self.counts[self.context].iter_mut().zip(&MEMORIES) {
                counts.iter_mut().for_each(|count| *count = super::faded(*count, *memory));
                counts[seen] += 1.0;
            }
        }
        self.warming = self.warming.saturating_sub(1);
        let (symbol, symbols) = self.trace.symbol(ring, before, round);
        self.context = (self.context * symbols + symbol) % self.counts.len();

        for counts in &self.counts[self.context] {
            let total: f32 = counts.iter().sum();
            let (even, scale) = (total / ring.size as f32, 1.0 / (total + DOUBT));
            let mut leaning = Leaning::default();
            for gesture in 0..ring.size {
                let relation = anchor.map(|place| ring.relation(gesture, round[place]));
                let count = relation.map_or(counts[gesture], |relation| counts[relation] * ring.share(relation));
                leaning[gesture] = (count - even) * scale;
            }
            leanings.push(leaning);
        }
    }
}
