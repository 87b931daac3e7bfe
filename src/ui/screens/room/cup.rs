use std::rc::Rc;

use yew::prelude::*;

use super::buttons::{Accept, Decline, SendMove, send_and_scroll};
use crate::contests::CupScore;
use crate::matches::Player;
use crate::online::RoomAction;
use crate::rules::BySeat;
use crate::session::{Command, Delivery, RoomView};
use crate::ui::parts::{CupBoard, CupHeadline, ShareCup, friend_of, next_game_label, offer_by};
use crate::ui::text::{Explain, Names, t};
use crate::ui::widgets::{Button, Confetti};

#[derive(Properties, PartialEq)]
pub struct RoomCupProps {
    pub view: Rc<RoomView>,
    pub score: CupScore,
    pub send: Callback<Command>,
}

/// A room's cup between its games, and at its end.
#[component]
pub fn RoomCup(RoomCupProps { view, score, send }: &RoomCupProps) -> Html {
    let (state, who) = (&view.room.state, &friend_of(&view.room));
    let (own, offer) = (state.role().side(), state.offer());
    let given = BySeat(state.mine.name.as_ref(), view.room.friend_name()).starting_with(own);
    let names = Names::with_friend(given, own.other());
    let sides = BySeat::from_fn(|side| Player { name: given[side].cloned(), ..Player::new(side, None) });
    let news = match view.delivery {
        Delivery::Stuck(trouble) => Some(t!(friends.not_sent, cause = trouble.explain())),
        _ if state.is_declined() && offer.is_none() => Some(t!(friends.declined, who)),
        _ => offer.map(|offer| offer_by(who, offer)),
    };
    let go_on = send_and_scroll(send, Command::Room(RoomAction::OfferCup));
    html! {
        <div class={classes!("stage", "series", (score.winner() == Some(own.other())).then_some("lost"))}>
            <CupHeadline score={score.clone()} names={names.clone()} />
            <CupBoard score={score.clone()} {names} />
            <div aria-live="polite">
                if let Some(news) = news {
                    <p class="hint">{news}</p>
                }
            </div>
            if view.goes_by_link() {
                <div class="actions"><SendMove id={view.id()} /></div>
            }
            <div class="actions">
                if offer.is_some() {
                    <Decline {send} />
                }
                if view.has_offer_outside_cup() {
                    <Accept {view} {send} />
                } else if score.winner().is_none() {
                    <Button label={next_game_label(score)} onclick={go_on} primary=true shortcut='n' />
                } else {
                    <Button label={t!(cup.new)} onclick={go_on} discards=true />
                    <ShareCup score={score.clone()} names={Names::of(&sides, false)} />
                }
            </div>
            if score.winner() == Some(own) {
                <Confetti />
            }
        </div>
    }
}
