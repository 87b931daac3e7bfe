//! One player's moves in one match. They are only ever added to.

mod notation;
mod receipt;

pub use receipt::Receipt;

use super::author::{Author, Hash, Role, hash};
use super::older_fight::OlderFight;
use crate::contests::CupScore;
use crate::games::{AnyAnswer, AnyBlindPlay, AnyIllegal, AnyMove, AnyOptions, GameKind};

use crate::rules::bits::written;

/// An endless match stops here, so that a snapshot stays small.
pub(super) const MAX_MOVES: usize = 2_000;

/// What is offered, and then played.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub options: AnyOptions,
    /// Who moves first.
    pub opener: Role,
    /// The results so far of the cup that the match is for. The host is its first side.
    pub cup: Option<CupScore>,
}

impl Terms {
    /// What a room decides for itself is taken out of the options, so that two like offers are equal.
    /// A form in which nobody takes a side gives way to the one that friends play.
    pub fn new(options: AnyOptions, opener: Role) -> Self {
        let options = if options.kind().info().has_seats { options } else { AnyOptions::for_friends(options.kind()) };
        Self { options: options.for_room(), opener, cup: None }
    }

    /// The guest opens a room's first match, as they are the one who is sure to be there when it begins.
    pub fn for_invite(options: AnyOptions) -> Self {
        Self::new(options, Role::Guest)
    }

    /// The terms of the next match in a cup with this score.
    /// If the cup is won, they are those of a new cup's first match.
    pub fn in_cup(score: CupScore) -> Self {
        let score = if score.winner().is_none() { score } else { CupScore::default() };
        let opener = if score.results().len().is_multiple_of(2) { Role::Guest } else { Role::Host };
        Self { cup: Some(score.clone()), ..Self::new(score.next_options(), opener) }
    }

    pub fn goes_on_with_cup(&self) -> bool {
        self.cup.as_ref().is_some_and(|cup| !cup.results().is_empty())
    }

    pub fn kind(&self) -> GameKind {
        self.options.kind()
    }

    /// Whether one secret lasts the whole match, as a fleet does. Otherwise each is the move of its step.
    pub(super) fn has_lasting_secret(&self) -> bool {
        self.kind().info().has_dice || AnyBlindPlay::new(&self.options).is_some()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerMoves {
    /// Two players' moves with the same number and terms make a match. A later number leaves this match behind.
    pub number: u64,
    pub terms: Terms,
    /// When its author offered or accepted it, in seconds. It places the match in their History.
    pub began: u64,
    /// The moves that were made in the open, or have been revealed.
    pub public: Vec<AnyMove>,
    /// In blind play, the answers to the friend's moves.
    pub answers: Vec<AnyAnswer>,
    pub older_fight: OlderFight,
    /// A secret that is fixed, and not yet revealed.
    pub sealed: Option<Sealed>,
    /// The latest secret to be revealed. The friend has checked each earlier one, or could not have gone on.
    pub opened: Option<Secret>,
    pub ending: Option<Ending>,
    /// Its author's latest offer to stop, as the friend's [`Self::plays`] at the time.
    /// It ends when the friend plays on.
    pub stop_offer: Option<usize>,
    /// It was begun under version 1, in which either side could stop a match without asking.
    pub allows_lone_stop: bool,
    /// What was wrong with a snapshot of the friend's, which was then not taken.
    pub objection: Option<Violation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sealed {
    pub step: usize,
    pub hash: Hash,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Secret {
    pub step: usize,
    /// The move as a record writes it, so that an illegal one can be shown up.
    pub text: String,
    pub salt: [u8; 16],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Resigned,
    /// Its author agreed to the friend's offer to stop. An endless match stands at its score.
    Stopped,
    /// It has no winner. An offer is withdrawn this way too.
    PutAway,
}

/// A way in which a player's moves can break the protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Violation {
    ChangedSecret,
    CopiedSeal,
    Rewritten,
    /// With the rule that it broke, unless it was no move at all.
    IllegalMove(Option<AnyIllegal>),
    IllegalSetup,
    ImpossibleAnswer,
    FalseAnswer,
    /// In a party, a result that the moves given for it do not prove.
    FalseResult,
}

pub(super) fn notation_of(chosen: &AnyMove) -> String {
    written(|out| chosen.write(out))
}

impl PlayerMoves {
    pub(super) fn new(number: u64, terms: Terms, began: u64) -> Self {
        Self {
            number,
            terms,
            began,
            public: Vec::new(),
            answers: Vec::new(),
            older_fight: OlderFight::default(),
            sealed: None,
            opened: None,
            ending: None,
            stop_offer: None,
            allows_lone_stop: false,
            objection: None,
        }
    }

    /// How many moves its author has made, sealed or not. Answers and reveals do not count.
    pub(super) fn plays(&self) -> usize {
        let has_secret = if self.terms.has_lasting_secret() { self.is_fixed() } else { self.sealed.is_some() };
        self.public.len() + usize::from(has_secret)
    }

    /// Whether its author has offered to stop, and the friend has not played on since.
    pub(super) fn offers_stop_to(&self, friends: &Self) -> bool {
        self.stop_offer == Some(friends.plays())
    }

    pub(super) fn pairs_with(&self, other: &Self) -> bool {
        self.number == other.number && self.terms == other.terms
    }

    /// Whether a lasting secret can no longer be changed.
    pub(super) fn is_fixed(&self) -> bool {
        self.sealed.is_some() || self.opened.is_some()
    }

    pub(super) fn seal_of(&self, Secret { step, text, salt }: &Secret, Author { room, role }: Author) -> Sealed {
        let bound = format!("{room} {} {step} {} {text} {}", self.number, role.index(), hex::encode(salt));
        Sealed { step: *step, hash: hash("seal", bound.as_bytes()) }
    }

    /// Whether this is `earlier`, or grew out of it.
    pub(super) fn extends(&self, earlier: &Self, author: Author) -> bool {
        fn keeps<T: PartialEq>(now: &Option<T>, before: &Option<T>) -> bool {
            before.is_none() || now == before
        }
        let has_opened_since = |step| self.opened.as_ref().is_some_and(|secret| secret.step > step);
        let keeps_seal = earlier.sealed.is_none_or(|sealed| {
            let opens_it = |secret: &Secret| self.seal_of(secret, author) == sealed;
            self.sealed == Some(sealed) || self.opened.as_ref().is_some_and(opens_it) || has_opened_since(sealed.step)
        });
        self.pairs_with(earlier)
            && keeps_seal
            && earlier.opened.as_ref().is_none_or(|it| self.opened.as_ref() == Some(it) || has_opened_since(it.step))
            && self.public.starts_with(&earlier.public)
            && self.answers.starts_with(&earlier.answers)
            && keeps(&self.older_fight.fighters, &earlier.older_fight.fighters)
            && keeps(&self.older_fight.corner, &earlier.older_fight.corner)
            && keeps(&self.ending, &earlier.ending)
            && self.stop_offer >= earlier.stop_offer
            && keeps(&self.objection, &earlier.objection)
    }

    /// The moves as a party takes them, if they are for its match. There the only early end is to resign.
    pub(super) fn in_party(self, terms: &Terms) -> Option<Self> {
        let Self { public, answers, sealed, opened, ending, began, .. } = self;
        let ending = ending.map(|_| Ending::Resigned);
        (self.number == 0 && self.terms == *terms).then(|| Self {
            public,
            answers,
            sealed,
            opened,
            ending,
            ..Self::new(0, terms.clone(), began)
        })
    }

    /// Whether no honest device could have signed both these moves and `other`.
    pub(super) fn contradicts(&self, other: &Self, author: Author) -> bool {
        !self.extends(other, author) && !other.extends(self, author)
    }

    /// Makes the sealed secret known.
    pub(super) fn reveal(&mut self, secret: Secret, chosen: Option<AnyMove>) {
        self.public.extend(chosen.filter(|_| !self.terms.has_lasting_secret()));
        self.sealed = None;
        self.opened = Some(secret);
    }

    /// Whether its secrets agree with its public moves. If they do not, it is refused as damaged.
    fn is_sound(&self) -> bool {
        let (sealed, opened) = (self.sealed.map(|it| it.step), self.opened.as_ref());
        if self.terms.has_lasting_secret() {
            return matches!((sealed, opened.map(|it| it.step)), (None | Some(0), None) | (None, Some(0)));
        }
        sealed.is_none_or(|step| step == self.public.len())
            && opened.is_none_or(|it| self.public.get(it.step).is_some_and(|chosen| notation_of(chosen) == it.text))
    }
}
