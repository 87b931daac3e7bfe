//! Addresses. Whatever one screen asks of the next is said in the address, so it survives a reload.

use crate::browser::address;
use crate::contests::party::{Fixture, Pairing, PartyId};
use crate::contests::{Day, Rival, Track};
use crate::games::{Family, GameKind};
use crate::local::Mode;
use crate::online::{RoomId, Terms};
use crate::rules::BySeat;
use crate::session::Opening;
use crate::storage::{MatchId, Place};

const MODES: [&str; Mode::ALL.len()] = ["computer", "two-players", "watch"];
const WATCHED: &str = "watching";

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Game(GameKind, Opening),
    Rules(GameKind),
    /// A game's forms, and who can play each.
    Ways(Family),
    /// This screen of a game, in whichever of its forms was played last. The address names none.
    InLastForm(Family, Box<Route>),
    Replay(ReplayLink),
    History,
    Progress,
    Players,
    Daily,
    PastDaily(Day),
    Ladder,
    /// Deals a match against this rival.
    Rung(Rival),
    Cup,
    Habits,
    Settings,
    Friends,
    Room(RoomId),
    /// The screen for inviting someone to this game, or else to a cup.
    Invite(Option<GameKind>),
    /// The screen for making a party. With a day, it is to be a hunt of that daily's fleet.
    NewParty(Option<Day>),
    Party(PartyId, PartyPage),
    Link(LinkKind, String),
    NotFound,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PartyPage {
    Standings,
    BigScreen,
    Watch(Fixture),
    Hunt {
        fleet: usize,
        member: usize,
    },
    /// A finished hunt, replayed.
    Shots {
        fleet: usize,
        member: usize,
    },
}

/// What a link from one browser to another can carry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkKind {
    Invite,
    Move,
    Seat,
    Party,
}

impl LinkKind {
    fn slug(self) -> &'static str {
        ["join", "move", "seat", "party"][self as usize]
    }

    fn from_slug(slug: &str) -> Option<Self> {
        [Self::Invite, Self::Move, Self::Seat, Self::Party].into_iter().find(|kind| kind.slug() == slug)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReplayLink {
    pub record: String,
    /// Where the match is on the device that made the address. A link to share has none.
    pub source: Option<Place>,
    /// The ladder's rival who played it, as a record knows only levels.
    pub rival: Option<Rival>,
    pub to_review: bool,
}

impl Route {
    pub fn game(kind: GameKind, place: Place) -> Self {
        Self::Game(kind, Opening::At(place))
    }

    pub fn party(id: PartyId) -> Self {
        Self::Party(id, PartyPage::Standings)
    }

    /// Where to make an invite to the same game, or cup.
    pub fn invite_like(terms: &Terms) -> Self {
        Self::Invite(terms.cup.is_none().then(|| terms.kind()))
    }

    /// The same screen for another form of its game, if that form has such a screen.
    pub fn in_form(self, kind: GameKind) -> Self {
        match self {
            Self::Rules(_) => Self::Rules(kind),
            Self::Game(_, opening) if kind.info().has_seats || opening == Opening::At(Place::FREE) => {
                Self::Game(kind, opening)
            }
            other => other,
        }
    }

    /// A link for anyone.
    pub fn replay(record: String, rival: Option<Rival>) -> Self {
        Self::Replay(ReplayLink { record, rival, ..ReplayLink::default() })
    }

    /// The screen that Back would return to.
    pub fn previous() -> Option<Self> {
        Some(Self::parse(&address::previous_path()?)).filter(|route| *route != Self::NotFound)
    }

    /// `path` is the address after its `#`, as other apps may have dressed it.
    pub fn parse(path: &str) -> Self {
        let path = address::decoded(path);
        let path = path.split(['?', '&', '#', '%', ' ']).next().unwrap_or_default();
        // Every address ends in a letter, a digit or a slash. What follows belongs to the sentence round the link.
        let path = path.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric() && letter != '/');
        let parts: Vec<_> = path.strip_suffix('/').unwrap_or(path).splitn(8, '/').collect();
        let screen = parts.get(1).map(|screen| screen.to_ascii_lowercase());
        let route = match (parts[0], screen.as_deref(), parts.get(2..).unwrap_or_default()) {
            ("", None, _) => Some(Self::Home),
            ("", Some("history"), []) => Some(Self::History),
            ("", Some("progress"), []) => Some(Self::Progress),
            ("", Some("players"), []) => Some(Self::Players),
            ("", Some("daily"), []) => Some(Self::Daily),
            ("", Some("daily"), [day]) => day.parse().ok().map(|day| Self::PastDaily(Day(day))),
            ("", Some("ladder"), []) => Some(Self::Ladder),
            ("", Some("ladder"), [slug]) => Rival::from_slug(slug).map(Self::Rung),
            ("", Some("cup"), []) => Some(Self::Cup),
            ("", Some("cup"), ["friend"]) => Some(Self::Invite(None)),
            ("", Some("habits"), []) => Some(Self::Habits),
            ("", Some("settings"), []) => Some(Self::Settings),
            ("", Some("replay"), [record, rest @ ..]) => Some(Self::Replay(ReplayLink {
                record: (*record).to_owned(),
                source: rest.first().and_then(|place| parse_place(place)),
                rival: rest.iter().find_map(|slug| Rival::from_slug(slug)),
                to_review: rest.last() == Some(&"review"),
            })),
            ("", Some("replay"), []) if path.ends_with('/') => Some(Self::replay(String::new(), None)),
            ("", Some("friends"), []) => Some(Self::Friends),
            ("", Some("friends"), [id]) => RoomId::parse(id).map(Self::Room),
            ("", Some("party"), []) => Some(Self::NewParty(None)),
            ("", Some("party"), ["daily", day]) => day.parse().ok().map(|day| Self::NewParty(Some(Day(day)))),
            ("", Some("party"), [id, page @ ..]) if let Some(id) = PartyId::parse(id) => {
                parse_party_page(page).map(|page| Self::Party(id, page))
            }
            ("", Some(slug), rest) => match LinkKind::from_slug(slug) {
                Some(kind) => Some(Self::Link(kind, rest.concat())),
                None => Family::from_slug(slug).and_then(|family| parse_game(family, rest)),
            },
            _ => None,
        };
        route.unwrap_or(Self::NotFound)
    }

    pub fn href(&self) -> String {
        match self {
            Self::Home | Self::NotFound => "#/".to_owned(),
            Self::Game(kind, opening) => {
                let rest = match opening {
                    Opening::At(place) => place_part(*place),
                    Opening::InMode(mode) => format!("/{}", MODES[*mode as usize]),
                    Opening::Resume(id) => format!("/{id}/resume"),
                    Opening::Practice { record, steps, of } => {
                        format!("/practice/{steps}/{record}{}", place_part(of.map_or(Place::FREE, Place::History)))
                    }
                };
                format!("#/{}{rest}", game_part(*kind))
            }
            Self::Rules(kind) => format!("#/{}/rules", game_part(*kind)),
            Self::Ways(family) => format!("#/{}/ways", family.slug()),
            Self::InLastForm(_, route) => route.href(),
            Self::Replay(ReplayLink { record, source, rival, to_review }) => {
                let place = place_part(source.unwrap_or(Place::FREE));
                let rival = rival.map(|rival| format!("/{}", rival.character().slug)).unwrap_or_default();
                format!("#/replay/{record}{place}{rival}{}", if *to_review { "/review" } else { "" })
            }
            Self::Progress => "#/progress".to_owned(),
            Self::Players => "#/players".to_owned(),
            Self::History => "#/history".to_owned(),
            Self::Daily => "#/daily".to_owned(),
            Self::PastDaily(day) => format!("#/daily/{}", day.0),
            Self::Ladder => "#/ladder".to_owned(),
            Self::Rung(rival) => format!("#/ladder/{}", rival.character().slug),
            Self::Cup => "#/cup".to_owned(),
            Self::Habits => "#/habits".to_owned(),
            Self::Settings => "#/settings".to_owned(),
            Self::Friends => "#/friends".to_owned(),
            Self::Room(id) => format!("#/friends/{id}"),
            Self::Invite(kind) => format!("#/{}/friend", kind.map_or("cup".to_owned(), game_part)),
            Self::NewParty(None) => "#/party".to_owned(),
            Self::NewParty(Some(day)) => format!("#/party/daily/{}", day.0),
            Self::Party(id, page) => format!("#/party/{id}{}", party_page_part(*page)),
            Self::Link(kind, text) => format!("#/{}/{text}", kind.slug()),
        }
    }
}

fn game_part(kind: GameKind) -> String {
    match Family::of(kind) {
        family if family.forms().len() == 1 => family.slug().to_owned(),
        family => format!("{}/{}", family.slug(), kind.info().form),
    }
}

fn parse_game(family: Family, rest: &[&str]) -> Option<Route> {
    let forms = family.forms();
    let named = forms.iter().find(|kind| rest.first().is_some_and(|part| part.eq_ignore_ascii_case(kind.info().form)));
    match (named, rest) {
        (Some(kind), _) => parse_form(*kind, &rest[1..]),
        (None, ["ways"]) => Some(Route::Ways(family)),
        (None, ["friend"]) => parse_form(family.friend_form(), rest),
        (None, [] | ["rules" | "computer" | "two-players" | "watch"]) if forms.len() > 1 => {
            Some(Route::InLastForm(family, Box::new(parse_form(family.default_form(), rest)?)))
        }
        // Any other address without a form is of a match from before the game had several.
        (None, _) => parse_form(family.oldest_form(), rest),
    }
}

fn parse_form(kind: GameKind, rest: &[&str]) -> Option<Route> {
    let own_id = |id: &str| MatchId::parse(id).filter(|id| id.kind == kind);
    let opening = match *rest {
        [] => Opening::At(Place::FREE),
        ["rules"] => return Some(Route::Rules(kind)),
        ["friend"] => return Some(Route::Invite(Some(kind))),
        ["ladder"] => Opening::At(Place::Current(Track::Ladder)),
        ["cup"] => Opening::At(Place::Current(Track::Cup)),
        ["party"] => Opening::At(Place::Current(Track::Party)),
        [id] if own_id(id).is_some() => Opening::At(Place::History(own_id(id)?)),
        [id, "resume"] => Opening::Resume(own_id(id)?),
        _ if !kind.info().has_seats => return None,
        [WATCHED] => Opening::At(Place::Watched),
        [mode] => Opening::InMode(Mode::ALL[MODES.iter().position(|slug| *slug == mode)?]),
        ["practice", steps, record, ref of @ ..] => Opening::Practice {
            record: record.to_owned(),
            steps: steps.parse().ok()?,
            of: of.first().and_then(|id| own_id(id)),
        },
        _ => return None,
    };
    Some(Route::Game(kind, opening))
}

fn party_page_part(page: PartyPage) -> String {
    match page {
        PartyPage::Standings => String::new(),
        PartyPage::BigScreen => "/screen".to_owned(),
        PartyPage::Watch(Fixture { pairing: Pairing { round, members: BySeat(one, two) }, draws }) => {
            format!("/watch/{round}-{one}-{two}-{draws}")
        }
        PartyPage::Hunt { fleet, member } => format!("/hunt/{fleet}-{member}"),
        PartyPage::Shots { fleet, member } => format!("/shots/{fleet}-{member}"),
    }
}

fn parse_party_page(parts: &[&str]) -> Option<PartyPage> {
    let (page, numbers) = match *parts {
        [] => return Some(PartyPage::Standings),
        ["screen"] => return Some(PartyPage::BigScreen),
        [page, numbers] => (page, numbers.split('-').map(|it| it.parse().ok()).collect::<Option<Vec<usize>>>()?),
        _ => return None,
    };
    match (page, &numbers[..]) {
        ("watch", &[round, one, two, draws]) => {
            let pairing = Pairing { round, members: BySeat(one, two) };
            Some(PartyPage::Watch(Fixture { pairing, draws: draws.try_into().ok()? }))
        }
        ("hunt", &[fleet, member]) => Some(PartyPage::Hunt { fleet, member }),
        ("shots", &[fleet, member]) => Some(PartyPage::Shots { fleet, member }),
        _ => None,
    }
}

fn parse_place(part: &str) -> Option<Place> {
    MatchId::parse(part).map(Place::History).or((part == WATCHED).then_some(Place::Watched))
}

fn place_part(place: Place) -> String {
    match place {
        Place::Current(track) => ["", "/ladder", "/cup", "/party"][track as usize].to_owned(),
        Place::Watched => format!("/{WATCHED}"),
        Place::History(id) => format!("/{id}"),
    }
}
