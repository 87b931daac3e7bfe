use crate::games::rpsls::{self, Gesture, GestureNotInPlay, Length, Rpsls, View};
use crate::rules::{Game, Illegal, Outcome, Seat, Secrets, Step, Turn};

/// What the throw decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stake {
    #[default]
    Nothing,
    WhoPays,
    WhoGoesFirst,
    WhoDoesDishes,
}

impl Stake {
    /// Saves store a position in this list, so only append to it.
    pub const ALL: [Self; 4] = [Self::Nothing, Self::WhoPays, Self::WhoGoesFirst, Self::WhoDoesDishes];

    /// Who the answer names: the winner gets what is nice, and the loser what is not.
    pub fn falls_to(self, winner: Seat) -> Seat {
        match self {
            Self::Nothing | Self::WhoGoesFirst => winner,
            Self::WhoPays | Self::WhoDoesDishes => winner.other(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub stake: Stake,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OneThrow {
    options: Options,
    throws: Rpsls,
}

impl OneThrow {
    pub fn throws(&self) -> &Rpsls {
        &self.throws
    }
}

impl Game for OneThrow {
    type Options = Options;
    type Move = Gesture;
    type Error = GestureNotInPlay;
    type Board = Self;
    type View = View;

    fn new(options: &Options) -> Self {
        Self { options: *options, throws: Rpsls::new(&rpsls::Options { classic: true, length: Length::Endless }) }
    }

    fn options(&self) -> &Options {
        &self.options
    }

    fn turn(&self) -> Turn {
        match Outcome::of_scores(self.throws.score()) {
            Outcome::Draw => Turn::Both,
            win => Turn::Over(win),
        }
    }

    fn board(&self, _: Secrets) -> Self {
        self.clone()
    }

    fn view_of(game: &Self, seat: Seat) -> View {
        game.throws.view(seat)
    }

    fn check(&self, gesture: &Gesture) -> Result<(), Illegal<GestureNotInPlay>> {
        self.throws.check(gesture)
    }

    fn apply(&mut self, step: &Step<Gesture>) {
        self.throws.apply(step);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::BySeat;

    #[test]
    fn ties_are_thrown_again_and_the_loser_pays() {
        let mut game = OneThrow::new(&Options { stake: Stake::WhoPays });
        assert_eq!(game.play(&Step::Both(BySeat(Gesture::ROCK, Gesture::LIZARD))), Err(GestureNotInPlay.into()));
        game.play(&Step::Both(BySeat(Gesture::ROCK, Gesture::ROCK))).unwrap();
        assert_eq!((game.turn(), game.result_if_stopped()), (Turn::Both, None));
        game.play(&Step::Both(BySeat(Gesture::ROCK, Gesture::PAPER))).unwrap();
        assert_eq!(game.turn(), Turn::Over(Outcome::Win(Seat::Two)));
        assert_eq!(Stake::ALL.map(|stake| stake.falls_to(Seat::Two)), [Seat::Two, Seat::One, Seat::Two, Seat::One]);
    }
}
