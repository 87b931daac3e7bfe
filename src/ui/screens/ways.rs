//! A game's forms, each with who can play it.

use icondata_core::IconData;
use icondata_lu::{LuBookOpen, LuBot, LuEye, LuPlay, LuSend, LuUsers};
use yew::prelude::*;

use crate::games::{Family, GameKind};
use crate::local::Mode;
use crate::session::Opening;
use crate::storage::Place;
use crate::ui::games::about;
use crate::ui::parts::family_title;
use crate::ui::route::Route;
use crate::ui::text::{Text, t};
use crate::ui::widgets::{Button, GamePicture, Page};

#[derive(Properties, PartialEq)]
pub struct WaysProps {
    pub family: Family,
}

#[component]
pub fn Ways(&WaysProps { family }: &WaysProps) -> Html {
    let forms = family.forms();
    html! {
        <Page title={family_title(family)} class="page ways">
            for &kind in &forms {
                <section class="card">
                    <header>
                        <GamePicture {family} />
                        <div>
                            <h2>{if forms.len() > 1 { about(kind).form_name } else { about(kind).title }}</h2>
                            <p class="note">{about(kind).pitch}</p>
                        </div>
                        <Button label={t!(game.rules)} icon={LuBookOpen} icon_only=true to={Route::Rules(kind)} />
                    </header>
                    <div class="modes">
                        for (label, icon, to) in modes(kind) {
                            <Button {label} {icon} {to} />
                        }
                    </div>
                </section>
            }
        </Page>
    }
}

fn modes(kind: GameKind) -> Vec<(Text, &'static IconData, Route)> {
    if !kind.info().has_seats {
        return vec![(t!(watch.play), LuPlay, Route::game(kind, Place::FREE))];
    }
    let local = |mode| Route::Game(kind, Opening::InMode(mode));
    vec![
        (t!(mode.computer), LuBot, local(Mode::Computer)),
        (t!(mode.online), LuSend, Route::Invite(Some(kind))),
        (t!(mode.two_players), LuUsers, local(Mode::TwoPlayers)),
        (t!(mode.watch), LuEye, local(Mode::Watch)),
    ]
}
