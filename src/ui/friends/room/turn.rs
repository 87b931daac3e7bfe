//! The strip at the head of a room's status: whose turn it is, how far the last move has come, and any reaction.

use yew::prelude::*;

use super::visit::Visit;
use crate::browser::{clock, intl};
use crate::online::{EndedBy, Stage};
use crate::session::Delivery;
use crate::ui::friends::wording::{offer_by, reaction};
use crate::ui::scene::Scene;
use crate::ui::text::{Explain, Who, t};
use crate::ui::widgets::{element, words};

pub(super) fn strip(visit: &Visit, scene: &Scene, is_revealing: bool) -> Html {
    let Visit { room, open, .. } = visit;
    let (is_stuck, delivery) = delivery(visit);
    let class = match is_stuck || open.needs_update {
        true => "strip stuck",
        false if !is_revealing && (visit.has_turn() || visit.is_asked_to_stop() || room.state.offer().is_some()) => {
            "strip yours"
        }
        false => "strip",
    };
    let seen = last_seen(visit).filter(|_| !is_stuck);
    // It changes by the minute, which is no news to read out.
    let detail = vec![html! { <i>{delivery}</i> }, html! { <i aria-live="off">{seen}</i> }];
    let said = room.state.theirs.as_ref().and_then(|theirs| theirs.reaction).map(|said| {
        html! { <q key={said as usize}>{words("i", "unseen", &t!(reaction.from, who = visit.friend))}{reaction(said).wording()}</q> }
    });
    let lines = vec![words("b", "", &headline(visit, scene, is_revealing)), " ".into(), element("small", "", detail)];
    element("strong", class, vec![element("i", "", lines), said.unwrap_or_default(), " ".into()])
}

fn headline(
    visit @ Visit { room, open, online, friend: who, .. }: &Visit,
    scene: &Scene,
    is_revealing: bool,
) -> String {
    let (state, seat) = (&room.state, online.seat(room.state.role()));
    let has_corners = !scene.kind.descriptor().has_seats;
    match (state.offer().filter(|_| !is_revealing), online.stage) {
        _ if open.needs_update => t!(friends.needs_update, who),
        _ if room.is_closed() && !is_revealing => t!(friends.has_left, who),
        (Some(offer), _) if visit.is_rematch(offer) => t!(friends.wants_rematch, who),
        (Some(offer), _) => offer_by(who, offer),
        _ if room.is_inviting() => t!(invite.waiting).to_string(),
        (_, Stage::Offered) => t!(friends.offered, who),
        _ if visit.is_asked_to_stop() => t!(friends.stop.offered_by, who),
        _ if visit.is_due() => t!(friends.your_turn).to_string(),
        _ if visit.has_offered_stop() => t!(friends.stop.offered).to_string(),
        (_, Stage::Playing) => t!(friends.waiting, who),
        (_, Stage::Checking) => t!(friends.checking, who),
        _ if has_corners && is_revealing => t!(friends.corner, name = scene.names[seat]),
        _ if is_revealing => t!(friends.against, who),
        _ if state.is_declined() => t!(friends.declined, who),
        _ if let Some(ended_by) = online.ended_by => match ended_by {
            EndedBy::PuttingAway(role) => {
                t!(friends.put_away.by, who = Who { is_you: role == state.role(), ..who.clone() })
            }
            EndedBy::Agreement => t!(friends.stop.agreed).to_string(),
            EndedBy::BothResigning => t!(friends.resign.both).to_string(),
        },
        _ if let Some(wins) = state.cup().map(|cup| cup.wins()) => {
            t!(cup.standing, who, won = wins[state.role().index()], lost = wins[state.role().other().index()])
        }
        _ => {
            let [won, lost, _] = state.score(true);
            t!(friends.standing, who, won, lost)
        }
    }
}

/// Whether there is trouble, and the news of the last move.
fn delivery(visit @ &Visit { rooms, room, .. }: &Visit) -> (bool, String) {
    match (rooms.delivery(room), rooms.trouble(room)) {
        _ if room.is_closed() => (false, String::new()),
        // What there is to send can go with the move that is due.
        (Delivery::Stuck(trouble), _) | (Delivery::Sent, Some(trouble)) if visit.has_turn() => {
            (false, trouble.explain())
        }
        (Delivery::Stuck(trouble), _) => (true, t!(friends.not_sent, cause = trouble.explain())),
        (Delivery::Sent, Some(trouble)) => (true, t!(friends.not_hearing, cause = trouble.explain())),
        // The headline is taken.
        _ if visit.has_turn() && visit.is_asked_to_stop() => (false, t!(friends.your_turn).to_string()),
        _ if visit.has_turn() => (false, String::new()),
        _ if room.state.offer().is_some() || visit.is_asked_to_stop() => (false, String::new()),
        (Delivery::Sent, _) if visit.is_due() => (false, t!(friends.may_move_early).to_string()),
        (Delivery::Sending, _) => (false, t!(friends.sending).to_string()),
        (Delivery::Sent, None) => (false, t!(friends.sent).to_string()),
        (Delivery::Linked, _) => (false, t!(friends.linked).to_string()),
    }
}

fn last_seen(visit @ Visit { room, .. }: &Visit) -> Option<String> {
    let seconds = (clock::now() / 1_000).saturating_sub(room.timeline.heard_at);
    (room.timeline.heard_at > 0 && !visit.is_due())
        .then(|| intl::ago(seconds).map_or_else(|| t!(friends.seen_now).to_string(), |ago| t!(friends.seen, ago)))
}
