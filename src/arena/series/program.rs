//! An outside program that speaks the protocol. It runs in a process group of its own, which is killed whole.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{self, Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, Once};
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};

use crate::arena::protocol::LONGEST_LINE;

/// The first answer also waits for an interpreter to start.
const START_UP: Duration = Duration::from_secs(5);

/// Ctrl-C does not reach their groups, so it is passed on.
static RUNNING: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

pub(super) struct Program {
    child: Child,
    questions: Sender<String>,
    answers: Receiver<Vec<u8>>,
    time_limit: Duration,
    start_up: Duration,
}

fn kill(group: Pid) {
    // It may have ended already.
    let _ = kill_process_group(group, Signal::KILL);
}

impl Program {
    /// `command` is split into words as a shell would, but no shell runs it.
    pub fn start(command: &str, time_limit: Duration) -> io::Result<Self> {
        static ON_INTERRUPT: Once = Once::new();
        ON_INTERRUPT.call_once(|| {
            let _ = ctrlc::set_handler(|| {
                if let Ok(groups) = RUNNING.lock() {
                    groups.iter().copied().for_each(kill);
                }
                process::exit(130);
            });
        });
        let words = shlex::split(command).unwrap_or_default();
        let (name, arguments) =
            words.split_first().ok_or_else(|| io::Error::other(format!("{command:?} is no command")))?;
        let started =
            Command::new(name).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).process_group(0).spawn();
        let mut child = started.map_err(|cause| {
            io::Error::other(format!("{name} is not random, casual or expert, and could not be started: {cause}"))
        })?;
        if let Ok(mut groups) = RUNNING.lock() {
            groups.push(Pid::from_child(&child));
        }

        // Each pipe has a thread, so that a program that stops reading or writing cannot stall the referee.
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).expect("both were piped");
        let ((questions, to_ask), (answered, answers)) = (mpsc::channel::<String>(), mpsc::sync_channel(1));
        thread::spawn(move || to_ask.into_iter().try_for_each(|line| input.write_all(line.as_bytes())));
        thread::spawn(move || {
            let (mut output, mut line) = (BufReader::new(output), Vec::new());
            while output.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line).is_ok_and(|read| read > 0)
                && answered.send(std::mem::take(&mut line)).is_ok()
            {}
        });
        Ok(Self { child, questions, answers, time_limit, start_up: START_UP })
    }

    pub fn ask(&mut self, line: &str) -> Result<String, String> {
        // A program that has ended is found out by its answer.
        let _ = self.questions.send(format!("{line}\n"));
        let wait = self.time_limit + std::mem::take(&mut self.start_up);
        match self.answers.recv_timeout(wait) {
            Ok(answer) => Ok(String::from_utf8_lossy(&answer).trim_start_matches('\u{feff}').trim().to_owned()),
            Err(RecvTimeoutError::Timeout) => Err(format!("It gave no answer in {wait:?}. Does it flush its output?")),
            Err(RecvTimeoutError::Disconnected) => Err("It ended or crashed without answering.".to_owned()),
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let group = Pid::from_child(&self.child);
        kill(group);
        if let Ok(mut groups) = RUNNING.lock() {
            groups.retain(|running| *running != group);
        }
        let _ = self.child.wait();
    }
}
