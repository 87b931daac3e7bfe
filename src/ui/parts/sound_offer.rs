use icondata_lu::LuVolume2;
use yew::prelude::*;

use crate::browser::sound::Sound;
use crate::ui::app::{use_app, use_preferences};
use crate::ui::text::t;
use crate::ui::widgets::Button;

/// A tool that turns the sound on. It stands under the first finished match on this device, and never again.
#[component]
pub fn SoundOffer() -> Html {
    let (app, settings) = (use_app(), use_preferences().settings.clone());
    let is_due = *use_state(|| !settings.sound_offered);
    let onclick = app.callback(|app, ()| {
        app.edit_settings(|settings| settings.sound = true);
        app.play_sound(Sound::Score);
    });
    use_effect_with((), move |()| {
        if is_due {
            app.edit_settings(|settings| settings.sound_offered = true);
        }
    });
    html! {
        if is_due && !settings.sound {
            <Button class="tool urgent sound-offer" label={t!(game.sound_offer)} icon={LuVolume2} {onclick} />
        }
    }
}
