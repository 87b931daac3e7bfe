//! The daily challenge.

use std::task::Poll;

use icondata_lu::LuShare2;
use yew::prelude::*;

use super::app::{App, app};
use super::battleship::{Sea, ShotsReview, roster, shot_cue, shot_in_words};
use super::hooks::{Job, Local, use_job, use_local};
use super::route::Route;
use super::widgets::{Button, block, confetti, counted, paragraph, row, screen, section, status, tiles};
use crate::browser::sound::Cue;
use crate::browser::{clock, offline, page};
use crate::journal::Journal;
use crate::journal::daily::{Attempt, Day};
use crate::rules::battleship::Cell;

const PAST_DAYS_LISTED: usize = 14;
const HOW: &str = "Everyone gets the same ten ships today, none touching. Sink them in as few shots as you can. You \
    have one attempt and no hints. Par is what Expert needs.";

#[derive(Clone)]
struct State {
    attempt: Attempt,
    refusal: Option<String>,
    fresh: bool,
}

impl State {
    fn of(day: Day) -> Self {
        Self { attempt: app().journal.attempt(day), refusal: None, fresh: false }
    }

    /// An attempt begun before midnight is still the one in hand.
    fn opening() -> Self {
        let (journal, today) = (&app().journal, clock::today());
        let unfinished =
            |day: &Day| journal.daily_progress(*day) == Some(false) && journal.daily_progress(today).is_none();
        Self::of(today.previous().filter(unfinished).unwrap_or(today))
    }

    fn fire(&mut self, cell: Cell) {
        let (day, today) = (self.attempt.day, clock::today());
        // A screen left open overnight must not begin yesterday's attempt today.
        if self.attempt.waters.shots().is_empty() && day != today {
            *self = Self { refusal: Some("A new day has begun, with a new fleet.".to_owned()), ..Self::of(today) };
            return;
        }
        *self = match app().journal.fire_daily(day, cell) {
            Ok(attempt) => Self { attempt, refusal: None, fresh: true },
            Err(cause) => Self { refusal: Some(cause.to_string()), ..Self::of(day) },
        };
        if let Some(shot) = self.attempt.waters.shots().last().filter(|_| self.fresh) {
            app().sound(if self.attempt.is_finished() { Cue::Win } else { shot_cue(*shot) });
        }
        if self.attempt.is_finished() {
            offline::ask_to_persist();
        }
    }
}

fn score(attempt: &Attempt, par: Option<u32>) -> String {
    let shots = attempt.waters.shots().len();
    let against_par = par.map(|par| match shots.abs_diff(par as usize) {
        0 => ", level with par".to_owned(),
        gap => format!(", {gap} {} par", if shots < par as usize { "under" } else { "over" }),
    });
    counted(shots, "shot", "shots") + &against_par.unwrap_or_default()
}

#[component]
pub(super) fn Daily() -> Html {
    let local = use_local(State::opening);
    let State { attempt, refusal, fresh } = local.get();
    let (day, shots, finished) = (attempt.day, attempt.waters.shots().len(), attempt.is_finished());
    let job = Job::new(move |_| {
        let mut par = day.par();
        move |journal: &Journal| par().map(|par| journal.set_par(day, par).par)
    });
    let worked_out = use_job(day.0.to_string(), attempt.par.is_none().then_some(job));
    let par = attempt.par.or(worked_out.and_then(|par| *par));
    let streak = app().journal.daily_streak(clock::today());
    let line = refusal.unwrap_or_else(|| match attempt.waters.shots().last() {
        Some(_) if finished => format!("Fleet sunk in {}!", score(&attempt, par)),
        Some(shot) => shot_in_words(*shot),
        None => "Sink the fleet in as few shots as you can.".to_owned(),
    });
    let result = format!("Pocket Duels daily {}: {}.", clock::iso_date(day), score(&attempt, par));
    let share = move |()| App::share("text", format!("{result} {}", page::link_to(&Route::Daily.href())));
    let figures = vec![
        ("Shots", shots.to_string()),
        ("Par", par.map_or("…".to_owned(), |par| par.to_string())),
        ("Streak", streak.to_string()),
    ];
    let sea = Sea { pick: (!finished).then(|| local.on(State::fire)), ..Sea::new("Enemy waters", &attempt.waters) };
    let under = if finished {
        row("actions", vec![Button::new("Share result", share).icon(LuShare2).primary()])
    } else {
        roster(&clock::day_in_words(day), &attempt.waters)
    };
    let review = html! { <ShotsReview key={day.0} waters={attempt.waters.clone()} fired={None} /> };
    let content = html! {
        <>
            <div class={classes!("stage", "daily", fresh.then_some("fresh"))}>
                {tiles(figures)}
                {status(vec![(shots, line)])}
                {sea.html()}
                {under}
                if finished && fresh { {confetti()} }
            </div>
            <div class="panel">
                if finished { {section("Review", vec![review])} }
                {section("How it works", vec![paragraph("", HOW)])}
                <PastDays shown={day} open={opener(&local)} />
            </div>
        </>
    };
    screen("Daily challenge", "game", content)
}

fn opener(local: &Local<State>) -> Callback<Day> {
    local.on(|state, day| {
        *state = State::of(day);
        page::scroll_to(0.0);
    })
}

#[derive(PartialEq, Properties)]
struct PastDaysProps {
    shown: Day,
    open: Callback<Day>,
}

#[component]
fn PastDays(PastDaysProps { shown, open }: &PastDaysProps) -> Html {
    let (today, shown) = (clock::today(), *shown);
    let job = Job::new(move |journal: &Journal| {
        let (mut days, mut lines) = (journal.daily_days().into_iter().filter(move |day| *day != shown), Vec::new());
        move |journal: &Journal| {
            let Some(day) = days.next().filter(|_| lines.len() < PAST_DAYS_LISTED) else {
                return Poll::Ready(lines.clone());
            };
            let attempt = journal.attempt(day);
            let result = if attempt.is_finished() { score(&attempt, attempt.par) } else { "unfinished".to_owned() };
            lines.extend(
                (!attempt.waters.shots().is_empty()).then(|| (day, format!("{}: {result}", clock::day_in_words(day)))),
            );
            Poll::Pending
        }
    });
    let mut days = use_job(shown.0.to_string(), Some(job)).map(|days| (*days).clone()).unwrap_or_default();
    if shown != today && days.iter().all(|(day, _)| *day != today) {
        days.insert(0, (today, "Today's fleet".to_owned()));
    }
    let button = |(day, label): (Day, String)| Button::new(&label, open.reform(move |()| day)).html();
    if days.is_empty() {
        Html::default()
    } else {
        section("Other days", vec![block("stack", days.into_iter().map(button).collect())])
    }
}
