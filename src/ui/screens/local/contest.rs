//! What the ladder, the cup and a party add to a match's screen.

use std::rc::Rc;

use icondata_lu::{LuMountain, LuPartyPopper, LuTrophy};
use yew::prelude::*;

use crate::browser::address;
use crate::contests::{Contest, RungMatch};
use crate::matches::Status;
use crate::rules::Seat;
use crate::session::{Action, Command};
use crate::ui::games::Scene;
use crate::ui::parts::{BackToParty, CupBoard, Introduction, PartyCard, goal};
use crate::ui::route::Route;
use crate::ui::text::{Names, Opponent, rival_name, t};
use crate::ui::widgets::{Button, Card, Face};

pub fn home_of(contest: &Contest) -> Route {
    match contest {
        Contest::Rung(_) => Route::Ladder,
        Contest::Cup(_) => Route::Cup,
        Contest::Party(place) => Route::party(place.party),
    }
}

#[derive(Properties, PartialEq)]
pub struct ContestProps {
    pub scene: Rc<Scene>,
    pub contest: Contest,
}

/// A link in the bar, to the ladder, the cup or the party.
#[component]
pub fn ContestChip(ContestProps { scene, contest }: &ContestProps) -> Html {
    let to = home_of(contest);
    match contest.rung() {
        Some(rung @ RungMatch { rival, .. }) => {
            let label = match rival.character().wins {
                1 => t!(ladder.title).to_string(),
                all => t!(ladder.run.chip, name = t!(ladder.title), wins = rung.wins_at(scene.shown_status()), all),
            };
            html! { <Button class="chip" {label} icon={LuMountain} {to} /> }
        }
        None if contest.party().is_some() => {
            html! { <Button class="chip" label={t!(party.title)} icon={LuPartyPopper} {to} /> }
        }
        None => html! { <Button class="chip" label={t!(cup.title)} icon={LuTrophy} {to} /> },
    }
}

/// It stands in place of the options.
#[component]
pub fn ContestCard(ContestProps { scene, contest }: &ContestProps) -> Html {
    match contest {
        Contest::Rung(rung) => {
            html! { <div class="card"><Introduction opponent={Opponent::Rival(rung.rival)} note={goal(rung.rival)} /></div> }
        }
        Contest::Party(place) => html! { <PartyCard party={place.party} /> },
        Contest::Cup(cup) => {
            let sides = cup.swapping(scene.players.clone());
            let score = cup.score(scene.shown_status());
            html! {
                <Card heading={t!(cup.title)}>
                    <CupBoard {score} names={Names::of(&sides, true)} opponent={Opponent::of(&sides[Seat::Two], None)} />
                </Card>
            }
        }
    }
}

/// The ways on from a finished match.
#[component]
pub fn NextInContest(ContestProps { scene, contest }: &ContestProps) -> Html {
    let again = scene.sending(Command::Do(Action::NewMatch));
    let to_ladder = html! { <Button label={t!(ladder.title)} to={Route::Ladder} leaves=true discards=true /> };
    let outcome = if let Status::Finished(outcome) = scene.status { Some(outcome) } else { None };
    let goes_on = contest.rung().zip(outcome).is_some_and(|(rung, outcome)| rung.rival.is_beaten_by(outcome));
    let is_won = |rung: RungMatch| outcome.is_some_and(|outcome| rung.is_won_by(outcome));
    let buttons = match contest.rung().map(|rung| (is_won(rung), rung.rival.above())) {
        None if let Some(place) = contest.party() => html! { <BackToParty party={place.party} /> },
        None => html! {
            <Button label={t!(cup.to_scoreboard)} to={Route::Cup} leaves=true primary=true shortcut='n' discards=true />
        },
        Some((false, _)) => html! {
            <>
                {to_ladder}
                <Button
                    label={if goes_on { t!(ladder.run.next) } else { t!(ladder.try_again) }}
                    onclick={again}
                    primary=true
                    shortcut='n'
                    discards=true
                />
            </>
        },
        Some((true, None)) => html! {
            <>
                <Button label={t!(game.play_again)} onclick={again} discards=true />
                <Button
                    label={t!(ladder.see_top)}
                    to={Route::Ladder}
                    leaves=true
                    primary=true
                    shortcut='n'
                    discards=true
                />
            </>
        },
        Some((true, Some(rival))) => html! {
            <>
                {to_ladder}
                <Button
                    label={t!(ladder.next, name = rival_name(rival))}
                    onclick={move |()| address::go_instead(&Route::Rung(rival).href())}
                    primary=true
                    shortcut='n'
                    discards=true
                >
                    <Face opponent={Opponent::Rival(rival)} />
                </Button>
            </>
        },
    };
    html! { <div class="actions">{buttons}</div> }
}
