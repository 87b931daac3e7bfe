//! Rivals that mix many predictors, as the later contest bots do, and give little away.

use std::collections::HashMap;

use super::*;

type Round = [usize; 2];
type NewRival<'a> = &'a dyn Fn() -> Box<dyn Rival>;

trait Rival {
    fn throw(&mut self, dice: &mut Dice) -> usize;
    /// Its own throw comes first.
    fn see(&mut self, round: Round);
}

fn payoff(own: usize, theirs: usize) -> f64 {
    [0.0, 1.0, -1.0][(own + 3 - theirs) % 3]
}

/// Fading counts of what either side threw after each recent history, each pick turned three ways and scored.
struct Panel {
    /// What is kept of the counts, and of the scores.
    memories: [f64; 2],
    /// It sums the votes of all that are ahead. Otherwise it follows the best.
    votes: bool,
    /// It throws at random while no pick has this score.
    shyness: f64,
    rounds: Vec<Round>,
    counts: HashMap<(usize, usize, usize), [[f64; 3]; 2]>,
    picks: Vec<usize>,
    scores: Vec<f64>,
}

impl Panel {
    fn boxed(memories: [f64; 2], votes: bool, shyness: f64) -> Box<dyn Rival> {
        let (rounds, counts, picks, scores) = Default::default();
        Box::new(Self { memories, votes, shyness, rounds, counts, picks, scores })
    }

    fn contexts(&self) -> Vec<(usize, usize, usize)> {
        let context = |view: usize, length: usize| {
            let symbols =
                self.rounds.iter().rev().take(length).map(|[own, theirs]| [*own, *theirs, 3 * own + theirs][view]);
            (view, length, symbols.fold(0, |key, symbol| 9 * key + symbol))
        };
        (0..3).flat_map(|view| [0, 1, 2, 3, 5].map(|length| context(view, length))).collect()
    }
}

fn top(figures: [f64; 3], dice: &mut Dice) -> usize {
    let first = dice.below(3);
    (first..first + 3).map(|nth| nth % 3).max_by(|one, other| figures[*one].total_cmp(&figures[*other])).unwrap()
}

impl Rival for Panel {
    fn throw(&mut self, dice: &mut Dice) -> usize {
        self.picks.clear();
        for context in self.contexts() {
            for counts in self.counts.get(&context).copied().unwrap_or_default() {
                let reply = top([0, 1, 2].map(|own| (0..3).map(|next| payoff(own, next) * counts[next]).sum()), dice);
                self.picks.extend([0, 1, 2].map(|turn| (reply + turn) % 3));
            }
        }
        self.scores.resize(self.picks.len(), 0.0);
        let mut support = [0.0_f64; 3];
        for (pick, score) in self.picks.iter().zip(&self.scores).filter(|(_, score)| **score > self.shyness) {
            support[*pick] = if self.votes { support[*pick] + score * score } else { support[*pick].max(*score) };
        }
        top(support, dice)
    }

    fn see(&mut self, round: Round) {
        for (pick, score) in self.picks.iter().zip(&mut self.scores) {
            *score = *score * self.memories[1] + payoff(*pick, round[1]);
        }
        for context in self.contexts() {
            for (counts, throw) in self.counts.entry(context).or_default().iter_mut().zip(round) {
                *counts = counts.map(|count| count * self.memories[0]);
                counts[throw] += 1.0;
            }
        }
        self.rounds.push(round);
    }
}

/// Expert's own forecaster, which never lets up, with one throw in five at random.
impl Rival for Forecaster {
    fn throw(&mut self, dice: &mut Dice) -> usize {
        if dice.below(5) == 0 { dice.below(3) } else { top([0, 1, 2].map(|own| self.gains()[own].into()), dice) }
    }

    fn see(&mut self, round: Round) {
        self.observe(round.map(|throw| Gesture::CLASSIC[throw]));
    }
}

#[test]
fn it_loses_under_5_throws_in_1000_to_strong_adaptive_rivals() {
    const MATCHES: u64 = 60;
    let options = Options { classic: true, ..Options::default() };
    let rivals: [(&str, NewRival); 6] = [
        ("steady best", &|| Panel::boxed([1.0, 0.99], false, 0.0)),
        ("quick best", &|| Panel::boxed([0.8, 0.85], false, 0.0)),
        ("steady vote", &|| Panel::boxed([0.95, 0.98], true, 0.0)),
        ("quick vote", &|| Panel::boxed([0.7, 0.9], true, 0.0)),
        ("shy vote", &|| Panel::boxed([0.9, 0.95], true, 6.0)),
        ("its own forecaster", &|| Box::new(Forecaster::new(&options))),
    ];
    let play = |mut rival: Box<dyn Rival>, seed| {
        let (mut expert, mut dice) = (Expert::new(options), Dice::new(seed));
        let mut view = View { options, rounds: Vec::new() };
        for _ in 0..1_000 {
            let Poll::Ready(own) = expert.think(&view, &mut dice) else { unreachable!("one round is one slice") };
            let theirs = rival.throw(&mut dice);
            rival.see([theirs, own.index()]);
            view.rounds.push([own, Gesture::CLASSIC[theirs]]);
        }
        // A random throw gains nothing on average, so this is the lead without the noise of those.
        f64::from(expert.winnings)
    };
    let leads = rivals.map(|(name, rival)| {
        let lead = (0..MATCHES).map(|seed| play(rival(), 7_000 + seed)).sum::<f64>() / MATCHES as f64;
        println!("{name}: {lead:+.1}");
        lead
    });
    assert!(leads.iter().all(|lead| *lead > -5.0), "{leads:?}");
}
