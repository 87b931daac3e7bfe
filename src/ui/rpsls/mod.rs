mod review;
mod rules;
mod stage;

use yew::prelude::*;

use super::game::{Reviewed, Scene, Screen};
use super::widgets::choices;
use crate::browser::sound::Cue;
use crate::play::Status;
use crate::rules::rpsls::{Length, Options, Rpsls, round_outcome};
use crate::rules::{Game, Outcome, Seat, Turn};

impl Screen for Rpsls {
    const LEVELS: Option<[&'static str; 3]> = Some([
        "Throws at random. Nobody can outguess it.",
        "Has a habit, new in each match. Spot it and you win.",
        "Learns your patterns as you play.",
    ]);
    const STEP_MILLIS: u32 = 1_500;

    fn stage(scene: &Scene<Self>) -> Html {
        stage::render(scene)
    }

    fn narrate(scene: &Scene<Self>) -> Vec<(usize, String)> {
        let (cx, game) = (&scene.cx, scene.played.game());
        let (shown, [one, two]) = (stage::shown_round(scene), game.score());
        let sentence = shown.map(|[one, two]| one.sentence(two) + if one == two { "" } else { "." });
        let lines = match (cx.status, shown.map(round_outcome)) {
            (Status::Playing, Some(Outcome::Draw)) => [Some("It's a tie!".to_owned()), sentence],
            (Status::Playing, Some(Outcome::Win(seat))) => [Some(cx.cast.does(seat, "win") + " the round!"), sentence],
            (Status::Playing, None) => {
                let prompt = cx.viewer.map(|seat| format!("{} throw.", cx.cast.whose(seat)));
                [Some(format!("Round {}", cx.steps + 1)), prompt]
            }
            (status, _) => {
                let decided = matches!(game.turn(), Turn::Over(_));
                let title = format!("{}, {}–{}.", cx.cast.result(status), one.max(two), one.min(two));
                [Some(title), sentence.filter(|_| decided)]
            }
        };
        lines.into_iter().flatten().map(|line| (cx.steps, line)).collect()
    }

    fn cue(&self) -> Cue {
        match self.rounds().last().and_then(|round| round_outcome(*round).winner()) {
            Some(Seat::One) => Cue::Score,
            Some(Seat::Two) => Cue::Concede,
            None => Cue::Tap,
        }
    }

    fn rules(options: &Options) -> Vec<Html> {
        rules::cards(*options)
    }

    fn review(reviewed: Reviewed<Self>) -> Html {
        html! { <review::Review ..reviewed /> }
    }

    fn options_form(options: &Options, set: &Callback<Options>) -> Vec<Html> {
        let options = *options;
        let pick_gestures = set.reform(move |nth| Options { classic: nth == 1, ..options });
        let pick_length = set.reform(move |nth: usize| Options { length: Length::ALL[nth], ..options });
        vec![
            choices("Gestures", &["All five", "Classic three"], options.classic.into(), pick_gestures),
            choices("Length", &["Endless", "To 3", "To 5", "To 10"], options.length as usize, pick_length),
        ]
    }
}
