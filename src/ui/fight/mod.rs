mod form;
mod odds;
mod ring;

use yew::prelude::*;

use super::game::{Reviewed, Scene, Screen, rule};
use super::widgets::{Cast, block, fighter};
use crate::browser::sound::Cue;
use crate::play::Match;
use crate::rules::fight::{Fight, LogLine, Pairing, Stat};
use crate::rules::{Game, Seat};

impl Screen for Fight {
    const LEVELS: Option<[&'static str; 3]> = None;
    const STEP_MILLIS: u32 = 650;

    fn stage(scene: &Scene<Self>) -> Html {
        html! { <ring::Stage scene={scene.clone()} /> }
    }

    fn narrate(scene: &Scene<Self>) -> Vec<(usize, String)> {
        let told = |line: &LogLine| matches!(line, LogLine::Blow { .. } | LogLine::Winner { .. });
        let latest = scene.played.game().log().into_iter().rfind(told).map(|line| line.to_string());
        let opening = if scene.cx.live.is_some() { "Set up the fighters." } else { "The fighters square up." };
        vec![(scene.cx.steps, latest.unwrap_or_else(|| opening.to_owned()))]
    }

    fn cue(&self) -> Cue {
        if self.blows().last().is_some_and(|blow| blow.damage > 0) { Cue::Hit } else { Cue::Tap }
    }

    fn rules(pairing: &Pairing) -> Vec<Html> {
        let describe = |seat| {
            let (fighter, name) = (pairing.fighter(seat), pairing.fighter(seat).name());
            let [health, attack, defense] = Stat::ALL.map(|stat| fighter.stat(stat));
            format!("{name} has health {health}, attack {attack} and defense {defense}.")
        };
        vec![
            rule(
                "Blow for blow",
                "You set up two fighters and watch. In each round the first strikes, then the second. The fight ends \
                 the moment one has no health left.",
                block("figure", Seat::BOTH.map(fighter).into()),
            ),
            rule(
                "Damage",
                "A blow does the attacker's attack, minus the defender's defense, plus a roll from 0 to 5, and never \
                 less than nothing. A fight that would never end, or would be expected to pass 300 rounds, is \
                 refused.",
                Html::default(),
            ),
            rule(
                "Options in force",
                &format!("{} {} The first named strikes first.", describe(Seat::One), describe(Seat::Two)),
                Html::default(),
            ),
        ]
    }

    fn review(reviewed: Reviewed<Self>) -> Html {
        html! { <odds::Review ..reviewed /> }
    }

    fn can_hint(_: &Scene<Self>) -> Option<bool> {
        None
    }

    fn cast(played: &Match<Self>, _: bool) -> Cast {
        Cast::named(Seat::BOTH.map(|seat| played.game().options().fighter(seat).name().to_string()))
    }
}
