//! Export, import and erase.

use std::rc::Rc;
use std::task::Poll;

use icondata_lu::{LuClipboardPaste, LuCopy, LuDownload, LuTrash2, LuUpload};
use yew::prelude::*;

use super::imported;
use crate::browser::files::{self, Picked};
use crate::browser::timer::Timer;
use crate::browser::{clock, focus, language, offline, page};
use crate::storage::backup::{BackupError, Import, MAX_BYTES};
use crate::ui::app::{App, use_app, use_observed};
use crate::ui::text::{Explain, t};
use crate::ui::widgets::{Button, Card, Icon};

#[derive(Clone, PartialEq)]
enum Task {
    Idle,
    Exporting,
    /// The text stays on offer, as the browser does not say whether a download arrived.
    Exported {
        file_name: String,
        text: Rc<str>,
    },
    Pasting,
    Importing {
        percent: usize,
    },
    ConfirmingErase,
    Done(Vec<String>),
    Refused {
        cause: String,
    },
}

#[component]
pub fn BackupCard() -> Html {
    let (app, task) = (use_app(), use_state_eq(|| Task::Idle));
    let unreadable = use_observed(&app.banners).unreadable as usize;
    let is_busy = matches!(*task, Task::Exporting | Task::Importing { .. });
    let setter = task.setter();
    let show = Callback::from(move |task| setter.set(task));
    let with_app = |act: fn(&App, Callback<Task>)| {
        let show = show.clone();
        app.callback(move |app, ()| act(app, show.clone()))
    };
    let import_picked = {
        let show = show.clone();
        app.callback(move |app, picked| import(app, picked, show.clone()))
    };
    let onpaste = import_picked.reform(|event: InputEvent| Picked::Text(page::value_of(&event)));
    let onchange = move |event: Event| {
        let import_picked = import_picked.clone();
        files::read_picked(&event, MAX_BYTES, move |picked| import_picked.emit(picked));
    };

    let (news, more) = match Task::clone(&task) {
        Task::Idle | Task::ConfirmingErase => (Vec::new(), Html::default()),
        Task::Exporting => (vec![t!(common.working).to_string()], Html::default()),
        Task::Exported { file_name, text } => {
            let onclick = app.callback(move |app, ()| app.copy_and_show(&text));
            let copy = html! { <div class="actions"><Button label={t!(backup.copy)} icon={LuCopy} {onclick} /></div> };
            (vec![t!(backup.exported, name = file_name)], copy)
        }
        Task::Pasting => {
            let prompt = t!(backup.paste_here);
            (Vec::new(), html! { <textarea rows="3" aria-label={prompt} placeholder={prompt} oninput={onpaste} /> })
        }
        Task::Importing { percent } => {
            let label = t!(backup.importing);
            (vec![label.to_string()], html! { <progress max="100" value={percent.to_string()} aria-label={label} /> })
        }
        Task::Done(lines) => (lines, Html::default()),
        Task::Refused { cause } => (
            Vec::new(),
            html! {
                <div class="error" role="alert">{t!(backup.refused, cause)}</div>
            },
        ),
    };
    html! {
        <Card id="backup" heading={t!(backup.title)}>
            <p class="note">{t!(backup.about)}</p>
            if unreadable > 0 {
                <p class="note">{t!(backup.kept_aside, count = unreadable)}</p>
            }
            <div class="actions">
                <Button label={t!(backup.export)} icon={LuDownload} onclick={with_app(export)} disabled={is_busy} />
                <label class="button">
                    <Icon icon={LuUpload} />
                    {t!(backup.import)}
                    <input type="file" accept=".json,application/json" disabled={is_busy} {onchange} />
                </label>
                <Button
                    label={t!(backup.paste)}
                    icon={LuClipboardPaste}
                    onclick={show.reform(|()| Task::Pasting)}
                    disabled={is_busy}
                />
            </div>
            <div class="stack" role="status">
                for line in news {
                    <p>{line}</p>
                }
            </div>
            {more}
            if *task == Task::ConfirmingErase {
                <div class="hint" role="alert">
                    <p>{t!(backup.erase_question)}</p>
                    <div class="actions">
                        <Button label={t!(common.cancel)} onclick={show.reform(|()| Task::Idle)} next=true />
                        <Button
                            label={t!(backup.confirm_erase)}
                            onclick={with_app(erase)}
                            class="danger"
                            discards=true
                        />
                    </div>
                </div>
            } else {
                <div class="actions">
                    <Button
                        label={t!(backup.erase)}
                        icon={LuTrash2}
                        onclick={show.reform(|()| Task::ConfirmingErase)}
                        disabled={is_busy}
                        next=true
                    />
                </div>
            }
        </Card>
    }
}

/// Calls `step` in slices until it gives the task to show at the end.
fn run_job(app: &App, show: Callback<Task>, mut step: impl FnMut(&App) -> Poll<Task> + 'static) {
    let worker = app.clone();
    app.backup_job.set(Some(Timer::in_slices(move || step(&worker).map(|last| show.emit(last)).is_pending())));
}

fn export(app: &App, show: Callback<Task>) {
    let mut export = app.storage.export();
    let download = |text: String| {
        let file_name = format!("pocket-duels-{}.json", clock::iso_date(clock::today()));
        // If the download fails, the text is still on offer.
        let _ = files::download_json(&file_name, &text);
        Task::Exported { file_name, text: text.into() }
    };
    show.emit(Task::Exporting);
    run_job(app, show, move |app| export(&app.storage).map(download));
}

fn import(app: &App, picked: Picked, show: Callback<Task>) {
    let refused = |error: &BackupError| Task::Refused { cause: error.explain() };
    let text = match picked {
        Picked::Text(text) if text.len() <= MAX_BYTES => text,
        Picked::Text(_) | Picked::TooLarge => return show.emit(refused(&BackupError::TooLarge)),
        Picked::Unreadable => return show.emit(Task::Refused { cause: t!(backup.unreadable_file).to_string() }),
    };
    let (mut import, progress) = (None, show.reform(|percent| Task::Importing { percent }));
    progress.emit(0);
    run_job(app, show, move |app| {
        let import = match import.get_or_insert_with(|| Import::new(&text, &app.storage)) {
            Ok(import) => import,
            Err(error) => return Poll::Ready(refused(error)),
        };
        let Poll::Ready(result) = import.advance(&app.storage) else {
            progress.emit(import.progress());
            return Poll::Pending;
        };
        reload(app);
        offline::ask_to_persist();
        Poll::Ready(result.map_or_else(|error| refused(&error), |imported| Task::Done(imported::in_words(&imported))))
    });
}

fn erase(app: &App, show: Callback<Task>) {
    app.storage.erase();
    reload(app);
    focus::put("#backup");
    show.emit(Task::Done(vec![t!(backup.erased).to_string()]));
}

fn reload(app: &App) {
    language::reconsider();
    app.reload();
}
