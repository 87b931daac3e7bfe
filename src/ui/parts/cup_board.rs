//! A cup's scoreboard and trophy, on one device or in a room.

use icondata_lu::{LuShare2, LuTrophy, LuUser};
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
use crate::ui::text::{Names, Opponent, t};
use crate::ui::widgets::{Button, Face, GamePicture, Icon, Line, Mood, StatusLines};

#[derive(Properties, PartialEq)]
pub struct CupProps {
    pub score: CupScore,
    /// The names of the cup's two sides.
    pub names: Names,
    /// The second side, if that is the computer.
    #[prop_or_default]
    pub opponent: Option<Opponent>,
}

#[component]
pub fn CupHeadline(CupProps { score, names, .. }: &CupProps) -> Html {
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

#[derive(Properties, PartialEq)]
pub struct PortraitProps {
    /// Without one it is a person's.
    #[prop_or_default]
    pub opponent: Option<Opponent>,
    #[prop_or_default]
    pub mood: Mood,
}

#[component]
pub fn Portrait(&PortraitProps { opponent, mood }: &PortraitProps) -> Html {
    match opponent {
        Some(opponent) => html! { <Face {opponent} {mood} /> },
        None => html! { <span class="face person"><Icon icon={LuUser} /></span> },
    }
}

/// The two sides with their wins, over the track.
#[component]
pub fn CupBoard(CupProps { score, names, opponent }: &CupProps) -> Html {
    let mood = match score.results().last().and_then(|outcome| outcome.winner()) {
        Some(Seat::One) => Mood::Sad,
        Some(Seat::Two) => Mood::Glad,
        None => Mood::Calm,
    };
    let side = |side: Seat| {
        html! {
            <div class={names.colour(side)}>
                <Portrait opponent={opponent.filter(|_| side == Seat::Two)} {mood} />
                <b>{score.wins()[side]}</b>
                {" "}
                <bdi>{&names[side].name}</bdi>
            </div>
        }
    };
    html! {
        <div class="cup-board">
            <div>{for names.seats().map(side)}</div>
            <CupTrack score={score.clone()} names={names.clone()} />
        </div>
    }
}

/// The games in a row, each marked by who won it, and the trophy at their end.
#[component]
pub fn CupTrack(CupProps { score, names, .. }: &CupProps) -> Html {
    let results = score.results();
    let game = |index: usize| {
        // The form is left out, as an older cup had other forms of the same games.
        let family = Family::of(CupScore::GAMES.get(index).copied().unwrap_or(CupScore::DECIDER));
        let title = match family_title(family) {
            game if index < CupScore::GAMES.len() => game.to_string(),
            game => t!(cup.decider, game),
        };
        let (class, result) = match results.get(index) {
            Some(&Outcome::Win(side)) => (names.colour(side), names[side].to_string()),
            Some(Outcome::Draw) => ("drawn", t!(cup.drawn).to_string()),
            None if index == results.len() && score.winner().is_none() => ("next", t!(ladder.rung.next).to_string()),
            None => ("later", String::new()),
        };
        html! {
            <li {class} title={title.clone()}>
                <GamePicture {family} />
                <span class="unseen">{title}{" "}</span>
                <bdi>{result}</bdi>
            </li>
        }
    };
    let games = CupScore::GAMES.len().max(results.len() + usize::from(score.winner().is_none()));
    html! {
        <ol class="track">
            {for (0..games).map(game)}
            <li class="prize" aria-hidden="true"><Icon icon={LuTrophy} /></li>
        </ol>
    }
}

/// The button that shares a cup's result. Its `names` must not call anyone "you", as others will read them.
#[component]
pub fn ShareCup(CupProps { score, names, .. }: &CupProps) -> Html {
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
