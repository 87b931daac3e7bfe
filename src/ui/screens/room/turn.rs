use std::rc::Rc;

use yew::prelude::*;

use crate::browser::intl;
use crate::online::{EndedBy, FixtureStanding, MatchPhase, Reaction};
use crate::rules::Tally;
use crate::session::party::PartyView;
use crate::session::{Delivery, RoomView};
use crate::ui::app::use_app;
use crate::ui::games::Scene;
use crate::ui::parts::{consequence_in_words, friend_of, offer_by};
use crate::ui::text::{Explain, Text, Who, t};

#[derive(Properties, PartialEq)]
pub struct TurnStripProps {
    pub view: Rc<RoomView>,
    pub scene: Rc<Scene>,
}

/// The head of a room's status: whose turn it is, how far the last move has come, and any reaction.
#[component]
pub fn TurnStrip(TurnStripProps { view, scene }: &TurnStripProps) -> Html {
    let (state, who) = (&view.room.state, friend_of(&view.room));
    let (is_stuck, delivery) = delivery(view);
    let awaits_player = view.has_turn() || view.is_asked_to_stop() || state.offer().is_some();
    let mood = match is_stuck || view.needs_update {
        true => Some("stuck"),
        false => (awaits_player && scene.playback.stages_left == 0).then_some("yours"),
    };
    let seen = view.minutes_since_heard.filter(|_| !is_stuck && view.due().is_none()).map(|minutes| {
        intl::ago(minutes * 60).map_or_else(|| t!(friends.seen_now).to_string(), |ago| t!(friends.seen, ago))
    });
    let app = use_app();
    let has_ended = view.online.phase == MatchPhase::Over && scene.playback.stages_left == 0;
    let consequence = view.room.party.as_ref().filter(|_| has_ended).and_then(|seat| {
        let FixtureStanding::Decided(decision) = seat.standing else { return None };
        consequence_in_words(&PartyView::of(&app.hub.rooms(), seat.party)?, decision)
    });
    html! {
        <strong class={classes!("strip", mood)}>
            <i>
                <b>{consequence.map_or_else(|| headline(view, scene, &who), |text| text.to_string())}</b>
                {" "}
                // The time changes by the minute, which is no news to read out.
                <small><i>{delivery}</i><i aria-live="off">{seen}</i></small>
            </i>
            if let Some(said) = state.theirs.as_ref().and_then(|theirs| theirs.reaction) {
                <q key={said as usize}><i class="unseen">{t!(reaction.from, who)}</i>{reaction_name(said)}</q>
            }
            {" "}
        </strong>
    }
}

fn headline(view: &RoomView, scene: &Scene, who: &Who) -> String {
    let (room, state, is_revealing) = (&view.room, &view.room.state, scene.playback.stages_left > 0);
    match (state.offer().filter(|_| !is_revealing), view.online.phase) {
        _ if view.needs_update => t!(friends.needs_update, who),
        _ if room.is_closed() && !is_revealing => t!(friends.has_left, who),
        (Some(offer), _) if view.is_rematch(offer) => t!(friends.wants_rematch, who),
        (Some(offer), _) => offer_by(who, offer),
        _ if room.is_inviting() => t!(invite.waiting).to_string(),
        (_, MatchPhase::Offered) => t!(friends.offered, who),
        _ if view.is_asked_to_stop() => t!(friends.stop.offered_by, who),
        _ if view.due().is_some() => t!(friends.your_turn).to_string(),
        _ if view.has_offered_stop() => t!(friends.stop.offered).to_string(),
        (_, MatchPhase::Playing) => t!(friends.waiting, who),
        (_, MatchPhase::Checking) => t!(friends.checking, who),

        _ if is_revealing => t!(friends.against, who),
        _ if state.is_declined() => t!(friends.declined, who),
        _ => after_match(view, who),
    }
}

/// How the match was ended, if that was early, or else how the two stand.
fn after_match(view: &RoomView, who: &Who) -> String {
    let state = &view.room.state;
    match (view.online.ended_by, state.cup()) {
        (Some(EndedBy::PuttingAway(role)), _) => {
            t!(friends.put_away.by, who = Who { is_you: role == state.role(), ..who.clone() })
        }
        (Some(EndedBy::Agreement), _) => t!(friends.stop.agreed).to_string(),
        (Some(EndedBy::BothResigning), _) => t!(friends.resign.both).to_string(),
        (None, _) if view.room.party.is_some() => t!(friends.against, who),
        (None, Some(cup)) => {
            let [won, lost] = cup.wins().own_first(state.role().side());
            t!(cup.standing, who, won, lost)
        }
        (None, None) => {
            let Tally { won, lost, .. } = state.score(true);
            t!(friends.standing, who, won, lost)
        }
    }
}

/// Whether there is trouble, and the news of the last move.
fn delivery(view: &RoomView) -> (bool, String) {
    match (view.delivery, view.trouble) {
        _ if view.room.is_closed() => (false, String::new()),
        // What there is to send can go with the move that is due.
        (Delivery::Stuck(trouble), _) | (Delivery::Sent, Some(trouble)) if view.has_turn() => {
            (false, trouble.explain())
        }
        (Delivery::Stuck(trouble), _) => (true, t!(friends.not_sent, cause = trouble.explain())),
        (Delivery::Sent, Some(trouble)) => (true, t!(friends.not_hearing, cause = trouble.explain())),
        // The offer to stop has taken the headline.
        _ if view.has_turn() && view.is_asked_to_stop() => (false, t!(friends.your_turn).to_string()),
        _ if view.has_turn() || view.room.state.offer().is_some() || view.is_asked_to_stop() => (false, String::new()),
        (Delivery::Sent, _) if view.due().is_some() => (false, t!(friends.may_move_early).to_string()),
        (Delivery::Sending, _) => (false, t!(friends.sending).to_string()),
        (Delivery::Sent, None) => (false, t!(friends.sent).to_string()),
        (Delivery::Linked, _) => (false, t!(friends.linked).to_string()),
    }
}

pub fn reaction_name(reaction: Reaction) -> Text {
    match reaction {
        Reaction::Hello => t!(reaction.hello),
        Reaction::NiceMove => t!(reaction.nice_move),
        Reaction::Oops => t!(reaction.oops),
        Reaction::SoClose => t!(reaction.so_close),
        Reaction::GoodGame => t!(reaction.good_game),
    }
}
