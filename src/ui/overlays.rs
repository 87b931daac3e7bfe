//! Notices above the screen, and the toast and dialogs over it.

use icondata_lu::{LuDownload, LuTriangleAlert, LuX};
use web_sys::{HtmlDialogElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::app::{Dialog, Shown, app, use_app};
use super::hooks::{use_ticker, when_some};
use super::widgets::{Button, counted, icon};
use crate::browser::{offline, page};
use crate::rules::rpsls::Gesture;

const TOAST_MILLIS: u32 = 8_000;

fn showing(change: fn(&mut Shown)) -> Callback<()> {
    Callback::from(move |()| app().show(change))
}

fn notice(picture: icondata_core::Icon, text: String, action: Option<Button>, dismiss: Callback<()>) -> Html {
    let dismiss = Button::new("Dismiss", dismiss).icon_only(LuX);
    html! { <div class="notice" role="alert">{icon(picture)}<p>{text}</p>{for action.map(Button::html)}{dismiss}</div> }
}

#[derive(PartialEq, Properties)]
pub(super) struct NoticesProps {
    /// An update waits until the player leaves the match.
    pub in_match: bool,
}

#[component]
pub(super) fn Notices(props: &NoticesProps) -> Html {
    let state = use_app();
    let shown = state.shown();
    let not_saving = shown.not_saving.filter(|_| !shown.not_saving_seen).map(|cause| {
        let text = format!("Nothing is being saved: {cause}. You can play on, and export from Settings.");
        notice(LuTriangleAlert, text, None, showing(|shown| shown.not_saving_seen = true))
    });
    let unreadable = (shown.unreadable > state.settings().unreadable_seen).then(|| {
        let entries = counted(shown.unreadable as usize, "saved entry", "saved entries");
        let seen = move |()| app().edit_settings(&|settings| settings.unreadable_seen = shown.unreadable);
        let text =
            format!("{entries} could not be read (damaged, or from a newer version). Kept aside; the rest is fine.");
        notice(LuTriangleAlert, text, None, seen.into())
    });
    let update = (shown.update_ready && !props.in_match).then(|| {
        let apply = Button::new("Update", |()| offline::apply_update());
        notice(
            LuDownload,
            "A new version is ready.".to_owned(),
            Some(apply),
            showing(|shown| shown.update_ready = false),
        )
    });
    [not_saving, unreadable, update].into_iter().map(Option::unwrap_or_default).collect()
}

#[component]
pub(super) fn Overlays() -> Html {
    let Shown { toast, dialog, .. } = use_app().shown();
    let close_toast = showing(|shown| shown.toast = None);
    let expire = when_some(&close_toast, |()| page::find(".toast:focus-within").is_none().then_some(()));
    // A new period restarts the ticker, so each toast gets its full time.
    let turn = use_mut_ref(|| (None, 0));
    if turn.borrow().0 != toast {
        turn.replace_with(|(_, count)| (toast.clone(), (*count + 1) % 2));
    }
    use_ticker(toast.as_ref().map(|_| TOAST_MILLIS + turn.borrow().1), expire);
    let (dialog_node, text_node) = (use_node_ref(), use_node_ref());
    use_effect_with((dialog.is_some(), dialog_node.clone(), text_node.clone()), |(_, dialog, text)| {
        let _ = dialog.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
        text.cast::<HtmlTextAreaElement>().iter().for_each(HtmlTextAreaElement::select);
    });
    let toast = toast.map(|toast| {
        let action = toast.action.map(|(label, act)| {
            let close = close_toast.clone();
            Button::new(label, move |()| [&close, &act].into_iter().for_each(|step| step.emit(()))).html()
        });
        html! { <div class="toast"><p>{toast.text}</p>{action}{Button::new("Dismiss", close_toast).icon_only(LuX)}</div> }
    });
    let dialog = dialog.map(|dialog| {
        let (title, body) = match dialog {
            Dialog::Keys => ("Keys", keys()),
            Dialog::Text { text, copied } => (
                if copied { "Copied, ready to paste" } else { "Select and copy" },
                html! { <textarea ref={text_node} readonly=true rows="5" aria-label="Text to copy" value={text} /> },
            ),
        };
        html! {
            <dialog ref={dialog_node} aria-label={title} onclose={showing(|shown| shown.dialog = None).reform(drop)}>
                <h2>{title}</h2>
                {body}
                <form method="dialog"><button class="button primary">{"Close"}</button></form>
            </dialog>
        }
    });
    html! { <><div aria-live="polite">{toast}</div>{dialog}</> }
}

fn keys() -> Html {
    let gestures = Gesture::all().map(|gesture| (gesture.key().to_ascii_uppercase().to_string(), gesture.name()));
    let others = [
        ("Arrows", "Move on a grid"),
        ("Enter", "Mark, fire, or pick and put a ship"),
        ("T", "Turn the chosen ship"),
        ("H", "Hint"),
        ("U", "Undo"),
        ("N", "Next round, or play again"),
        ("M", "Sound on or off"),
        ("Esc", "Skip an animation"),
        ("?", "This list"),
    ];
    let rows = gestures.chain(others.map(|(key, meaning)| (key.to_owned(), meaning)));
    html! { <dl class="keys">{for rows.map(|(key, meaning)| html! { <><dt><kbd>{key}</kbd></dt><dd>{meaning}</dd></> })}</dl> }
}
