use std::ops::Index;

use super::{Text, Who, t};
use crate::matches::{Level, Player, Status, Token};
use crate::rules::rpsls::Gesture;
use crate::rules::{Name, Outcome, Seat};

/// What the two seats are called, and which way round they are drawn.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) struct Names {
    by_seat: [Who; 2],
    /// The seat that is drawn first, in the first colour.
    first: Seat,
}

impl Names {
    pub const LEVELS: [Text; Level::ALL.len()] = [t!(level.random), t!(level.casual), t!(level.expert)];

    /// "You" is a nameless person against the computer, and only if the match is the reader's `own`.
    pub fn of(players: &[Player; 2], own: bool) -> Self {
        let is_mixed = players[0].is_person() != players[1].is_person();
        Self::in_order(Seat::BOTH.map(|seat| {
            let (player, number) = (&players[seat.index()], seat.index() + 1);
            let is_you = own && is_mixed && player.is_person() && player.name.is_none();
            let name = match player {
                Player { name: Some(name), .. } => name.to_string(),
                Player { level: Some(_), .. } if is_mixed => t!(who.computer).to_string(),
                Player { level: Some(_), .. } => t!(who.nth_computer, number),
                _ if is_you => t!(who.reader).to_string(),
                _ if is_mixed => t!(who.player).to_string(),
                _ => t!(who.nth_player, number),
            };
            Who { name, is_you }
        }))
    }

    /// Calls the computer by its level.
    pub fn with_levels(self, players: &[Player; 2]) -> Self {
        self.with_rival(players[1].level.map(|level| Self::LEVELS[level as usize]))
    }

    /// The second seat's name, if it is a character's.
    pub fn with_rival(mut self, name: Option<Text>) -> Self {
        name.into_iter().for_each(|name| self.by_seat[1].name = name.to_string());
        self
    }

    /// Against a friend on another device, the reader is "you" whatever their name, and keeps the first colour.
    pub fn with_friend(players: &[Player; 2], friend: Seat) -> Self {
        let theirs = Self::friend(players[friend.index()].name.as_ref());
        let own = match players[friend.other().index()].name.as_ref() {
            Some(name) if name.as_str().trim().to_lowercase() == theirs.name.trim().to_lowercase() => {
                t!(who.namesake, name)
            }
            name => name.map_or(t!(who.reader).to_string(), Name::to_string),
        };
        let own = Who { name: own, is_you: true };
        Self { by_seat: if friend == Seat::Two { [own, theirs] } else { [theirs, own] }, first: friend.other() }
    }

    pub fn friend(name: Option<&Name>) -> Who {
        Who { name: name.map_or(t!(who.friend).to_string(), Name::to_string), is_you: false }
    }

    pub fn given(names: [String; 2]) -> Self {
        Self::in_order(names.map(|name| Who { name, is_you: false }))
    }

    fn in_order(by_seat: [Who; 2]) -> Self {
        Self { by_seat, first: Seat::One }
    }

    /// In the order in which they are drawn.
    pub fn seats(&self) -> [Seat; 2] {
        [self.first, self.first.other()]
    }

    /// 0 for the seat that is drawn first and in the first colour, and 1 for the other.
    pub fn side(&self, seat: Seat) -> usize {
        usize::from(seat != self.first)
    }

    /// The result in a few words, as a heading.
    pub fn result(&self, status: Status) -> String {
        match status {
            Status::Finished(Outcome::Win(seat)) => t!(result.win, who = self[seat]),
            Status::Finished(Outcome::Draw) => t!(result.draw).to_string(),
            Status::Abandoned => t!(result.abandoned).to_string(),
            Status::Playing => t!(result.unfinished).to_string(),
        }
    }

    /// The result as a sentence. The winner's points come first, and otherwise those of the side drawn first.
    pub fn result_with(&self, status: Status, by_seat: [u32; 2]) -> String {
        let [one, two] = self.seats().map(|seat| by_seat[seat.index()]);
        match status {
            Status::Finished(Outcome::Win(seat)) => {
                t!(result.win_by, who = self[seat], won = one.max(two), lost = one.min(two))
            }
            Status::Finished(Outcome::Draw) => t!(result.draw_at, one, two),
            _ => t!(result.abandoned_at, one, two),
        }
    }

    pub fn token(token: Token) -> Text {
        [t!(token.cross), t!(token.ring), t!(token.triangle), t!(token.square), t!(token.star), t!(token.heart)]
            [token as usize]
    }

    pub fn gesture(gesture: Gesture) -> Text {
        const NAMES: [Text; Gesture::COUNT] =
            [t!(gesture.rock), t!(gesture.paper), t!(gesture.scissors), t!(gesture.lizard), t!(gesture.spock)];
        NAMES[gesture.index()]
    }

    /// As it stands in the middle of a sentence.
    pub fn noun(gesture: Gesture) -> Text {
        const NOUNS: [Text; Gesture::COUNT] =
            [t!(noun.rock), t!(noun.paper), t!(noun.scissors), t!(noun.lizard), t!(noun.spock)];
        NOUNS[gesture.index()]
    }

    /// What happens when two gestures meet, whichever is given first. It has no full stop, unless it is a tie's quip.
    pub fn meeting(one: Gesture, two: Gesture) -> Text {
        const TIES: [Text; Gesture::COUNT] =
            [t!(tie.rock), t!(tie.paper), t!(tie.scissors), t!(tie.lizard), t!(tie.spock)];
        // Each gesture's wins, in the order of the gestures that it beats.
        const WINS: [&[Text]; Gesture::COUNT] = [
            &[t!(beats.rock_scissors), t!(beats.rock_lizard)],
            &[t!(beats.paper_rock), t!(beats.paper_spock)],
            &[t!(beats.scissors_paper), t!(beats.scissors_lizard)],
            &[t!(beats.lizard_paper), t!(beats.lizard_spock)],
            &[t!(beats.spock_rock), t!(beats.spock_scissors)],
        ];
        let (winner, loser) = if one.beats(two) { (one, two) } else { (two, one) };
        let place = Gesture::all().filter(|beaten| winner.beats(*beaten)).position(|beaten| beaten == loser);
        place.map_or(TIES[one.index()], |place| WINS[winner.index()][place])
    }
}

impl Index<Seat> for Names {
    type Output = Who;

    fn index(&self, seat: Seat) -> &Who {
        &self.by_seat[seat.index()]
    }
}
