//! Build. Casual has a favourite among the builds that people think of. Expert plays an equilibrium, unless it
//! remembers which builds the other side likes.

use std::task::Poll;

use super::odds::edge;
use super::{Build, BuiltFight, Move};
use crate::games::Bot;
use crate::rules::{Dice, Level, Seeds};

/// A mix that no build has an edge over, with each share in thousandths.
const EQUILIBRIUM: [(Build, usize); 3] = [(Build([0, 0, 10]), 234), (Build([5, 5, 0]), 388), (Build([6, 4, 0]), 378)];

/// Even splits, and all on one stat or two.
const TIDY_BUILDS: [[u16; 3]; 9] =
    [[4, 3, 3], [3, 4, 3], [3, 3, 4], [2, 6, 2], [0, 10, 0], [10, 0, 0], [0, 5, 5], [5, 0, 5], [6, 2, 2]];
/// How many times in ten Casual takes its favourite.
const LOYALTY: usize = 6;

/// What is kept of a build's count with each fight.
const FADING: f64 = 0.8;
/// The most that Expert's readings may lose on balance, in expected fights, over all that it remembers. A rival who
/// baits it, or who runs its code, can win little more than this before it goes back to the equilibrium.
const STAKE: f64 = 1.5;
const FIGHTS_IN_A_SLICE: usize = 2;

pub struct BuildBot {
    level: Level,
    /// Casual's favourite, and how many times in ten it is taken. Without one, it draws its own.
    favourite: Option<(Build, usize)>,
    seeds: Seeds,
    /// The remembered fights that Expert has yet to take in, latest first.
    unread: Vec<[Build; 2]>,
    reading: Reading,
}

impl BuildBot {
    pub fn with_favourite(self, favourite: Build, times_in_ten: usize) -> Self {
        Self { favourite: Some((favourite, times_in_ten)), ..self }
    }

    fn casual_build(&self, dice: &mut Dice) -> Build {
        let tidy = |dice: &mut Dice| Build(TIDY_BUILDS[dice.below(TIDY_BUILDS.len())]);
        let (favourite, times) = self.favourite.unwrap_or_else(|| (tidy(&mut Dice::new(self.seeds.run)), LOYALTY));
        if dice.below(10) < times { favourite } else { tidy(dice) }
    }
}

impl Bot<BuiltFight> for BuildBot {
    type Observation = [Build; 2];

    fn new(level: Level, seeds: Seeds) -> Self {
        Self { level, favourite: None, seeds, unread: Vec::new(), reading: Reading::default() }
    }

    fn remember(&mut self, fights: &[[Build; 2]]) {
        self.unread = fights.iter().rev().copied().collect();
    }

    fn think(&mut self, _: &Option<[Build; 2]>) -> Poll<Move> {
        let dice = &mut Dice::new(self.seeds.game);
        let build = match self.level {
            Level::Random => dice.pick(&Build::all().collect::<Vec<_>>()).copied().unwrap_or(Build::EVEN),
            Level::Casual => self.casual_build(dice),
            Level::Expert if self.unread.is_empty() => {
                self.reading.trusted_reply().unwrap_or_else(|| sound_build(dice))
            }
            Level::Expert => {
                for fight in std::iter::from_fn(|| self.unread.pop()).take(FIGHTS_IN_A_SLICE) {
                    self.reading.learn(fight);
                }
                return Poll::Pending;
            }
        };
        Poll::Ready(Move::Build(build))
    }
}

/// A draw from the equilibrium.
pub fn sound_build(dice: &mut Dice) -> Build {
    let mut builds = EQUILIBRIUM.into_iter().flat_map(|(build, share)| std::iter::repeat_n(build, share));
    builds.nth(dice.below(1_000)).expect("the shares add up to a thousand")
}

/// What Expert makes of a person's fights so far.
#[derive(Default)]
struct Reading {
    /// What each build would have gained of late. Empty before the first fight.
    gains: Vec<(Build, f64)>,
    /// What the best reply could expect to gain in the fights in which it was played. The dice are left out of it.
    winnings: f64,
}

impl Reading {
    fn learn(&mut self, [own, theirs]: [Build; 2]) {
        if self.best_reply() == Some(own) {
            self.winnings += edge(own, theirs);
        }
        if self.gains.is_empty() {
            self.gains = Build::all().map(|build| (build, 0.0)).collect();
        }
        for (build, gain) in &mut self.gains {
            *gain = *gain * FADING + edge(*build, theirs);
        }
    }

    fn best_reply(&self) -> Option<Build> {
        self.gains.iter().max_by(|(_, one), (_, two)| one.total_cmp(two)).map(|(build, _)| *build)
    }

    fn trusted_reply(&self) -> Option<Build> {
        self.best_reply().filter(|_| self.winnings > -STAKE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Memory;
    use crate::games::build::odds::best_reply;

    fn experts_build(memory: &[[Build; 2]], game: u64) -> Build {
        let mut expert = BuildBot::new(Level::Expert, Seeds { game, run: 0 });
        expert.remember(memory);
        let Move::Build(build) = expert.choose(&None) else { unreachable!() };
        build
    }

    /// Expert's mean edge over a run of fights, against a rival who is shown its memory.
    fn experts_edge(fights: u64, mut rival: impl FnMut(&[[Build; 2]]) -> Build) -> f64 {
        let (mut memory, mut total) = (Memory::new(Vec::new()), 0.0);
        for game in 0..fights {
            let fight = [experts_build(memory.observations(), game), rival(memory.observations())];
            total += edge(fight[0], fight[1]);
            memory = memory.followed_by(Memory::new(vec![fight]));
        }
        total / fights as f64
    }

    #[test]
    fn no_build_beats_the_equilibrium_and_it_gains_on_a_random_one() {
        let against = |reply| EQUILIBRIUM.iter().map(|(build, share)| edge(reply, *build) * *share as f64 / 1e3).sum();
        let edges: Vec<f64> = Build::all().map(against).collect();
        assert!(edges.iter().all(|edge| *edge < 0.001), "{edges:?}");
        assert!((edges.iter().sum::<f64>() / 66.0 + 0.35).abs() < 0.005);
    }

    #[test]
    fn expert_punishes_a_favourite_build() {
        for favourite in EQUILIBRIUM.map(|(build, _)| build) {
            let gain = experts_edge(20, |_| favourite);
            println!("{favourite} always: {gain:+.3}");
            assert!(gain > 0.9 * edge(best_reply(favourite), favourite), "{favourite}: {gain}");
        }
    }

    #[test]
    fn expert_cannot_be_baited() {
        // It runs Expert's code, and answers whatever Expert has read into its last builds.
        let reader = experts_edge(240, |memory| {
            let guesses = [1, 2, 3, 4, 5, 6].map(|game| experts_build(memory, !game));
            let is_sure = guesses == [guesses[0]; 6];
            if is_sure { best_reply(guesses[0]) } else { sound_build(&mut Dice::new(memory.len() as u64)) }
        });
        let mut fights = 0;
        let baiter = experts_edge(240, |_| {
            fights += 1;
            if fights % 4 == 0 { best_reply(best_reply(Build([5, 5, 0]))) } else { Build([5, 5, 0]) }
        });
        println!("reader {reader:+.3}, baiter {baiter:+.3}");
        assert!(reader > -0.05 && baiter > -0.05, "{reader} {baiter}");
    }
}
