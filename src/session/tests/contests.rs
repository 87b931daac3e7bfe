use super::*;
use crate::bots::Rival;
use crate::journal::history::{Scope, Summary};
use crate::journal::progress::{Ladder, Rung};
use crate::journal::rivalries::rivalries;
use crate::table::Track;

const LADDER: Opening = Opening::At(Place::Current(Track::Ladder));
const CUP: Opening = Opening::At(Place::Current(Track::Cup));

fn moment(device: &Device) -> Moment {
    Tab::open(device, GameKind::FightClub, CURRENT).now
}

fn against(rival: Rival, device: &Device) -> Tab {
    enter_rung(rival, &device.tab(), moment(device));
    let mut tab = Tab::open(device, rival.kind(), LADDER);
    tab.settle();
    tab
}

fn history(device: &Device) -> Vec<Summary> {
    let journal = device.tab();
    run(&journal, journal.scan(Scope::All, usize::MAX))
}

fn ladder(device: &Device) -> Ladder {
    let journal = device.tab();
    Ladder::of(journal.people().seated(Seat::One).id, &run(&journal, journal.scan(Scope::Ladder, usize::MAX)))
}

fn beat_rocco(tab: &mut Tab) {
    while tab.view().status != Status::Finished(crate::rules::Outcome::Win(Seat::One)) {
        tab.throw(Gesture::CLASSIC[1]);
        tab.settle();
    }
}

#[test]
fn a_rung_shows_help_until_it_is_won_without_and_belongs_to_its_player() {
    let device = Device::default();
    let mut tab = against(Rival::Rocco, &device);
    tab.send(Command::Hint);
    beat_rocco(&mut tab);
    assert_eq!((ladder(&device).0[0], ladder(&device).next()), (Rung::Helped, Rival::Rocco.above()));
    tab.send(Command::NewMatch);
    assert_eq!(tab.view().rival(), Some(Rival::Rocco));
    beat_rocco(&mut tab);
    assert_eq!((ladder(&device).0[0], ladder(&device).beaten()), (Rung::Beaten, 1));
    tab.seat(["Ann", "Bob"]);
    assert_eq!(ladder(&device).beaten(), 1);
    tab.seat(["Cy", "Bob"]);
    assert_eq!(ladder(&device).beaten(), 0);
}

#[test]
fn a_rung_leaves_the_games_own_match_and_options_alone_and_waits_to_be_finished() {
    let device = Device::default();
    let mut own = Tab::open(&device, GameKind::Rpsls, CURRENT);
    own.choose(|setup| setup.levels[1] = Level::Expert);
    own.settle();
    own.throw(Gesture::ROCK);
    let mut rung = against(Rival::Rocco, &device);
    rung.throw(Gesture::ROCK);
    rung.choose(|setup| setup.mode = Mode::TwoPlayers);
    rung.seat(["Ann", "Bob"]);
    assert!(!rung.live().has_offer);
    let again = Tab::open(&device, GameKind::Rpsls, CURRENT);
    assert_eq!((again.session.place(), again.live().setup), (own.session.place(), own.live().setup));
    assert_eq!(against(Rival::Rocco, &device).session.place(), rung.session.place());
    assert_ne!(against(Rival::Echo, &device).session.place(), rung.session.place());
}

/// Every match is opened afresh from storage. Gives the names of the winners.
fn play_cup(level: Option<Level>, device: &Device) -> Vec<Option<String>> {
    let (journal, mut winners) = (device.tab(), Vec::new());
    begin_cup(level, &journal, moment(device));
    while let Some(kind) = go_on_with_cup(&journal, moment(device)) {
        let mut tab = Tab::open(device, kind, CUP);
        if kind == GameKind::FightClub {
            assert_eq!(tab.view().draft.is_some(), level.is_none());
            tab.send(Command::Launch(AnyOptions::default_of(kind)));
            tab = Tab::open(device, kind, CUP);
            let (picker, corner) = (tab.live().picker.unwrap(), Seat::BOTH[tab.dice.below(2)]);
            let name = tab.names()[picker.index()].clone();
            tab.send(Command::PickCorner(corner));
            assert_eq!(tab.names()[corner.index()], name);
        }
        tab.play_out();
        let before = tab.session.table().clone();
        [Command::Undo, Command::NewMatch, Command::Hint].into_iter().for_each(|command| tab.send(command));
        assert_eq!((tab.session.table(), tab.view().playback.countdown), (&before, None));
        let Status::Finished(outcome) = tab.view().status else { panic!("it was played out") };
        winners.push(outcome.winner().map(|seat| tab.names()[seat.index()].clone()));
    }
    winners
}

#[test]
fn a_cup_and_the_pairs_record_follow_the_people_whichever_corner_they_take() {
    let device = Device::default();
    Tab::open(&device, GameKind::X99, TWO_PLAYERS).seat(["Ann", "Bob"]);
    let (mut overall, mut cups) = ([0; 2], [0; 2]);
    for level in [None, None, None, None, Some(Level::Random), Some(Level::Casual), None] {
        let winners = play_cup(level, &device);
        let wins = ["Ann", if level.is_some() { "" } else { "Bob" }]
            .map(|name| winners.iter().flatten().filter(|winner| *winner == name).count());
        let standing = device.tab().cup().unwrap().standing();
        assert_eq!((standing.wins(), standing.results().len()), (wins, winners.len()));
        if level.is_none() {
            overall = [0, 1].map(|side| overall[side] + wins[side]);
            cups[standing.winner().unwrap().index()] += 1;
        }
    }
    let [pair] = &rivalries(&history(&device))[..] else { panic!("one pair has played") };
    let ([first, _, second], is_ann_first) = (pair.record.overall(), pair.players[0].name == Name::new("Ann").ok());
    let by_name = |[one, two]: [usize; 2]| if is_ann_first { [one, two] } else { [two, one] };
    assert_eq!((by_name([first, second]), by_name(pair.cups)), (overall, cups));
    let [ann, _, bob] = Tab::open(&device, GameKind::Battleship, TWO_PLAYERS).live().score.head_to_head.overall();
    assert_eq!([ann, bob], overall);
}

#[test]
fn x99s_score_waits_for_the_end_of_the_reveal() {
    let mut tab = Tab::open(&Device::default(), GameKind::X99, CURRENT);
    let played = |tab: &Tab| tab.live().score.wins.iter().sum::<usize>() + tab.live().score.draws;
    for before in 0..3 {
        tab.settle();
        tab.move_at_random();
        assert_eq!((tab.view().is_playing(), played(&tab)), (false, before));
        tab.settle();
        assert_eq!((played(&tab), tab.live().score.recent.len()), (before + 1, before + 1));
        tab.send(Command::NewMatch);
    }
}
