//! The one thing that the reader has to do in a party, or whom they are waiting for.

use icondata_lu::LuEye;
use yew::prelude::*;

use super::name_form::NameForm;
use super::words::{ViewProps, name_of, pairing_in_words, round_name};
use crate::browser::{address, clock, intl};
use crate::contests::party::{FEWEST_MEMBERS, Fixture, HuntResult, HuntTable, NextUp, PartyMatch, Tournament};
use crate::online::party::Attendance;
use crate::rules::Name;
use crate::session::enter_party_match;
use crate::session::party::{PartyStage, PartyView};
use crate::ui::app::{App, use_app};
use crate::ui::parts::moment;
use crate::ui::route::{PartyPage, Route};
use crate::ui::text::t;
use crate::ui::widgets::{Button, Line, StatusLines};

/// A headline, a line under it, and the way on.
struct Task(String, Option<String>, Html);

impl Task {
    fn told(headline: impl ToString, line: impl ToString) -> Self {
        Self(headline.to_string(), Some(line.to_string()), Html::default())
    }
}

#[component]
pub fn NextUpCard(ViewProps { view }: &ViewProps) -> Html {
    let app = use_app();
    let Task(headline, line, action) = onlooker(&app, view).unwrap_or_else(|| match &view.stage {
        PartyStage::Matches(tournament) => in_matches(&app, view, tournament),
        PartyStage::Hunt(table) => in_hunt(view, table),
        PartyStage::Lobby | PartyStage::Loading => in_lobby(view),
        PartyStage::CalledOff => Task(t!(party.call_off.done).to_string(), None, Html::default()),
    });
    let lines: Vec<_> = [headline].into_iter().chain(line).map(Line::plain).collect();
    html! { <div class="next-up"><StatusLines {lines} />{action}</div> }
}

/// For whoever has no place in the party, and is not running it either.
fn onlooker(app: &App, view: &PartyView) -> Option<Task> {
    let (remote, id) = (view.remote.as_ref().filter(|_| !view.has_ended())?, view.id);
    let headline = match remote.attendance {
        Attendance::Member(_) => return None,
        Attendance::Watching if remote.is_organiser && view.stage == PartyStage::Lobby => return None,
        Attendance::Watching if remote.is_organiser => {
            return Some(Task::told(t!(party.running), t!(party.running_text)));
        }
        Attendance::Watching => {
            let may_join = remote.has_read && view.tournament().is_none() && view.members.len() < view.plan.capacity();
            let onsubmit = app.callback(move |app, name: Option<Name>| {
                name.into_iter().for_each(|name| app.hub.change(|rooms| rooms.join_party(id, name)));
            });
            let form = may_join.then(|| html! { <NameForm label={t!(join.join)} {onsubmit} /> });
            return Some(Task(t!(party.watching).to_string(), None, form.unwrap_or_default()));
        }
        Attendance::Left => t!(party.out.left),
        Attendance::Removed => t!(party.out.removed),
        Attendance::Full => t!(party.out.full),
        Attendance::TooLate => t!(party.out.late),
    };
    Some(Task::told(headline, t!(party.out.may_watch)))
}

fn in_lobby(view: &PartyView) -> Task {
    if !view.is_in_charge() {
        Task::told(t!(party.joined), t!(party.awaits_start))
    } else if view.members.len() < FEWEST_MEMBERS {
        let has_previous = view.remote.as_ref().is_some_and(|remote| remote.has_previous);
        let how = if has_previous { t!(party.again_how) } else { t!(invite.how) };
        Task::told(t!(party.gather, fewest = FEWEST_MEMBERS), how)
    } else {
        Task::told(t!(party.may_start), t!(party.late_watch))
    }
}

fn in_matches(app: &App, view: &PartyView, tournament: &Tournament) -> Task {
    let watch = |fixture: Option<Fixture>| {
        let to = fixture.map(|fixture| Route::Party(view.id, PartyPage::Watch(fixture)));
        to.map(|to| html! { <Button label={t!(party.watch_them)} icon={LuEye} {to} /> }).unwrap_or_default()
    };
    match view.next_up() {
        NextUp::Play(fixture) => to_play(app, view, tournament, fixture),
        NextUp::Opponent(member) => {
            let theirs = tournament.ready().find(|fixture| fixture.seats().contains(&member));
            Task(
                t!(party.waiting.one, name = name_of(view, member)),
                Some(t!(party.waiting.busy).to_string()),
                watch(theirs),
            )
        }
        NextUp::WinnerOf(pairing) => {
            let headline =
                t!(party.waiting.two, one = name_of(view, pairing.members.0), two = name_of(view, pairing.members.1));
            let fixture = tournament.slot_of(pairing).and_then(|slot| slot.ready());
            Task(headline, Some(t!(party.waiting.through).to_string()), watch(fixture))
        }
        NextUp::Nothing if tournament.bracket.is_empty() => {
            Task::told(t!(party.out.played_all), t!(party.out.may_watch))
        }
        NextUp::Nothing => Task::told(t!(party.out.beaten), t!(party.out.may_watch)),
    }
}

fn to_play(app: &App, view: &PartyView, tournament: &Tournament, fixture: Fixture) -> Task {
    let place = PartyMatch { party: view.id, fixture };
    let opponent = view.own().and_then(|own| fixture.pairing.opponent_of(own));
    let round = round_name(view.plan, tournament, fixture.pairing.round);
    let line = match (&view.remote, opponent) {
        (Some(remote), Some(other)) if remote.room.is_some() && !remote.has_turn => {
            t!(party.with_game, what = round, game = t!(party.their_turn, name = name_of(view, other)))
        }
        _ if fixture.draws > 0 => t!(party.replayed_draw).to_string(),
        _ => round,
    };
    let button = match view.remote.as_ref().map(|remote| remote.room) {
        Some(room) => html! { <Button label={t!(party.play)} to={room.map(Route::Room)} primary=true shortcut='n' /> },
        None => {
            let onclick = app.callback(move |app, ()| {
                if let Some((kind, place)) = enter_party_match(place, &app.storage, moment()) {
                    address::go_to(&Route::game(kind, place).href());
                }
            });
            html! { <Button label={t!(party.play)} {onclick} primary=true shortcut='n' /> }
        }
    };
    Task(t!(party.next, who_plays = pairing_in_words(view, fixture.pairing)), Some(line), button)
}

fn in_hunt(view: &PartyView, table: &HuntTable) -> Task {
    let Some(plan) = view.plan.hunt() else { return Task(String::new(), None, Html::default()) };
    if let Some((member, fleet)) = view.next_hunt() {
        let headline = match view.remote {
            Some(_) => t!(party.hunt.go).to_string(),
            None => t!(party.next, who_plays = name_of(view, member)),
        };
        let line = match plan.fleet_count() {
            1 if view.remote.is_none() => t!(party.hunt.look_away).to_string(),
            1 => t!(party.hunt.one_try).to_string(),
            all => t!(party.hunt.nth, number = fleet + 1, all),
        };
        let to = Route::Party(view.id, PartyPage::Hunt { fleet, member });
        return Task(headline, Some(line), html! { <Button label={t!(party.play)} {to} primary=true shortcut='n' /> });
    }
    let headline = match view.own().and_then(|own| table.result(own, table.fleets_out - 1)) {
        Some(HuntResult::Sunk { shots, .. }) => t!(daily.sunk, score = t!(daily.score.plain, count = shots)),
        _ => t!(party.hunt.done).to_string(),
    };
    let line = match plan.next_fleet_at(clock::now() / 1_000) {
        Some(time) => t!(party.hunt.next_at, time = intl::time(time * 1_000)),
        None => t!(party.hunt.closes_at, time = intl::time(plan.closes_at() * 1_000)),
    };
    Task::told(headline, line)
}
