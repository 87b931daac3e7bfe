mod board;
mod review;
mod rules;
mod stage;

use std::rc::Rc;

use yew::prelude::*;

use super::game_ui::{About, GameUi, Reviewed, ToldMove};
use super::scene::Scene;
use super::tic_tac_toe::{Miniature, narration, stroke_sound};
use crate::browser::sound::Sound;
use crate::games::ultimate::{MarkError, Ultimate, small_board_of};
use crate::matches::Token;
use crate::rules::{BySeat, Game, Seat};
use crate::ui::text::{Explain, t};
use crate::ui::widgets::Line;
use board::next_board;
use review::Review;
use rules::Rules;
use stage::UltimateStage;

const ABOUT: About = About {
    short_title: t!(form.ultimate),
    form_name: t!(form.ultimate),
    reviews_a_seat: true,
    ..About::new(
        t!(ultimate.title),
        t!(ultimate.pitch),
        &[t!(tic_tac_toe.level.random), t!(ultimate.level.casual), t!(ultimate.level.expert)],
    )
};

impl GameUi for Ultimate {
    fn about() -> &'static About {
        &ABOUT
    }

    fn stage(&self, scene: &Rc<Scene>) -> Html {
        html! { <UltimateStage board={self.clone()} {scene} /> }
    }

    fn narrate(&self, scene: &Scene) -> Vec<Line> {
        let news = match self.marks().split_last() {
            Some((&cell, earlier)) => {
                let seat = self.seat_at(earlier.len());
                let played = match self.boards()[small_board_of(cell).index()] {
                    Some(_) => t!(ultimate.took, who = scene.names[seat], cell),
                    None => narration::played(seat, cell, scene),
                };
                if scene.is_playing() { format!("{played} {}", next_board(self)) } else { played }
            }
            None => t!(ultimate.prompt).to_string(),
        };
        narration::headline(self.turn(), scene).into_iter().chain([news]).map(|text| scene.line(text)).collect()
    }

    fn moves_in_words(&self, scene: &Scene, latest: usize) -> Vec<ToldMove> {
        narration::marks_in_words(self.marks(), *self.options(), scene, latest)
    }

    fn rules(&self) -> Html {
        html! { <Rules options={*self.options()} /> }
    }

    fn review(&self, reviewed: Rc<Reviewed>) -> Html {
        html! { <Review board={self.clone()} {reviewed} /> }
    }

    fn insight(&self, scene: &Scene) -> Option<String> {
        let [one, two] = scene.names.seats().map(|seat| self.boards().iter().filter(|it| **it == Some(seat)).count());
        Some(t!(ultimate.boards_won, one, two))
    }

    fn has_hint(&self) -> bool {
        true
    }

    fn miniature(&self, tokens: BySeat<Token>) -> Html {
        html! { <Miniature owners={self.boards()} {tokens} /> }
    }

    fn sound(&self, own: Seat) -> Sound {
        match stage::scorer(self) {
            Some(winner) if winner == own => Sound::Score,
            Some(_) => Sound::Concede,
            None => stroke_sound(*self.options(), self.marks().len(), own),
        }
    }
}

impl Explain for MarkError {
    fn explain(&self) -> String {
        let text = match self {
            Self::Taken => t!(fault.step.taken),
            Self::ClosedBoard => t!(fault.step.closed_board),
            Self::WrongBoard => t!(fault.step.wrong_board),
        };
        text.to_string()
    }
}
