//! A party's matches, and what is known of how they ended.

use crate::rules::bits::{Reader, Writer};
use crate::rules::{BySeat, Outcome};

/// Two members who meet in a round. The first opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pairing {
    pub round: usize,
    pub members: BySeat<usize>,
}

impl Pairing {
    /// `None` if the member is not one of the two.
    pub fn opponent_of(self, member: usize) -> Option<usize> {
        match self.members {
            BySeat(one, two) if one == member => Some(two),
            BySeat(one, two) if two == member => Some(one),
            _ => None,
        }
    }
}

/// One match of a pairing. A knockout's pairing is played again after each draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fixture {
    pub pairing: Pairing,
    /// How many draws came before it.
    pub draws: u16,
}

impl Fixture {
    /// The member in each seat. The two take turns to open.
    pub fn seats(self) -> BySeat<usize> {
        if self.draws.is_multiple_of(2) { self.pairing.members } else { self.pairing.members.swapped() }
    }

    pub fn winner(self, outcome: Outcome) -> Option<usize> {
        outcome.winner().map(|seat| self.seats()[seat])
    }

    pub fn write(self, out: &mut Writer) {
        out.bits(self.pairing.round, 4);
        self.pairing.members.iter().for_each(|member| out.bits(*member, 5));
        out.number(self.draws.into());
    }

    pub fn read(from: &mut Reader) -> Option<Self> {
        let (round, members) = (from.bits(4)?, BySeat(from.bits(5)?, from.bits(5)?));
        let draws = from.count()?.try_into().ok()?;
        (members.0 != members.1).then_some(Self { pairing: Pairing { round, members }, draws })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Played,
    Resigned,
    /// The loser's moves, or the result that they claimed, did not fit.
    Caught,
    Walkover,
    /// The loser has left the party.
    Left,
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub fixture: Fixture,
    /// `None` for a draw.
    pub winner: Option<usize>,
    pub reason: Reason,
}

impl Decision {
    pub fn loser(self) -> Option<usize> {
        self.fixture.pairing.opponent_of(self.winner?)
    }
}

/// The organiser's ruling that a member loses their match of a round, as they did not turn up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walkover {
    pub round: usize,
    pub loser: usize,
}

impl Walkover {
    pub fn write_all(walkovers: &[Self], out: &mut Writer) {
        out.number(walkovers.len() as u64);
        for walkover in walkovers {
            out.bits(walkover.round, 4);
            out.bits(walkover.loser, 5);
        }
    }

    pub fn read_all(from: &mut Reader) -> Option<Vec<Self>> {
        (0..from.count()?).map(|_| Some(Self { round: from.bits(4)?, loser: from.bits(5)? })).collect()
    }
}

/// All that standings are worked out from.
#[derive(Clone, Debug, Default)]
pub struct Results {
    /// The results that both players had a hand in. There is at most one for each fixture.
    pub matches: Vec<Decision>,
    /// The losses that rest on the loser's word alone.
    pub admissions: Vec<Decision>,
    pub walkovers: Vec<Walkover>,
    /// The members who have left.
    pub left: Vec<usize>,
}

impl Results {
    /// The pairing's result, or else the match that is to be played for it. A match outranks any forfeit.
    pub(super) fn decide(&self, pairing: Pairing, may_draw: bool) -> Result<Decision, Fixture> {
        let is_its = |it: &&Decision| it.fixture.pairing == pairing && (!may_draw || it.fixture.draws == 0);
        // Nobody plays a pairing again unless it was drawn, so its latest match vouches for those before it.
        let latest = self.matches.iter().filter(is_its).max_by_key(|decision| decision.fixture.draws);
        if let Some(decision) = latest.filter(|decision| may_draw || decision.winner.is_some()) {
            return Ok(*decision);
        }
        let fixture = Fixture { pairing, draws: latest.map_or(0, |drawn| drawn.fixture.draws.saturating_add(1)) };
        let against = |loser, reason| Some(Decision { fixture, winner: Some(pairing.opponent_of(loser)?), reason });
        let walkovers = self.walkovers.iter().filter(|walkover| walkover.round == pairing.round);
        let forfeits = (self.admissions.iter().filter(is_its).copied())
            .chain(walkovers.filter_map(|walkover| against(walkover.loser, Reason::Walkover)))
            .chain(self.left.iter().filter_map(|member| against(*member, Reason::Left)));
        // Both may have forfeited. Whoever went on and played a later round stays through, or that match would be undone.
        let has_gone_on =
            |forfeit: &Decision| !may_draw && forfeit.winner.is_some_and(|it| self.plays_after(it, pairing));
        forfeits.min_by_key(|forfeit| !has_gone_on(forfeit)).ok_or(fixture)
    }

    fn plays_after(&self, member: usize, earlier: Pairing) -> bool {
        let mut pairings = self.matches.iter().map(|decision| decision.fixture.pairing);
        pairings.any(|pairing| pairing.round > earlier.round && pairing.members.contains(&member))
    }
}
