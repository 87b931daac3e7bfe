//! The ways into a room: the list of rooms, inviting, and the links that friends send.

mod inviting;
mod links;
mod list;
mod seating;

pub use inviting::Inviting;
pub use links::LinkScreen;
pub use list::RoomList;

use yew::prelude::*;

use crate::games::GameKind;
use crate::ui::games::about;
use crate::ui::parts::PasteField;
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
                    for &kind in GameKind::ALL {
                        <Button label={about(kind).short_title} to={Route::Invite(Some(kind))} />
                    }
                    <Button label={t!(cup.title)} to={Route::Invite(None)} />
                </div>
            </Card>
            <Card heading={t!(friends.got_link)}><PasteField /></Card>
        </Page>
    }
}
