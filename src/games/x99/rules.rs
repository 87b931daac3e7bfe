use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use crate::games::rpsls::{Gesture, round_outcome};
use crate::rules::{BySeat, Dice, Game, Illegal, NumberError, Outcome, Seat, Secrets, Step, Turn, parse_whole_number};

/// The points that a plan may spend.
pub const BUDGET: u16 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlanError {
    #[error("A move is rock, paper or scissors.")]
    NotClassic,
    #[error(transparent)]
    Strength(#[from] NumberError),
    #[error("The total is over 99. Take off {0}.")]
    OverBudget(u32),
    #[error("A plan is three moves, such as rock30,rock60,paper9.")]
    Malformed,
}

/// Reads one typed strength.
pub fn parse_strength(text: &str) -> Result<u16, NumberError> {
    match parse_whole_number(text)? {
        0 => Err(NumberError::Zero),
        strength if strength > BUDGET => Err(NumberError::Over(BUDGET - 2)),
        strength => Ok(strength),
    }
}

/// Three legal moves.
///
/// ```
/// let plan: pocket_duels::games::x99::Plan = "rock30,rock60,paper9".parse()?;
/// assert_eq!(plan.strengths(), [30, 60, 9]);
/// # Ok::<(), pocket_duels::games::x99::PlanError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Plan {
    gestures: [Gesture; 3],
    strengths: [u16; 3],
}

impl Plan {
    pub fn new(gestures: [Gesture; 3], strengths: [u16; 3]) -> Result<Self, PlanError> {
        let total: u32 = strengths.into_iter().map(u32::from).sum();
        if !gestures.iter().all(|gesture| Gesture::CLASSIC.contains(gesture)) {
            Err(PlanError::NotClassic)
        } else if strengths.contains(&0) {
            Err(NumberError::Zero.into())
        } else if total > BUDGET.into() {
            Err(PlanError::OverBudget(total - u32::from(BUDGET)))
        } else {
            Ok(Self { gestures, strengths })
        }
    }

    /// Uniform over the plans that spend every point.
    pub fn random(dice: &mut Dice) -> Self {
        let gestures = [(); 3].map(|()| Gesture::CLASSIC[dice.below(3)]);
        loop {
            let [first, second] = [(); 2].map(|()| 1 + dice.below(usize::from(BUDGET) - 2) as u16);
            if first + second < BUDGET {
                return Self { gestures, strengths: [first, second, BUDGET - first - second] };
            }
        }
    }

    pub fn gestures(&self) -> [Gesture; 3] {
        self.gestures
    }

    pub fn strengths(&self) -> [u16; 3] {
        self.strengths
    }

    /// The three rounds, with `self` in seat one.
    pub fn rounds(&self, other: &Self) -> [Outcome; 3] {
        [0, 1, 2].map(|round| match round_outcome(BySeat(self.gestures[round], other.gestures[round])) {
            Outcome::Draw => Outcome::of_scores(BySeat(self.strengths[round], other.strengths[round])),
            decided => decided,
        })
    }

    /// The result, with `self` in seat one.
    pub fn against(&self, other: &Self) -> Outcome {
        let rounds = self.rounds(other);
        Outcome::of_scores(BySeat::from_fn(|seat| rounds.iter().filter(|won| **won == Outcome::Win(seat)).count()))
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let ([first, second, third], [a, b, c]) = (self.gestures.map(Gesture::noun), self.strengths);
        write!(out, "{first}{a},{second}{b},{third}{c}")
    }
}

impl FromStr for Plan {
    type Err = PlanError;

    fn from_str(text: &str) -> Result<Self, PlanError> {
        let moves: [&str; 3] = text.splitn(4, ',').collect::<Vec<_>>().try_into().map_err(|_| PlanError::Malformed)?;
        let (mut gestures, mut strengths) = (Gesture::CLASSIC, [0; 3]);
        for (round, text) in moves.into_iter().enumerate() {
            let (name, strength) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len()));
            gestures[round] = Gesture::from_name(name).ok_or(PlanError::NotClassic)?;
            strengths[round] = parse_strength(strength)?;
        }
        Self::new(gestures, strengths)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct X99 {
    plans: Option<BySeat<Plan>>,
}

impl X99 {
    /// Both plans, once they are played.
    pub fn plans(&self) -> Option<BySeat<Plan>> {
        self.plans
    }
}

impl Game for X99 {
    type Options = ();
    type Move = Plan;
    /// A plan is checked as it is built, so every plan is legal.
    type Error = Infallible;
    type Board = Self;
    /// The seat's own plan and then the other's, once they are played.
    type View = Option<[Plan; 2]>;

    fn new((): &()) -> Self {
        Self { plans: None }
    }

    fn options(&self) -> &() {
        &()
    }

    fn turn(&self) -> Turn {
        self.plans.map_or(Turn::Both, |BySeat(one, two)| Turn::Over(one.against(&two)))
    }

    fn board(&self, _: Secrets) -> Self {
        self.clone()
    }

    fn view_of(game: &Self, seat: Seat) -> Self::View {
        game.plans.map(|plans| plans.own_first(seat))
    }

    fn check(&self, _: &Plan) -> Result<(), Illegal<Infallible>> {
        Ok(())
    }

    fn apply(&mut self, step: &Step<Plan>) {
        if let Step::Both(plans) = *step {
            self.plans = Some(plans);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plan(text: &str) -> Plan {
        text.parse().unwrap()
    }

    #[test]
    fn every_refusal_names_its_cause() {
        use NumberError::*;
        let refusals = [
            ("", Missing),
            ("  ", Missing),
            ("0", Zero),
            ("-0", Zero),
            ("0.0", Zero),
            ("-3", Negative),
            ("-0.5", Negative),
            ("2.5", Fractional),
            (".5", Fractional),
            ("abc", NotANumber),
            ("1e1", NotANumber),
            ("1,000", NotANumber),
            ("3 0", NotANumber),
            (".", NotANumber),
            ("99999999999999999999999", Over(97)),
        ];
        for (text, cause) in refusals {
            assert_eq!(parse_strength(text), Err(cause), "{text:?}");
        }
        assert_eq!([" 30 ", "030", "30.0", "+30"].map(parse_strength), [Ok(30); 4]);
        assert_eq!(["٣٣", "33,0", "۳۳", "३३", "３３", "٣٣٫٠", "\u{200f}33"].map(parse_strength), [Ok(33); 7]);
        assert_eq!(parse_strength("2,5"), Err(Fractional));
        assert_eq!("rock34,rock33,rock33".parse::<Plan>(), Err(PlanError::OverBudget(1)));
        assert_eq!("spock1,rock1,rock1".parse::<Plan>(), Err(PlanError::NotClassic));
        assert_eq!("rock1,rock1".parse::<Plan>(), Err(PlanError::Malformed));
    }

    #[test]
    fn gestures_decide_before_strength_and_ties_count_for_nobody() {
        let base = plan("rock33,rock33,rock33");
        assert_eq!(plan("paper1,rock33,rock33").against(&base), Outcome::Win(Seat::One));
        assert_eq!(plan("rock34,rock32,rock33").against(&base), Outcome::Draw);
        assert_eq!(plan("scissors97,rock1,paper1").against(&base), Outcome::Win(Seat::Two));
    }

    #[test]
    fn there_are_128_331_full_plans_and_random_reaches_every_split() {
        let splits = (0..100).flat_map(|a| (0..100 - a).map(move |b| [a, b, 99 - a - b]));
        let legal = splits.filter(|split| Plan::new(Gesture::CLASSIC, *split).is_ok()).count();
        assert_eq!((legal, legal * 27), (4_753, 128_331));
        let mut dice = Dice::new(1);
        let drawn: std::collections::BTreeSet<_> = (0..100_000).map(|_| Plan::random(&mut dice).strengths).collect();
        assert_eq!(drawn.len(), 4_753);
    }
}
