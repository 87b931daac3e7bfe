mod review;
mod rules;

use std::rc::Rc;

use yew::prelude::*;

use super::game_ui::{About, GameUi, Reviewed, StageProps, ToldMove};
use super::scene::Scene;
use super::tic_tac_toe::{CellHint, MarkGrid, Miniature, Walls, hint, narration, stroke_sound};
use crate::browser::sound::Sound;
use crate::games::AnyMove;
use crate::games::tic_tac_toe::coach::Prospect;
use crate::games::vanishing::solution::{Forecast, Solver};
use crate::games::vanishing::{MOST_MARKS, MarkError, Vanishing};
use crate::matches::Token;
use crate::rules::{BySeat, Game, Seat, Turn};
use crate::session::Command;
use crate::ui::hooks::use_optional_job;
use crate::ui::text::{Explain, t};
use crate::ui::widgets::Line;
use review::Review;
use rules::Rules;

/// The marks that are left are counted once there are this few.
const MARKS_COUNTED: usize = 20;

const ABOUT: About = About {
    short_title: t!(form.vanishing),
    form_name: t!(form.vanishing),
    reviews_a_seat: true,
    ..About::new(
        t!(vanishing.title),
        t!(vanishing.prompt),
        &[t!(tic_tac_toe.level.random), t!(vanishing.level.casual), t!(vanishing.level.expert)],
    )
};

impl GameUi for Vanishing {
    fn about() -> &'static About {
        &ABOUT
    }

    fn stage(&self, scene: &Rc<Scene>) -> Html {
        html! { <VanishingStage board={self.clone()} {scene} /> }
    }

    fn narrate(&self, scene: &Scene) -> Vec<Line> {
        let count = MOST_MARKS - self.marks().len();
        let news = match self.marks().split_last() {
            Some((cell, earlier)) => {
                let played = narration::played(self.options().seat_at(earlier.len()), cell, scene);
                let is_counted = scene.is_playing() && count <= MARKS_COUNTED;
                if is_counted { format!("{played} {}", t!(vanishing.marks_left, count)) } else { played }
            }
            None => t!(vanishing.prompt).to_string(),
        };
        narration::headline(self.turn(), scene).into_iter().chain([news]).map(|text| scene.line(text)).collect()
    }

    fn rules(&self) -> Html {
        html! { <Rules options={*self.options()} /> }
    }

    fn review(&self, reviewed: Rc<Reviewed>) -> Html {
        html! { <Review board={self.clone()} {reviewed} /> }
    }

    fn moves_in_words(&self, scene: &Scene, latest: usize) -> Vec<ToldMove> {
        narration::marks_in_words(self.marks(), *self.options(), scene, latest)
    }

    fn sound(&self, own: Seat) -> Sound {
        stroke_sound(*self.options(), self.marks().len(), own)
    }

    fn has_hint(&self) -> bool {
        true
    }

    fn miniature(&self, tokens: BySeat<Token>) -> Html {
        html! { <Miniature owners={self.owners()} {tokens} /> }
    }
}

#[component]
fn VanishingStage(StageProps { board, scene }: &StageProps<Vanishing>) -> Html {
    let forecasts = use_optional_job(scene.playback.hint.then(|| board.clone()), |board, _| {
        let (mut solver, board) = (Solver::default(), board.clone());
        move |_: &_| solver.advance().map(|solution| solution.forecasts(&board))
    });
    let hints: Vec<_> = forecasts.iter().flat_map(|forecasts| forecasts.iter().map(counted_hint)).collect();
    let fading = if let Turn::Seat(seat) = board.turn() { board.fading(seat) } else { None };
    let onmark = scene.send.reform(|cell| Command::Play(AnyMove::Vanishing(cell)));
    html! {
        <>
            <Walls turn={board.turn()} {scene} />
            <MarkGrid owners={board.owners()} {scene} {hints} {fading} {onmark} />
        </>
    }
}

/// A game here can go round in circles, so a hint also says how many turns a win or a loss is away.
fn counted_hint(&Forecast { cell, prospect, marks }: &Forecast) -> CellHint {
    let turns = marks.div_ceil(2);
    let text = match prospect {
        Prospect::Win => t!(vanishing.hint.win, turns),
        Prospect::Loss => t!(vanishing.hint.loss, turns),
        Prospect::Draw => return hint((cell, prospect)),
    };
    CellHint { cell, prospect, words: t!(battleship.cell.chance, chance = text).into(), text: text.into() }
}

impl Explain for MarkError {
    fn explain(&self) -> String {
        let text = match self {
            Self::Taken => t!(fault.step.taken),
            Self::NotGoneYet => t!(fault.step.not_gone_yet),
        };
        text.to_string()
    }
}
