//! A month of dailies. Any day up to today can be opened.

use icondata_lu::{LuChevronLeft, LuChevronRight};
use yew::prelude::*;

use crate::browser::{clock, intl, language};
use crate::storage::Day;
use crate::storage::daily::DayStatus;
use crate::ui::app::app;
use crate::ui::hooks::use_local;
use crate::ui::route::Route;
use crate::ui::text::t;
use crate::ui::widgets::{Button, block, mounted, words};

/// 5 January 1970.
const A_MONDAY: u16 = 4;

fn first_of_month(day: Day) -> Day {
    Day(day.0 - (clock::day_of_month(day) - 1))
}

pub(super) fn calendar(shown: Day, today: Day) -> Html {
    mounted("calendar", move || use_calendar(shown, today))
}

#[hook]
fn use_calendar(shown: Day, today: Day) -> Html {
    let turned_to = use_local(|| None);
    let first = first_of_month(turned_to.get().unwrap_or(shown));
    let next = first_of_month(Day(first.0.saturating_add(31)));
    let turn = |label, picture, to: Option<Day>| {
        Button::new(label, turned_to.on(move |day, ()| *day = to))
            .icon_only(picture)
            .enabled(to.is_some())
            .repeats()
            .html()
    };
    let head = vec![
        turn(t!(daily.earlier), LuChevronLeft, first.previous()),
        words("h2", "", &intl::month(first)),
        turn(t!(daily.later), LuChevronRight, Some(next).filter(|next| *next <= today)),
    ];
    let a_first_day = (A_MONDAY + language::first_day_of_week() - 1) % 7;
    let weekdays = (0..7).map(|nth| words("small", "", &intl::weekday(Day(a_first_day + nth))));
    let gaps = (0..(first.0 % 7 + 7 - a_first_day) % 7).map(|_| words("span", "", &""));
    let in_hand = app().storage.day_in_hand(today, clock::now());
    let days = (first.0..next.0).map(|day| cell(Day(day), day + 1 - first.0, shown, today, in_hand));
    block("calendar", vec![block("", head), block("days", weekdays.chain(gaps).chain(days).collect())])
}

/// The plain address leads to the day `in_hand`, which just after midnight may still be yesterday.
fn cell(day: Day, number: u16, shown: Day, today: Day, in_hand: Day) -> Html {
    if day > today {
        return words("span", "", &number);
    }
    let (class, state) = match app().storage.day_status(day) {
        DayStatus::Finished => ("done", t!(daily.state.done)),
        DayStatus::FinishedLate => ("late", t!(daily.state.late)),
        DayStatus::Begun => ("begun", t!(daily.state.begun)),
        DayStatus::Unplayed => ("", t!(daily.state.unplayed)),
    };
    let href = if day == in_hand { Route::Daily } else { Route::PastDaily(day) }.href();
    let (label, current) = (t!(daily.past, date = intl::day(day), state), (day == shown).then_some("date"));
    html! { <a CLASS={class} {href} aria-label={label} aria-current={current}>{number}</a> }
}
