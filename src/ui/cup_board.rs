//! A cup's scoreboard and trophy, on one device or in a room.

use icondata_lu::{LuShare2, LuTrophy};
use yew::prelude::*;

use super::route::Route;
use super::screens::about;
use super::sharing;
use super::text::{Names, t};
use super::widgets::{Button, SEAT_CLASSES, block, element, icon, isolated, paragraph, status, words};
use crate::browser::address;
use crate::browser::share::Shared;
use crate::local::CupScore;
use crate::matches::Status;
use crate::rules::{Outcome, Seat};

const SQUARES: [char; 3] = ['🟦', '🟧', '⬜'];

/// `names` are those of the cup's two sides.
pub(super) fn headline(standing: &CupScore, names: &Names) -> Html {
    let line = match standing.winner() {
        Some(side) => t!(cup.won, who = names[side]),
        None if standing.results().len() == CupScore::GAMES.len() => t!(cup.level).to_string(),
        None => t!(cup.target).to_string(),
    };
    let trophy = standing.winner().map(|_| block("trophy", vec![icon(LuTrophy)]));
    status(trophy.unwrap_or_default(), vec![(0, line)])
}

pub(super) fn scoreboard(standing: &CupScore, names: &Names) -> Html {
    let (results, wins, is_won) = (standing.results(), standing.wins(), standing.winner().is_some());
    let side = |side: Seat| {
        block(
            SEAT_CLASSES[names.side(side)],
            vec![words("b", "", &wins[side.index()]), " ".into(), isolated(&names[side])],
        )
    };
    let game = |nth: usize| {
        let title = match CupScore::GAMES.get(nth) {
            Some(kind) => about(*kind).short_title.to_string(),
            None => t!(cup.decider, game = about(CupScore::DECIDER).short_title),
        };
        let (class, result) = match results.get(nth) {
            Some(Outcome::Win(side)) => (SEAT_CLASSES[names.side(*side)], isolated(&names[*side])),
            Some(Outcome::Draw) => ("drawn", t!(cup.drawn).into()),
            None if nth == results.len() => ("next", t!(ladder.rung.next).into()),
            None => ("", Html::default()),
        };
        element("li", class, vec![paragraph("", &title), " ".into(), element("b", "", vec![result])])
    };
    let games = if is_won { results.len() } else { CupScore::GAMES.len().max(results.len() + 1) };
    block(
        "cup-board",
        vec![block("", names.seats().map(side).into()), element("ol", "", (0..games).map(game).collect())],
    )
}

/// `names` must not call anyone "you", as others will read it.
pub(super) fn share_button(standing: &CupScore, names: &Names) -> Button {
    let status = Status::Finished(standing.winner().map_or(Outcome::Draw, Outcome::Win));
    let square = |result: &Outcome| SQUARES[result.winner().map_or(2, Seat::index)];
    let text = t!(
        cup.shared,
        first = names[Seat::One],
        second = names[Seat::Two],
        result = names.result_with(status, standing.wins().map(|wins| wins as u32)),
    );
    let text = [text, standing.results().iter().map(square).collect(), address::link_to(&Route::Cup.href())].join("\n");
    Button::new(t!(daily.share), move |()| sharing::share(Shared::Text(text.clone()))).icon(LuShare2)
}

pub(super) fn next_label(standing: &CupScore) -> String {
    t!(cup.play, game = about(standing.next_game()).short_title)
}
