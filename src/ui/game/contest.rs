//! What the ladder and the cup add to a game's screen.

use icondata_lu::LuTrophy;
use yew::prelude::*;

use crate::browser::address;
use crate::local::Contest;
use crate::matches::Status;
use crate::session::Command;
use crate::ui::cup_board::scoreboard;
use crate::ui::rival_card::introduction;
use crate::ui::rivals::{self, face};
use crate::ui::route::Route;
use crate::ui::scene::Scene;
use crate::ui::text::{Names, t};
use crate::ui::widgets::{Button, block, icon, link, section, words};

pub(super) fn home_of(contest: &Contest) -> Route {
    if contest.rival().is_some() { Route::Ladder } else { Route::Cup }
}

/// For the bar.
pub(super) fn chip(contest: &Contest) -> Html {
    let (picture, name) =
        contest.rival().map_or_else(|| (icon(LuTrophy), t!(cup.title)), |rival| (face(rival), rivals::name(rival)));
    link("button chip", &home_of(contest), vec![picture, words("span", "", &name)])
}

/// In place of the options. A result that is still being revealed is left out.
pub(super) fn card(scene: &Scene, contest: &Contest) -> Html {
    match contest {
        Contest::Rung(rival) => block("card", vec![introduction(*rival)]),
        Contest::Cup(cup) => {
            let sides = cup.swapping(scene.players.clone());
            let standing = cup.score(if scene.is_over() { scene.status } else { Status::Playing });
            section(&t!(cup.title), vec![scoreboard(&standing, &Names::of(&sides, true).with_levels(&sides))])
        }
    }
}

pub(super) fn next_step(scene: &Scene, contest: &Contest) -> Vec<Button> {
    let leaving = |label, route| Button::link(label, &route).leaving_for(&route);
    let Some(rival) = contest.rival() else {
        return vec![leaving(t!(cup.to_scoreboard), Route::Cup).primary().key('n').discards()];
    };
    let is_beaten = matches!(scene.status, Status::Finished(outcome) if rival.is_beaten_by(outcome));
    let (other, next) = match rival.above() {
        _ if !is_beaten => {
            (leaving(t!(ladder.title), Route::Ladder), scene.button(t!(ladder.try_again), Command::NewMatch))
        }
        None => (scene.button(t!(game.play_again), Command::NewMatch), leaving(t!(ladder.see_top), Route::Ladder)),
        Some(next) => {
            let go = Callback::from(move |()| address::go_instead(&Route::Rung(next).href()));
            let next = Button::worded(t!(ladder.next, name = rivals::name(next)), go).picture(face(next));
            (leaving(t!(ladder.title), Route::Ladder), next)
        }
    };
    vec![other.discards(), next.primary().key('n').discards()]
}
