//! The ladder of rivals.

use icondata_lu::{LuCheck, LuLock, LuTrophy};
use yew::prelude::*;

use super::app::{app, use_app};
use super::game;
use super::jobs::Job;
use super::nameless::{use_nameless_results, whose_matches};
use super::rival_card::{goal, introduction};
use super::rivals::{self, face};
use super::route::Route;
use super::text::t;
use super::widgets::{
    Button, bar, block, element, empty_state, icon, link, mounted, paragraph, row, screen, when_ready, words, working,
};
use crate::bots::Rival;
use crate::browser::address;
use crate::local::Track;
use crate::rules::{GameKind, Name, Seat};
use crate::session::{Opening, enter_rung};
use crate::storage::history::Scope;
use crate::storage::progress::{Ladder, Rung};
use crate::storage::{Place, Storage};

/// Draws with the ladder of whoever plays next, once that has been read.
pub(super) fn with_ladder(draw: fn(Option<&Ladder>) -> Html) -> Html {
    let person = app().people().seated(Seat::One).id;
    let job = Job::new(move |storage: &Storage| {
        let mut scan = storage.scan(Scope::Ladder, usize::MAX);
        move |storage: &Storage| scan(storage).map(|summaries| Ladder::of(person, &summaries))
    });
    when_ready(person.0.to_string(), Some(job), draw)
}

pub(super) fn ladder() -> Html {
    mounted("ladder", use_ladder)
}

#[hook]
fn use_ladder() -> Html {
    let is_newcomer = use_app().people().newcomer(Seat::One).is_some();
    let whose = use_nameless_results(Seat::One, is_newcomer).unwrap_or(false).then(|| whose_matches(Seat::One));
    let rungs = with_ladder(|ladder| ladder.map_or_else(working, climb));
    screen(&t!(ladder.title), "page ladder", Html::from_iter([whose.unwrap_or_default(), rungs]))
}

pub(super) fn enter(rival: Rival) -> Html {
    let (kind, place, [name, line]) = (rival.kind(), Place::Current(Track::Ladder), rivals::told(rival));
    if enter_rung(rival, &app().storage, game::moment()).is_err() {
        address::rewrite(&Route::Ladder.href());
        app().toast(&t!(ladder.locked, name), None);
        return ladder();
    }
    // A reload must come back to this match, and not deal another.
    address::rewrite(&Route::game(kind, place).href());
    // The stage of RPSLS has room to show the line all the time.
    if kind != GameKind::Rpsls {
        app().toast(&t!(ladder.says, name, line), None);
    }
    game::play(kind, Opening::At(place))
}

pub(super) fn progress(ladder: &Ladder, name: Option<&Name>) -> Html {
    let (beaten, all) = (ladder.beaten(), Rival::ALL.len());
    let whose = name.map_or(t!(ladder.title).to_string(), |name| t!(ladder.whose, name));
    bar(&whose, &t!(ladder.beaten, beaten, all), [beaten as f64 / all as f64, 0.0, 0.0])
}

fn climb(ladder: &Ladder) -> Html {
    let next = match ladder.next() {
        Some(rival) => {
            let play = Button::link(t!(ladder.play), &Route::Rung(rival)).primary();
            vec![introduction(rival), row("actions", vec![play])]
        }
        None => vec![empty_state(LuTrophy, &t!(ladder.top), &t!(ladder.top_text), Html::default())],
    };
    let next = next.into_iter().chain([progress(ladder, app().people().seated(Seat::One).name.as_ref())]).collect();
    Html::from_iter([block("card", next), element("ol", "rungs", Rival::ALL.map(|rival| rung(rival, ladder)).into())])
}

fn rung(rival: Rival, ladder: &Ladder) -> Html {
    let marked = |picture, text| Html::from_iter([icon(picture), words("span", "unseen", &text)]);
    let (class, mark) = match ladder.0[rival as usize] {
        Rung::Beaten => ("beaten", marked(LuCheck, t!(ladder.rung.beaten))),
        Rung::Helped => ("beaten", words("span", "badge", &t!(ladder.rung.helped))),
        Rung::Unbeaten if ladder.next() == Some(rival) => ("next", words("span", "badge", &t!(ladder.rung.next))),
        Rung::Unbeaten => ("locked", marked(LuLock, t!(ladder.rung.locked))),
    };
    let parts =
        vec![face(rival), block("", vec![words("b", "", &rivals::name(rival)), paragraph("note", &goal(rival))]), mark];
    element(
        "li",
        "",
        vec![if class == "locked" { block(class, parts) } else { link(class, &Route::Rung(rival), parts) }],
    )
}
