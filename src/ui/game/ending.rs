//! How a match ends on screen: its result as a card, one thing worth knowing, and confetti if it was earned.

use icondata_lu::{LuFlag, LuHandshake, LuTrophy};
use yew::prelude::*;

use crate::local::Mode;
use crate::matches::{Level, Status};
use crate::rules::{Outcome, Seat};
use crate::storage::stats::Verdict;
use crate::ui::rivals::face;
use crate::ui::scene::Scene;
use crate::ui::screens::screen_of;
use crate::ui::text::t;
use crate::ui::widgets::{confetti, element, icon, words};

/// For those at this device. `None` until the end has been shown, and for replays and matches between computers.
fn verdict(scene: &Scene) -> Option<Verdict> {
    let Status::Finished(outcome) = scene.status else { return None };
    let verdict = match (scene.viewer, scene.mode()) {
        _ if scene.rival().is_some_and(|rival| rival.is_beaten_by(outcome)) => Verdict::Won,
        (Some(seat), mode) if mode == Mode::Computer || scene.remote.is_some() => Verdict::of(outcome, seat),
        (_, Mode::TwoPlayers) if outcome == Outcome::Draw => Verdict::Drew,
        (_, Mode::TwoPlayers) => Verdict::Won,
        _ => return None,
    };
    (scene.is_over() && scene.score().is_some()).then_some(verdict)
}

/// The stage's classes.
pub(super) fn mood(scene: &Scene) -> Option<&'static str> {
    verdict(scene).map(|verdict| ["ending won", "ending drew", "ending beaten"][verdict as usize])
}

pub(super) fn emblem(scene: &Scene) -> Html {
    match (verdict(scene), scene.rival()) {
        (None, _) => Html::default(),
        (Some(Verdict::Lost), Some(rival)) => face(rival),
        (Some(verdict), _) => icon([LuTrophy, LuHandshake, LuFlag][verdict as usize]),
    }
}

pub(in crate::ui) fn insight(scene: &Scene) -> Html {
    let Some((verdict, board)) = verdict(scene).zip(scene.board.as_ref()) else { return Html::default() };
    let text = match scene.rival() {
        Some(rival) if rival.yields_to_draw() && verdict == Verdict::Won => Some(t!(ladder.draw_counts).to_string()),
        _ => screen_of(board).insight(scene).filter(|_| scene.resigned.is_none()),
    };
    let helped = (scene.helped && verdict == Verdict::Won).then(|| words("span", "badge", &t!(ladder.rung.helped)));
    element("p", "insight", helped.into_iter().chain(text.map(|text| format!(" {text}").into())).collect())
}

/// Not for a win that took help or only luck, nor for stopping while ahead.
pub(in crate::ui) fn celebration(scene: &Scene) -> Html {
    let is_luck = match scene.rival() {
        Some(_) => false,
        None if !scene.kind.descriptor().has_seats => !scene.is_cup() && scene.remote.is_none(),
        None => scene.players[Seat::Two.index()].level == Some(Level::Random),
    };
    let was_stopped = scene.resigned.is_some() || scene.live.as_ref().is_some_and(|live| live.can_reopen);
    let is_earned = verdict(scene) == Some(Verdict::Won) && !scene.helped && !is_luck && !was_stopped;
    if is_earned && scene.playback.fresh { confetti() } else { Html::default() }
}
