//! Export, import and erase.

use std::cell::Cell;
use std::rc::Rc;
use std::task::Poll;

use icondata_lu::{LuClipboardPaste, LuCopy, LuDownload, LuTrash2, LuUpload};
use yew::prelude::*;

use super::imported;
use crate::browser::files::{self, Picked};
use crate::browser::timer::Timer;
use crate::browser::{clock, focus, language, offline, page};
use crate::storage::backup::{BackupError, Import, MAX_BYTES};
use crate::ui::app::{app, use_app};
use crate::ui::friends;
use crate::ui::hooks::{Local, use_local};
use crate::ui::sharing;
use crate::ui::text::{Explain, t};
use crate::ui::widgets::{Button, alert, anchored, block, element, icon, mounted, paragraph, row};

thread_local! {
    /// It outlives the screen, so that leaving does not stop an import halfway.
    static WORK: Cell<Option<Timer>> = const { Cell::new(None) };
}

#[derive(Clone, Default)]
enum Task {
    #[default]
    Idle,
    Exporting,
    /// With the file's name and text. The browser does not say whether a download arrived.
    Exported(String, Rc<str>),
    Pasting,
    /// In percent.
    Importing(usize),
    ConfirmingErase,
    Done(Vec<String>),
    Refused(String),
}

type Step = Box<dyn FnMut(&Local<Task>) -> Poll<Task>>;

fn refused(cause: String) -> Task {
    Task::Refused(t!(backup.refused, cause))
}

/// Calls `step` a slice at a time, and shows each task that it gives, until it is ready.
fn work(local: &Local<Task>, first: Task, mut step: Step) {
    local.edit(|task| *task = first);
    let local = local.clone();
    let step = move || step(&local).map(|last| local.edit(|task| *task = last)).is_pending();
    WORK.set(Some(Timer::in_slices(Box::new(step))));
}

/// After an import or an erase.
fn reread() {
    language::reconsider();
    app().reload();
    friends::reread();
}

fn export(local: &Local<Task>) {
    let mut export = app().storage.export();
    let download = |text: String| {
        let name = format!("pocket-duels-{}.json", clock::iso_date(clock::today()));
        // If it fails, the text is still on offer.
        let _ = files::download_json(&name, &text);
        Task::Exported(name, text.into())
    };
    work(local, Task::Exporting, Box::new(move |_| export(&app().storage).map(download)));
}

fn import(local: &Local<Task>, picked: Picked) {
    let text = match picked {
        Picked::Text(text) if text.len() <= MAX_BYTES => text,
        Picked::Unreadable => return local.edit(|task| *task = refused(t!(backup.unreadable_file).to_string())),
        _ => return local.edit(|task| *task = refused(BackupError::TooLarge.explain())),
    };
    let (storage, mut import) = (&app().storage, None);
    let step = move |local: &Local<Task>| {
        let import = match import.get_or_insert_with(|| Import::new(&text, storage)) {
            Ok(import) => import,
            Err(cause) => return Poll::Ready(refused(cause.explain())),
        };
        let (before, result) = (import.progress(), import.advance(storage));
        if import.progress() != before {
            local.edit(|task| *task = Task::Importing(import.progress()));
        }
        result.map(|result| {
            reread();
            offline::ask_to_persist();
            result.map_or_else(|cause| refused(cause.explain()), |imported| Task::Done(imported::in_words(&imported)))
        })
    };
    work(local, Task::Importing(0), Box::new(step));
}

pub(super) fn card() -> Html {
    mounted("backup", use_card)
}

#[hook]
fn use_card() -> Html {
    let (unreadable, local) = (use_app().shown().unreadable as usize, use_local(Task::default));
    let task = local.get();
    let is_idle = !matches!(task, Task::Exporting | Task::Importing(_));
    let begin = |next: Task| local.on(move |task, ()| *task = next.clone());
    let (exporting, picking, pasting) = (local.clone(), local.clone(), local.clone());
    let onchange = move |event: Event| {
        let local = picking.clone();
        files::read_picked(&event, MAX_BYTES, Box::new(move |picked| import(&local, picked)));
    };
    let file = html! { <input type="file" accept=".json,application/json" disabled={!is_idle} {onchange} /> };
    let buttons = vec![
        Button::new(t!(backup.export), move |()| export(&exporting)).icon(LuDownload).enabled(is_idle).html(),
        element("label", "button", vec![icon(LuUpload), t!(backup.import).into(), file]),
        Button::new(t!(backup.paste), begin(Task::Pasting)).icon(LuClipboardPaste).enabled(is_idle).html(),
    ];
    let (news, more) = match task.clone() {
        Task::Idle | Task::ConfirmingErase => (Vec::new(), Html::default()),
        Task::Exporting => (vec![t!(common.working).to_string()], Html::default()),
        Task::Exported(name, text) => {
            let copy = Button::new(t!(backup.copy), move |()| sharing::copy_and_show(text.to_string())).icon(LuCopy);
            (vec![t!(backup.exported, name)], row("actions", vec![copy]))
        }
        Task::Pasting => {
            let oninput = move |event: InputEvent| import(&pasting, Picked::Text(page::value_of(&event)));
            let prompt = t!(backup.paste_here).wording();
            (Vec::new(), html! { <textarea rows="3" aria-label={prompt} placeholder={prompt} {oninput} /> })
        }
        Task::Importing(percent) => {
            let label = t!(backup.importing);
            (
                vec![label.to_string()],
                html! { <progress max="100" value={percent.to_string()} aria-label={label.wording()} /> },
            )
        }
        Task::Done(lines) => (lines, Html::default()),
        Task::Refused(cause) => (Vec::new(), alert("error", vec![cause.into()])),
    };
    let parts = vec![
        paragraph("note", &t!(backup.about)),
        if unreadable > 0 { paragraph("note", &t!(backup.kept_aside, count = unreadable)) } else { Html::default() },
        block("actions", buttons),
        html! { <div CLASS="stack" role="status">{for news.iter().map(|line| paragraph("", line))}</div> },
        more,
        match task {
            Task::ConfirmingErase => erasing(&local),
            _ => row(
                "actions",
                vec![
                    Button::new(t!(backup.erase), begin(Task::ConfirmingErase)).icon(LuTrash2).enabled(is_idle).next(),
                ],
            ),
        },
    ];
    anchored(Some("backup"), &t!(backup.title), parts)
}

fn erasing(local: &Local<Task>) -> Html {
    let erase = local.on(|task, ()| {
        app().storage.erase();
        reread();
        focus::put("#backup");
        *task = Task::Done(vec![t!(backup.erased).to_string()]);
    });
    let answers = vec![
        Button::new(t!(common.cancel), local.on(|task, ()| *task = Task::Idle)).next(),
        Button::new(t!(backup.confirm_erase), erase).look("danger").discards(),
    ];
    alert("hint", vec![paragraph("", &t!(backup.erase_question)), row("actions", answers)])
}
