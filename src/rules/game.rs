use std::cmp::Ordering;
use std::fmt::Debug;

use super::{Dice, GameKind, Illegal};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    One,
    Two,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    pub fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(Seat),
    Draw,
}

impl Outcome {
    /// The seat with the greater figure wins.
    pub fn of_scores<T: Ord>([one, two]: [T; 2]) -> Self {
        match one.cmp(&two) {
            Ordering::Greater => Self::Win(Seat::One),
            Ordering::Less => Self::Win(Seat::Two),
            Ordering::Equal => Self::Draw,
        }
    }

    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Win(seat) => Some(seat),
            Self::Draw => None,
        }
    }
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Seat(Seat),
    /// Each seat chooses in secret, and the two moves are played together.
    Both,
    Chance,
    Over(Outcome),
}

/// What answers a [`Turn`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step<M> {
    /// One seat's move, or a roll of the die.
    One(M),
    /// Both secret moves, in seat order.
    Both([M; 2]),
}

/// A position in one game.
pub trait Game: Clone + Debug + PartialEq + 'static {
    const KIND: GameKind;
    type Options: Clone + Debug + Default + PartialEq;
    type Move: Clone + Debug + PartialEq;
    /// All that one seat may know. Bots and the coach get this and never the game.
    type View: Clone + Debug + PartialEq;

    fn new(options: &Self::Options) -> Self;
    fn options(&self) -> &Self::Options;
    fn turn(&self) -> Turn;
    fn view(&self, seat: Seat) -> Self::View;

    /// Whether the move suits this position, for a game that is not over.
    fn check(&self, chosen: &Self::Move) -> Result<(), Illegal>;

    /// Plays the step, or refuses it and changes nothing.
    fn play(&mut self, step: &Step<Self::Move>) -> Result<(), Illegal>;

    /// A move for [`Turn::Chance`], in games that have such turns.
    fn roll(&self, _dice: &mut Dice) -> Option<Self::Move> {
        None
    }

    /// The result if the players stopped now. Only a game with no finish line has one.
    fn standing(&self) -> Option<Outcome> {
        None
    }

    /// Whether a seat's view holds something that the other must not see.
    fn holds_secrets(&self) -> bool {
        false
    }
}

/// The checks that every `play` starts with.
pub(super) fn admit<G: Game>(game: &G, step: &Step<G::Move>) -> Result<(), Illegal> {
    match (game.turn(), step) {
        (Turn::Over(_), _) => Err(Illegal::Over),
        (Turn::Both, Step::Both([one, two])) => game.check(one).and_then(|()| game.check(two)),
        (Turn::Seat(_) | Turn::Chance, Step::One(chosen)) => game.check(chosen),
        _ => Err(Illegal::OutOfTurn),
    }
}
