//! The parts of the ladder that other screens show too.

use std::rc::Rc;

use yew::prelude::*;

use crate::contests::{Character, Rival};
use crate::rules::{Level, Name, Seat};
use crate::storage::Storage;
use crate::storage::history::Scope;
use crate::storage::progress::Ladder;
use crate::ui::app::use_preferences;
use crate::ui::games::{about, ui_for};
use crate::ui::hooks::use_job;
use crate::ui::text::{rival_line, rival_name, t};
use crate::ui::widgets::{Face, Meter};

/// The ladder of whoever plays next, once it has been read.
#[hook]
pub fn use_ladder() -> Option<Rc<Ladder>> {
    let person = use_preferences().people.seated(Seat::One).id;
    use_job(person, |&person, storage| {
        let mut scan = storage.scan(Scope::Ladder, usize::MAX);
        move |storage: &Storage| scan(storage).map(|summaries| Ladder::of(person, &summaries))
    })
}

/// A rival's game and its finish line.
pub fn goal(rival: Rival) -> String {
    let (game, Character { options, wins, .. }) = (about(rival.kind()).short_title, rival.character());
    match ui_for(&options).goal() {
        goal if wins > 1 => t!(ladder.goal.run, goal = goal.unwrap_or_else(|| game.to_string()), count = wins as usize),
        Some(goal) => goal,
        None if rival.yields_to_draw() => t!(ladder.goal.draw, game),
        None => t!(ladder.goal.win, game),
    }
}

#[derive(Properties, PartialEq)]
pub struct IntroductionProps {
    pub rival: Rival,
}

#[component]
pub fn Introduction(&IntroductionProps { rival }: &IntroductionProps) -> Html {
    html! {
        <div class="introduction">
            <Face {rival} />
            <div>
                <h2>{rival_name(rival)}</h2>
                if rival.character().level == Level::Expert {
                    <span class="badge">{t!(level.expert)}</span>
                }
                <p class="note">{goal(rival)}</p>
                <q>{rival_line(rival)}</q>
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct LadderProgressProps {
    pub beaten: usize,
    pub name: Option<Name>,
}

#[component]
pub fn LadderProgress(props: &LadderProgressProps) -> Html {
    let (beaten, all) = (props.beaten, Rival::ALL.len());
    let whose = props.name.as_ref().map_or(t!(ladder.title).to_string(), |name| t!(ladder.whose, name));
    html! { <Meter left={whose} right={t!(ladder.beaten, beaten, all)} first={beaten as f64 / all as f64} /> }
}
