use crate::rules::NumberError;
use crate::rules::rpsls::Gesture;
use crate::rules::x99::{BUDGET, Plan, PlanError, parse_strength};

/// An x99 plan as it is being typed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlanDraft {
    pub gestures: [Gesture; 3],
    pub strengths: [String; 3],
    /// The move beside which a total over 99 is reported.
    pub last_edited: usize,
}

impl PlanDraft {
    pub(crate) fn even(gestures: [Gesture; 3]) -> Self {
        Self { gestures, strengths: [(); 3].map(|()| (BUDGET / 3).to_string()), last_edited: 2 }
    }

    pub(crate) fn of(plan: Plan) -> Self {
        Self { strengths: plan.strengths().map(|strength| strength.to_string()), ..Self::even(plan.gestures()) }
    }

    pub(crate) fn strength(&self, round: usize) -> Result<u16, NumberError> {
        parse_strength(&self.strengths[round])
    }

    pub(crate) fn plan(&self) -> Result<Plan, PlanError> {
        Plan::new(self.gestures, [self.strength(0)?, self.strength(1)?, self.strength(2)?])
    }

    /// What to say beside one move's strength.
    pub(crate) fn fault(&self, round: usize) -> Option<PlanError> {
        let over_budget = |fault: &PlanError| round == self.last_edited && matches!(fault, PlanError::OverBudget(_));
        self.strength(round).err().map(PlanError::from).or(self.plan().err().filter(over_budget))
    }

    /// Negative when overspent, and `None` when one strength alone is over the budget.
    pub(crate) fn points_left(&self) -> Option<i32> {
        (0..3).try_fold(i32::from(BUDGET), |left, round| match self.strength(round) {
            Err(NumberError::Over(_)) => None,
            strength => Some(left - strength.map_or(0, i32::from)),
        })
    }
}
