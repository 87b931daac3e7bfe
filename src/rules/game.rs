use std::error::Error;
use std::fmt::Debug;

use super::dice::Dice;
use super::outcome::Outcome;
use super::seat::{BySeat, Seat};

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
    /// Both secret moves.
    Both(BySeat<M>),
}

impl<M> Step<M> {
    /// The move, unless it was made in secret.
    pub fn open_move(&self) -> Option<&M> {
        match self {
            Self::One(chosen) => Some(chosen),
            Self::Both(_) => None,
        }
    }
}

/// Why a move was refused. `E` is the game's own error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal<E> {
    #[error("The match is over.")]
    Over,
    #[error("That move does not belong to this turn.")]
    OutOfTurn,
    #[error(transparent)]
    Rule(#[from] E),
}

impl<E> Illegal<E> {
    pub fn map<F>(self, convert: impl FnOnce(E) -> F) -> Illegal<F> {
        match self {
            Self::Over => Illegal::Over,
            Self::OutOfTurn => Illegal::OutOfTurn,
            Self::Rule(error) => Illegal::Rule(convert(error)),
        }
    }
}

/// Whose secrets a board shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secrets {
    Hidden,
    Of(Seat),
    All,
}

impl Secrets {
    pub fn shows(self, seat: Seat) -> bool {
        self == Self::All || self == Self::Of(seat)
    }
}

/// The rules of one game. A value is a position.
pub trait Game: Clone + Debug + PartialEq + 'static {
    type Options: Clone + Debug + Default + PartialEq;
    type Move: Clone + Debug + PartialEq;
    /// Why a move can break this game's rules.
    type Error: Error + Copy + Eq + 'static;
    /// What a screen is given: all that is public, and only the secrets that its viewer may see.
    type Board: Clone + Debug + PartialEq;
    /// What a bot or the coach is given: a board from one seat's side.
    type View: Clone + Debug + PartialEq;

    fn new(options: &Self::Options) -> Self;

    fn options(&self) -> &Self::Options;

    fn turn(&self) -> Turn;

    fn board(&self, secrets: Secrets) -> Self::Board;

    fn view_of(board: &Self::Board, seat: Seat) -> Self::View;

    /// Whether the move suits this position, in a game that is not over.
    fn check(&self, chosen: &Self::Move) -> Result<(), Illegal<Self::Error>>;

    /// Carries out a step that suits the turn, and whose moves have passed [`Self::check`].
    fn apply(&mut self, step: &Step<Self::Move>);

    /// A move for [`Turn::Chance`], in games that have such turns.
    fn roll(&self, _dice: &mut Dice) -> Option<Self::Move> {
        None
    }

    /// The result if the players stopped now. Only a game with no finish line has one.
    fn result_if_stopped(&self) -> Option<Outcome> {
        None
    }

    /// Whether a move that has been played must still be hidden from the other seat.
    fn holds_secrets(&self) -> bool {
        false
    }

    fn view(&self, seat: Seat) -> Self::View {
        Self::view_of(&self.board(Secrets::Of(seat)), seat)
    }

    /// Plays the step, or refuses it and changes nothing.
    fn play(&mut self, step: &Step<Self::Move>) -> Result<(), Illegal<Self::Error>> {
        match (self.turn(), step) {
            (Turn::Over(_), _) => return Err(Illegal::Over),
            (Turn::Both, Step::Both(moves)) => moves.iter().try_for_each(|chosen| self.check(chosen))?,
            (Turn::Seat(_) | Turn::Chance, Step::One(chosen)) => self.check(chosen)?,
            _ => return Err(Illegal::OutOfTurn),
        }
        self.apply(step);
        Ok(())
    }
}
