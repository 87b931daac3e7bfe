//! A party: what it plays, its draw and its standings. The same code serves one phone and many.
//!
//! A member is known here by their place in the party's list of members.

mod hunt;
mod knockout;
mod league;
mod plan;
mod results;
mod round;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tournament;

pub use hunt::{Fleets, Hunt, HuntPlan, HuntResult, HuntRow, HuntTable};
pub use plan::{FEWEST_MEMBERS, Games, PartyId, Plan};
pub use results::{Decision, Fixture, Pairing, Reason, Results, Walkover};
pub use round::{Round, Slot, SlotState};
pub use tournament::{NextUp, Tournament, minutes_for};

/// A match's place in a party on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartyMatch {
    pub party: PartyId,
    pub fixture: Fixture,
}
