use super::*;
use crate::games::rpsls::Options;

fn both_variants() -> [Options; 2] {
    [false, true].map(|classic| Options { classic, ..Options::default() })
}

fn thrower(level: Level, game: u64) -> RpslsBot {
    RpslsBot::new(level, Seeds { game, run: 0 })
}

/// Expert's view after playing a rival, who is shown that view too.
fn expert_against(options: Options, rounds: usize, mut rival: impl FnMut(&View) -> Gesture) -> View {
    let (mut expert, mut view) = (thrower(Level::Expert, 1), View { options, rounds: Vec::new() });
    for _ in 0..rounds {
        let round = [expert.choose(&view), rival(&view)];
        view.rounds.push(round);
    }
    view
}

fn lead(view: &View) -> i32 {
    view.rounds.iter().map(|[own, theirs]| i32::from(own.beats(*theirs)) - i32::from(theirs.beats(*own))).sum()
}

fn beating(gesture: Gesture) -> Gesture {
    Gesture::all().find(|other| other.beats(gesture)).unwrap()
}

#[test]
fn expert_reads_patterns_with_any_number_of_gestures() {
    for options in both_variants() {
        let mut dice = Dice::new(2);
        let tune: Vec<_> = (0..17).map(|_| any(options.gestures(), &mut dice)).collect();
        let own_last = |view: &View| view.rounds.last().map_or(Gesture::ROCK, |round| round[0]);
        let rivals: [&dyn Fn(&View) -> Gesture; 4] = [
            &|_| Gesture::SCISSORS,
            &|view| tune[view.rounds.len() % tune.len()],
            &|view| beating(own_last(view)),
            &|view| Gesture::CLASSIC[view.rounds.len() / 40 % 3],
        ];
        for (nth, rival) in rivals.into_iter().enumerate() {
            let lead = lead(&expert_against(options, 300, rival));
            assert!(lead > 210, "rival {nth}: {lead}");
        }
    }
}

#[test]
fn a_rival_who_knows_its_code_wins_little() {
    for options in both_variants() {
        let mut twins = [2, 3, 4, 5].map(|game| thrower(Level::Expert, game));
        // Where the twins disagree Expert is throwing at random, so the rival lets a fixed throw flatter its forecast.
        let lead = lead(&expert_against(options, 2_000, |view| {
            let throws = twins.each_mut().map(|twin| twin.choose(view));
            if throws == [throws[0]; 4] { beating(throws[0]) } else { Gesture::ROCK }
        }));
        assert!(lead > -200, "{lead}");
    }
}

#[test]
fn two_experts_do_not_tie_for_ever() {
    for options in both_variants() {
        let mut pair = [1, 2].map(|game| thrower(Level::Expert, game));
        let mut view = View { options, rounds: vec![[Gesture::ROCK; 2]] };
        while let Some(&[own, theirs]) = view.rounds.last()
            && own == theirs
        {
            assert!(view.rounds.len() < 16);
            let round = pair.each_mut().map(|expert| expert.choose(&view));
            view.rounds.push(round);
        }
    }
}

#[test]
fn a_throw_is_the_same_after_a_reload_a_skip_or_an_undo() {
    let mut dice = Dice::new(3);
    let lines = both_variants().repeat(2).into_iter();
    let lines: Vec<_> =
        lines.map(|options| expert_against(options, 600, |_| any(options.gestures(), &mut dice))).collect();
    for level in Level::ALL {
        let mut kept = thrower(level, 1);
        for _ in 0..40 {
            let mut view = dice.pick(&lines).unwrap().clone();
            let played = view.rounds.drain(dice.below(view.rounds.len())..).next().unwrap()[0];
            let thrown = kept.choose(&view);
            assert_eq!(thrown, thrower(level, 1).choose(&view));
            assert!(level != Level::Expert || thrown == played);
        }
    }
}

#[test]
fn a_long_match_is_caught_up_in_slices() {
    let view = View { options: Options::default(), rounds: vec![[Gesture::LIZARD, Gesture::ROCK]; 10_000] };
    let mut expert = thrower(Level::Expert, 1);
    let slices = 1 + std::iter::repeat_with(|| expert.think(&view)).take_while(Poll::is_pending).count();
    assert_eq!(slices, view.rounds.len().div_ceil(Forecaster::ROUNDS_PER_SLICE));
    assert!(matches!(expert.think(&view), Poll::Ready(thrown) if thrown.beats(Gesture::ROCK)));
}

#[test]
fn casual_draws_a_habit_for_each_match() {
    let options = Options { classic: true, ..Options::default() };
    let drawn: Vec<_> = (0..200).map(|game| habit_of(Seeds { game, run: 0 }, &options)).collect();
    assert_eq!(drawn.iter().map(|habit| format!("{habit:?}")).collect::<std::collections::BTreeSet<_>>().len(), 9);
    assert!(drawn.contains(&Habit { cue: Cue::Lost, urge: Urge::CopyTheirs }));
    assert!(drawn.contains(&Habit { cue: Cue::Always, urge: Urge::Throw(Gesture::ROCK) }));
}
