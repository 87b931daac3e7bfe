//! What a party's members, rounds and games are called.

use std::rc::Rc;

use yew::prelude::*;

use crate::contests::party::{Fleets, Games, HuntResult, HuntRow, Pairing, Plan, Tournament};
use crate::session::party::PartyView;
use crate::ui::games::about;
use crate::ui::text::{Text, level_name, t};

#[derive(Properties, PartialEq)]
pub struct ViewProps {
    pub view: Rc<PartyView>,
}

/// Two members of one name are told apart by a number.
pub fn name_of(view: &PartyView, member: usize) -> String {
    let number = view.remote.as_ref().and_then(|remote| remote.members.get(member)).map_or(1, |member| member.number);
    match view.members.get(member).and_then(|player| player.name.as_ref()) {
        Some(name) if number > 1 => t!(party.namesake, name, number),
        Some(name) => name.to_string(),
        None => level_name(view.members.get(member).and_then(|player| player.level).unwrap_or_default()).to_string(),
    }
}

/// A member, as a list shows them.
#[derive(PartialEq)]
pub struct Named {
    pub name: String,
    is_reader: bool,
}

impl Named {
    pub fn of(view: &PartyView, member: usize) -> Self {
        Self { name: name_of(view, member), is_reader: view.own() == Some(member) }
    }

    pub fn tag(&self) -> Html {
        html! {
            <span class="name">
                <bdi>{&self.name}</bdi>
                if self.is_reader {
                    {" "}
                    <span class="badge">{t!(who.reader)}</span>
                }
            </span>
        }
    }
}

/// A party of more than eight needs a denser layout.
pub fn crowded(view: &PartyView) -> Option<&'static str> {
    (view.members.len() > 8).then_some("crowded")
}

/// "Ann v Bob".
pub fn pairing_in_words(view: &PartyView, pairing: Pairing) -> String {
    t!(party.pairing, one = name_of(view, pairing.members.0), two = name_of(view, pairing.members.1))
}

pub fn format_name(plan: Plan) -> Text {
    match plan {
        Plan::Knockout(_) => t!(party.format.knockout),
        Plan::League(_) => t!(party.format.league),
        Plan::Hunt(_) => t!(party.format.hunt),
    }
}

pub fn games_name(games: Games) -> Text {
    match games {
        Games::One(kind) => about(kind).short_title,
        Games::Mixed => t!(party.mixed),
    }
}

pub fn fleets_name(fleets: Fleets) -> Text {
    match fleets {
        Fleets::One => t!(party.hunt.one),
        Fleets::Week => t!(party.hunt.week),
        Fleets::Daily(_) => t!(daily.title),
    }
}

/// "Knockout · Salvo".
pub fn plan_in_words(plan: Plan) -> String {
    let game = match plan {
        Plan::Knockout(games) | Plan::League(games) => games_name(games),
        Plan::Hunt(hunt) => fleets_name(hunt.fleets),
    };
    t!(party.with_game, what = format_name(plan), game)
}

/// "48 shots", or why there is no score.
pub fn hunt_score(plan: Plan, row: &HuntRow) -> String {
    let shots = t!(daily.score.plain, count = row.shots);
    match row.sunk {
        0 if row.results.contains(&HuntResult::Impossible) => t!(party.hunt.impossible).to_string(),
        0 => t!(result.unfinished).to_string(),
        count if plan.hunt().is_some_and(|hunt| hunt.fleet_count() > 1) => t!(party.hunt.total, count, shots),
        _ => shots,
    }
}

/// "Final", with the game if that changes from round to round.
pub fn round_name(plan: Plan, tournament: &Tournament, round: usize) -> String {
    let name = match tournament.league.len() + tournament.bracket.len() - round {
        _ if round < tournament.league.len() => t!(party.round.nth, number = round + 1),
        _ if tournament.bracket.len() == 1 => t!(party.round.play_off).to_string(),
        1 => t!(party.round.last).to_string(),
        2 => t!(party.round.semi).to_string(),
        3 => t!(party.round.quarter).to_string(),
        _ => t!(party.round.nth, number = round + 1),
    };
    match plan.games() {
        Some(games @ Games::Mixed) => t!(party.with_game, what = name, game = about(games.in_round(round)).short_title),
        _ => name,
    }
}
