mod figure;
mod form;
mod log;
mod odds;
mod presets;
mod ring;
mod rules;

use std::rc::Rc;

use yew::prelude::*;

use super::game_ui::{About, GameUi, Reviewed, ToldMove};
use super::scene::Scene;
use crate::browser::sound::Sound;
use crate::games::AnyDraft;
use crate::games::fight::coach::rounds_and_hardest_blow;
use crate::games::fight::{Blow, Fight, LogLine, PairingError};
use crate::rules::{BySeat, Game, Seat};
use crate::ui::text::{Explain, Names, t};
use crate::ui::widgets::{Deferred, Line};
pub use figure::Figure;
use form::FighterForm;
pub use log::FightLog;
use odds::Review;
pub use odds::{OddsMeter, in_words as odds_in_words};
use presets::called;
pub use ring::{Corner, Ring};
use rules::Rules;

const ABOUT: About =
    About { form_name: t!(form.sandbox), ..About::new(t!(fight.sandbox_title), t!(fight.sandbox_pitch), &[]) };

impl GameUi for Fight {
    fn about() -> &'static About {
        &ABOUT
    }

    fn stage(&self, scene: &Rc<Scene>) -> Html {
        html! {
            if let Some(AnyDraft::Sandbox(draft)) = &scene.draft {
                <FighterForm draft={draft.clone()} send={&scene.send} />
            } else {
                <Ring fight={self.clone()} {scene} backers={is_contested(scene).then(|| scene.people.clone())} />
                <Deferred>
                    <OddsMeter fight={self.clone()} />
                    <FightLog fight={self.clone()} names={fighters(self)} {scene} />
                </Deferred>
            }
        }
    }

    fn narrate(&self, scene: &Scene) -> Vec<Line> {
        let is_told = |line: &LogLine| match line {
            LogLine::Winner { .. } => scene.is_over(),
            _ => matches!(line, LogLine::Blow { .. }),
        };
        let prompt = if scene.draft.is_some() { t!(fight.set_up) } else { t!(fight.square_up) };
        let latest = self
            .log()
            .into_iter()
            .rfind(is_told)
            .map_or(prompt.to_string(), |line| log::in_words(line, &fighters(self)));
        let backer = (is_contested(scene) && scene.is_over()).then(|| scene.people.result(scene.status));
        backer.into_iter().chain([latest]).map(|text| scene.line(text)).collect()
    }

    fn moves_in_words(&self, scene: &Scene, latest: usize) -> Vec<ToldMove> {
        ToldMove::latest(self.blows(), latest, |_, blow| (Some(blow.attacker), blow_in_words(blow, &scene.names)))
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
        match self.blows().last().map(|blow| blow.damage) {
            None => Sound::Bell,
            Some(0) => Sound::Block,
            Some(_) => Sound::Punch,
        }
    }

    fn names(&self) -> Option<Names> {
        Some(Names::given(fighters(self)))
    }
}

pub fn blow_in_words(blow: &Blow, names: &Names) -> String {
    match blow.damage {
        0 => t!(build.blocked, who = names[blow.attacker.other()]),
        damage => t!(build.blow, who = names[blow.attacker], damage),
    }
}

fn fighters(fight: &Fight) -> BySeat<String> {
    BySeat::from_fn(|seat| called(fight.options().fighter(seat).name().as_str()).to_owned())
}

/// In an older release's cups and rooms, each player backed one of the fighters.
fn is_contested(scene: &Scene) -> bool {
    let has_sides = Seat::BOTH.into_iter().any(|seat| scene.people[seat].is_you || !scene.players[seat].is_person());
    scene.track.is_strict() || has_sides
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
