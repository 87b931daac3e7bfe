//! The ways into a room: the list of rooms, inviting, and the links that friends send.

mod inviting;
mod links;
mod list;
mod seating;

pub use inviting::Inviting;
pub use links::LinkScreen;
pub use list::RoomList;

use yew::prelude::*;

use crate::games::Family;
use crate::ui::parts::{PasteField, family_title};
use crate::ui::route::Route;
use crate::ui::text::t;
use crate::ui::widgets::{Button, Card, Page};

#[component]
pub fn Friends() -> Html {
    html! {
        <Page title={t!(friends.title)}>
            <RoomList />
            <Card heading={t!(friends.invite)}>
                <p class="note">{t!(friends.about)}</p>
                <div class="actions">
                    for family in Family::all() {
                        <Button label={family_title(family)} to={Route::Invite(Some(family.friend_form()))} />
                    }
                    <Button label={t!(cup.title)} to={Route::Invite(None)} />
                </div>
            </Card>
            <Card heading={t!(friends.got_link)}><PasteField /></Card>
        </Page>
    }
}
