use yew::prelude::*;

use super::scene::Scene;
use crate::rules::{BySeat, Level, Seat};
use crate::session::ScoreScope;
use crate::ui::text::{Names, level_name, t};

#[derive(Clone, Properties, PartialEq)]
pub struct ScoreboardProps {
    pub names: Names,
    /// The level to show under each computer's name.
    pub levels: BySeat<Option<Level>>,
    pub score: BySeat<u32>,
    /// What stands between the two figures.
    pub middle: AttrValue,
    /// Who has just scored. Their old figure stays up until the round's reveal.
    #[prop_or_default]
    pub scorer: Option<Seat>,
    #[prop_or_default]
    pub turn: Option<Seat>,
    /// What is shown under each figure.
    #[prop_or_default]
    pub extra: BySeat<Html>,
}

impl ScoreboardProps {
    pub fn new(scene: &Scene, score: BySeat<u32>, middle: String) -> Self {
        let levels = scene.players.as_ref().map(|player| player.level.filter(|_| scene.rung.is_none()));
        Self {
            names: scene.names.clone(),
            levels,
            score,
            middle: middle.into(),
            scorer: None,
            turn: None,
            extra: BySeat::default(),
        }
    }

    /// The score over a run of matches, if the screen has one.
    pub fn running(scene: &Scene) -> Option<Self> {
        let score = scene.score.as_ref()?;
        let middle = match score.scope {
            ScoreScope::ThisGame if score.draws == 0 => String::new(),
            ScoreScope::ThisGame => format!("{}\n{}", t!(tic_tac_toe.draws), score.draws),
            ScoreScope::Practice => t!(history.practice).to_string(),
            ScoreScope::AllGames => t!(pair.overall).to_string(),
            ScoreScope::Cup => t!(cup.title).to_string(),
        };
        Some(Self::new(scene, score.wins, middle))
    }
}

/// The scoreboard of a run of matches, if the screen has one.
pub fn running_score(scene: &Scene) -> Html {
    html! {
        if let Some(running) = ScoreboardProps::running(scene) {
            <Scoreboard ..running />
        }
    }
}

/// The two sides, with a figure each.
#[component]
pub fn Scoreboard(props: &ScoreboardProps) -> Html {
    let side = |seat: Seat| {
        let score = props.score[seat];
        let was = (props.scorer == Some(seat)).then(|| score.saturating_sub(1).to_string());
        html! {
            <div class={classes!("side", props.names.colour(seat), (props.turn == Some(seat)).then_some("turn"))}>
                <div class="who">
                    <bdi>{&props.names[seat].name}</bdi>
                    if let Some(level) = props.levels[seat] {
                        <small>{level_name(level)}</small>
                    }
                </div>
                <b key={score} data-was={was}>{score}</b>
                {props.extra[seat].clone()}
            </div>
        }
    };
    html! {
        <div class="scoreboard" role="group" aria-label={t!(game.score)}>
            {for props.names.seats().map(side)}
            <span class="between">{&props.middle}</span>
        </div>
    }
}
