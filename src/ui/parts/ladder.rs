//! The parts of the ladder that other screens show too.

use std::rc::Rc;

use icondata_lu::LuStar;
use yew::prelude::*;

use crate::contests::{Character, Rival};
use crate::rules::{Level, Name, Seat};
use crate::storage::Storage;
use crate::storage::history::Scope;
use crate::storage::progress::{Ladder, Rung};
use crate::ui::app::use_preferences;
use crate::ui::games::{about, ui_for};
use crate::ui::hooks::use_job;
use crate::ui::text::{Opponent, t};
use crate::ui::widgets::{Face, Icon, Meter};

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
    pub opponent: Opponent,
    /// How it plays, or what it takes to beat it.
    pub note: AttrValue,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Introduction(&IntroductionProps { opponent, ref note, ref children }: &IntroductionProps) -> Html {
    html! {
        <div class="introduction">
            <Face {opponent} />
            <div>
                <h2>{opponent.name()}</h2>
                if matches!(opponent, Opponent::Rival(_)) && opponent.level() == Level::Expert {
                    <span class="badge">{t!(level.expert)}</span>
                }
                <p class="note">{note}</p>
                {children.clone()}
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct StarsProps {
    pub rung: Rung,
}

#[component]
pub fn Stars(props: &StarsProps) -> Html {
    let count = props.rung.stars();
    html! {
        <span class="stars" role="img" aria-label={t!(ladder.stars.total, stars = count, all = Rung::MOST_STARS)}>
            for nth in 0..Rung::MOST_STARS {
                <i class={(nth < count).then_some("earned")}><Icon icon={LuStar} /></i>
            }
        </span>
    }
}

#[derive(Properties, PartialEq)]
pub struct LadderProgressProps {
    pub ladder: Ladder,
    pub name: Option<Name>,
}

#[component]
pub fn LadderProgress(props: &LadderProgressProps) -> Html {
    let (beaten, all) = (props.ladder.beaten(), Rival::ALL.len());
    let stars = t!(ladder.stars.total, stars = props.ladder.stars(), all = all * Rung::MOST_STARS);
    let whose = props.name.as_ref().map_or(t!(ladder.title).to_string(), |name| t!(ladder.whose, name));
    html! { <Meter left={whose} right={t!(common.listed, first = t!(ladder.beaten, beaten, all), next = stars)} first={beaten as f64 / all as f64} /> }
}
