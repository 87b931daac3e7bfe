//! The cup on this device: choosing an opponent, the scoreboard between games, and the trophy.

use icondata_lu::{LuBot, LuSend, LuTrophy, LuUsers};
use yew::prelude::*;

use crate::browser::address;
use crate::contests::{CupScore, Track};
use crate::games::GameKind;
use crate::local::Person;
use crate::matches::Player;
use crate::rules::{BySeat, Level};
use crate::session::{begin_cup, go_on_with_cup};
use crate::storage::Place;
use crate::storage::cup::Cup;
use crate::storage::people::People;
use crate::ui::app::{use_app, use_preferences};
use crate::ui::parts::{CupBoard, CupHeadline, Players, ShareCup, moment, next_game_label};
use crate::ui::route::Route;
use crate::ui::text::{Names, level_name, t};
use crate::ui::widgets::{Button, Card, Choice, Choices, Confetti, EmptyState, Page};

#[component]
pub fn CupScreen() -> Html {
    let (app, preferences, wants_new) = (use_app(), use_preferences(), use_state(|| false));
    let cup = use_memo((), |()| app.storage.cup());
    let want_new = |wanted| {
        let wants_new = wants_new.setter();
        Callback::from(move |()| wants_new.set(wanted))
    };
    let is_unwon = Option::as_ref(&cup).is_some_and(|cup| cup.score().winner().is_none());
    html! {
        <Page title={t!(cup.title)} class="page cup">
            if let Some(cup) = Option::as_ref(&cup).filter(|_| !*wants_new) {
                <Standings score={cup.score()} sides={sides(cup, &preferences.people)} onrestart={want_new(true)} />
            } else {
                <NewCup onkeep={is_unwon.then(|| want_new(false))} />
            }
        </Page>
    }
}

/// The two sides, under the names that they have today.
fn sides(Cup { local, latest, .. }: &Cup, people: &People) -> BySeat<Player> {
    latest.swapping(BySeat::from_fn(|seat| {
        let player = local.played().player(seat).clone();
        let name = people.recall(&Person { id: local.meta().people[seat], name: player.name.clone() }).name;
        Player { name: name.filter(|_| player.is_person()), ..player }
    }))
}

fn open_match(kind: GameKind) {
    address::go_to(&Route::game(kind, Place::Current(Track::Cup)).href());
}

#[derive(Properties, PartialEq)]
struct StandingsProps {
    score: CupScore,
    sides: BySeat<Player>,
    onrestart: Callback<()>,
}

#[component]
fn Standings(StandingsProps { score, sides, onrestart }: &StandingsProps) -> Html {
    let go_on = use_app().callback(|app, ()| {
        if let Some(kind) = go_on_with_cup(&app.storage, moment()) {
            open_match(kind);
        }
    });
    let names = Names::of(sides, true).with_level(sides);
    let has_person_won = score.winner().map(|side| sides[side].is_person());
    html! {
        <div class={classes!("stage", "series", (has_person_won == Some(false)).then_some("lost"))}>
            <CupHeadline score={score.clone()} names={names.clone()} />
            <CupBoard score={score.clone()} {names} />
            <div class="actions">
                <Button label={t!(cup.new)} onclick={onrestart} discards=true />
                if score.winner().is_some() {
                    <ShareCup score={score.clone()} names={Names::of(sides, false).with_level(sides)} />
                } else {
                    <Button label={next_game_label(score)} onclick={go_on} primary=true />
                }
            </div>
            if has_person_won == Some(true) {
                <Confetti />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct NewCupProps {
    /// Goes back to the cup that a new one would end, if there is one.
    onkeep: Option<Callback<()>>,
}

#[component]
fn NewCup(props: &NewCupProps) -> Html {
    let (app, level) = (use_app(), use_state(Level::default));
    let begin = |level| app.callback(move |app, ()| open_match(begin_cup(level, &app.storage, moment())));
    let set_level = level.setter();
    html! {
        <>
            if let Some(onclick) = &props.onkeep {
                <div class="hint">
                    <p>{t!(cup.replaces)}</p>
                    <Button label={t!(cup.keep)} {onclick} next=true />
                </div>
            } else {
                <EmptyState icon={LuTrophy} heading={t!(cup.pitch)} text={t!(cup.rules)} />
            }
            <div class="card">
                <Choices
                    group="level"
                    legend={t!(options.level)}
                    options={Choice::labelled(Level::ALL.map(level_name))}
                    chosen={*level as usize}
                    onpick={move |index: usize| set_level.set(Level::ALL[index])}
                />
                <div class="actions">
                    <Button label={t!(cup.against_computer)} icon={LuBot} onclick={begin(Some(*level))} primary=true />
                </div>
            </div>
            <div class="card">
                <div class="actions">
                    <Button label={t!(mode.two_players)} icon={LuUsers} onclick={begin(None)} />
                    <Button label={t!(friends.play)} icon={LuSend} to={Route::Invite(None)} />
                </div>
            </div>
            <Card heading={t!(settings.players)}><Players seats=2 /></Card>
        </>
    }
}
