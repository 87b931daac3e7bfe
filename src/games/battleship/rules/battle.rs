use super::{Report, Shot, Variant, Waters};
use crate::games::battleship::BattleError;
use crate::rules::{BySeat, Illegal, Outcome, Seat, Turn};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub variant: Variant,
    pub hit_shoots_again: bool,
}

/// The public half of a match. It holds no fleet, so each side can play it with only their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    options: Options,
    /// The shots fired at each seat.
    waters: BySeat<Waters>,
    /// `None` until both fleets are placed.
    shooter: Option<Seat>,
    last_shooter: Option<Seat>,
}

impl Battle {
    pub fn new(options: Options) -> Self {
        Self { options, waters: BySeat::from_fn(|_| Waters::new(options.variant)), shooter: None, last_shooter: None }
    }

    /// One player's hunt for a fleet, in which nobody fires back.
    pub fn one_sided(hunted: Waters) -> Self {
        let mut battle = Self::new(Options { variant: hunted.variant(), hit_shoots_again: false });
        battle.shooter = Some(Seat::One);
        battle.last_shooter = battle.shooter;
        battle.waters[Seat::Two] = hunted;
        battle
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The shots fired at `seat`.
    pub fn waters(&self, seat: Seat) -> &Waters {
        &self.waters[seat]
    }

    /// The latest shot and who fired it.
    pub fn last_shot(&self) -> Option<(Seat, Shot)> {
        let shooter = self.last_shooter?;
        Some((shooter, *self.waters(shooter.other()).shots().last()?))
    }

    /// The shots of a seat's latest turn, which has several only when a hit shoots again.
    pub fn latest_turn(&self, shooter: Seat) -> &[Shot] {
        let shots = self.waters(shooter.other()).shots();
        let earlier = &shots[..shots.len().saturating_sub(1)];
        let ended_turn = |shot: &Shot| shot.report == Report::Miss || !self.options.hit_shoots_again;
        &shots[earlier.iter().rposition(ended_turn).map_or(0, |last| last + 1)..]
    }

    /// How many of the match's steps came before a seat had fired so many `shots`.
    /// Placing the fleets is the first step.
    pub fn steps_before(&self, seat: Seat, shots: usize) -> usize {
        let (mut shooter, mut fired) = (Seat::One, BySeat(0, 0));
        while let Some(shot) = self.waters(shooter.other()).shots().get(fired[shooter])
            && (shooter, fired[seat]) != (seat, shots)
        {
            fired[shooter] += 1;
            if shot.report == Report::Miss || !self.options.hit_shoots_again {
                shooter = shooter.other();
            }
        }
        1 + fired.0 + fired.1
    }

    pub fn turn(&self) -> Turn {
        match Seat::BOTH.into_iter().find(|seat| self.waters(*seat).all_sunk()) {
            Some(loser) => Turn::Over(Outcome::Win(loser.other())),
            None => self.shooter.map_or(Turn::Both, Turn::Seat),
        }
    }

    /// Both fleets are placed.
    pub fn begin(&mut self) {
        self.shooter.get_or_insert(Seat::One);
    }

    /// The seat that is being fired at.
    pub fn target(&self) -> Result<Seat, Illegal<BattleError>> {
        match self.turn() {
            Turn::Seat(shooter) => Ok(shooter.other()),
            Turn::Over(_) => Err(Illegal::Over),
            _ => Err(Illegal::OutOfTurn),
        }
    }

    /// Records an answered shot, or refuses it and changes nothing.
    pub fn record_shot(&mut self, shot: Shot) -> Result<(), Illegal<BattleError>> {
        let target = self.target()?;
        self.waters[target].record(shot)?;
        self.last_shooter = self.shooter;
        if shot.report == Report::Miss || !self.options.hit_shoots_again {
            self.shooter = Some(target);
        }
        Ok(())
    }
}
