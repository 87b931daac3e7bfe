mod form;
mod reveal;
mod review;

use yew::prelude::*;

use super::game::{Reviewed, Scene, Screen, rule};
use super::widgets::{Cast, block};
use crate::browser::sound::Cue;
use crate::rules::Seat;
use crate::rules::rpsls::Gesture;
use crate::rules::x99::{Plan, X99};

impl Screen for X99 {
    const LEVELS: Option<[&'static str; 3]> = Some([
        "Picks any types and any split.",
        "Likes round numbers, and keeps a habit in its types from game to game.",
        "Cannot be outguessed, but over time only draws with sound plans.",
    ]);
    const STEP_MILLIS: u32 = 900;
    const REVEAL_BEATS: u8 = 3;

    fn stage(scene: &Scene<Self>) -> Html {
        match scene.played.game().plans() {
            None if scene.cx.is_seated() => form::render(scene),
            plans => reveal::rounds(&scene.cx.cast, plans, rounds_shown(scene)),
        }
    }

    fn narrate(scene: &Scene<Self>) -> Vec<(usize, String)> {
        let cx = &scene.cx;
        let line = match (scene.played.game().plans(), cx.viewer) {
            (None, Some(seat)) => format!("{} plan: three moves, 99 points.", cx.cast.whose(seat)),
            (None, None) => "Both sides are planning.".to_owned(),
            (Some(plans), _) if cx.playback.beats_left > 0 => {
                let round = rounds_shown(scene).max(1);
                format!("Round {round}: {}", reveal::reason(&cx.cast, plans, round - 1))
            }
            (Some([one, two]), _) => {
                let won =
                    Seat::BOTH.map(|seat| one.rounds(two).iter().filter(|round| round.winner() == Some(seat)).count());
                format!("{}, {}–{}.", cx.cast.result(cx.status), won[0].max(won[1]), won[0].min(won[1]))
            }
        };
        vec![(cx.steps, line)]
    }

    fn cue(&self) -> Cue {
        Cue::Tap
    }

    fn rules((): &()) -> Vec<Html> {
        let [rock, paper, scissors] = Gesture::CLASSIC;
        let example = Plan::new([paper, rock, scissors], [1, 65, 33])
            .ok()
            .zip(Plan::new([rock, rock, scissors], [40, 26, 33]).ok());
        let cast = Cast::named(["Blue", "Orange"].map(str::to_owned));
        vec![
            rule(
                "Plan three moves",
                "In secret, pick rock, paper or scissors for each move and give it a whole strength of at least 1. \
                 The three strengths may total 99 at most.",
                Html::default(),
            ),
            rule(
                "Moves meet in order",
                "Different types follow the usual rule, whatever their strength. With the same type the stronger \
                 wins, and equal strengths tie.",
                block("figure", vec![reveal::rounds(&cast, example.map(<[Plan; 2]>::from).as_ref(), 3)]),
            ),
            rule(
                "More rounds wins",
                "One win and two ties is a win. One win each and a tie is a draw. The game has no options beyond who \
                 plays.",
                Html::default(),
            ),
        ]
    }

    fn review(reviewed: Reviewed<Self>) -> Html {
        html! { <review::Review ..reviewed /> }
    }
}

/// The last beat shows the third round before the winner is named.
fn rounds_shown(scene: &Scene<X99>) -> usize {
    3.min(4 - usize::from(scene.cx.playback.beats_left))
}
