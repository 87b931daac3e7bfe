//! Lasting news, shown above the screen.

use icondata_core::IconData;
use icondata_lu::{LuDownload, LuTriangleAlert, LuX};
use yew::prelude::*;

use crate::browser::offline::{self, Installing};
use crate::storage::StoreError;
use crate::ui::app::{BannerState, use_app, use_observed, use_preferences};
use crate::ui::text::t;
use crate::ui::widgets::{Button, Icon};

#[derive(Properties, PartialEq)]
pub struct BannersProps {
    /// The offer of an update waits until the player has left a match on this device.
    /// It does show in a room, which may not be able to go on without it.
    pub in_match: bool,
}

#[component]
pub fn Banners(props: &BannersProps) -> Html {
    let app = use_app();
    let (banners, seen) = (use_observed(&app.banners), use_preferences().settings.unreadable_seen);
    let dismiss = |change: fn(&mut BannerState)| app.callback(move |app, ()| app.banners.update(change));
    let (unreadable, dismiss_install) = (banners.unreadable, dismiss(|banners| banners.install = None));
    let acknowledge = app.callback(move |app, ()| app.edit_settings(|settings| settings.unreadable_seen = unreadable));
    html! {
        <>
            if let Some(cause) = banners.not_saving.filter(|_| !banners.not_saving_seen) {
                <Banner
                    icon={LuTriangleAlert}
                    text={if cause == StoreError::Full { t!(notice.full) } else { t!(notice.blocked) }}
                    ondismiss={dismiss(|banners| banners.not_saving_seen = true)}
                />
            }
            if unreadable > seen {
                <Banner
                    icon={LuTriangleAlert}
                    text={t!(notice.unreadable, count = unreadable as usize)}
                    ondismiss={acknowledge}
                />
            }
            if banners.update_ready && !props.in_match {
                <Banner
                    icon={LuDownload}
                    text={t!(notice.update_ready)}
                    ondismiss={dismiss(|banners| banners.update_ready = false)}
                >
                    <Button label={t!(notice.update)} onclick={|()| offline::apply_update()} />
                </Banner>
            }
            if banners.install == Some(Installing::ByPrompt) {
                <Banner icon={LuDownload} text={t!(notice.install_offer)} ondismiss={&dismiss_install}>
                    <Button label={t!(notice.install)} onclick={dismiss_install.reform(|()| offline::install())} />
                </Banner>
            } else if banners.install == Some(Installing::ByHand) {
                <Banner icon={LuDownload} text={t!(notice.install_by_hand)} ondismiss={&dismiss_install} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct BannerProps {
    icon: &'static IconData,
    text: AttrValue,
    ondismiss: Callback<()>,
    #[prop_or_default]
    children: Html,
}

#[component]
fn Banner(props: &BannerProps) -> Html {
    html! {
        <div class="notice" role="alert">
            <Icon icon={props.icon} />
            <p>{&props.text}</p>
            {props.children.clone()}
            <Button label={t!(common.dismiss)} icon={LuX} icon_only=true onclick={props.ondismiss.clone()} />
        </div>
    }
}
