use yew::prelude::*;

use super::scene::Scene;
use crate::rules::{BySeat, Seat};
use crate::session::ScoreScope;
use crate::ui::text::{Names, Opponent, Text, t};
use crate::ui::widgets::{Face, Mood};

#[derive(Clone, Properties, PartialEq)]
pub struct ScoreboardProps {
    pub names: Names,
    pub faces: BySeat<Option<(Opponent, Mood)>>,
    pub speech: Option<Text>,
    pub score: BySeat<u32>,
    /// What stands between the two figures.
    pub middle: AttrValue,
    /// Whose figure has just gone up. The old one stays until the round's reveal.
    #[prop_or_default]
    pub raised: Option<Seat>,
    #[prop_or_default]
    pub turn: Option<Seat>,
    /// What is shown under each figure.
    #[prop_or_default]
    pub extra: BySeat<Html>,
}

impl ScoreboardProps {
    /// `scorer` is whoever gained by the latest step.
    pub fn new(scene: &Scene, scorer: Option<Seat>, score: BySeat<u32>, middle: String) -> Self {
        Self {
            names: scene.names.clone(),
            faces: BySeat::from_fn(|seat| Some((scene.opponent(seat)?, scene.mood(seat, scorer)))),
            speech: scene.speech(),
            score,
            middle: middle.into(),
            raised: None,
            turn: None,
            extra: BySeat::default(),
        }
    }

    /// The score over a run of matches, if the screen has one.
    pub fn running(scene: &Scene, scorer: Option<Seat>) -> Option<Self> {
        let score = scene.score.as_ref()?;
        let middle = match score.scope {
            ScoreScope::ThisGame | ScoreScope::Practice if score.draws == 0 => String::new(),
            ScoreScope::ThisGame | ScoreScope::Practice => format!("{}\n{}", t!(tic_tac_toe.draws), score.draws),
            ScoreScope::AllGames => t!(pair.overall).to_string(),
            ScoreScope::Cup => t!(cup.title).to_string(),
        };
        Some(Self::new(scene, scorer, score.wins, middle))
    }
}

/// The scoreboard of a run of matches, if the screen has one.
pub fn running_score(scene: &Scene, scorer: Option<Seat>) -> Html {
    html! {
        if let Some(running) = ScoreboardProps::running(scene, scorer) {
            <Scoreboard ..running />
        }
    }
}

/// The two sides with a figure each, and what the computer says.
#[component]
pub fn Scoreboard(props: &ScoreboardProps) -> Html {
    let side = |seat: Seat| {
        let (score, face) = (props.score[seat], props.faces[seat]);
        let was = (props.raised == Some(seat)).then(|| score.saturating_sub(1).to_string());
        let (turn, computer) = ((props.turn == Some(seat)).then_some("turn"), face.map(|_| "computer"));
        html! {
            <div class={classes!("side", props.names.colour(seat), turn, computer)}>
                if let Some((opponent, mood)) = face {
                    <Face {opponent} {mood} />
                }
                <div class="who"><bdi>{&props.names[seat].name}</bdi></div>
                <b key={score} data-was={was}>{score}</b>
                {props.extra[seat].clone()}
            </div>
        }
    };
    html! {
        <div class={classes!("scoreboard", props.speech.map(|_| "talks"))} role="group" aria-label={t!(game.score)}>
            {for props.names.seats().map(side)}
            <span class="between">{&props.middle}</span>
            if let Some(speech) = props.speech {
                <p class="speech">{speech}</p>
            }
        </div>
    }
}

/// The computer's face and what it says, for a stage that has no scoreboard.
pub fn speaker(scene: &Scene) -> Html {
    let Some((seat, speech)) = scene.computer().zip(scene.speech()) else { return Html::default() };
    html! {
        <div class="speaker">
            if let Some(opponent) = scene.opponent(seat) {
                <Face {opponent} mood={scene.mood(seat, None)} />
            }
            <p class="speech"><b>{&scene.names[seat].name}</b>{" "}{speech}</p>
        </div>
    }
}
