//! A finished daily: its score, its picture to share, and the wait for the next.

use icondata_lu::LuShare2;
use yew::prelude::*;

use crate::browser::share::Shared;
use crate::browser::{address, clock};
use crate::contests::Attempt;
use crate::games::battleship::{Report, Shot};
use crate::ui::app::use_app;
use crate::ui::hooks::use_interval;
use crate::ui::route::Route;
use crate::ui::text::t;
use crate::ui::widgets::Button;

/// "51 shots, 3 under par".
pub fn score(attempt: &Attempt) -> String {
    let count = attempt.waters.shots().len();
    match attempt.par.map(|par| par as usize) {
        None => t!(daily.score.plain, count),
        Some(par) if count < par => t!(daily.score.under, count, gap = par - count),
        Some(par) if count > par => t!(daily.score.over, count, gap = count - par),
        Some(_) => t!(daily.score.level, count),
    }
}

/// The squares are the shots in order, ten to a row, so they give away no ship.
pub fn shared_text(attempt: &Attempt) -> String {
    let square = |shot: &Shot| match shot.report {
        Report::Miss => '🟦',
        Report::Hit => '🟧',
        Report::Sunk(_) => '🟥',
    };
    let mut lines = vec![t!(daily.shared, date = clock::iso_date(attempt.day), score = score(attempt))];
    lines.extend(attempt.waters.shots().chunks(10).map(|row| row.iter().map(square).collect()));
    lines.push(address::link_to(&Route::Daily.href()));
    lines.join("\n")
}

#[derive(Properties, PartialEq)]
pub struct ShareResultProps {
    pub text: AttrValue,
}

#[component]
pub fn ShareResult(props: &ShareResultProps) -> Html {
    let shared = Shared::Text(props.text.to_string());
    let onclick = use_app().callback(move |app, ()| app.share(&shared));
    html! { <Button label={t!(daily.share)} icon={LuShare2} {onclick} primary=true discards=true /> }
}

/// The time until the next fleet.
#[component]
pub fn Countdown() -> Html {
    let redraw = use_force_update();
    use_interval(Some(1_000), Callback::from(move |()| redraw.force_update()));
    let seconds = clock::seconds_left_today();
    let time = format!("{}:{:02}:{:02}", seconds / 3_600, seconds / 60 % 60, seconds % 60);
    html! { <p class="insight" role="timer">{t!(daily.next_in, time)}</p> }
}
