//! Whole rooms over a bad network, between phones that are killed. Letters go unsigned here, to be quick: `Rooms` has a
//! shorter run with keys and storage.

use std::collections::BTreeMap;

use super::*;
use crate::friends::author::{Author, start_of};
use crate::friends::half::{Half, Terms};
use crate::friends::letter::Letter;
use crate::play::bits::{Reader, written};

const ROOMS: u64 = 2_010;
const MATCHES_A_ROOM: usize = 5;

struct Phone {
    ledger: Ledger,
    /// Storage now, and as it was before its last write.
    saved: [Ledger; 2],
    /// The last letter that it signed, as a relay has it.
    mailbox: Option<Letter>,
    on_the_way: Vec<Letter>,
    history: BTreeMap<u64, String>,
}

impl Phone {
    fn new(role: Role, half: &Half) -> Self {
        let letter = || Letter::new(None, half.clone());
        let ledger = Ledger::new(Author { room: RoomId([1; 16]), role }, letter(), (role == Role::Guest).then(letter));
        Self {
            saved: [ledger.clone(), ledger.clone()],
            ledger,
            mailbox: None,
            on_the_way: vec![],
            history: BTreeMap::new(),
        }
    }

    fn has_news(&self) -> bool {
        self.mailbox.as_ref().is_none_or(|sent| !sent.tells_all_of(&self.ledger.mine, self.ledger.author))
    }

    fn save(&mut self) {
        for finished in self.ledger.to_file.drain(..) {
            self.history.remove(&finished.number);
            self.history.extend(finished.is_kept.then(|| (finished.number, finished.played.to_string())));
        }
        self.saved.reverse();
        self.saved[0] = self.ledger.clone();
    }

    /// Signs any news, and otherwise sends the last letter again.
    fn post(&mut self) {
        if self.has_news() && !self.ledger.is_behind() {
            self.mailbox = Some(self.ledger.next_letter().clone());
            self.save();
        }
        let text = written(&|out| self.mailbox.as_ref().unwrap().write(out));
        self.on_the_way.push(Letter::read(&mut Reader::new(&text)).unwrap());
    }

    fn restart(&mut self, lost_a_write: bool) {
        self.ledger = self.saved[usize::from(lost_a_write)].clone();
        if let Some(own) = &self.mailbox {
            self.ledger.hear_self(own, own.revision > self.ledger.mine.revision);
            self.ledger.catch_up();
        }
        self.save();
    }

    fn choose(&self, dice: &mut Dice) -> Option<Act> {
        let stage = self.ledger.duel().stage;
        // A battle takes a hundred times the work of the others.
        let kind = if dice.below(40) == 0 {
            GameKind::Battleship
        } else {
            any([GameKind::Rpsls, GameKind::X99, GameKind::TicTacToe, GameKind::FightClub], dice)
        };
        match dice.below(300) {
            0 if stage == Stage::Playing => {
                Some(any([Act::Resign, Act::Stop, Act::Offer(any_options(kind, dice))], dice))
            }
            1..4 => Some(Act::React(any(Reaction::ALL, dice))),
            _ if self.history.len() >= MATCHES_A_ROOM => any_act(&self.ledger, dice),
            4..200 if self.ledger.offer().is_some() && stage != Stage::Checking => Some(Act::Accept),
            4..40 if stage == Stage::Over => Some(Act::OfferCup),
            _ if stage == Stage::Over && self.ledger.cup().is_some_and(|cup| cup.results().len() < 4) => {
                Some(Act::OfferCup)
            }
            _ if stage == Stage::Over => Some(Act::Offer(any_options(kind, dice))),
            _ => any_act(&self.ledger, dice),
        }
    }
}

fn simulate(seed: u64) -> usize {
    let dice = &mut Dice::new(seed);
    let half = Half::new(0, Terms::new(any_options(GameKind::TicTacToe, dice), Role::Guest), NOW);
    let mut phones = Role::BOTH.map(|role| Phone::new(role, &half));
    for turn in 0.. {
        assert!(turn < 100_000, "room {seed} is stuck");
        if phones.iter().all(|phone| phone.history.len() >= MATCHES_A_ROOM) {
            break;
        }
        let [phone, friend] = phones.get_disjoint_mut(any([[0, 1], [1, 0]], dice)).unwrap();
        let waiting = friend.on_the_way.len();
        match dice.below(20) {
            0 => phone.restart(dice.below(2) == 0),
            1..6 => {
                if let Some(act) = phone.choose(dice) {
                    phone.ledger.act(act, NOW, start_of(bytes(dice))).unwrap();
                    phone.save();
                }
            }
            6..12 if phone.has_news() || phone.on_the_way.is_empty() => phone.post(),
            12 if waiting > 0 => drop(friend.on_the_way.remove(dice.below(waiting))),
            13.. if waiting > 0 => {
                let (place, is_doubled) = (dice.below(waiting), dice.below(5) == 0);
                phone.ledger.hear_friend(if is_doubled {
                    friend.on_the_way[place].clone()
                } else {
                    friend.on_the_way.remove(place)
                });
                phone.save();
                assert!(!matches!(phone.ledger.duel().stage, Stage::Void(..)), "room {seed} voided an honest match");
            }
            _ => {}
        }
    }
    for _ in 0..4 {
        let [phone, friend] = &mut phones;
        phone.post();
        friend.ledger.hear_friend(phone.on_the_way.pop().unwrap());
        friend.save();
        phones.reverse();
    }
    let [host, guest] = &phones;
    assert_eq!(host.history, guest.history, "room {seed}");
    let [won, lost, drawn] = host.ledger.score(true);
    assert_eq!([lost, won, drawn], guest.ledger.score(true), "room {seed}");
    host.history.len()
}

#[test]
fn ten_thousand_matches_end_with_the_same_record_on_both_sides() {
    assert!((0..ROOMS).map(simulate).sum::<usize>() >= 10_000);
}
