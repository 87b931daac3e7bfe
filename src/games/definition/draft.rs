use std::convert::Infallible;
use std::fmt::Debug;

use crate::rules::{Dice, Game};

/// What a player is preparing and has not played yet, such as a half-typed form. It need not be legal.
pub trait Draft<G: Game>: Clone + Debug + PartialEq {
    /// What a player is handed before a match's first step.
    fn opening(options: &G::Options, dice: &mut Dice) -> Option<Self>;

    /// Whether it is of use after so many steps of a match with these options.
    fn suits(&self, options: &G::Options, steps: usize) -> bool;

    /// Whether it holds a choice, which the other seat must not see.
    fn holds_choice(&self) -> bool {
        true
    }

    /// The options that it describes, if it is a form for those and is filled in properly.
    fn options(&self) -> Option<G::Options> {
        None
    }

    /// The text in which it is saved.
    fn to_text(&self) -> String;

    fn parse(text: &str, options: &G::Options) -> Option<Self>;
}

impl<G: Game> Draft<G> for Infallible {
    fn opening(_: &G::Options, _: &mut Dice) -> Option<Self> {
        None
    }

    fn suits(&self, _: &G::Options, _: usize) -> bool {
        match *self {}
    }

    fn to_text(&self) -> String {
        match *self {}
    }

    fn parse(_: &str, _: &G::Options) -> Option<Self> {
        None
    }
}
