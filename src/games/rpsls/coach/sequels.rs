//! What one thrower did after each kind of round, which is all that a habit depends on.

use crate::games::rpsls::bot::{Cue, Habit, Urge};
use crate::games::rpsls::{Gesture, Options, View};
use crate::rules::Frequency;

const COUNT: usize = Gesture::COUNT;

/// Of two that say the same in some situation, the first is the one to be told.
const URGES: [Urge; 7] = [
    Urge::Repeat,
    Urge::Change,
    Urge::CopyTheirs,
    Urge::BeatTheirs,
    Urge::BeatOwn,
    Urge::LoseToOwn,
    Urge::LoseToTheirs,
];

pub(super) struct Sequels {
    options: Options,
    /// By the thrower's last throw, the other's last throw, and the thrower's next.
    counts: [[[u32; COUNT]; COUNT]; COUNT],
    totals: [u32; COUNT],
}

impl Sequels {
    /// `side` is the thrower's place in each of the view's rounds.
    pub fn new(view: &View, side: usize) -> Self {
        let mut sequels = Self { options: view.options, counts: Default::default(), totals: [0; COUNT] };
        let mut last: Option<[usize; 2]> = None;
        for round in &view.rounds {
            let thrown = round[side].index();
            sequels.totals[thrown] += 1;
            if let Some([own, theirs]) = last {
                sequels.counts[own][theirs][thrown] += 1;
            }
            last = Some([thrown, round[1 - side].index()]);
        }
        sequels
    }

    pub fn total(&self, gesture: Gesture) -> u32 {
        self.totals[gesture.index()]
    }

    /// Every habit that is looked for.
    pub fn habits(&self) -> Vec<Habit> {
        let mut habits = Vec::new();
        for cue in [Cue::Always, Cue::Won, Cue::Lost, Cue::Tied] {
            for urge in URGES {
                habits.push(Habit { cue, urge });
            }
        }
        // With three gestures, going round in order is beating one's own last throw.
        habits.extend((!self.options.classic).then_some(Habit { cue: Cue::Always, urge: Urge::Onward }));
        for gesture in self.options.gestures() {
            habits.push(Habit { cue: Cue::Always, urge: Urge::Throw(gesture) });
            for last in self.options.gestures() {
                habits.push(Habit { cue: Cue::Threw(last), urge: Urge::Throw(gesture) });
            }
        }
        habits
    }

    pub fn tally(&self, Habit { cue, urge }: Habit) -> Frequency {
        let gestures = || self.options.gestures();
        // Every gesture beats as many as beat it, so an urge allows the same number after any round.
        let allowed = gestures().filter(|next| urge.allows([Gesture::ROCK; 2], *next)).count();
        let mut tally = Frequency { times: 0, chances: 0, luck: allowed as f64 / gestures().count() as f64 };
        if let (Cue::Always, Urge::Throw(favourite)) = (cue, urge) {
            // The one habit that the first throw can show too.
            return Frequency { times: self.total(favourite), chances: self.totals.iter().sum(), ..tally };
        }
        for own in gestures() {
            for theirs in gestures().filter(|theirs| cue.follows([own, *theirs])) {
                for next in gestures() {
                    let count = self.counts[own.index()][theirs.index()][next.index()];
                    tally.chances += count;
                    tally.times += if count > 0 && urge.allows([own, theirs], next) { count } else { 0 };
                }
            }
        }
        tally
    }

    /// The most striking of `habits`. A random thrower is given one with a probability of about `risk` at most.
    pub fn strongest(&self, habits: &[Habit], risk: f64) -> Option<(Habit, Frequency)> {
        let mut strongest: Option<(Habit, Frequency)> = None;
        for &habit in habits {
            let tally = self.tally(habit);
            if strongest.is_none_or(|(_, best)| tally.surprise() > best.surprise())
                && tally.is_beyond_luck(risk / habits.len() as f64)
            {
                strongest = Some((habit, tally));
            }
        }
        strongest
    }
}
