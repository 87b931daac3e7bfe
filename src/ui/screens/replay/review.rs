use std::rc::Rc;

use yew::prelude::*;

use crate::browser::page;
use crate::matches::Match;
use crate::rules::{Seat, Secrets};
use crate::storage::history::Summary;
use crate::ui::games::{Reviewed, about, ui_of};
use crate::ui::parts::Scrub;
use crate::ui::text::{Names, t};
use crate::ui::widgets::{Card, Choice, Choices};

#[derive(Properties, PartialEq)]
pub struct ReviewCardProps {
    pub played: Rc<Match>,
    /// The match in this device's History, if it is there.
    pub own: Option<Summary>,
    pub names: Names,
    pub position: usize,
    pub scrub: Callback<Scrub>,
}

#[component]
pub fn ReviewCard(ReviewCardProps { played, own, names, position, scrub }: &ReviewCardProps) -> Html {
    let seat = use_state(|| {
        let is_readers =
            |seat: &Seat| played.player(*seat).is_person() && own.as_ref().and_then(Summary::friend) != Some(*seat);
        Seat::BOTH.into_iter().find(is_readers).unwrap_or_default()
    });
    let reviewed = Reviewed {
        played: played.clone(),
        id: own.as_ref().map(|own| own.id),
        names: names.clone(),
        seat: *seat,
        person: own.as_ref().and_then(|own| own.occupants[*seat].person()),
        position: *position,
        is_brief: false,
        seek: scrub.reform(|position| {
            page::scroll_to(0.0);
            Scrub::Seek(position)
        }),
    };
    // Where both sides are people, or both are computers, either can be reviewed.
    let are_alike = played.player(Seat::One).is_person() == played.player(Seat::Two).is_person();
    let (hints, undos, choose) = (played.hints() as usize, played.undos() as usize, seat.setter());
    html! {
        <Card id="review" heading={t!(review.title)}>
            if about(played.kind()).reviews_a_seat && are_alike {
                <Choices
                    group="reviewed"
                    legend={t!(review.whose_play)}
                    options={Choice::labelled(Seat::BOTH.map(|seat| &names[seat]))}
                    chosen={seat.index()}
                    onpick={move |index: usize| choose.set(Seat::BOTH[index])}
                />
            }
            {ui_of(&played.game().board(Secrets::All)).review(Rc::new(reviewed))}
            if hints > 0 {
                <p class="note">{t!(review.hints, count = hints)}</p>
            }
            if undos > 0 {
                <p class="note">{t!(review.undos, count = undos)}</p>
            }
        </Card>
    }
}
