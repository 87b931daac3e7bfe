//! A finished hunt: its score, its picture to share, and the wait for the next.

use icondata_lu::LuShare2;
use yew::prelude::*;

use crate::browser::share::Shared;
use crate::browser::{address, clock};
use crate::rules::battleship::{Report, Shot};
use crate::storage::daily::Attempt;
use crate::ui::hooks::{use_local, use_ticker};
use crate::ui::route::Route;
use crate::ui::sharing;
use crate::ui::text::t;
use crate::ui::widgets::{Button, mounted};

/// "51 shots, 3 under par".
pub(super) fn score(attempt: &Attempt, par: Option<u32>) -> String {
    let count = attempt.waters.shots().len();
    match par.map(|par| par as usize) {
        None => t!(daily.score.plain, count),
        Some(par) if count < par => t!(daily.score.under, count, gap = par - count),
        Some(par) if count > par => t!(daily.score.over, count, gap = count - par),
        Some(_) => t!(daily.score.level, count),
    }
}

/// The squares are the shots in order, ten to a row, so they place no ship.
pub(super) fn share_button(attempt: &Attempt, par: Option<u32>) -> Button {
    let square = |shot: &Shot| match shot.report {
        Report::Miss => '🟦',
        Report::Hit => '🟧',
        Report::Sunk(_) => '🟥',
    };
    let mut lines = vec![t!(daily.shared, date = clock::iso_date(attempt.day), score = score(attempt, par))];
    lines.extend(attempt.waters.shots().chunks(10).map(|row| row.iter().map(square).collect()));
    lines.push(address::link_to(&Route::Daily.href()));
    Button::new(t!(daily.share), move |()| sharing::share(Shared::Text(lines.join("\n")))).icon(LuShare2)
}

pub(super) fn countdown() -> Html {
    mounted("countdown", use_countdown)
}

#[hook]
fn use_countdown() -> Html {
    let redraw = use_local(|| ());
    use_ticker(Some(1_000), redraw.on(|(), ()| {}));
    let seconds = clock::seconds_left_today();
    let time = format!("{}:{:02}:{:02}", seconds / 3_600, seconds / 60 % 60, seconds % 60);
    html! { <p CLASS="insight" role="timer">{t!(daily.next_in, time)}</p> }
}
