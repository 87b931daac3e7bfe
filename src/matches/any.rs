//! One type for all five games, so that the driver, the codec, the table and the session exist once.

use super::Match;
use super::bits::{Reader, Writer};
use super::notation::Notation;
use crate::rules::battleship::{BattleView, Battleship};
use crate::rules::fight::Fight;
use crate::rules::rpsls::Rpsls;
use crate::rules::tic_tac_toe::{self, TicTacToe};
use crate::rules::x99::X99;
use crate::rules::{Dice, Game, GameKind, Illegal, Outcome, Seat, Step, Turn};

pub(crate) type AnyMatch = Match<AnyGame>;

/// What someone may see of a game. Screens and bots get this, and never the game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AnyView {
    Rpsls(Rpsls),
    X99(X99),
    TicTacToe(TicTacToe),
    Battleship(Box<BattleView>),
    FightClub(Fight),
}

impl AnyGame {
    /// All that is public, and the secrets of `seats`. Only Battleship keeps secrets from one step to the next.
    pub(crate) fn showing(&self, seats: &[Seat]) -> AnyView {
        match self {
            Self::Rpsls(game, _) => AnyView::Rpsls((**game).clone()),
            Self::X99(game, _) => AnyView::X99((**game).clone()),
            Self::TicTacToe(game, _) => AnyView::TicTacToe(**game),
            Self::Battleship(game, _) => AnyView::Battleship(Box::new(game.showing(seats))),
            Self::FightClub(game, _) => AnyView::FightClub((**game).clone()),
        }
    }
}

impl AnyOptions {
    /// The options for the match that follows a finished one.
    pub(crate) fn for_rematch(&self) -> Self {
        match self {
            Self::TicTacToe(options) => Self::TicTacToe(tic_tac_toe::Options { opener: options.opener.other() }),
            _ => self.clone(),
        }
    }
}

impl Default for AnyOptions {
    fn default() -> Self {
        Self::default_of(GameKind::ALL[0])
    }
}

/// Writes the enums, and passes each call on to the game inside. Each variant is named as in [`GameKind`].
macro_rules! any_of {
    ($($kind:ident($game:ty)),*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum AnyOptions {
            $($kind(<$game as Game>::Options)),*
        }

        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum AnyMove {
            $($kind(<$game as Game>::Move)),*
        }

        /// The options are kept beside the position because [`Game::options`] lends them.
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum AnyGame {
            $($kind(Box<$game>, AnyOptions)),*
        }

        impl AnyOptions {
            pub(crate) fn default_of(kind: GameKind) -> Self {
                match kind { $(GameKind::$kind => Self::$kind(Default::default())),* }
            }

            pub(crate) fn kind(&self) -> GameKind {
                match self { $(Self::$kind(_) => GameKind::$kind),* }
            }
        }

        impl Game for AnyGame {
            // Using it fails the build, so no code can take this type for one game.
            const KIND: GameKind = panic!("ask the position for its kind");
            type Options = AnyOptions;
            type Move = AnyMove;
            type View = AnyView;

            fn new(options: &AnyOptions) -> Self {
                match options { $(AnyOptions::$kind(own) => Self::$kind(Box::new(Game::new(own)), options.clone())),* }
            }

            fn options(&self) -> &AnyOptions {
                match self { $(Self::$kind(_, options) => options),* }
            }

            fn turn(&self) -> Turn {
                match self { $(Self::$kind(game, _) => game.turn()),* }
            }

            fn view(&self, seat: Seat) -> AnyView {
                self.showing(&[seat])
            }

            fn check(&self, chosen: &AnyMove) -> Result<(), Illegal> {
                match (self, chosen) {
                    $((Self::$kind(game, _), AnyMove::$kind(chosen)) => game.check(chosen),)*
                    _ => Err(Illegal::OutOfTurn),
                }
            }

            fn play(&mut self, step: &Step<AnyMove>) -> Result<(), Illegal> {
                match (self, step) {
                    $((Self::$kind(game, _), Step::One(AnyMove::$kind(one))) => game.play(&Step::One(one.clone())),
                    (Self::$kind(game, _), Step::Both([AnyMove::$kind(one), AnyMove::$kind(two)])) => {
                        game.play(&Step::Both([one.clone(), two.clone()]))
                    })*
                    _ => Err(Illegal::OutOfTurn),
                }
            }

            fn roll(&self, dice: &mut Dice) -> Option<AnyMove> {
                match self { $(Self::$kind(game, _) => game.roll(dice).map(AnyMove::$kind)),* }
            }

            fn standing(&self) -> Option<Outcome> {
                match self { $(Self::$kind(game, _) => game.standing()),* }
            }

            fn holds_secrets(&self) -> bool {
                match self { $(Self::$kind(game, _) => game.holds_secrets()),* }
            }
        }

        impl Notation for AnyGame {
            fn kind(&self) -> GameKind {
                self.options().kind()
            }

            fn holds(_: GameKind) -> bool {
                true
            }

            fn write_options(options: &AnyOptions, out: &mut Writer) {
                match options { $(AnyOptions::$kind(options) => <$game>::write_options(options, out)),* }
            }

            fn read_options(kind: GameKind, from: &mut Reader) -> Option<AnyOptions> {
                match kind { $(GameKind::$kind => <$game>::read_options(kind, from).map(AnyOptions::$kind)),* }
            }

            fn write_move(chosen: &AnyMove, out: &mut Writer) {
                match chosen { $(AnyMove::$kind(chosen) => <$game>::write_move(chosen, out)),* }
            }

            fn read_move(&self, from: &mut Reader) -> Option<AnyMove> {
                match self { $(Self::$kind(game, _) => game.read_move(from).map(AnyMove::$kind)),* }
            }
        }
    };
}

any_of!(Rpsls(Rpsls), X99(X99), TicTacToe(TicTacToe), Battleship(Battleship), FightClub(Fight));
