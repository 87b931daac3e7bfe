mod stage;
mod stake;

use std::rc::Rc;

use yew::prelude::*;

use super::game_ui::{About, GameUi, Reviewed, ToldMove};
use super::revisit::Revisit;
use super::rpsls::{Diagram, Noticed, gesture_noun, remembered_view, round_in_words, shown_round};
use super::scene::Scene;
use crate::browser::sound::Sound;
use crate::games::one_throw::bot::{beating, usual_throw};
use crate::games::one_throw::{OneThrow, Stake};
use crate::games::rpsls::{Gesture, View};
use crate::games::{AnyMemory, AnyOptions};
use crate::matches::Status;
use crate::rules::{Game, Outcome, Seat};
use crate::ui::text::{Names, Text, Who, t};
use crate::ui::widgets::{Card, Line};
use stage::{OneThrowStage, pending_throw};
use stake::{StakePicker, answer, question};

const ABOUT: About = About {
    form_name: t!(form.one_throw),
    counts_in: true,
    ..About::new(
        t!(form.one_throw),
        t!(one_throw.pitch),
        &[t!(rpsls.level.random), t!(one_throw.level.casual), t!(rpsls.level.expert)],
    )
};

impl GameUi for OneThrow {
    fn about() -> &'static About {
        &ABOUT
    }

    fn stage(&self, scene: &Rc<Scene>) -> Html {
        html! { <OneThrowStage board={self.clone()} {scene} /> }
    }

    fn narrate(&self, scene: &Scene) -> Vec<Line> {
        let (stake, round) = (self.options().stake, shown_round(self.throws(), scene).map(round_in_words));
        let lines = match (scene.status, round) {
            (Status::Playing, Some(round)) => [Some(t!(one_throw.tie).to_string()), Some(round)],
            (Status::Playing, None) => {
                let prompt = match pending_throw(scene) {
                    Some(gesture) => Some(t!(rpsls.sealed, gesture = gesture_noun(gesture))),
                    None => scene.viewer.map(|seat| t!(rpsls.prompt, who = scene.names[seat])),
                };
                [Some(question(stake).to_string()), prompt]
            }
            (status, round) => [Some(self.heading(&scene.names, status)), round],
        };
        lines.into_iter().flatten().map(|text| scene.line(text)).collect()
    }

    fn moves_in_words(&self, scene: &Scene, latest: usize) -> Vec<ToldMove> {
        self.throws().moves_in_words(scene, latest)
    }

    fn sound(&self, own: Seat) -> Sound {
        self.throws().sound(own)
    }

    fn rules(&self) -> Html {
        html! {
            <>
                <Card heading={t!(one_throw.rules.once)}>
                    <p>{t!(one_throw.rules.once_text)}</p>
                    <Diagram gestures={Gesture::CLASSIC.to_vec()} />
                </Card>
                <Card heading={t!(rules.in_force)}>
                    <p><b>{question(self.options().stake)}</b></p>
                    <p>{t!(one_throw.rules.stake_text)}</p>
                </Card>
            </>
        }
    }

    fn review(&self, reviewed: Rc<Reviewed>) -> Html {
        let (seat, mut before) = (reviewed.seat, self.view(reviewed.seat));
        before.rounds.pop();
        html! {
            <div class="hint">
                <p class="lesson">{advice(&before)}</p>
                <Revisit {reviewed} {seat} step={before.rounds.len()} />
            </div>
        }
    }

    fn has_hint(&self) -> bool {
        true
    }

    fn options_form(&self, onchange: Callback<AnyOptions>) -> Html {
        html! { <StakePicker group="stake" stake={self.options().stake} {onchange} /> }
    }

    fn chosen_options(&self) -> Vec<Text> {
        Some(self.options().stake).filter(|stake| *stake != Stake::Nothing).map(question).into_iter().collect()
    }

    fn noticed(&self, memory: &AnyMemory, who: &Who) -> Html {
        html! { <Noticed view={remembered_view(memory, *self.throws().options())} who={who.clone()} /> }
    }

    fn heading(&self, names: &Names, status: Status) -> String {
        match status {
            Status::Finished(Outcome::Win(winner)) => answer(self.options().stake, winner, names),
            _ => names.result(status),
        }
    }
}

/// What people tend to throw after these rounds, and what beats it.
fn advice(view: &View) -> String {
    let usual = usual_throw(view);
    let (expected, play) = (gesture_noun(usual), gesture_noun(beating(usual)));
    if view.rounds.is_empty() {
        t!(one_throw.advice.first, expected, play)
    } else {
        t!(one_throw.advice.after_tie, expected, play)
    }
}
