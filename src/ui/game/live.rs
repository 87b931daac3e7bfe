//! A live game's screen: status, the stage or a hand-over, actions, and the panel beside them.

use std::rc::Rc;

use icondata_lu::{LuBookOpen, LuSmartphone};
use yew::prelude::*;

use super::actions::actions;
use super::host::Host;
use super::tools::tools;
use super::{contest, ending, fair_play, options, stage};
use crate::browser::page;
use crate::local::Mode;
use crate::rules::{GameKind, Seat};
use crate::session::{Command, Live, Opening};
use crate::ui::app::use_app;
use crate::ui::hooks::use_kept;
use crate::ui::route::Route;
use crate::ui::scene::Scene;
use crate::ui::screens::{about, names_in, screen_of};
use crate::ui::text::t;
use crate::ui::widgets::{
    Button, alert, block, empty_state, framed, memo, mounted, paragraph, row, section, status, top_bar,
};
use crate::ui::{head_to_head, rivals};

pub(in crate::ui) fn play(kind: GameKind, opening: Opening) -> Html {
    mounted("play", move || use_play(kind, opening.clone()))
}

#[hook]
fn use_play(kind: GameKind, opening: Opening) -> Html {
    let (app, redraw) = (use_app(), use_force_update());
    let host = use_kept(0, || Host::open(kind, &opening, redraw));
    let (settings, people, send) = (app.settings(), app.people(), host.send.clone());
    // Both are read afresh whenever either changes.
    if !Rc::ptr_eq(&host.settings.replace(settings.clone()), &settings) {
        send.emit(Command::Prefer(settings, people));
    }
    let view = host.view();
    let names = names_in(view.board.as_ref(), &view.players, true).with_rival(view.rival().map(rivals::name));
    let scene = Rc::new(Scene { names, view, send });
    let Some(live) = &scene.live else { return Html::default() };
    let (parent, rival, card) = match &live.contest {
        Some(contest) => (contest::home_of(contest), contest::chip(contest), contest::card(&scene, contest)),
        None => (Route::Home, options::rival_menu(&live.setup, &scene.send), options::panel(&live.setup, &scene.send)),
    };
    let panel = vec![
        card,
        if live.has_offer { offer(&scene) } else { Html::default() },
        pair_record(&scene, live),
        fair_play::disclosure(&live.commitments),
    ];
    let content = Html::from_iter([table(&scene, live, &host), block("panel", panel)]);
    let rules = (t!(game.rules), LuBookOpen, Route::Rules(kind));
    framed(top_bar(&about(kind).short_title, parent, rival, Some(rules)), about(kind).layouts[0], content)
}

fn pair_record(scene: &Scene, live: &Live) -> Html {
    let record = live.score.head_to_head;
    if scene.mode() != Mode::TwoPlayers || record.overall() == [0; 3] {
        return Html::default();
    }
    memo((scene.names.clone(), record), |(names, record)| {
        section(&t!(pair.title), vec![head_to_head::record(names, record)])
    })
}

fn table(scene: &Rc<Scene>, live: &Live, host: &Host) -> Html {
    let (lines, board) = match scene.board.as_ref().map(screen_of) {
        Some(screen) if live.is_racing => (vec![(0, t!(watch.racing).to_string())], screen.tally(scene)),
        Some(screen) => (scene.narration(screen), screen.stage(scene)),
        None => {
            let seat = scene.hand_over.unwrap_or_default();
            (vec![scene.line(&t!(game.pass_device, who = scene.names[seat]))], hand_over(scene, seat))
        }
    };
    let parts = vec![
        status(ending::emblem(scene), lines),
        ending::insight(scene),
        board,
        actions(scene, live),
        tools(scene, live, &host.replay),
        ending::celebration(scene),
    ];
    let watched = if live.is_racing { "watched racing" } else { "watched" };
    stage(scene, live.is_watched.then_some(watched), !scene.is_playing() && !live.is_racing, parts)
}

fn hand_over(scene: &Scene, seat: Seat) -> Html {
    let who = &scene.names[seat];
    let ready = Button::worded(t!(game.ready, who), scene.sending(Command::Take)).primary();
    let warning = t!(game.no_peeking, who = scene.names[seat.other()]);
    empty_state(LuSmartphone, &t!(game.turn_heading, who), &warning, ready.html())
}

fn offer(scene: &Scene) -> Html {
    let accept = scene.send.reform(|()| {
        page::scroll_to(0.0);
        Command::NewMatch
    });
    let answers = vec![
        scene.button(t!(offer.decline), Command::DeclineOffer),
        Button::new(t!(offer.accept), accept).look("primary").discards(),
    ];
    alert("offer", vec![paragraph("", &t!(offer.text)), row("actions", answers)])
}
