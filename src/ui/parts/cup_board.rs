//! A cup's scoreboard and trophy, on one device or in a room.

use icondata_lu::{LuShare2, LuTrophy};
use yew::prelude::*;

use super::family_title;
use crate::browser::address;
use crate::browser::share::Shared;
use crate::contests::CupScore;
use crate::games::Family;
use crate::matches::Status;
use crate::rules::{Outcome, Seat};
use crate::ui::app::use_app;
use crate::ui::games::about;
use crate::ui::route::Route;
use crate::ui::text::{Names, t};
use crate::ui::widgets::{Button, Icon, Line, StatusLines};

#[derive(Properties, PartialEq)]
pub struct CupProps {
    pub score: CupScore,
    /// The names of the cup's two sides.
    pub names: Names,
}

#[component]
pub fn CupHeadline(CupProps { score, names }: &CupProps) -> Html {
    let text = match score.winner() {
        Some(side) => t!(cup.won, who = names[side]),
        None if score.results().len() == CupScore::GAMES.len() => t!(cup.level).to_string(),
        None => t!(cup.target).to_string(),
    };
    html! {
        <StatusLines lines={vec![Line::plain(text)]}>
            if score.winner().is_some() {
                <div class="trophy"><Icon icon={LuTrophy} /></div>
            }
        </StatusLines>
    }
}

#[component]
pub fn CupBoard(CupProps { score, names }: &CupProps) -> Html {
    let (results, wins) = (score.results(), score.wins());
    let side = |side: Seat| {
        html! { <div class={names.colour(side)}><b>{wins[side]}</b>{" "}<bdi>{&names[side].name}</bdi></div> }
    };
    let game = |index: usize| {
        let title = match CupScore::GAMES.get(index) {
            // The form is left out, as an older cup had other forms of the same games.
            Some(kind) => family_title(Family::of(*kind)).to_string(),
            None => t!(cup.decider, game = about(CupScore::DECIDER).short_title),
        };
        let (class, result) = match results.get(index) {
            Some(&Outcome::Win(side)) => (Some(names.colour(side)), html! { <bdi>{&names[side].name}</bdi> }),
            Some(Outcome::Draw) => (Some("drawn"), html! { {t!(cup.drawn)} }),
            None if index == results.len() => (Some("next"), html! { {t!(ladder.rung.next)} }),
            None => (None, Html::default()),
        };
        html! { <li {class}><p>{title}</p>{" "}<b>{result}</b></li> }
    };
    let games = if score.winner().is_some() { results.len() } else { CupScore::GAMES.len().max(results.len() + 1) };
    html! {
        <div class="cup-board">
            <div>{for names.seats().map(side)}</div>
            <ol>{for (0..games).map(game)}</ol>
        </div>
    }
}

/// The button that shares a cup's result. Its `names` must not call anyone "you", as others will read them.
#[component]
pub fn ShareCup(CupProps { score, names }: &CupProps) -> Html {
    let status = Status::Finished(score.winner().map_or(Outcome::Draw, Outcome::Win));
    let result = names.result_with(status, score.wins());
    let squares = score.results().iter().map(|outcome| match outcome {
        Outcome::Win(Seat::One) => '🟦',
        Outcome::Win(Seat::Two) => '🟧',
        Outcome::Draw => '⬜',
    });
    let heading = t!(cup.shared, first = names[Seat::One], second = names[Seat::Two], result);
    let text = [heading, squares.collect(), address::link_to(&Route::Cup.href())].join("\n");
    let onclick = use_app().callback(move |app, ()| app.share(&Shared::Text(text.clone())));
    html! { <Button label={t!(daily.share)} icon={LuShare2} {onclick} primary=true /> }
}

pub fn next_game_label(score: &CupScore) -> String {
    t!(cup.play, game = about(score.next_game()).short_title)
}
