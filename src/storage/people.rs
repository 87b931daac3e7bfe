//! The people who play on this device.
//!
//! A person's id comes from the first name that they had, so matches saved with names alone find their people, on
//! any device. Two ids with one name are one person.

use std::collections::{HashMap, HashSet};

use super::Storage;
use super::key::Key;
use crate::local::{Person, PersonId};
use crate::matches::RecordError;
use crate::matches::fields::{Fields, MAX_LENGTH, checksum};
use crate::rules::bits::{Writer, written};
use crate::rules::{BySeat, Name, Seat};

/// Set in every id that comes from a name. The others belong to people who began without one.
const NAMED: u32 = 1 << 31;

/// Someone else has that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameTaken;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct People {
    /// The name that each id goes by today.
    known: Vec<(PersonId, Name)>,
    /// Who plays next in each seat.
    chosen: BySeat<Option<Name>>,
}

/// The id of whoever first had this name, or first sat in this seat without one. It is stored, so it must not change.
pub(super) fn usual_id(name: Option<&Name>, seat: Seat) -> PersonId {
    PersonId(name.map_or(seat as u32, |name| checksum(&name.as_str().trim().to_ascii_lowercase()) | NAMED))
}

impl People {
    pub fn seated(&self, seat: Seat) -> Person {
        self.called(self.chosen[seat].as_ref(), seat)
    }

    /// Who is meant by the name given in a room: whoever has it on this device, or else the first player.
    pub fn in_room_as(&self, name: Option<&Name>) -> Person {
        let seated = BySeat::from_fn(|seat| self.seated(seat));
        let has_it =
            |person: &&Person| name.is_some() && person.name.as_ref().map(Name::spelling) == name.map(Name::spelling);
        let known = seated.iter().find(has_it).cloned().or_else(|| self.find(name?));
        known.unwrap_or_else(|| self.seated(Seat::One))
    }

    /// Who a match's player is today, given the id and the name that it was saved with.
    pub fn recall(&self, saved: &Person) -> Person {
        // Every device has a nameless first player, so after an import the name says more than such an id.
        let by_name =
            saved.name.as_ref().filter(|_| saved.id.0 & NAMED == 0).map(|name| usual_id(Some(name), Seat::One));
        let name = by_name.and_then(|id| self.name_of(id)).or(self.name_of(saved.id)).or(saved.name.as_ref());
        name.and_then(|name| self.find(name)).unwrap_or_else(|| saved.clone())
    }

    /// Everyone who has a name, once each.
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        let mut seen = HashSet::new();
        self.known.iter().map(|(_, name)| name).filter(move |name| seen.insert(name.spelling()))
    }

    /// The same people, and any newcomer who is seated.
    pub fn everyone(&self) -> Vec<Person> {
        let newcomers = Seat::BOTH.into_iter().filter(|seat| self.newcomer(*seat).is_some());
        let mut seen = HashSet::new();
        let known = self.known.iter().filter(|(_, name)| seen.insert(name.spelling()));
        let known = known.map(|(id, name)| Person { id: *id, name: Some(name.clone()) });
        known.chain(newcomers.map(|seat| self.seated(seat))).collect()
    }

    /// Chooses who plays in a seat. A new name is a new person.
    pub fn with_player(&self, seat: Seat, name: Option<Name>) -> Self {
        let (leaving, coming) = (self.seated(seat), self.called(name.as_ref(), seat));
        let mut people = self.clone();
        if coming.id == self.seated(seat.other()).id {
            people.chosen[seat.other()] = leaving.name.clone();
        } else if let Some(old) = leaving.name.as_ref().filter(|_| coming.id != leaving.id) {
            people.learn(leaving.id, old);
        }
        people.chosen[seat] = name;
        people
    }

    /// Whoever has this name. If nobody has, it is learnt as a new person's.
    pub fn welcome(&mut self, name: &Name) -> Person {
        let person = self.called(Some(name), Seat::One);
        self.learn(person.id, name);
        person
    }

    /// Whoever has played in this seat without a name.
    pub fn nameless(&self, seat: Seat) -> PersonId {
        self.called(None, seat).id
    }

    /// The name of the seat's player, if it is new here, so that they may be the one who had none until now.
    pub fn newcomer(&self, seat: Seat) -> Option<&Name> {
        self.chosen[seat].as_ref().filter(|name| self.find(name).is_none())
    }

    /// Settles whether the seat's newcomer is the one who played there without a name, and so has those matches.
    pub fn with_newcomer(&self, seat: Seat, was_nameless: bool) -> Self {
        let mut people = self.clone();
        if let Some(name) = self.newcomer(seat) {
            if was_nameless {
                people.learn(self.nameless(seat), name);
            }
            people.learn(self.seated(seat).id, name);
        }
        people
    }

    /// Corrects a name. The person keeps every match.
    pub fn with_name(&self, person: &Person, name: &Name) -> Result<Self, NameTaken> {
        let others = BySeat::from_fn(|seat| self.seated(seat)).into_iter().chain(self.find(name));
        let has_it = |other: &Person| other.name.as_ref().map(Name::spelling) == Some(name.spelling());
        if others.filter(has_it).any(|other| other.id != person.id) {
            return Err(NameTaken);
        }
        let mut people = self.clone();
        for seat in Seat::BOTH.into_iter().filter(|seat| self.seated(*seat).id == person.id) {
            people.chosen[seat] = Some(name.clone());
        }
        for (_, known) in people.known.iter_mut().filter(|(_, known)| Some(known) == person.name.as_ref()) {
            *known = name.clone();
        }
        people.learn(person.id, name);
        people.learn(usual_id(Some(name), Seat::One), name);
        Ok(people)
    }

    /// Adds those whom only `other` knows. Tells whether it spells anyone differently.
    pub(super) fn merge(&mut self, other: &Self) -> bool {
        self.learn_all(&other.known);
        let names: HashMap<_, _> = self.known.iter().map(|(id, name)| (id.0, name)).collect();
        other.known.iter().any(|(id, name)| names.get(&id.0) != Some(&name))
    }

    pub(super) fn parse(text: &str) -> Result<Self, RecordError> {
        let known = Fields::parse(text)?.take('n', |from| {
            (0..from.count()?).map(|_| Some((PersonId(from.count()?), Name::saved(&from.text()?).ok()?))).collect()
        })?;
        Ok(Self { known, ..Self::default() })
    }

    pub(super) fn to_text(&self) -> String {
        let mut fields = Fields::default();
        fields.put('n', |out| {
            out.number(self.known.len() as u64);
            for (id, name) in &self.known {
                write_person(*id, name, out);
            }
        });
        fields.to_text()
    }

    fn called(&self, name: Option<&Name>, seat: Seat) -> Person {
        name.and_then(|name| self.find(name)).unwrap_or_else(|| {
            let mut id = usual_id(name, seat);
            // By twos, so that the nameless players of the two seats never meet.
            while self.name_of(id).is_some() {
                id = PersonId(id.0.wrapping_add(2));
            }
            Person { id, name: name.cloned() }
        })
    }

    fn find(&self, name: &Name) -> Option<Person> {
        let wanted = name.spelling();
        let (id, name) = self.known.iter().find(|(_, known)| known.spelling() == wanted)?;
        Some(Person { id: *id, name: Some(name.clone()) })
    }

    fn name_of(&self, id: PersonId) -> Option<&Name> {
        self.known.iter().find(|(known, _)| *known == id).map(|(_, name)| name)
    }

    fn learn(&mut self, id: PersonId, name: &Name) {
        self.learn_all(&[(id, name.clone())]);
    }

    /// Adds those who are not known yet. Once the list fills a stored entry, newcomers are known by their names alone.
    fn learn_all(&mut self, people: &[(PersonId, Name)]) {
        let mut ids: HashSet<_> = self.known.iter().map(|(id, _)| id.0).collect();
        let mut length = self.to_text().len();
        for (id, name) in people {
            let added = written(|out| write_person(*id, name, out)).len();
            if length + added <= MAX_LENGTH / 2 && ids.insert(id.0) {
                self.known.push((*id, name.clone()));
                length += added;
            }
        }
    }
}

fn write_person(id: PersonId, name: &Name, out: &mut Writer) {
    out.number(id.0.into());
    out.text(name.as_str());
}

impl Storage {
    pub fn people(&self) -> People {
        let chosen = self.settings().players.map(|player| player.name);
        People { chosen, ..self.read(&Key::People, People::parse).unwrap_or_default() }
    }

    pub fn set_people(&self, people: &People) {
        if people.known != self.people().known {
            self.write(&Key::People, people.to_text());
        }
        self.edit_settings(|settings| {
            for seat in Seat::BOTH {
                settings.players[seat].name = people.chosen[seat].clone();
            }
        });
    }
}
