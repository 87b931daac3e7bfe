mod narration;
mod review;
mod stage;

use std::rc::Rc;

use yew::prelude::*;

use super::battleship::{Placing, Rules, VariantForm, sound_of, variant_in_words};
use super::game_ui::{About, GameUi, Reviewed, ToldMove};
use super::scene::Scene;
use super::scoreboard::speaker;
use crate::browser::sound::Sound;
use crate::games::salvo::{Board, Move, Options, SalvoDraft, VolleyError};
use crate::games::{AnyDraft, AnyMove, AnyOptions};
use crate::matches::Status;
use crate::rules::{Outcome, Seat, Turn};
use crate::ui::text::{Explain, Names, Text, t};
use crate::ui::widgets::Line;
use review::Review;
use stage::SalvoStage;

const ABOUT: About = About {
    short_title: t!(form.salvo),
    form_name: t!(form.salvo),
    layout: "game wide",
    reviews_a_seat: true,
    quickest_win: Some(t!(progress.fewest_volleys)),
    ..About::new(
        t!(salvo.title),
        t!(salvo.pitch),
        &[t!(battleship.level.random), t!(battleship.level.casual), t!(salvo.level.expert)],
    )
};

impl GameUi for Board {
    fn about() -> &'static About {
        &ABOUT
    }

    fn stage(&self, scene: &Rc<Scene>) -> Html {
        match &scene.draft {
            Some(AnyDraft::Salvo(SalvoDraft::Fleet(draft))) => html! {
                <>
                    {speaker(scene)}
                    <Placing
                        draft={draft.clone()}
                        send={&scene.send}
                        as_draft={|draft| AnyDraft::Salvo(SalvoDraft::Fleet(draft))}
                        as_move={|fleet| AnyMove::Salvo(Move::Place(fleet))}
                    />
                </>
            },
            _ => html! { <SalvoStage board={self.clone()} {scene} /> },
        }
    }

    fn narrate(&self, scene: &Scene) -> Vec<Line> {
        narration::lines(&self.battle, scene)
    }

    fn moves_in_words(&self, scene: &Scene, latest: usize) -> Vec<ToldMove> {
        ToldMove::latest(&self.battle.volleys().collect::<Vec<_>>(), latest, |_, &(seat, shots)| {
            (Some(seat), t!(battleship.fired, who = scene.names[seat], shots = narration::summary(shots)))
        })
    }

    fn rules(&self) -> Html {
        html! { <Rules variant={self.battle.options().variant} firing={t!(salvo.rules.fire_text)} turns={t!(salvo.rules.turns)} /> }
    }

    fn review(&self, reviewed: Rc<Reviewed>) -> Html {
        html! { <Review board={self.clone()} {reviewed} /> }
    }

    fn insight(&self, scene: &Scene) -> Option<String> {
        let Turn::Over(Outcome::Win(winner)) = self.battle.turn() else { return None };
        Some(t!(battleship.margin, who = scene.names[winner.other()], count = self.battle.waters(winner).hits_to_go()))
    }

    fn has_hint(&self) -> bool {
        self.battle.turn() != Turn::Both
    }

    fn sound(&self, own: Seat) -> Sound {
        sound_of(narration::last_shot(&self.battle), own)
    }

    fn options_form(&self, onchange: Callback<AnyOptions>) -> Html {
        let onchange = onchange.reform(|variant| AnyOptions::Salvo(Options { variant }));
        html! { <VariantForm variant={self.battle.options().variant} {onchange} /> }
    }

    fn chosen_options(&self) -> Vec<Text> {
        variant_in_words(self.battle.options().variant).collect()
    }

    fn heading(&self, names: &Names, status: Status) -> String {
        match status {
            Status::Finished(Outcome::Win(seat)) => {
                t!(salvo.win, who = names[seat], count = self.battle.volleys_by(seat).count())
            }
            _ => names.result(status),
        }
    }
}

impl Explain for VolleyError {
    fn explain(&self) -> String {
        match *self {
            Self::WrongCount(count) => t!(fault.step.volley_size, count),
            Self::Repeated(cell) => t!(fault.step.repeated, cell),
            Self::Shot(cause) => cause.explain(),
        }
    }
}
