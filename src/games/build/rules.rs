use std::fmt;
use std::str::FromStr;

use crate::games::fight::{Fight, Fighter, Pairing, Roll, Stat};
use crate::rules::{BySeat, Dice, Game, Illegal, NumberError, Seat, Secrets, Step, Turn, parse_whole_number};

pub const POINTS: u16 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BuildError {
    #[error("A build spends exactly 10 points, and this one spends {0}.")]
    WrongTotal(u32),
    #[error(transparent)]
    Points(#[from] NumberError),
    #[error("A build is the points on health, attack and defense, such as 5,5,0.")]
    Malformed,
}

/// The points on each stat, in the order of [`Stat::ALL`]. The rules check their total, so that a link or a friend's
/// message with too many can be refused by its cause.
///
/// ```
/// use pocket_duels::games::build::Build;
///
/// assert_eq!("5,5,0".parse::<Build>()?.stats(), [120, 25, 10]);
/// # Ok::<(), pocket_duels::games::build::BuildError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Build(pub [u16; 3]);

impl Build {
    pub const EVEN: Self = Self([4, 3, 3]);

    /// Every legal build.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let with_health =
            |health| (0..=POINTS - health).map(move |attack| Self([health, attack, POINTS - health - attack]));
        (0..=POINTS).flat_map(with_health)
    }

    pub fn points(self, stat: Stat) -> u16 {
        self.0[stat as usize]
    }

    pub fn spent(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    /// Health, attack and defense.
    pub fn stats(self) -> [u16; 3] {
        let [health, attack, defense] = self.0;
        [70 + 10 * health, 20 + attack, 10 + defense]
    }

    pub fn check(self) -> Result<Self, BuildError> {
        if self.spent() == u32::from(POINTS) { Ok(self) } else { Err(BuildError::WrongTotal(self.spent())) }
    }

    /// With so many points on a stat. Each point that is not there to spend comes off the other stat that has most, but
    /// off the `spared` one only when it must.
    pub fn with(mut self, stat: Stat, points: u16, spared: Option<Stat>) -> Self {
        self.0[stat as usize] = points.min(POINTS);
        while self.spent() > u32::from(POINTS)
            && let Some(giver) = Stat::ALL
                .into_iter()
                .filter(|other| *other != stat && self.points(*other) > 0)
                .max_by_key(|other| (Some(*other) != spared, self.points(*other)))
        {
            self.0[giver as usize] -= 1;
        }
        self
    }
}

impl fmt::Display for Build {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [health, attack, defense] = self.0;
        write!(out, "{health},{attack},{defense}")
    }
}

/// The total is not checked.
impl FromStr for Build {
    type Err = BuildError;

    fn from_str(text: &str) -> Result<Self, BuildError> {
        let points = text.splitn(4, ',').map(parse_whole_number).collect::<Result<Vec<_>, _>>()?;
        points.try_into().map(Self).map_err(|_| BuildError::Malformed)
    }
}

/// The fighters of two legal builds.
pub fn pairing_of(builds: BySeat<Build>) -> Pairing {
    let usual = Pairing::default();
    let fighter = |seat| Fighter::new(usual.fighter(seat).name().clone(), builds[seat].stats());
    let fighters = BySeat::from_fn(|seat| fighter(seat).expect("ten points keep every stat in its range"));
    Pairing::new(fighters).expect("no attack is below any defense, so a built fight ends soon")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Build(Build),
    /// This seat strikes first.
    Toss(Seat),
    Roll(Roll),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BuiltFight {
    /// Both builds once they are locked in, and their fight.
    fought: Option<(BySeat<Build>, Fight)>,
    first_striker: Option<Seat>,
}

impl BuiltFight {
    pub fn builds(&self) -> Option<BySeat<Build>> {
        self.fought.as_ref().map(|(builds, _)| *builds)
    }

    pub fn fight(&self) -> Option<&Fight> {
        self.fought.as_ref().map(|(_, fight)| fight)
    }

    /// `None` until the coin is tossed.
    pub fn first_striker(&self) -> Option<Seat> {
        self.first_striker
    }
}

impl Game for BuiltFight {
    type Options = ();
    type Move = Move;
    type Error = BuildError;
    type Board = Self;
    /// The seat's own build and then the other's, once they are locked in.
    type View = Option<[Build; 2]>;

    fn new((): &()) -> Self {
        Self { fought: None, first_striker: None }
    }

    fn options(&self) -> &() {
        &()
    }

    fn turn(&self) -> Turn {
        self.fight().map_or(Turn::Both, Fight::turn)
    }

    fn board(&self, _: Secrets) -> Self {
        self.clone()
    }

    fn view_of(game: &Self, seat: Seat) -> Self::View {
        game.builds().map(|builds| builds.own_first(seat))
    }

    fn check(&self, chosen: &Move) -> Result<(), Illegal<BuildError>> {
        match (chosen, self.fight(), self.first_striker) {
            (Move::Build(build), None, _) => Ok(build.check().map(drop)?),
            (Move::Toss(_), Some(_), None) | (Move::Roll(_), _, Some(_)) => Ok(()),
            _ => Err(Illegal::OutOfTurn),
        }
    }

    fn apply(&mut self, step: &Step<Move>) {
        match (step, &mut self.fought) {
            (&Step::Both(BySeat(Move::Build(one), Move::Build(two))), fought) => {
                *fought = Some((BySeat(one, two), Fight::new(&pairing_of(BySeat(one, two)))));
            }
            (&Step::One(Move::Toss(seat)), Some((_, fight))) => {
                *fight = Fight::opened_by(seat, fight.options());
                self.first_striker = Some(seat);
            }
            (&Step::One(Move::Roll(roll)), Some((_, fight))) => fight.apply(&Step::One(roll)),
            _ => {}
        }
    }

    fn roll(&self, dice: &mut Dice) -> Option<Move> {
        match (self.fight()?, self.first_striker) {
            (_, None) => dice.pick(&Seat::BOTH).copied().map(Move::Toss),
            (fight, Some(_)) => fight.roll(dice).map(Move::Roll),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_66_builds_can_meet() {
        assert_eq!(Build::all().filter(|build| build.check().is_ok()).count(), 66);
        for (one, two) in Build::all().flat_map(|one| Build::all().map(move |two| (one, two))) {
            assert_eq!(pairing_of(BySeat(one, two)).fighter(Seat::Two).stat(Stat::Health), 70 + 10 * two.0[0]);
        }
    }

    #[test]
    fn a_bad_build_is_refused_with_its_cause() {
        let read = |text: &str| text.parse::<Build>().and_then(Build::check);
        assert_eq!(read(" 5, 05,0.0"), Ok(Build([5, 5, 0])));
        assert_eq!(read("5,5,1"), Err(BuildError::WrongTotal(11)));
        assert_eq!(read("65535,10,1"), Err(BuildError::WrongTotal(65_546)));
        assert_eq!(read("11,-1,0"), Err(NumberError::Negative.into()));
        assert_eq!(read("5,5"), Err(BuildError::Malformed));
    }

    #[test]
    fn the_coin_says_who_strikes_first() {
        let mut game = BuiltFight::new(&());
        let both = |one| Step::Both(BySeat(Move::Build(one), Move::Build(Build([0, 10, 0]))));
        assert_eq!(game.play(&both(Build([5, 5, 1]))), Err(BuildError::WrongTotal(11).into()));
        game.play(&both(Build::EVEN)).unwrap();
        assert_eq!(game.play(&Step::One(Move::Roll(Roll::ALL[2]))), Err(Illegal::OutOfTurn));
        game.play(&Step::One(Move::Toss(Seat::Two))).unwrap();
        game.play(&Step::One(Move::Roll(Roll::ALL[2]))).unwrap();
        assert_eq!(game.fight().unwrap().health(), BySeat(110 - (30 - 13 + 2), 70));
    }

    #[test]
    fn a_point_more_comes_off_the_richest_other_stat_that_is_not_spared() {
        assert_eq!(Build::EVEN.with(Stat::Attack, 4, None), Build([3, 4, 3]));
        assert_eq!(Build::EVEN.with(Stat::Defense, 2, None).with(Stat::Attack, 4, None), Build([4, 4, 2]));
        assert_eq!(Build([5, 3, 2]).with(Stat::Attack, 5, Some(Stat::Health)), Build([5, 5, 0]));
        assert_eq!(Build::EVEN.with(Stat::Defense, 11, Some(Stat::Health)), Build([0, 0, 10]));
    }
}
