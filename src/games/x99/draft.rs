use super::X99;
use crate::games::Draft;
use crate::games::rpsls::Gesture;
use crate::games::x99::{BUDGET, Plan, PlanError, parse_strength};
use crate::rules::{Dice, NumberError};

/// An x99 plan as it is being typed.
#[derive(Clone, Debug, PartialEq)]
pub struct PlanDraft {
    pub gestures: [Gesture; 3],
    pub strengths: [String; 3],
    /// The move beside which a total over 99 is reported.
    pub last_edited: usize,
}

impl PlanDraft {
    pub fn even(gestures: [Gesture; 3]) -> Self {
        Self { gestures, strengths: [(); 3].map(|()| (BUDGET / 3).to_string()), last_edited: 2 }
    }

    pub fn of(plan: Plan) -> Self {
        Self { strengths: plan.strengths().map(|strength| strength.to_string()), ..Self::even(plan.gestures()) }
    }

    pub fn strength(&self, round: usize) -> Result<u16, NumberError> {
        parse_strength(&self.strengths[round])
    }

    pub fn plan(&self) -> Result<Plan, PlanError> {
        Plan::new(self.gestures, [self.strength(0)?, self.strength(1)?, self.strength(2)?])
    }

    /// What to say beside one move's strength.
    pub fn fault(&self, round: usize) -> Option<PlanError> {
        let over_budget = |fault: &PlanError| round == self.last_edited && matches!(fault, PlanError::OverBudget(_));
        self.strength(round).err().map(PlanError::from).or(self.plan().err().filter(over_budget))
    }

    /// Negative when overspent, and `None` when one strength alone is over the budget.
    pub fn points_left(&self) -> Option<i32> {
        (0..3).try_fold(i32::from(BUDGET), |left, round| match self.strength(round) {
            Err(NumberError::Over(_)) => None,
            strength => Some(left - strength.map_or(0, i32::from)),
        })
    }
}

impl Draft<X99> for PlanDraft {
    fn opening((): &(), _: &mut Dice) -> Option<Self> {
        Some(Self::even(Gesture::CLASSIC))
    }

    fn suits(&self, (): &(), steps: usize) -> bool {
        steps == 0
    }

    /// A line each for the three gestures, the three strengths and the move last edited.
    fn to_text(&self) -> String {
        format!("{}\n{}\n{}", self.gestures.map(Gesture::noun).join("\n"), self.strengths.join("\n"), self.last_edited)
    }

    fn parse(text: &str, (): &()) -> Option<Self> {
        let lines: Vec<_> = text.split('\n').collect();
        let [one, two, three, first, second, third, last_edited] = lines[..] else { return None };
        let classic = |noun| Gesture::CLASSIC.into_iter().find(|gesture| gesture.noun() == noun);
        Some(Self {
            gestures: [classic(one)?, classic(two)?, classic(three)?],
            strengths: [first, second, third].map(str::to_owned),
            last_edited: last_edited.parse().ok().filter(|round| *round < 3)?,
        })
    }
}
