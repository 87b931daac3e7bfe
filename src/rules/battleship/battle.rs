use super::{Cell, Fleet, Report, Shot, Variant, Waters};
use crate::rules::{Illegal, Outcome, Seat, Turn};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub variant: Variant,
    pub hit_shoots_again: bool,
}

/// The public half of a match. It holds no fleet, so each side can play it with only their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Battle {
    options: Options,
    /// The shots fired at each seat.
    waters: [Waters; 2],
    /// `None` until both fleets are placed.
    shooter: Option<Seat>,
    last_shooter: Option<Seat>,
}

impl Battle {
    pub(crate) fn new(options: Options) -> Self {
        Self { options, waters: Seat::BOTH.map(|_| Waters::new(options.variant)), shooter: None, last_shooter: None }
    }

    pub(crate) fn options(&self) -> &Options {
        &self.options
    }

    /// The shots fired at `seat`.
    pub(crate) fn waters(&self, seat: Seat) -> &Waters {
        &self.waters[seat.index()]
    }

    /// The latest shot and who fired it.
    pub(crate) fn last_shot(&self) -> Option<(Seat, Shot)> {
        let shooter = self.last_shooter?;
        Some((shooter, *self.waters(shooter.other()).shots().last()?))
    }

    /// The shots of a seat's latest turn, which has several only when a hit shoots again.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub(crate) fn latest_turn(&self, shooter: Seat) -> &[Shot] {
        let shots = self.waters(shooter.other()).shots();
        let earlier = &shots[..shots.len().saturating_sub(1)];
        let ended_turn = |shot: &Shot| shot.report == Report::Miss || !self.options.hit_shoots_again;
        &shots[earlier.iter().rposition(ended_turn).map_or(0, |last| last + 1)..]
    }

    pub(crate) fn turn(&self) -> Turn {
        match Seat::BOTH.into_iter().find(|seat| self.waters(*seat).all_sunk()) {
            Some(loser) => Turn::Over(Outcome::Win(loser.other())),
            None => self.shooter.map_or(Turn::Both, Turn::Seat),
        }
    }

    /// Both fleets are placed.
    pub(crate) fn begin(&mut self) {
        self.shooter.get_or_insert(Seat::One);
    }

    /// The seat that is being fired at.
    pub(crate) fn target(&self) -> Result<Seat, Illegal> {
        match self.turn() {
            Turn::Seat(shooter) => Ok(shooter.other()),
            Turn::Over(_) => Err(Illegal::Over),
            _ => Err(Illegal::OutOfTurn),
        }
    }

    /// The target's answer to a shot, given the target's fleet.
    pub(crate) fn answer(&self, fleet: &Fleet, cell: Cell) -> Result<Shot, Illegal> {
        Ok(self.waters(self.target()?).answer(fleet, cell))
    }

    /// Records an answered shot, or refuses it and changes nothing.
    pub(crate) fn record(&mut self, shot: Shot) -> Result<(), Illegal> {
        let target = self.target()?;
        self.waters[target.index()].record(shot)?;
        self.last_shooter = self.shooter;
        if shot.report == Report::Miss || !self.options.hit_shoots_again {
            self.shooter = Some(target);
        }
        Ok(())
    }
}
