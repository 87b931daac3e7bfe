//! The toast and dialogs, shown over the screen.

use icondata_lu::{LuCopy, LuX};
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::app::{Dialog, Shown, app, showing, use_app};
use super::hooks::{use_kept, use_on_draw};
use super::key_list::key_list;
use super::sharing;
use super::text::{Text, t};
use super::widgets::{Button, block, mounted, paragraph, polite, row, words};
use crate::browser::page;
use crate::browser::timer::Timer;

const TOAST_MILLIS: u32 = 8_000;

pub(super) fn overlays() -> Html {
    mounted("overlays", use_overlays)
}

#[hook]
fn use_overlays() -> Html {
    let Shown { toast, dialog, .. } = use_app().shown();
    let close_toast = showing(|shown| shown.toast = None);
    use_kept(toast.as_ref().map_or(0, |toast| toast.number), || {
        toast.is_some().then(|| Timer::repeating(TOAST_MILLIS, Box::new(expire_toast)))
    });
    // A question's answer may put up a text in its place.
    let edition = dialog.as_ref().map_or(0, |dialog| if matches!(dialog, Dialog::Text { .. }) { 1 } else { 2 });
    use_on_draw(edition, Box::new(open_dialog));
    let toast = toast.map(|toast| {
        let action = toast.action.map(|(label, act)| {
            let close = close_toast.clone();
            Button::new(label, move |()| [&close, &act].into_iter().for_each(|step| step.emit(()))).html()
        });
        let dismiss = Button::new(t!(common.dismiss), close_toast).icon_only(LuX).html();
        block("toast", vec![paragraph("", &toast.text), action.unwrap_or_default(), dismiss])
    });
    Html::from_iter([polite("", toast), dialog.map(draw_dialog).unwrap_or_default()])
}

fn draw_dialog(dialog: Dialog) -> Html {
    let early_end = |label| Button::new(label, |()| dialog_element().iter().for_each(HtmlDialogElement::close));
    let close = early_end(t!(common.close)).look("primary");
    let (title, body, buttons) = match dialog {
        Dialog::Keys => (t!(keyboard.title), key_list(), vec![close]),
        Dialog::Text { text, copied } => (
            if copied { t!(copy.done) } else { t!(copy.by_hand) },
            html! { <textarea readonly=true rows="5" aria-label={t!(copy.text).wording()} value={text.clone()} /> },
            vec![Button::new(t!(copy.copy), move |()| sharing::copy_and_show(text.clone())).icon(LuCopy), close],
        ),
        Dialog::Question { title, text, answers } => {
            let answer = |(label, look, act): (Text, &'static str, Callback<()>)| {
                let act = act.reform(|()| app().show(|shown| shown.dialog = None));
                let button = Button::new(label, act).look(look);
                if look == "danger" { button.discards() } else { button }
            };
            let mut buttons: Vec<_> = answers.into_iter().map(answer).collect();
            // Focus starts on the first, which must not be one that cannot be undone.
            buttons
                .insert(if buttons.len() == 1 { 0 } else { buttons.len() }, early_end(t!(common.cancel)).look("quiet"));
            (title, paragraph("", &text), buttons)
        }
    };
    let onclose = showing(|shown| shown.dialog = None).reform(drop);
    html! { <dialog aria-label={title.wording()} {onclose}>{words("h2", "", &title)}{body}{row("actions", buttons)}</dialog> }
}

fn dialog_element() -> Option<HtmlDialogElement> {
    page::find("dialog").map(JsCast::unchecked_into)
}

fn open_dialog() {
    let _ = dialog_element().map(|dialog| dialog.show_modal());
    page::select("dialog textarea");
}

/// A toast stays while it holds focus. Tells whether it is still up.
fn expire_toast() -> bool {
    let held = page::find(".toast:focus-within").is_some();
    if !held {
        app().show(|shown| shown.toast = None);
    }
    held
}
