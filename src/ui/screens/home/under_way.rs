use crate::contests::Track;
use crate::games::{Family, GameKind};
use crate::rules::Seat;
use crate::storage::people::People;
use crate::storage::{Place, Storage};
use crate::ui::games::about;
use crate::ui::route::Route;
use crate::ui::text::{Text, t};

/// The unfinished matches of whoever plays next.
pub struct UnderWay {
    /// The games that would open on one of them.
    pub games: Vec<Family>,
    /// The title of whatever they played last, a cup included, its game, and the way into it.
    pub latest: Option<(Text, Family, Route)>,
}

impl UnderWay {
    pub fn read(storage: &Storage, people: &People) -> Self {
        let player = people.seated(Seat::One).id;
        let own_match = |kind, track| {
            let id = storage.under_way(kind, track)?.bookmark.id?;
            storage.summary(id, people).filter(|summary| summary.seat_of(player).is_some())
        };
        let (mut games, mut ways) = (Vec::new(), Vec::new());
        for &kind in GameKind::ALL {
            let (free, rung) = (own_match(kind, Track::Free), own_match(kind, Track::Ladder));
            let family = Family::of(kind);
            games.extend((free.is_some() && storage.last_form(family) == kind).then_some(family));
            for own in free.into_iter().chain(rung) {
                ways.push((own.played_at, (about(kind).title, family, Route::game(kind, Place::History(own.id)))));
            }
        }
        if let Some(cup) = storage.cup().filter(|cup| cup.is_under_way() && cup.has_player(player, people)) {
            let is_mid_match = cup.local.turn().is_some();
            let route =
                if is_mid_match { Route::game(cup.local.kind(), Place::Current(Track::Cup)) } else { Route::Cup };
            ways.push((cup.played_at, (t!(cup.title), Family::of(cup.local.kind()), route)));
        }
        let latest = ways.into_iter().max_by_key(|(played_at, ..)| *played_at).map(|(_, way)| way);
        Self { games, latest }
    }
}
