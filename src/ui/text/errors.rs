//! The errors of the lower layers, in the player's words.

use std::convert::Infallible;

use super::t;
use crate::matches::RecordError;
use crate::online::{Ignored, Trouble, Violation};
use crate::rules::{Illegal, NameError, NumberError};
use crate::storage::backup::BackupError;

pub trait Explain {
    /// One or two whole sentences that name the cause.
    fn explain(&self) -> String;
}

impl<E: Explain> Explain for Illegal<E> {
    fn explain(&self) -> String {
        match self {
            Self::Over => t!(fault.step.over).to_string(),
            Self::OutOfTurn => t!(fault.step.out_of_turn).to_string(),
            Self::Rule(error) => error.explain(),
        }
    }
}

impl Explain for Infallible {
    fn explain(&self) -> String {
        match *self {}
    }
}

impl Explain for NameError {
    fn explain(&self) -> String {
        let text = match self {
            Self::Empty => t!(fault.name.empty),
            Self::TooLong => t!(fault.name.too_long),
            Self::Control => t!(fault.name.control),
        };
        text.to_string()
    }
}

impl Explain for NumberError {
    fn explain(&self) -> String {
        let text = match self {
            Self::Missing => t!(fault.number.missing),
            Self::NotANumber => t!(fault.number.not_a_number),
            Self::Negative => t!(fault.number.negative),
            Self::Fractional => t!(fault.number.fractional),
            Self::Zero => t!(fault.number.nought),
            Self::Over(most) => return t!(fault.number.over, most),
        };
        text.to_string()
    }
}

impl Explain for RecordError {
    fn explain(&self) -> String {
        let text = match self {
            Self::NotARecord => t!(fault.record.foreign),
            Self::CutShort => t!(fault.record.cut_short),
            Self::Checksum => t!(fault.record.checksum),
            Self::Newer => t!(fault.record.newer),
            Self::TooLong => t!(fault.record.too_long),
            Self::OtherGame => t!(fault.record.other_game),
            Self::Field(tag) => return t!(fault.record.field, tag),
            Self::Illegal(number, cause) => return t!(fault.record.illegal, number, cause = cause.explain()),
        };
        text.to_string()
    }
}

impl Explain for BackupError {
    fn explain(&self) -> String {
        let text = match self {
            Self::TooLarge => t!(fault.backup.too_large),
            Self::Empty => t!(fault.backup.empty),
            Self::CutShort => t!(fault.backup.cut_short),
            Self::NotABackup => t!(fault.backup.foreign),
            Self::NotJson(line) => return t!(fault.backup.not_json, line),
            Self::Newer(version) => return t!(fault.backup.newer, version),
            Self::Layout(name) => return t!(fault.backup.layout, name),
            Self::Key(number) => return t!(fault.backup.key, number),
            Self::Entry(number, cause) => return t!(fault.backup.entry, number, cause = cause.explain()),
        };
        text.to_string()
    }
}

impl Explain for Trouble {
    fn explain(&self) -> String {
        let text = match self {
            Self::NoRelays => t!(fault.relay.no_relays),
            Self::Unreachable => t!(fault.relay.unreachable),
            Self::Silent => t!(fault.relay.silent),
            Self::Forgets => t!(fault.relay.forgets),
            Self::NotLive => t!(fault.relay.not_live),
            Self::Refused => t!(fault.relay.refused),
            Self::Login => t!(fault.relay.login),
            Self::ProofOfWork => t!(fault.relay.proof_of_work),
            Self::RateLimited => t!(fault.relay.rate_limited),
            Self::Clock => t!(fault.relay.clock),
        };
        text.to_string()
    }
}

impl Explain for Violation {
    fn explain(&self) -> String {
        let text = match self {
            Self::ChangedSecret => t!(fault.lie.changed_secret),
            Self::CopiedSeal => t!(fault.lie.copied_seal),
            Self::Rewritten => t!(fault.lie.rewritten),
            Self::IllegalMove(_) => t!(fault.lie.illegal_move),
            Self::IllegalSetup => t!(fault.lie.illegal_fleet),
            Self::ImpossibleAnswer => t!(fault.lie.impossible_answer),
            Self::FalseAnswer => t!(fault.lie.false_answer),
            Self::FalseResult => t!(fault.lie.false_result),
        };
        text.to_string()
    }
}

impl Explain for Ignored {
    fn explain(&self) -> String {
        let text = match self {
            Self::Oversized => t!(fault.snapshot.oversized),
            Self::Forged => t!(fault.snapshot.forged),
            Self::Unreadable => t!(fault.snapshot.unreadable),
            Self::Newer => t!(fault.record.newer),
            Self::Stranger => t!(fault.snapshot.stranger),
        };
        text.to_string()
    }
}
