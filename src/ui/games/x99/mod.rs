mod form;
mod hidden;
mod reveal;
mod review;
mod rules;

use std::rc::Rc;

use yew::prelude::*;

use super::game_ui::{About, GameUi, Reviewed, ToldMove};
use super::scene::Scene;
use super::scoreboard::{Scoreboard, ScoreboardProps};
use crate::browser::sound::Sound;

use crate::games::x99::coach::moves_won_on_strength;
use crate::games::x99::{PlanError, X99};
use crate::games::{AnyDraft, AnyMemory, AnyMove};
use crate::rules::{BySeat, NumberError, Seat};
use crate::ui::text::{Explain, Who, t};
use crate::ui::widgets::Line;
use form::PlanForm;
use reveal::Rounds;
use review::{Noticed, Review};
use rules::Rules;

const ABOUT: About = About {
    short_title: t!(x99.short_title),
    reviews_a_seat: true,
    ..About::new(t!(x99.title), t!(x99.pitch), &[t!(x99.level.random), t!(x99.level.casual), t!(x99.level.expert)])
};

impl GameUi for X99 {
    fn about() -> &'static About {
        &ABOUT
    }

    fn stage(&self, scene: &Rc<Scene>) -> Html {
        let scorer = self.plans().and_then(|plans| reveal::winner(plans, rounds_shown(scene) - 1));
        let scoreboard = ScoreboardProps::running(scene, scorer).filter(|_| !scene.has_turn_strip);
        html! {
            <>
                if let Some(scoreboard) = scoreboard {
                    // A small screen has room for the computer's words or for a hint, but not for both.
                    <Scoreboard speech={scene.speech().filter(|_| !scene.playback.hint)} ..scoreboard />
                }
                if let Some(AnyDraft::X99(draft)) = &scene.draft {
                    <PlanForm draft={draft.clone()} {scene} />
                } else {
                    <Rounds names={scene.names.clone()} plans={self.plans()} shown={rounds_shown(scene)} />
                }
            </>
        }
    }

    fn narrate(&self, scene: &Scene) -> Vec<Line> {
        let text = match (self.plans(), &scene.pending_move, scene.viewer) {
            (None, Some(AnyMove::X99(plan)), _) => t!(x99.sealed, plan = reveal::in_words(plan)),
            (None, _, Some(seat)) => t!(x99.prompt, who = scene.names[seat]),
            (None, _, None) => t!(x99.planning).to_string(),
            (Some(plans), ..) if scene.playback.stages_left > 0 => {
                let number = rounds_shown(scene);
                t!(x99.round, number, reason = reveal::reason(&scene.names, plans, number - 1))
            }
            (Some(_), ..) => scene.names.result_with(scene.status, self.points().unwrap_or_default()),
        };
        let help = (scene.draft.is_some() && !scene.has_turn_strip).then(|| Line::plain(t!(x99.help)));
        [scene.line(text)].into_iter().chain(help).collect()
    }

    fn moves_in_words(&self, scene: &Scene, _: usize) -> Vec<ToldMove> {
        let told = |plans, round| ToldMove {
            number: round + 1,
            seat: reveal::winner(plans, round),
            text: reveal::reason(&scene.names, plans, round),
        };
        self.plans().map(|plans| (0..rounds_shown(scene)).map(|round| told(plans, round)).collect()).unwrap_or_default()
    }

    fn sound(&self, _: Seat) -> Sound {
        Sound::Flip
    }

    fn rules(&self) -> Html {
        html! { <Rules /> }
    }

    fn review(&self, reviewed: Rc<Reviewed>) -> Html {
        html! { <Review board={self.clone()} {reviewed} /> }
    }

    fn insight(&self, _: &Scene) -> Option<String> {
        let count = moves_won_on_strength(self.plans()?);
        (count > 0).then(|| t!(x99.strength_used, count))
    }

    fn has_hint(&self) -> bool {
        true
    }

    fn noticed(&self, memory: &AnyMemory, who: &Who) -> Html {
        html! { <Noticed plans={review::recent_plans(memory)} who={who.clone()} /> }
    }

    fn points(&self) -> Option<BySeat<u32>> {
        let rounds = self.plans().map(|BySeat(one, two)| one.rounds(&two))?;
        Some(BySeat::from_fn(|seat| rounds.iter().filter(|round| round.winner() == Some(seat)).count() as u32))
    }
}

/// The last stage of the reveal shows the third round before the winner is named.
fn rounds_shown(scene: &Scene) -> usize {
    3.min(4 - scene.playback.stages_left)
}

impl Explain for PlanError {
    fn explain(&self) -> String {
        match self {
            Self::Strength(NumberError::Over(_)) => t!(fault.plan.far_over).to_string(),
            Self::Strength(cause) => cause.explain(),
            Self::OverBudget(points) => t!(fault.plan.over, points),
            Self::NotClassic | Self::Malformed => t!(fault.plan.malformed).to_string(),
        }
    }
}
