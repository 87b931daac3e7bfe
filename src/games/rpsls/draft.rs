use super::rules::Gesture;
use crate::games::Draft;
use crate::rules::{Dice, Game};

const SAVED_AS: &str = "next";

/// The player has put the last round's result away, and is choosing the next throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextRound;

impl<G: Game<Move = Gesture>> Draft<G> for NextRound {
    fn opening(_: &G::Options, _: &mut Dice) -> Option<Self> {
        None
    }

    fn suits(&self, _: &G::Options, steps: usize) -> bool {
        steps > 0
    }

    fn holds_choice(&self) -> bool {
        false
    }

    fn to_text(&self) -> String {
        SAVED_AS.to_owned()
    }

    fn parse(text: &str, _: &G::Options) -> Option<Self> {
        (text == SAVED_AS).then_some(Self)
    }
}
