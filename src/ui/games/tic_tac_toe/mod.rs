mod board;
pub mod narration;
mod review;
mod rules;
mod wall;

use std::rc::Rc;
use std::task::Poll;

use yew::prelude::*;

use super::game_ui::{About, GameUi, Judging, Reviewed, ToldMove, Trend};
use super::scene::Scene;
use crate::browser::sound::Sound;

use crate::games::AnyMove;
use crate::games::tic_tac_toe::coach::{Prospect, prospects};
use crate::games::tic_tac_toe::{Cell, CellTaken, Options, TicTacToe};
use crate::matches::Token;
use crate::rules::{BySeat, Game, Seat};
use crate::session::Command;
use crate::storage::history::Summary;
use crate::ui::text::{Explain, t};
use crate::ui::widgets::{Deferred, Line};
pub use board::{CellHint, MarkGrid, Miniature, Strike};
use review::Review;
pub use review::SlipLesson;
use rules::Rules;
pub use rules::WhoOpens;
pub use wall::Walls;

const ABOUT: About = About::new(
    t!(tic_tac_toe.title),
    t!(tic_tac_toe.pitch),
    &[t!(tic_tac_toe.level.random), t!(tic_tac_toe.level.casual), t!(tic_tac_toe.level.expert)],
);

impl GameUi for TicTacToe {
    fn about() -> &'static About {
        &ABOUT
    }

    fn stage(&self, scene: &Rc<Scene>) -> Html {
        let hints: Vec<_> =
            if scene.playback.hint { prospects(self).into_iter().map(hint).collect() } else { Vec::new() };
        let onmark = scene.send.reform(|cell| Command::Play(AnyMove::TicTacToe(cell)));
        html! {
            <>
                <Deferred><Walls turn={self.turn()} {scene} /></Deferred>
                <MarkGrid owners={self.owners()} {scene} {hints} slip={review::losing_slip(self, scene)} {onmark} />
            </>
        }
    }

    fn narrate(&self, scene: &Scene) -> Vec<Line> {
        let last = match scene.moves.last() {
            Some(&AnyMove::TicTacToe(cell)) => self.owner(cell).map(|seat| narration::played(seat, cell, scene)),
            _ => None,
        };
        narration::headline(self.turn(), scene).into_iter().chain(last).map(|text| scene.line(text)).collect()
    }

    fn moves_in_words(&self, scene: &Scene, latest: usize) -> Vec<ToldMove> {
        narration::marks_in_words(&review::marks_of(scene.moves.iter()), *self.options(), scene, latest)
    }

    fn sound(&self, own: Seat) -> Sound {
        stroke_sound(*self.options(), self.owners().iter().flatten().count(), own)
    }

    fn rules(&self) -> Html {
        html! { <Rules opener={self.options().opener} /> }
    }

    fn review(&self, reviewed: Rc<Reviewed>) -> Html {
        html! { <Review board={*self} {reviewed} /> }
    }

    fn insight(&self, scene: &Scene) -> Option<String> {
        review::losing_slip(self, scene).map(|slip| review::in_words(&slip, &scene.names))
    }

    fn has_hint(&self) -> bool {
        true
    }

    fn miniature(&self, tokens: BySeat<Token>) -> Html {
        html! { <Miniature owners={self.owners()} {tokens} /> }
    }

    fn trend(&self, matches: &[(&Summary, Seat)]) -> Option<Trend> {
        let point = |&(summary, seat): &(&Summary, Seat)| -> Judging {
            let record = summary.record.clone();
            Box::new(move || Poll::Ready(review::share_of_sound_marks(&record, seat).unwrap_or(1.0)))
        };
        Some(Trend {
            title: t!(progress.measure.marks),
            points: matches.iter().take(Trend::MOST_POINTS).map(point).collect(),
        })
    }
}

/// The sound of the last of so many marks, in any form of the game.
pub fn stroke_sound(options: Options, marks: usize, own: Seat) -> Sound {
    if options.seat_at(marks) == own { Sound::Reply } else { Sound::Stroke }
}

pub fn hint((cell, prospect): (Cell, Prospect)) -> CellHint {
    let (text, words) = match prospect {
        Prospect::Loss => (t!(tic_tac_toe.hint.loss), t!(tic_tac_toe.hint.leads_to_loss)),
        Prospect::Draw => (t!(tic_tac_toe.hint.draw), t!(tic_tac_toe.hint.leads_to_draw)),
        Prospect::Win => (t!(tic_tac_toe.hint.win), t!(tic_tac_toe.hint.leads_to_win)),
    };
    CellHint { cell, prospect, text: text.wording().into(), words: words.wording().into() }
}

impl Explain for CellTaken {
    fn explain(&self) -> String {
        t!(fault.step.taken).to_string()
    }
}
