mod battle;
mod placing;
mod review;
mod sea;

use yew::prelude::*;

pub(super) use review::ShotsReview;
pub(super) use sea::{Sea, roster, shot_cue, shot_in_words};

use super::game::{Reviewed, Scene, Screen, rule};
use super::widgets::{block, choices, counted, switch};
use crate::browser::sound::Cue;
use crate::play::Status;
use crate::rules::battleship::{Battleship, Options, Variant};
use crate::rules::{Game, Outcome, Turn};

impl Screen for Battleship {
    const LEVELS: Option<[&'static str; 3]> = Some([
        "Fires anywhere, even after a hit.",
        "Hunts at random and follows up its hits.",
        "Weighs every way your fleet could lie, and hides its own well.",
    ]);
    const STEP_MILLIS: u32 = 600;

    fn stage(scene: &Scene<Self>) -> Html {
        if scene.played.game().turn() == Turn::Both && scene.cx.is_seated() {
            html! { <placing::Placing scene={scene.clone()} /> }
        } else {
            html! { <battle::Battle scene={scene.clone()} /> }
        }
    }

    fn narrate(scene: &Scene<Self>) -> Vec<(usize, String)> {
        let (cx, game) = (&scene.cx, scene.played.game());
        let Some((shooter, shot)) = game.last_shot() else {
            let line = match (game.turn(), cx.viewer) {
                (Turn::Both, Some(seat)) => format!("{} fleet: drag or tap a ship.", cx.cast.whose(seat)),
                (Turn::Seat(seat), _) => format!("{} first.", cx.cast.does(seat, "fire")),
                _ => "The fleets are being placed.".to_owned(),
            };
            return vec![(cx.steps, line)];
        };
        let told = |seat, shot| (0, format!("{}: {}", cx.cast.name(seat), shot_in_words(shot)));
        if let Status::Finished(Outcome::Win(seat)) = cx.status {
            let shots = counted(game.waters(seat.other()).shots().len(), "shot", "shots");
            return vec![(0, format!("{} in {shots}!", cx.cast.does(seat, "win"))), told(shooter, shot)];
        }
        let before = game.waters(shooter).shots().last().map(|shot| told(shooter.other(), *shot));
        before.into_iter().chain([told(shooter, shot)]).collect()
    }

    fn cue(&self) -> Cue {
        self.last_shot().map_or(Cue::Tap, |(_, shot)| shot_cue(shot))
    }

    fn rules(options: &Options) -> Vec<Html> {
        let Options { variant, hit_shoots_again } = *options;
        let in_force = [
            if variant.five_ships {
                "Five ships, of 5, 4, 3, 3 and 2 cells."
            } else {
                "Ten ships: a battleship of 4 cells, two destroyers of 3, three submarines of 2 and four patrol boats \
                 of 1."
            },
            if variant.may_touch {
                "Ships may touch."
            } else {
                "Ships may not touch, even at a corner, so the water round a sunk ship is marked for you."
            },
            if hit_shoots_again { "A hit earns another shot." } else { "Each turn is one shot, hit or miss." },
        ];
        vec![
            rule(
                "Hide your fleet",
                "Drag a ship, or tap it and then tap where it should go. Tap it again to turn it. With keys, use the \
                 arrows, Enter and T.",
                block("figure", vec![sea::example(variant)]),
            ),
            rule(
                "Take turns to fire",
                "Tap a cell in enemy waters. The first to sink a whole fleet wins at once.",
                sea::legend(),
            ),
            rule("Options in force", &in_force.join(" "), Html::default()),
        ]
    }

    fn review(reviewed: Reviewed<Self>) -> Html {
        review::of_match(&reviewed)
    }

    fn options_form(options: &Options, set: &Callback<Options>) -> Vec<Html> {
        let (options, variant) = (*options, options.variant);
        let set_variant = set.reform(move |variant| Options { variant, ..options });
        let pick_fleet = set_variant.reform(move |nth| Variant { five_ships: nth == 1, ..variant });
        vec![
            choices("Fleet", &["Ten ships", "Five ships"], variant.five_ships.into(), pick_fleet),
            switch(
                "Ships may touch",
                variant.may_touch,
                set_variant.reform(move |may_touch| Variant { may_touch, ..variant }),
            ),
            switch(
                "A hit shoots again",
                options.hit_shoots_again,
                set.reform(move |hit_shoots_again| Options { hit_shoots_again, ..options }),
            ),
        ]
    }

    fn can_hint(scene: &Scene<Self>) -> Option<bool> {
        (scene.played.game().turn() != Turn::Both).then(|| scene.cx.is_viewers_turn())
    }
}
