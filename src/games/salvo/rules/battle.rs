use crate::games::battleship::{BattleError, Cell, Fleet, Report, Shot, Variant, Waters};
use crate::rules::{BySeat, Illegal, Outcome, Seat, Turn};

pub const VOLLEY: usize = 5;
/// With this few in the first turn, whoever begins wins half the time.
const FIRST_VOLLEY: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub variant: Variant,
}

impl Default for Options {
    fn default() -> Self {
        Self { variant: Variant { five_ships: true, may_touch: false } }
    }
}

/// Why a move in Salvo was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VolleyError {
    #[error("This volley has {0} shots.")]
    WrongCount(usize),
    #[error("{0} is in the volley twice.")]
    Repeated(Cell),
    #[error(transparent)]
    Shot(BattleError),
}

/// The public half of a match. It holds no fleet, so each side can play it with only their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    options: Options,
    /// The shots fired at each seat.
    waters: BySeat<Waters>,
    /// How many shots of each volley landed. The first seat fires the first.
    volleys: Vec<usize>,
    has_begun: bool,
}

impl Battle {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            waters: BySeat::from_fn(|_| Waters::new(options.variant)),
            volleys: Vec::new(),
            has_begun: false,
        }
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The shots fired at `seat`.
    pub fn waters(&self, seat: Seat) -> &Waters {
        &self.waters[seat]
    }

    /// Every volley in order, with who fired it.
    pub fn volleys(&self) -> impl Iterator<Item = (Seat, &[Shot])> {
        let mut fired = BySeat(0, 0);
        Seat::BOTH.into_iter().cycle().zip(&self.volleys).map(move |(seat, count)| {
            fired[seat] += count;
            (seat, &self.waters(seat.other()).shots()[fired[seat] - count..fired[seat]])
        })
    }

    pub fn volleys_by(&self, shooter: Seat) -> impl Iterator<Item = &[Shot]> {
        self.volleys().filter(move |(seat, _)| *seat == shooter).map(|(_, shots)| shots)
    }

    /// How many shots a seat's next volley has.
    pub fn shots_due(&self, seat: Seat) -> usize {
        let most = if seat == Seat::One && self.volleys.is_empty() { FIRST_VOLLEY } else { VOLLEY };
        most.min(self.waters(seat.other()).open().len())
    }

    pub fn turn(&self) -> Turn {
        match Seat::BOTH.into_iter().find(|seat| self.waters(*seat).all_sunk()) {
            Some(loser) => Turn::Over(Outcome::Win(loser.other())),
            None if self.has_begun => Turn::Seat(self.shooter()),
            None => Turn::Both,
        }
    }

    /// Both fleets are placed.
    pub fn begin(&mut self) {
        self.has_begun = true;
    }

    pub fn check(&self, cells: &[Cell]) -> Result<(), Illegal<VolleyError>> {
        let shooter = match self.turn() {
            Turn::Seat(seat) => seat,
            Turn::Over(_) => return Err(Illegal::Over),
            _ => return Err(Illegal::OutOfTurn),
        };
        for (nth, cell) in cells.iter().enumerate() {
            self.waters(shooter.other()).check(*cell).map_err(|illegal| illegal.map(VolleyError::Shot))?;
            if cells[..nth].contains(cell) {
                return Err(VolleyError::Repeated(*cell).into());
            }
        }
        let due = self.shots_due(shooter);
        if cells.len() == due { Ok(()) } else { Err(VolleyError::WrongCount(due).into()) }
    }

    /// What the holder of `fleet` must say to the next volley. A shot after the fleet is sunk gets no answer.
    pub fn answer(&self, fleet: &Fleet, cells: &[Cell]) -> Vec<Report> {
        let mut waters = self.waters(self.shooter().other()).clone();
        let answer = |cell: &Cell| {
            let shot = waters.answer(fleet, *cell);
            waters.record_in_volley(shot).ok().map(|()| shot.report)
        };
        cells.iter().map_while(answer).collect()
    }

    /// Records an answered volley, or refuses it and changes nothing.
    pub fn record(&mut self, cells: &[Cell], reports: &[Report]) -> Result<(), Illegal<VolleyError>> {
        self.check(cells)?;
        let target = self.shooter().other();
        let mut waters = self.waters(target).clone();
        let fits =
            cells.iter().zip(reports).all(|(&cell, &report)| waters.record_in_volley(Shot { cell, report }).is_ok());
        let is_whole = reports.len() == cells.len() || (reports.len() < cells.len() && waters.all_sunk());
        if !(fits && is_whole) {
            return Err(VolleyError::Shot(BattleError::ImpossibleReport).into());
        }
        self.waters[target] = waters;
        self.volleys.push(reports.len());
        Ok(())
    }

    /// Takes back the last `count` shots. Gives the cells of those that belong to the volley that is then the latest.
    pub fn take_back(&mut self, count: usize) -> Vec<Cell> {
        let mut taken = Vec::new();
        for _ in 0..count {
            let target = self.shooter();
            let (Some(landed), Some((last, earlier))) =
                (self.volleys.last_mut(), self.waters[target].shots().split_last())
            else {
                break;
            };
            taken.insert(0, last.cell);
            self.waters[target] = self.waters[target].prefix(earlier.len());
            *landed -= 1;
            if self.volleys.pop_if(|landed| *landed == 0).is_some() {
                taken.clear();
            }
        }
        taken
    }

    fn shooter(&self) -> Seat {
        Seat::BOTH[self.volleys.len() % 2]
    }
}
