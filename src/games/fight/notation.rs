use super::rules::{Fight, Fighter, Pairing, Roll, Stat};
use crate::games::Notation;
use crate::rules::bits::{Reader, Writer};
use crate::rules::{BySeat, Name, Seat};

impl Notation for Fight {
    /// For each fighter, the name and then ten bits each for health, attack and defense.
    fn write_options(pairing: &Pairing, out: &mut Writer) {
        for seat in Seat::BOTH {
            let fighter = pairing.fighter(seat);
            out.text(fighter.name().as_str());
            for stat in Stat::ALL {
                out.bits(fighter.stat(stat).into(), 10);
            }
        }
    }

    fn read_options(from: &mut Reader) -> Option<Pairing> {
        let mut read = || {
            let name = Name::saved(&from.text()?).ok()?;
            Fighter::new(name, [from.bits(10)?, from.bits(10)?, from.bits(10)?].map(|stat| stat as u16)).ok()
        };
        Pairing::new(BySeat(read()?, read()?)).ok()
    }

    /// Three bits for the roll.
    fn write_move(roll: &Roll, out: &mut Writer) {
        out.bits(roll.value().into(), 3);
    }

    fn read_move(&self, from: &mut Reader) -> Option<Roll> {
        from.one_of(&Roll::ALL, 3)
    }
}
