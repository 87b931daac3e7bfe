use std::ops::Index;

use super::messages::{Text, Who, t};
use super::{level_name, rival_name};
use crate::contests::Rival;
use crate::matches::{Player, Status, Token};
use crate::rules::{BySeat, Name, Outcome, Seat};

/// What the two seats are called, and which way round they are drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Names {
    by_seat: BySeat<Who>,
    /// The seat that is drawn first, in the first colour.
    first: Seat,
}

impl Names {
    /// "You" is a nameless person against the computer, and only if the match is the reader's `own`.
    pub fn of(players: &BySeat<Player>, own: bool) -> Self {
        let is_mixed = players[Seat::One].is_person() != players[Seat::Two].is_person();
        let who = |seat: Seat| {
            let (player, number) = (&players[seat], seat.index() + 1);
            let is_you = own && is_mixed && player.is_person() && player.name.is_none();
            let name = match player {
                Player { name: Some(name), .. } => name.to_string(),
                Player { level: Some(level), .. } if is_mixed => level_name(*level).to_string(),
                Player { level: Some(level), .. } => t!(who.nth_computer, level = level_name(*level), number),
                _ if is_you => t!(who.reader).to_string(),
                _ if is_mixed => t!(who.player).to_string(),
                _ => t!(who.nth_player, number),
            };
            Who { name, is_you }
        };
        Self { by_seat: BySeat::from_fn(who), first: Seat::One }
    }

    /// Against a friend on another device, the reader is "you" whatever their name, and keeps the first colour.
    pub fn with_friend(names: BySeat<Option<&Name>>, friend: Seat) -> Self {
        let theirs = Self::friend(names[friend]);
        let own = match names[friend.other()] {
            Some(name) if name.spelling() == theirs.name.trim().to_lowercase() => {
                t!(who.namesake, name)
            }
            name => name.map_or(t!(who.reader).to_string(), Name::to_string),
        };
        Self { by_seat: BySeat(theirs, Who { name: own, is_you: true }).starting_with(friend), first: friend.other() }
    }

    /// Like [`Self::with_friend`], with the names that the players have.
    pub fn against_friend(players: &BySeat<Player>, friend: Seat) -> Self {
        Self::with_friend(players.as_ref().map(|player| player.name.as_ref()), friend)
    }

    pub fn friend(name: Option<&Name>) -> Who {
        Who { name: name.map_or(t!(who.friend).to_string(), Name::to_string), is_you: false }
    }

    pub fn given(names: BySeat<String>) -> Self {
        Self { by_seat: names.map(|name| Who { name, is_you: false }), first: Seat::One }
    }

    /// Calls the second seat by its rival's name, if it has a rival of the ladder.
    pub fn with_rival(mut self, rival: Option<Rival>) -> Self {
        if let Some(rival) = rival {
            self.by_seat[Seat::Two].name = rival_name(rival).to_string();
        }
        self
    }

    /// The seats, in the order in which they are drawn.
    pub fn seats(&self) -> [Seat; 2] {
        [self.first, self.first.other()]
    }

    /// The class that gives the seat its colour.
    pub fn colour(&self, seat: Seat) -> &'static str {
        if seat == self.first { "one" } else { "two" }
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
    pub fn result_with(&self, status: Status, points: BySeat<u32>) -> String {
        let [one, two] = points.own_first(self.first);
        match status {
            Status::Finished(Outcome::Win(seat)) => {
                t!(result.win_by, who = self[seat], won = one.max(two), lost = one.min(two))
            }
            Status::Finished(Outcome::Draw) => t!(result.draw_at, one, two),
            Status::Abandoned | Status::Playing => t!(result.abandoned_at, one, two),
        }
    }
}

impl Index<Seat> for Names {
    type Output = Who;

    fn index(&self, seat: Seat) -> &Who {
        &self.by_seat[seat]
    }
}

pub fn token_name(token: Token) -> Text {
    match token {
        Token::Cross => t!(token.cross),
        Token::Ring => t!(token.ring),
        Token::Triangle => t!(token.triangle),
        Token::Square => t!(token.square),
        Token::Star => t!(token.star),
        Token::Heart => t!(token.heart),
    }
}
