//! The panel beside a room's match: the score, the name, the next game, links, and the way out.

use icondata_lu::{LuArchive, LuLogOut, LuShieldCheck, LuSmartphone};
use yew::prelude::*;

use super::actions::{ask_to_leave, asking, doing, offer_stop, send_move, share_seat};
use super::next_game::{self, LastMatch};
use super::visit::Visit;
use crate::matches::{AnyOptions, Player};
use crate::online::{RoomAction, RoomId, Stage};
use crate::rules::{Name, Seat};
use crate::storage::history::Scope;
use crate::storage::rivalries::{Rivalry, rivalries};
use crate::storage::{MatchId, Storage};
use crate::ui::friends::hub::change;
use crate::ui::friends::name::name_field;
use crate::ui::friends::paste::paste_field;
use crate::ui::head_to_head::rivalry_between;
use crate::ui::hooks::use_local;
use crate::ui::jobs::Job;
use crate::ui::text::{Names, Who, t};
use crate::ui::widgets::{
    Button, anchored, block, element, icon, memo, mounted, paragraph, row, section, tiles, when_ready,
};

/// All that the panel depends on, so that most moves leave it alone.
#[derive(Clone, PartialEq)]
struct Panel {
    id: RoomId,
    friend: Who,
    name: Option<Name>,
    options: AnyOptions,
    score: [u32; 3],
    is_cup: bool,
    is_mid_cup: bool,
    is_inviting: bool,
    is_closed: bool,
    is_under_way: bool,
    may_put_away: bool,
    /// Whether an offer to stop stands. `None` where the button is not the panel's to show.
    has_offered_stop: Option<bool>,
    goes_by_link: bool,
}

pub(super) fn render(visit @ Visit { room, online, .. }: &Visit) -> Html {
    let (current, may_put_away) = (room.state.current(), visit.rooms.may_put_away(room));
    let may_offer_stop = online.stage == Stage::Playing && !visit.is_endless() && !visit.is_asked_to_stop();
    let panel = Panel {
        id: visit.id,
        friend: visit.friend.clone(),
        name: room.state.mine.name.clone(),
        options: current.terms.options.clone(),
        score: room.state.score(room.shown_below > current.number),
        is_cup: current.terms.cup.is_some(),
        is_mid_cup: room.state.is_mid_cup(),
        is_inviting: room.is_inviting(),
        is_closed: room.is_closed(),
        is_under_way: online.stage == Stage::Playing,
        may_put_away,
        has_offered_stop: may_offer_stop.then(|| visit.has_offered_stop()),
        goes_by_link: visit.goes_by_link(),
    };
    memo(panel, |panel| {
        let cards = match panel {
            Panel { is_inviting: true, .. } => vec![panel.links()],
            Panel { is_closed: true, .. } => return block("panel", vec![panel.standing()]),
            _ => vec![panel.standing(), panel.next_game(), panel.links()],
        };
        block("panel", cards.into_iter().chain([panel.seat(), fair_play()]).collect())
    })
}

impl Panel {
    fn standing(&self) -> Html {
        let [won, lost, drawn] = &self.score;
        let score = tiles(&[(t!(friends.won), won), (t!(friends.drawn), drawn), (t!(friends.lost), lost)]);
        let name = if self.is_closed { Html::default() } else { self.own_name() };
        anchored(Some("options"), &t!(friends.pair, name = self.friend.name), vec![score, self.by_game(), name])
    }

    /// From History, and only where that adds up to the room's score. After a move to another browser it does not.
    fn by_game(&self) -> Html {
        let (suffix, [won, lost, drawn]) = (MatchId::suffix_of(self.id), self.score.map(|count| count as usize));
        let players = [self.name.clone(), Name::new(&self.friend.name).ok()];
        let names = Names::with_friend(&players.map(|name| Player { name, ..Player::new(Seat::One, None) }), Seat::Two);
        let job = Job::new(|storage: &Storage| {
            let mut scan = storage.scan(Scope::Friends, usize::MAX);
            move |storage: &Storage| scan(storage).map(|summaries| rivalries(&summaries))
        });
        when_ready(self.score.iter().sum::<u32>().to_string(), Some(job), move |found: Option<&Vec<Rivalry>>| {
            found
                .into_iter()
                .flatten()
                .find(|it| it.rooms.contains(&suffix) && it.record.overall() == [won, drawn, lost])
                .map(|it| rivalry_between(&names, it))
                .unwrap_or_default()
        })
    }

    fn own_name(&self) -> Html {
        let (id, name) = (self.id, self.name.as_ref().map(ToString::to_string).unwrap_or_default());
        mounted("name", move || use_own_name(id, name.clone()))
    }

    fn next_game(&self) -> Html {
        if self.is_under_way && !self.may_put_away {
            let stop = row("actions", Vec::from_iter(self.offer_stop()));
            return section(&t!(friends.change.title), vec![paragraph("note", &t!(friends.change.not_now)), stop]);
        }
        let warning =
            self.is_mid_cup.then_some(t!(cup.dropped)).or(self.is_under_way.then_some(t!(friends.put_away.text)));
        next_game::card(self.id, LastMatch { options: self.options.clone(), is_cup: self.is_cup, warning })
    }

    fn offer_stop(&self) -> Option<Button> {
        self.has_offered_stop.map(|is_offered| offer_stop(self.id, &self.friend, is_offered))
    }

    fn links(&self) -> Html {
        let mut parts = vec![paragraph("note", &t!(friends.by_link.text))];
        parts.extend((!self.goes_by_link && !self.is_inviting).then(|| row("actions", vec![send_move(self.id)])));
        parts.push(paste_field());
        section(&t!(friends.by_link.title), parts)
    }

    fn seat(&self) -> Html {
        let (id, mut buttons) = (self.id, Vec::new());
        if self.may_put_away {
            buttons.extend(self.offer_stop());
            let text = t!(friends.put_away.text).to_string();
            let stop =
                asking(t!(friends.put_away.title), text, t!(friends.put_away.yes), doing(id, RoomAction::PutAway));
            buttons.push(Button::new(t!(friends.put_away.title), stop).icon(LuArchive));
        }
        let share = asking(
            t!(seat.move_title),
            t!(seat.warning).to_string(),
            t!(seat.make_link),
            (move |()| share_seat(id)).into(),
        );
        buttons.push(Button::new(t!(seat.move_title), share).icon(LuSmartphone));
        buttons.push(Button::new(t!(friends.leave.title), move |()| ask_to_leave(id)).icon(LuLogOut));
        section(&t!(friends.this_room), vec![row("stack", buttons)])
    }
}

#[hook]
fn use_own_name(id: RoomId, name: String) -> Html {
    let typed = use_local(|| None::<String>);
    let edit = typed.on(move |typed, text: String| {
        let _ = Name::optional(&text).map(|name| change(|rooms| rooms.act(id, RoomAction::Rename(name))));
        *typed = Some(text);
    });
    name_field(&typed.get().unwrap_or(name), edit)
}

fn fair_play() -> Html {
    let summary = element("summary", "", vec![icon(LuShieldCheck), t!(fair_play.title).into()]);
    element(
        "details",
        "card",
        vec![summary, paragraph("", &t!(fair_play.friends)), paragraph("", &t!(friends.privacy))],
    )
}
