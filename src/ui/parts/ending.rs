//! How a match ends on screen: its result as a card, one thing worth knowing, and confetti if it was earned.

use std::rc::Rc;

use icondata_lu::{LuFlag, LuHandshake, LuTrophy};
use yew::prelude::*;

use super::ladder::{Stars, use_ladder};
use crate::contests::Rival;
use crate::rules::{Level, Outcome, Seat, Verdict};
use crate::session::Action;
use crate::storage::progress::Rung;
use crate::ui::games::{Scene, ui_of};
use crate::ui::text::t;
use crate::ui::widgets::{Confetti, Icon};

#[derive(Properties, PartialEq)]
pub struct EndingProps {
    pub scene: Rc<Scene>,
}

/// The result for those at this device. `None` until the end has been shown, and when nobody here played.
fn verdict(scene: &Scene) -> Option<Verdict> {
    let outcome = scene.shown_outcome().filter(|_| !scene.is_replay)?;
    let verdict = match outcome {
        Outcome::Draw if scene.shares_screen => Verdict::Drew,
        Outcome::Win(_) if scene.shares_screen => Verdict::Won,
        _ => outcome.verdict_for(scene.viewer?),
    };
    Some(verdict)
}

/// The stage's classes for the result.
pub(super) fn mood(scene: &Scene) -> Option<&'static str> {
    verdict(scene).map(|verdict| match verdict {
        Verdict::Won => "ending won",
        Verdict::Drew => "ending drew",
        Verdict::Lost => "ending beaten",
    })
}

#[component]
pub fn Emblem(EndingProps { scene }: &EndingProps) -> Html {
    let icon = verdict(scene).map(|verdict| match verdict {
        Verdict::Won => LuTrophy,
        Verdict::Drew => LuHandshake,
        Verdict::Lost => LuFlag,
    });
    icon.map(|icon| html! { <Icon {icon} /> }).unwrap_or_default()
}

#[component]
pub fn Insight(EndingProps { scene }: &EndingProps) -> Html {
    let Some((verdict, board)) = verdict(scene).zip(scene.board.as_ref()) else { return Html::default() };
    let text = match scene.rung {
        Some(rung) if rung.wins_to_follow > 0 && verdict == Verdict::Won => {
            Some(t!(ladder.run.goes_on, wins = rung.wins_before() + 1, count = rung.wins_to_follow as usize))
        }
        Some(rung) if rung.wins_before() > 0 && verdict == Verdict::Lost => Some(t!(ladder.run.broken).to_string()),
        Some(rung) if verdict == Verdict::Won => return html! { <StarsWon rival={rung.rival} /> },
        _ => ui_of(board).insight(scene).filter(|_| scene.resigned.is_none()),
    };
    html! {
        <p class="insight">
            if scene.helped && verdict == Verdict::Won {
                <span class="badge">{t!(ladder.rung.helped)}</span>
            }
            {text.map(|text| format!(" {text}"))}
        </p>
    }
}

#[derive(Properties, PartialEq)]
struct StarsWonProps {
    rival: Rival,
}

/// The stars that a beaten rival has given up so far, and the way to the next.
#[component]
fn StarsWon(&StarsWonProps { rival }: &StarsWonProps) -> Html {
    let rung = use_ladder().map_or(Rung::Unbeaten, |ladder| ladder.0[rival as usize]);
    let tip = match rung {
        Rung::Unbeaten => t!(number.pending),
        Rung::Helped => t!(ladder.stars.second),
        Rung::Beaten => t!(ladder.stars.third),
        Rung::Mastered => t!(ladder.stars.all),
    };
    html! { <p class="insight"><Stars {rung} />{" "}{tip}</p> }
}

/// Confetti, but not for a win that took help or only luck, nor for part of a run, nor for stopping while ahead.
#[component]
pub fn Celebration(EndingProps { scene }: &EndingProps) -> Html {
    let is_slight = match scene.rung {
        Some(rung) => rung.wins_to_follow > 0,
        None => !scene.kind.info().has_seats || scene.players[Seat::Two].level == Some(Level::Random),
    };
    let was_stopped = scene.resigned.is_some() || scene.allows(Action::Reopen);
    let is_earned = verdict(scene) == Some(Verdict::Won) && !scene.helped && !is_slight && !was_stopped;
    html! {
        if is_earned && scene.playback.fresh {
            <Confetti />
        }
    }
}
