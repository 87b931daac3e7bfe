mod form;
mod log;
mod odds;
mod presets;
mod ring;
mod rules;
mod set_and_pick;

use std::rc::Rc;

use yew::prelude::*;

use super::game_ui::{About, GameUi, Reviewed};
use super::scene::Scene;
use crate::browser::sound::Sound;
use crate::games::AnyDraft;
use crate::games::fight::coach::rounds_and_hardest_blow;
use crate::games::fight::{Fight, LogLine, PairingError};
use crate::rules::{BySeat, Game, Seat};
use crate::ui::text::{Explain, Names, t};
use crate::ui::widgets::Line;
use form::FighterForm;
use log::FightLog;
use odds::{OddsMeter, Review};
use presets::called;
use ring::Ring;
use rules::Rules;
use set_and_pick::Corners;

const ABOUT: About = About { local_layout: "game alone", ..About::new(t!(fight.title), &[]) };

impl GameUi for Fight {
    fn about() -> &'static About {
        &ABOUT
    }

    fn stage(&self, scene: &Rc<Scene>) -> Html {
        html! {
            if let Some(AnyDraft::FightClub(draft)) = &scene.draft {
                <FighterForm draft={draft.clone()} is_contested={scene.set_and_pick.is_some()} send={&scene.send} />
            } else if scene.set_and_pick.is_some() && scene.steps == 0 {
                <Corners board={self.clone()} {scene} />
            } else {
                <Ring board={self.clone()} {scene} />
                <OddsMeter fight={self.clone()} />
                <FightLog fight={self.clone()} />
            }
        }
    }

    fn narrate(&self, scene: &Scene) -> Vec<Line> {
        let is_told = |line: &LogLine| matches!(line, LogLine::Blow { .. } | LogLine::Winner { .. });
        let latest = self.log().into_iter().rfind(is_told).map_or_else(|| set_and_pick::prompt(scene), log::in_words);
        let backer = (scene.set_and_pick.is_some() && scene.is_over()).then(|| scene.people.result(scene.status));
        backer.into_iter().chain([latest]).map(|text| scene.line(text)).collect()
    }

    fn rules(&self) -> Html {
        html! { <Rules pairing={self.options().clone()} /> }
    }

    fn review(&self, reviewed: Rc<Reviewed>) -> Html {
        html! { <Review board={self.clone()} {reviewed} /> }
    }

    fn insight(&self, scene: &Scene) -> Option<String> {
        let (count, hardest) = rounds_and_hardest_blow(self)?;
        Some(t!(fight.summary, count, name = scene.names[hardest.attacker], damage = hardest.damage))
    }

    fn sound(&self, _: Seat) -> Sound {
        if self.blows().last().is_some_and(|blow| blow.damage > 0) { Sound::Hit } else { Sound::Tap }
    }

    fn names(&self) -> Option<Names> {
        Some(Names::given(BySeat::from_fn(|seat| called(self.options().fighter(seat).name().as_str()).to_owned())))
    }
}

impl Explain for PairingError {
    fn explain(&self) -> String {
        let text = match self {
            Self::Endless => t!(fault.pairing.endless),
            Self::TooLong => t!(fault.pairing.too_long),
        };
        text.to_string()
    }
}
