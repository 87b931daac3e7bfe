//! The panel beside a room's match: the score, the name, the next game, links, and the way out.

use icondata_lu::{LuArchive, LuLogOut, LuShieldCheck, LuSmartphone};
use yew::prelude::*;

use super::deeds::{asking, doing, leaving, send_move, share_seat};
use super::visit::Visit;
use crate::friends::{Act, RoomId, Stage};
use crate::play::AnyOptions;
use crate::rules::GameKind;
use crate::ui::friends::hub::{change, rooms};
use crate::ui::friends::name::{name_field, name_in};
use crate::ui::friends::paste::paste_field;
use crate::ui::hooks::use_local;
use crate::ui::screens::{about, screen_of, unplayed};
use crate::ui::text::t;
use crate::ui::widgets::{
    Button, anchored, block, choices, element, icon, memo, mounted, paragraph, row, section, tiles,
};

/// All that the panel depends on, so that most moves leave it alone.
#[derive(Clone, PartialEq)]
struct Panel {
    id: RoomId,
    friend: String,
    name: String,
    options: AnyOptions,
    score: [u32; 3],
    is_inviting: bool,
    is_closed: bool,
    is_under_way: bool,
    goes_by_link: bool,
}

pub(super) fn render(visit @ Visit { room, duel, .. }: &Visit) -> Html {
    let mine = &room.ledger.mine;
    let panel = Panel {
        id: visit.id,
        friend: visit.friend.name.clone(),
        name: mine.name.as_ref().map(ToString::to_string).unwrap_or_default(),
        options: mine.latest.terms.options.clone(),
        score: room.ledger.score(room.shown_below > mine.latest.number),
        is_inviting: room.is_inviting(),
        is_closed: room.is_closed(),
        is_under_way: duel.stage == Stage::Playing,
        goes_by_link: visit.goes_by_link(),
    };
    memo(panel, |panel| {
        let cards = match panel {
            Panel { is_inviting: true, .. } => vec![panel.invite_options(), panel.links()],
            Panel { is_closed: true, .. } => return block("panel", vec![panel.standing()]),
            _ => vec![panel.standing(), panel.next_game(), panel.links()],
        };
        block("panel", cards.into_iter().chain([panel.seat(), fair_play()]).collect())
    })
}

impl Panel {
    fn invite_options(&self) -> Html {
        let id = self.id;
        let set = Callback::from(move |options| _ = change(|rooms| rooms.act(id, Act::Offer(options))));
        let mut parts = vec![self.own_name()];
        parts.extend(screen_of(&unplayed(&self.options)).options_form(&set));
        anchored(Some("options"), &t!(options.title), parts)
    }

    fn standing(&self) -> Html {
        let [won, lost, drawn] = &self.score;
        let score = tiles(&[(t!(friends.won), won), (t!(friends.drawn), drawn), (t!(friends.lost), lost)]);
        let name = if self.is_closed { Html::default() } else { self.own_name() };
        anchored(Some("options"), &t!(friends.pair, name = self.friend), vec![score, name])
    }

    fn own_name(&self) -> Html {
        let (id, name) = (self.id, self.name.clone());
        mounted("name", move || use_own_name(id, name.clone()))
    }

    fn next_game(&self) -> Html {
        let panel = self.clone();
        mounted("next", move || use_next_game(panel.clone()))
    }

    fn links(&self) -> Html {
        let mut parts = vec![paragraph("note", &t!(friends.by_link.text))];
        parts.extend((!self.goes_by_link && !self.is_inviting).then(|| row("actions", vec![send_move(self.id)])));
        parts.push(paste_field());
        section(&t!(friends.by_link.title), parts)
    }

    fn seat(&self) -> Html {
        let (id, mut buttons) = (self.id, Vec::new());
        if self.is_under_way {
            let text = t!(friends.put_away.text).to_string();
            let stop = asking(t!(friends.put_away.title), text, t!(friends.put_away.yes), doing(id, Act::Stop));
            buttons.push(Button::new(t!(friends.put_away.title), stop).icon(LuArchive));
        }
        let share = asking(
            t!(seat.move_title),
            t!(seat.warning).to_string(),
            t!(seat.make_link),
            (move |()| share_seat(id)).into(),
        );
        buttons.push(Button::new(t!(seat.move_title), share).icon(LuSmartphone));
        let leave =
            asking(t!(friends.leave.title), t!(friends.leave.text).to_string(), t!(friends.leave.yes), leaving(id));
        buttons.push(Button::new(t!(friends.leave.title), leave).icon(LuLogOut));
        section(&t!(friends.this_room), vec![row("stack", buttons)])
    }
}

#[hook]
fn use_own_name(id: RoomId, name: String) -> Html {
    let typed = use_local(|| None::<String>);
    let edit = typed.on(move |typed, text: String| {
        let _ = name_in(&text).map(|name| change(|rooms| rooms.act(id, Act::Rename(name))));
        *typed = Some(text);
    });
    name_field(&typed.get().unwrap_or(name), edit)
}

#[hook]
fn use_next_game(panel: Panel) -> Html {
    let local = use_local(|| None::<AnyOptions>);
    let chosen = local.get().unwrap_or(panel.options);
    let titles: Vec<_> = GameKind::ALL.iter().map(|kind| about(*kind).short_title).collect();
    let pick = local.on(|chosen, nth: usize| *chosen = Some(rooms().usual_options(GameKind::ALL[nth])));
    let mut parts = vec![choices("game", &t!(history.game), &titles, chosen.kind() as usize, pick)];
    parts.extend(screen_of(&unplayed(&chosen)).options_form(&local.on(|chosen, options| *chosen = Some(options))));
    let forget = local.on(|chosen, ()| *chosen = None);
    let mut offer = doing(panel.id, Act::Offer(chosen)).reform(move |()| forget.emit(()));
    if panel.is_under_way {
        offer = asking(t!(friends.change.title), t!(friends.put_away.text).to_string(), t!(friends.change.yes), offer);
    }
    parts.push(row("actions", vec![Button::new(t!(friends.change.offer), offer)]));
    section(&t!(friends.change.title), vec![block("stack next-game", parts)])
}

fn fair_play() -> Html {
    let summary = element("summary", "", vec![icon(LuShieldCheck), t!(fair_play.title).into()]);
    element(
        "details",
        "card",
        vec![summary, paragraph("", &t!(fair_play.friends)), paragraph("", &t!(friends.privacy))],
    )
}
