use super::fields::Fields;
use super::player::{Player, Token};
use crate::games::{AnyGame, AnyIllegal, AnyMove, AnyOptions, GameKind};
use crate::rules::{BySeat, Illegal, Name, Outcome, Seat, Step, Turn};

/// A match that reaches this many steps is ended where it stands.
pub const MAX_STEPS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Finished(Outcome),
    /// Ended early in a position that has no result.
    Abandoned,
}

/// An early end that cannot be taken back, as the match was between two devices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EarlyEnd {
    /// The score stands, if the game has no finish line.
    Stopped,
    /// It counts for nobody, whatever the score.
    PutAway,
    Resigned(Seat),
}

impl EarlyEnd {
    /// Saves store a position in this list.
    pub(super) const ALL: [Self; 4] =
        [Self::Stopped, Self::PutAway, Self::Resigned(Seat::One), Self::Resigned(Seat::Two)];
}

/// One match of any game: its players and every step, each checked by the rules.
///
/// `Display` and `FromStr` give and take its text record.
///
/// ```
/// use pocket_duels::games::{AnyMove, AnyOptions, GameKind};
/// use pocket_duels::matches::{Match, Player};
/// use pocket_duels::rules::{BySeat, Step};
///
/// let players = BySeat::from_fn(|seat| Player::new(seat, None));
/// let mut game = Match::new(&AnyOptions::default_of(GameKind::TicTacToe), players);
/// game.play(Step::One(AnyMove::TicTacToe("B2".parse()?)))?;
/// assert_eq!(game.to_string().parse(), Ok(game));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    options: AnyOptions,
    game: AnyGame,
    players: BySeat<Player>,
    steps: Vec<Step<AnyMove>>,
    /// How many steps came before the latest one that a person made or set going.
    before_person: Option<usize>,
    pub(super) ended: bool,
    pub(super) early_end: Option<EarlyEnd>,
    pub(super) hints: u32,
    pub(super) undos: u32,
    /// Fields that a later release wrote.
    pub(super) unknown: Fields,
}

impl Match {
    pub fn new(options: &AnyOptions, players: BySeat<Player>) -> Self {
        Self {
            options: options.clone(),
            game: AnyGame::new(options),
            players,
            steps: Vec::new(),
            before_person: None,
            ended: false,
            early_end: None,
            hints: 0,
            undos: 0,
            unknown: Fields::default(),
        }
    }

    pub fn kind(&self) -> GameKind {
        self.options.kind()
    }

    pub fn options(&self) -> &AnyOptions {
        &self.options
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    pub fn players(&self) -> &BySeat<Player> {
        &self.players
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat]
    }

    pub fn steps(&self) -> &[Step<AnyMove>] {
        &self.steps
    }

    /// The latest step that was made in secret, with its index.
    pub fn last_secret_step(&self) -> Option<(usize, &BySeat<AnyMove>)> {
        self.steps.iter().enumerate().rev().find_map(|(index, step)| match step {
            Step::Both(moves) => Some((index, moves)),
            Step::One(_) => None,
        })
    }

    /// The computer's seat, if a person has the other.
    pub fn computer_facing_person(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| !self.player(*seat).is_person() && self.player(seat.other()).is_person())
    }

    pub fn hints(&self) -> u32 {
        self.hints
    }

    pub fn undos(&self) -> u32 {
        self.undos
    }

    /// Whether a person has made a move, or set the dice rolling.
    pub fn person_has_moved(&self) -> bool {
        self.before_person.is_some()
    }

    pub fn status(&self) -> Status {
        match (self.game.turn(), self.early_end) {
            (Turn::Over(outcome), _) => Status::Finished(outcome),
            (_, Some(EarlyEnd::Resigned(seat))) => Status::Finished(Outcome::Win(seat.other())),
            (_, Some(EarlyEnd::PutAway)) => Status::Abandoned,
            _ if self.ended => self.game.result_if_stopped().map_or(Status::Abandoned, Status::Finished),
            _ => Status::Playing,
        }
    }

    /// Checks and logs a step, or refuses it and changes nothing.
    pub fn play(&mut self, step: Step<AnyMove>) -> Result<(), AnyIllegal> {
        if self.ended {
            return Err(Illegal::Over);
        }
        let by_person = match self.game.turn() {
            Turn::Seat(seat) => self.player(seat).is_person(),
            _ => self.players.iter().any(Player::is_person),
        };
        self.game.play(&step)?;
        if by_person {
            self.before_person = Some(self.steps.len());
        }
        self.steps.push(step);
        if self.steps.len() == MAX_STEPS {
            self.end();
        }
        Ok(())
    }

    /// Stops the match early, in a way that can be taken back.
    pub fn end(&mut self) {
        self.ended |= self.status() == Status::Playing;
    }

    pub fn close(&mut self, early_end: EarlyEnd) {
        if self.status() == Status::Playing {
            self.ended = true;
            self.early_end = Some(early_end);
        }
    }

    /// The seat that gave the match up.
    pub fn resigned(&self) -> Option<Seat> {
        if let Some(EarlyEnd::Resigned(seat)) = self.early_end { Some(seat) } else { None }
    }

    /// Whether [`Self::reopen`] has an early end to take back.
    pub fn can_reopen(&self) -> bool {
        self.ended && self.early_end.is_none() && self.steps.len() < MAX_STEPS
    }

    pub fn reopen(&mut self) {
        self.ended &= !self.can_reopen();
    }

    /// Takes back the last move by a person and all that followed it, and marks the match.
    pub fn undo(&mut self) {
        if let Some(length) = self.before_person {
            *self = self.prefix(length).marked_undone();
        }
    }

    pub fn note_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
    }

    /// The match as it stood after its first `length` steps.
    pub fn prefix(&self, length: usize) -> Self {
        let mut earlier = Self::new(&self.options, self.players.clone());
        for step in self.steps.iter().take(length) {
            // These steps were legal the first time.
            let _ = earlier.play(step.clone());
        }
        Self { hints: self.hints, undos: self.undos, unknown: self.unknown.clone(), ..earlier }
    }

    /// The same match played by others, or under other names.
    pub fn with_players(&self, players: BySeat<Player>) -> Self {
        Self { ended: self.ended, early_end: self.early_end, ..Self { players, ..self.clone() }.prefix(MAX_STEPS) }
    }

    /// Changes what a seat is called and draws, which no step depends on.
    pub fn relabel(&mut self, seat: Seat, name: Option<Name>, token: Token) {
        let player = &mut self.players[seat];
        player.name = name;
        player.token = token;
    }

    /// The same match, marked as having had a move taken back.
    pub fn marked_undone(self) -> Self {
        Self { undos: self.undos.saturating_add(1), ..self }
    }
}
