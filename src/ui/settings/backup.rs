//! Export, import and erase.

use std::rc::Rc;

use icondata_lu::{LuDownload, LuTrash2, LuUpload};
use yew::prelude::*;

use crate::browser::files::{self, Picked};
use crate::browser::{clock, focus, offline};
use crate::journal::Journal;
use crate::journal::backup::{BackupError, Imported, MAX_BYTES};
use crate::ui::app::{app, use_app};
use crate::ui::hooks::{Job, use_job, use_local};
use crate::ui::widgets::{Button, counted, icon, paragraph, row, section};

/// A message for the player: good news, or a refusal.
type Message = Result<String, String>;

#[derive(Clone, Default)]
enum Task {
    #[default]
    Idle,
    Export,
    Import(Rc<[u8]>),
    ConfirmErase,
    Done(Message),
}

fn refused(cause: &dyn std::fmt::Display) -> Message {
    Err(format!("Nothing was imported. {cause}"))
}

fn downloaded(text: String) -> Message {
    let name = format!("pocket-duels-{}.json", clock::iso_date(clock::today()));
    files::download_json(&name, &text)
        .map(|()| format!("Exported as {name}."))
        .map_err(|_| "The browser refused the download.".to_owned())
}

fn imported(result: Result<Imported, BackupError>) -> Message {
    app().reload();
    let Imported { matches, others } = match result {
        Ok(imported) => imported,
        Err(cause) => return refused(&cause),
    };
    offline::ask_to_persist();
    Ok(match matches + others {
        0 => "Nothing new: this device already has all of that backup.".to_owned(),
        _ => format!(
            "Imported {} and {}.",
            counted(matches, "match", "matches"),
            counted(others, "other item", "other items")
        ),
    })
}

#[component]
pub(super) fn Backup() -> Html {
    let (unreadable, local) = (use_app().shown().unreadable, use_local(|| (0u32, Task::Idle)));
    let ((number, task), begin) = (local.get(), local.on(|state, task| *state = (state.0 + 1, task)));
    let job = match task.clone() {
        Task::Export => Some(Job::new(|journal: &Journal| {
            let mut export = journal.export();
            move |journal: &Journal| export(journal).map(downloaded)
        })),
        Task::Import(bytes) => Some(Job::new(move |_| {
            let mut import = Journal::import(&bytes);
            move |journal: &Journal| import(journal).map(imported)
        })),
        _ => None,
    };
    let (busy, finished) = (job.is_some(), use_job(number.to_string(), job));
    let message = match (&task, finished) {
        (Task::Done(message), _) => Some(message.clone()),
        (_, Some(message)) => Some((*message).clone()),
        _ => busy.then(|| Ok("Working…".to_owned())),
    };
    let picked = begin.reform(|picked| match picked {
        Picked::Bytes(bytes) => Task::Import(bytes.into()),
        Picked::TooLarge => Task::Done(refused(&BackupError::TooLarge)),
        Picked::Unreadable => Task::Done(refused(&"The browser could not read the file.")),
    });
    let onchange = move |event: Event| {
        let picked = picked.clone();
        files::read_picked(&event, MAX_BYTES, Box::new(move |file| picked.emit(file)));
    };
    let kept_aside = (unreadable > 0).then(|| {
        let entries = counted(unreadable as usize, "unreadable entry is", "unreadable entries are");
        paragraph("note", &format!("{entries} kept aside, and included in exports."))
    });
    let (news, refusal) = (message.clone().and_then(Result::ok), message.and_then(Result::err));
    let content = html! {
        <>
            {paragraph("note", "One file holds your matches, dailies and settings. Importing adds to what is here.")}
            {kept_aside}
            <div class="actions">
                {Button::new("Export", begin.reform(|()| Task::Export)).icon(LuDownload)}
                <label class="button">
                    {icon(LuUpload)}{"Import"}
                    <input type="file" accept=".json,application/json" {onchange} />
                </label>
            </div>
            <p role="status">{news}</p>
            if let Some(refusal) = refusal { <p class="error" role="alert">{refusal}</p> }
            {eraser(matches!(task, Task::ConfirmErase), &begin)}
        </>
    };
    section("Backup", vec![content])
}

fn eraser(confirming: bool, begin: &Callback<Task>) -> Html {
    if !confirming {
        return row(
            "actions",
            vec![Button::new("Erase everything", begin.reform(|()| Task::ConfirmErase)).icon(LuTrash2).next()],
        );
    }
    let erase = begin.reform(|()| {
        app().journal.erase();
        app().reload();
        focus::put("#backup");
        Task::Done(Ok("Everything has been erased.".to_owned()))
    });
    let answers = vec![
        Button::new("Cancel", begin.reform(|()| Task::Idle)).next(),
        Button::new("Yes, erase", erase).look("danger"),
    ];
    html! {
        <div class="hint" role="alert">
            {paragraph("", "Erase every match, daily result and setting on this device? This cannot be undone.")}
            {row("actions", answers)}
        </div>
    }
}
