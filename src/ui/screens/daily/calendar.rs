use icondata_lu::{LuChevronLeft, LuChevronRight};
use yew::prelude::*;

use crate::browser::{clock, intl, language};
use crate::contests::Day;
use crate::storage::daily::DayStatus;
use crate::ui::app::use_app;
use crate::ui::route::Route;
use crate::ui::text::{Text, t};
use crate::ui::widgets::Button;

/// 5 January 1970.
const A_MONDAY: u16 = 4;

#[derive(Properties, PartialEq)]
pub struct CalendarProps {
    pub shown: Day,
    pub today: Day,
    /// How far the day that is shown has come. The other days are read from storage.
    pub status: DayStatus,
}

/// A month of dailies. Any day up to today can be opened.
#[component]
pub fn Calendar(&CalendarProps { shown, today, status }: &CalendarProps) -> Html {
    let (app, turned_to) = (use_app(), use_state(|| None));
    let first = first_of_month(turned_to.unwrap_or(shown));
    let next = first_of_month(Day(first.0.saturating_add(31)));
    let turn = |label: Text, icon, to: Option<Day>| {
        let turned_to = turned_to.setter();
        let onclick = move |()| turned_to.set(to);
        html! { <Button {label} icon={Some(icon)} icon_only=true {onclick} disabled={to.is_none()} repeats=true /> }
    };
    // The plain address leads to the current day, which just after midnight may still be yesterday.
    let current = app.storage.current_day(today, clock::now());
    let cell = |day: Day| {
        let number = day.0 + 1 - first.0;
        if day > today {
            return html! { <span>{number}</span> };
        }
        let (class, state) = match if day == shown { status } else { app.storage.day_status(day) } {
            DayStatus::Finished => (Some("done"), t!(daily.state.done)),
            DayStatus::FinishedLate => (Some("late"), t!(daily.state.late)),
            DayStatus::Begun => (Some("begun"), t!(daily.state.begun)),
            DayStatus::Unplayed => (None, t!(daily.state.unplayed)),
        };
        let href = if day == current { Route::Daily } else { Route::PastDaily(day) }.href();
        let label = t!(daily.past, date = intl::day(day), state);
        html! { <a {class} {href} aria-label={label} aria-current={(day == shown).then_some("date")}>{number}</a> }
    };
    let week_start = (A_MONDAY + language::first_day_of_week() - 1) % 7;
    html! {
        <div class="calendar">
            <div>
                {turn(t!(daily.earlier), LuChevronLeft, first.previous())}
                <h2>{intl::month(first)}</h2>
                {turn(t!(daily.later), LuChevronRight, Some(next).filter(|next| *next <= today))}
            </div>
            <div class="days">
                for weekday in week_start..week_start + 7 {
                    <small>{intl::weekday(Day(weekday))}</small>
                }
                for _ in 0..(first.0 % 7 + 7 - week_start) % 7 {
                    <span />
                }
                {for (first.0..next.0).map(Day).map(cell)}
            </div>
        </div>
    }
}

fn first_of_month(day: Day) -> Day {
    Day(day.0 - (clock::day_of_month(day) - 1))
}
