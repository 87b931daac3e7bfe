use wasm_bindgen_test::wasm_bindgen_test;

use crate::contests::party::{Fixture, Pairing, PartyId};
use crate::contests::{Day, Rival, Track};
use crate::games::{Family, GameKind};
use crate::local::Mode;
use crate::online::RoomId;
use crate::rules::BySeat;
use crate::session::Opening;
use crate::storage::{MatchId, Place};
use crate::ui::route::{LinkKind, PartyPage, ReplayLink, Route};

const RECORD: &str = "1.gC.oA.pAEI.sCVdjAUgg.ze0302539";

fn routes() -> Vec<Route> {
    let (kind, record) = (GameKind::TicTacToe, || RECORD.to_owned());
    let id = MatchId { time: 1_798_000_000_000, kind, suffix: 7 };
    let mut routes = vec![Route::Rules(kind), Route::History, Route::Daily, Route::Settings, Route::Progress];
    routes.extend([None, Some(Rival::Sage)].map(|rival| Route::replay(record(), rival)));
    routes.extend(Family::all().map(Route::Ways).chain([Route::Players]));
    routes.extend([Place::FREE, Place::Watched, Place::History(id)].map(|place| Route::game(kind, place)));
    routes.extend(Mode::ALL.map(|mode| Route::Game(kind, Opening::InMode(mode))));
    routes.extend([None, Some(id)].map(|of| Route::Game(kind, Opening::Practice { record: record(), steps: 2, of })));
    routes.push(Route::Game(kind, Opening::Resume(id)));
    for (place, to_review) in [(Place::Watched, true), (Place::History(id), true), (Place::History(id), false)] {
        routes.push(Route::Replay(ReplayLink { record: record(), source: Some(place), rival: None, to_review }));
    }
    routes.extend([Route::Friends, Route::Room(RoomId([0xA7; 16])), Route::Invite(Some(kind))]);
    routes.extend([
        Route::Habits,
        Route::Ladder,
        Route::Rung(Rival::Pip),
        Route::Cup,
        Route::Invite(None),
        Route::PastDaily(Day(20_812)),
    ]);
    routes.extend([Track::Ladder, Track::Cup].map(|track| Route::game(GameKind::Sandbox, Place::Current(track))));
    let fixture = Fixture { pairing: Pairing { round: 2, members: BySeat(31, 0) }, draws: 1 };
    let (fleet, member) = (6, 4);
    let pages = [
        PartyPage::Standings,
        PartyPage::BigScreen,
        PartyPage::Watch(fixture),
        PartyPage::Hunt { fleet, member },
        PartyPage::Shots { fleet, member },
    ];
    routes.extend(pages.map(|page| Route::Party(PartyId([0xA7; 16]), page)));
    routes.extend([None, Some(Day(20_812))].map(Route::NewParty));
    routes.push(Route::game(GameKind::Salvo, Place::Current(Track::Party)));
    routes.extend(
        [LinkKind::Invite, LinkKind::Move, LinkKind::Seat, LinkKind::Party].map(|kind| Route::Link(kind, record())),
    );
    routes
}

#[wasm_bindgen_test]
fn a_link_opens_however_another_app_has_dressed_or_encoded_it() {
    for route in routes() {
        let path = route.href().split_off(1);
        let encoded = path.replace('/', "%2F").replace('.', "%2E");
        let tails =
            ["", ".", ").", "/", "%E2%80%9D", "%E2%80", "?utm_source=x", "&fbclid=1", "%3Fa%3Db", "#a", "%20see"];
        for dressed in
            tails.map(|tail| format!("{path}{tail}")).into_iter().chain([encoded.replace('%', "%25"), encoded])
        {
            assert_eq!(Route::parse(&dressed), route, "{dressed}");
        }
    }
}

#[wasm_bindgen_test]
fn an_address_names_a_form_or_leaves_it_to_the_last_one_played() {
    let named = [
        ("/tic-tac-toe/ultimate", GameKind::Ultimate),
        ("/tic-tac-toe/vanishing", GameKind::Vanishing),
        ("/tic-tac-toe/classic", GameKind::TicTacToe),
        ("/battleship/salvo", GameKind::Salvo),
        ("/fight-club/build", GameKind::Build),
        ("/fight-club/sandbox", GameKind::Sandbox),
        ("/rpsls/one-throw", GameKind::OneThrow),
    ];
    for (path, kind) in named {
        assert_eq!(Route::parse(path), Route::game(kind, Place::FREE));
    }
    let build = Box::new(Route::game(GameKind::Build, Place::FREE));
    assert_eq!(Route::parse("/fight-club"), Route::InLastForm(Family::of(GameKind::Build), build));
    assert_eq!(Route::parse("/battleship/friend"), Route::Invite(Some(GameKind::Salvo)));
}

#[wasm_bindgen_test]
fn the_first_releases_routes_hold_and_anything_else_is_not_found() {
    assert_eq!(["", "/", "/?utm_source=x"].map(Route::parse), [const { Route::Home }; 3]);
    assert_eq!(Route::parse("/x99/watch"), Route::Game(GameKind::X99, Opening::InMode(Mode::Watch)));
    let others = ["main", "/x99/x", "/replay", "//", "/fight-club/sandbox/watch", "/x99/1a2a126bc0320003"];
    assert_eq!(others.map(Route::parse), [const { Route::NotFound }; 6]);
}
