//! The cup on this device: choosing an opponent, the scoreboard between games, and the trophy.

use icondata_lu::LuUsers;
use yew::prelude::*;

use crate::browser::address;
use crate::contests::{CupScore, Track};
use crate::games::GameKind;
use crate::local::Person;
use crate::matches::Player;
use crate::rules::{BySeat, Level, Seat};
use crate::session::{begin_cup, go_on_with_cup};
use crate::storage::Place;
use crate::storage::cup::Cup;
use crate::storage::people::People;
use crate::ui::app::{use_app, use_preferences};
use crate::ui::parts::{CupBoard, CupHeadline, CupTrack, Portrait, ShareCup, moment, next_game_label};
use crate::ui::route::Route;
use crate::ui::text::{Names, Opponent, Text, level_name, t};
use crate::ui::widgets::{Button, Choice, Choices, Confetti, Page};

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
    let names = Names::of(sides, true);
    let has_person_won = score.winner().map(|side| sides[side].is_person());
    html! {
        <div class={classes!("stage", "series", (has_person_won == Some(false)).then_some("lost"))}>
            <CupHeadline score={score.clone()} names={names.clone()} />
            <CupBoard score={score.clone()} {names} opponent={Opponent::of(&sides[Seat::Two], None)} />
            <div class="actions">
                <Button label={t!(cup.new)} onclick={onrestart} discards=true />
                if score.winner().is_some() {
                    <ShareCup score={score.clone()} names={Names::of(sides, false)} />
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
    let (set_level, people) = (level.setter(), app.people());
    let names_against = |level: Option<Level>| {
        let person = |seat: Seat| Player { name: people.seated(seat).name, ..Player::new(seat, None) };
        let second = level.map_or_else(|| person(Seat::Two), |level| Player::new(Seat::Two, Some(level)));
        Names::of(&BySeat(person(Seat::One), second), true)
    };
    let online = Names::with_friend(BySeat(people.seated(Seat::One).name.as_ref(), None), Seat::Two);
    html! {
        <>
            if let Some(onclick) = &props.onkeep {
                <div class="hint">
                    <p>{t!(cup.replaces)}</p>
                    <Button label={t!(cup.keep)} {onclick} next=true />
                </div>
            } else {
                <div class="pitch">
                    <h2>{t!(cup.pitch)}</h2>
                    <p class="note">{t!(cup.rules)}</p>
                    <CupTrack score={CupScore::default()} names={names_against(None)} />
                </div>
            }
            <div class="cup-choices">
                <Matchup
                    id="against-computer"
                    title={t!(mode.computer)}
                    names={names_against(Some(*level))}
                    opponent={Opponent::Level(*level)}
                    onclick={begin(Some(*level))}
                />
                <Matchup id="same-phone" title={t!(mode.two_players)} names={names_against(None)} onclick={begin(None)} />
                <Matchup id="online" title={t!(mode.online)} names={online} onclick={|()| address::go_to(&Route::Invite(None).href())} />
            </div>
            <Choices
                group="level"
                legend={t!(cup.computer_level)}
                options={Choice::labelled(Level::ALL.map(level_name))}
                chosen={*level as usize}
                onpick={move |index: usize| set_level.set(Level::ALL[index])}
            />
            <div class="actions"><Button class="quiet" label={t!(players.title)} icon={LuUsers} to={Route::Players} /></div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct MatchupProps {
    id: &'static str,
    title: Text,
    names: Names,
    #[prop_or_default]
    opponent: Option<Opponent>,
    onclick: Callback<()>,
}

/// A button that begins a cup, and says who will play it.
#[component]
fn Matchup(&MatchupProps { id, title, ref names, opponent, ref onclick }: &MatchupProps) -> Html {
    html! {
        <button type="button" aria-label={title} aria-describedby={id} onclick={onclick.reform(|_| ())}>
            <span class="one"><Portrait /></span>
            <span>
                <b>{title}</b>
                <small {id}>{t!(cup.matchup, first = names[Seat::One], second = names[Seat::Two])}</small>
            </span>
            <span class="two"><Portrait {opponent} /></span>
        </button>
    }
}
