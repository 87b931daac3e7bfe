use std::rc::Rc;

use yew::prelude::*;

use super::board::Miniature;
use crate::browser::intl::{self, Joined};
use crate::games::tic_tac_toe::coach::{Prospect, Slip, prospects, slips};
use crate::games::tic_tac_toe::{Cell, Owners, TicTacToe};
use crate::games::{AnyBoard, AnyMove};
use crate::matches::Match;
use crate::rules::{Game, Outcome, Seat, Secrets, Step};
use crate::ui::games::Scene;
use crate::ui::games::game_ui::{ReviewProps, Reviewed};
use crate::ui::games::revisit::Revisit;
use crate::ui::text::{Names, t};

#[component]
pub fn Review(ReviewProps { board, reviewed }: &ReviewProps<TicTacToe>) -> Html {
    let marks = marks_of(reviewed.played.steps().iter().filter_map(Step::open_move));
    let mut slips = slips_in(board, &marks);
    if reviewed.is_brief {
        slips = slips.into_iter().rfind(|slip| slip.seat == reviewed.seat).into_iter().collect();
    }
    let lesson = |slip: Slip| {
        let after = marks[..=slip.step].iter().try_fold(TicTacToe::new(board.options()), |it, cell| it.after(*cell));
        html! { <SlipLesson owners={after.unwrap_or(*board).owners()} {slip} {reviewed} /> }
    };
    html! {
        if slips.is_empty() && reviewed.is_brief {
            <p class="hint">{t!(vanishing.review.no_slip, who = reviewed.names[reviewed.seat])}</p>
        } else if slips.is_empty() {
            <p class="hint">{t!(tic_tac_toe.review.no_slip)}</p>
        } else {
            <div class="stack">{for slips.into_iter().map(lesson)}</div>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct SlipLessonProps {
    pub slip: Slip,
    /// The board just after the slip.
    pub owners: Owners,
    pub reviewed: Rc<Reviewed>,
}

#[component]
pub fn SlipLesson(SlipLessonProps { slip, owners, reviewed }: &SlipLessonProps) -> Html {
    let better = intl::list(Joined::Or, slip.better.iter().map(ToString::to_string));
    let label = t!(tic_tac_toe.review.picture, number = slip.step + 1, cell = slip.played, better);
    let tokens = reviewed.played.players().as_ref().map(|player| player.token);
    html! {
        <div class="hint">
            <div class="slip">
                <div class="boards" role="img" aria-label={label}>
                    <Miniature owners={*owners} {tokens} slip={slip.clone()} />
                </div>
                <p>{in_words(slip, &reviewed.names)}</p>
            </div>
            <Revisit {reviewed} seat={slip.seat} step={slip.step} />
        </div>
    }
}

/// The share of a seat's marks that gave up neither a win nor a draw.
pub fn share_of_sound_marks(record: &str, seat: Seat) -> Option<f32> {
    let played: Match = record.parse().ok()?;
    let AnyBoard::TicTacToe(board) = played.game().board(Secrets::All) else { return None };
    let made = Cell::all().filter(|cell| board.owner(*cell) == Some(seat)).count();
    let slips = slips_in(&board, &marks_of(played.steps().iter().filter_map(Step::open_move)));
    Some(1.0 - slips.iter().filter(|slip| slip.seat == seat).count() as f32 / made.max(1) as f32)
}

/// The slip by which a person has just lost to the computer, with one of the cells that were better.
pub fn losing_slip(board: &TicTacToe, scene: &Scene) -> Option<Slip> {
    scene.computer().filter(|seat| !scene.is_replay && scene.shown_outcome() == Some(Outcome::Win(*seat)))?;
    let mut slip = slips_in(board, &marks_of(scene.moves.iter())).pop()?;
    // A cell that is still free is the easiest to read.
    slip.better.sort_by_key(|cell| board.owner(*cell).is_some());
    slip.better.truncate(1);
    Some(slip)
}

pub fn marks_of<'a>(moves: impl Iterator<Item = &'a AnyMove>) -> Vec<Cell> {
    moves.filter_map(|chosen| if let AnyMove::TicTacToe(cell) = chosen { Some(*cell) } else { None }).collect()
}

fn slips_in(board: &TicTacToe, marks: &[Cell]) -> Vec<Slip> {
    slips(TicTacToe::new(board.options()), marks, prospects)
}

/// It speaks of the cells as a board marks them: the slip in a dashed box, and the better ones in green.
pub fn in_words(slip: &Slip, names: &Names) -> String {
    let who = &names[slip.seat];
    match (slip.had, slip.left) {
        (Prospect::Win, Prospect::Loss) => t!(tic_tac_toe.review.win_to_loss, who),
        (Prospect::Win, _) => t!(tic_tac_toe.review.win_to_draw, who),
        _ => t!(tic_tac_toe.review.draw_to_loss, who),
    }
}
