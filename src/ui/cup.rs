//! The cup on this device: choosing a rival, the scoreboard between games, and the trophy.

use icondata_lu::{LuBot, LuSend, LuTrophy, LuUsers};
use yew::prelude::*;

use super::app::{app, use_app};
use super::cup_board::{headline, next_label, scoreboard, share_button};
use super::game::moment;
use super::hooks::{use_kept, use_local};
use super::players::players;
use super::route::Route;
use super::text::{Names, t};
use super::widgets::{Button, block, choices, confetti, empty_state, mounted, paragraph, row, screen, section};
use crate::browser::address;
use crate::local::{Person, Track};
use crate::matches::{Level, Player};
use crate::rules::{GameKind, Seat};
use crate::session::{begin_cup, go_on_with_cup};
use crate::storage::Place;
use crate::storage::cup::Cup;

pub(super) fn cup() -> Html {
    mounted("cup", use_cup)
}

#[hook]
fn use_cup() -> Html {
    use_app();
    let (cup, wants_new, level) = (use_kept(0, || app().storage.cup()), use_local(|| false), use_local(Level::default));
    let content = match &*cup {
        Some(cup) if !wants_new.get() => standing(cup, wants_new.on(|wanted, ()| *wanted = true)),
        old => {
            let is_under_way = old.as_ref().is_some_and(|cup| cup.score().winner().is_none());
            let back = is_under_way.then(|| wants_new.on(|wanted, ()| *wanted = false));
            choose_rival(level.get(), level.on(|level, nth: usize| *level = Level::ALL[nth]), back)
        }
    };
    screen(&t!(cup.title), "page cup", content)
}

fn open(kind: GameKind) {
    address::go_to(&Route::game(kind, Place::Current(Track::Cup)).href());
}

/// The two sides, under the names that they have today.
fn sides(Cup { local, latest, .. }: &Cup) -> [Player; 2] {
    latest.swapping(Seat::BOTH.map(|seat| {
        let (player, id) = (local.played().player(seat).clone(), local.meta().people[seat.index()]);
        let name = app().people().recall(&Person { id, name: player.name.clone() }).name;
        Player { name: name.filter(|_| player.is_person()), ..player }
    }))
}

fn standing(cup: &Cup, start_over: Callback<()>) -> Html {
    let (standing, sides) = (cup.score(), sides(cup));
    let names = Names::of(&sides, true).with_levels(&sides);
    let next = match standing.winner() {
        Some(_) => share_button(&standing, &Names::of(&sides, false).with_levels(&sides)),
        None => {
            let go_on = |()| go_on_with_cup(&app().storage, moment()).into_iter().for_each(open);
            Button::worded(next_label(&standing), go_on.into())
        }
    };
    let is_deserved = standing.winner().is_some_and(|side| sides[side.index()].is_person());
    let parts = vec![
        headline(&standing, &names),
        scoreboard(&standing, &names),
        row("actions", vec![Button::new(t!(cup.new), start_over).discards(), next.primary()]),
        is_deserved.then(confetti).unwrap_or_default(),
    ];
    block(if is_deserved || standing.winner().is_none() { "stage series" } else { "stage series lost" }, parts)
}

/// `back` leads to the cup that a new one would end.
fn choose_rival(level: Level, pick_level: Callback<usize>, back: Option<Callback<()>>) -> Html {
    let begin = |label, level| Button::new(label, move |()| open(begin_cup(level, &app().storage, moment())));
    let warning = back.map(|back| {
        block("hint", vec![paragraph("", &t!(cup.replaces)), Button::new(t!(cup.keep), back).next().html()])
    });
    let computer = vec![
        choices("level", &t!(options.level), &Names::LEVELS, level as usize, pick_level),
        row("actions", vec![begin(t!(cup.against_computer), Some(level)).icon(LuBot).primary()]),
    ];
    let people = vec![
        begin(t!(mode.two_players), None).icon(LuUsers),
        Button::link(t!(friends.play), &Route::Invite(None)).icon(LuSend),
    ];
    Html::from_iter([
        warning.unwrap_or_else(|| empty_state(LuTrophy, &t!(cup.pitch), &t!(cup.rules), Html::default())),
        block("card", computer),
        block("card", vec![row("actions", people)]),
        section(&t!(settings.players), vec![players(2, false)]),
    ])
}
