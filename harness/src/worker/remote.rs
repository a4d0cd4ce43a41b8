//! A kata's [`Rules`] across a pipe: a line of JSON asks, and a line of JSON answers.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process::{self, Child, ChildStdout, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::guard;
use crate::model::cases::Recipe;
use crate::rules::{Draws, Input, Outline, Rules};
use crate::{AnyKata, Violation, text};

pub const FLAG: &str = "--rules";
/// Begins a reply, which tells it from what the kata's own code has printed.
const REPLY: &str = "\u{1e}";
/// Windows gives the main thread only 1 MiB.
const STACK_BYTES: usize = 16 << 20;
const TIME_TO_END: Duration = Duration::from_secs(1);

#[derive(Serialize, Deserialize)]
enum Question {
    Outline,
    Accept(String),
    AcceptAhead(Vec<String>),
    Generate(Recipe),
    Random(Draws, Vec<usize>),
    Simpler(Input),
    Check(Input, Value, Value),
}

#[derive(Serialize, Deserialize)]
enum Reply {
    Outline(Outline),
    Inputs(Vec<Input>, Option<Draws>),
    Violation(Violation),
    Error(String),
    /// The worker has ended, and this is why.
    GaveUp(String),
}

pub(super) fn main(kata: AnyKata) {
    guard::watch(kata.slug, give_up);
    let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        if panic::catch_unwind(AssertUnwindSafe(|| answer(&kata))).is_err() {
            give_up(guard::panicked(kata.slug));
        }
    });
    let _ = thread.expect("there is room for a thread").join();
}

/// Answers each question on standard input.
pub fn answer(rules: &dyn Rules) {
    let one = |input| Reply::Inputs(vec![input], None);
    let error = |error| Reply::Error(format!("{error:#}"));
    for line in questions() {
        send(&match serde_json::from_str(&line).expect("the harness wrote this") {
            Question::Outline => Reply::Outline(rules.outline()),
            Question::Accept(given) => rules.accept(&given).map_or_else(Reply::Violation, one),
            Question::AcceptAhead(all) => Reply::Inputs(
                all.iter().map_while(|given| rules.accept(given).ok()).collect(),
                None,
            ),
            Question::Generate(recipe) => rules.generate(&recipe).map_or_else(error, one),
            Question::Random(mut draws, sizes) => {
                let inputs = rules.random(&mut draws, &sizes);
                inputs.map_or_else(error, |inputs| Reply::Inputs(inputs, Some(draws)))
            }
            Question::Simpler(input) => Reply::Inputs(rules.simpler(&input), None),
            Question::Check(input, expected, got) => {
                let checked = rules.check(&input, &expected, &got);
                checked.map_or_else(Reply::Error, |()| Reply::Inputs(Vec::new(), None))
            }
        });
    }
}

/// The end of the input means that the asker has gone, even if the kata's code never returns.
fn questions() -> mpsc::Receiver<String> {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        let _ = io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line));
        drop(sender);
        thread::sleep(TIME_TO_END);
        process::exit(2)
    });
    lines
}

/// Ends a worker, and tells the one who is asking why.
pub fn give_up(error: String) -> ! {
    send(&Reply::GaveUp(error));
    process::exit(2)
}

fn send(reply: &Reply) {
    let line = [REPLY, &serde_json::to_string(reply).expect("it is plain data"), "\n"].concat();
    if io::stdout().write_all(line.as_bytes()).is_err() {
        process::exit(2);
    }
}

/// The asking side. Each thread that asks at the same time gets a worker of its own.
pub struct RemoteRules {
    command: Mutex<Command>,
    idle: Mutex<Vec<RulesWorker>>,
    accepted: Mutex<HashMap<String, Input>>,
    /// Puts a worker's sentences into the reader's language.
    fill_in: Box<dyn Fn(&str) -> String + Send + Sync>,
    /// Nothing can go on without the rules, so this ends the process.
    give_up: fn(String) -> !,
}

struct RulesWorker {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl RemoteRules {
    pub fn new(
        mut command: Command,
        fill_in: Box<dyn Fn(&str) -> String + Send + Sync>,
        give_up: fn(String) -> !,
    ) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let (idle, accepted) = Default::default();
        Self { command: command.into(), idle, accepted, fill_in, give_up }
    }

    fn ask(&self, question: &Question) -> Reply {
        match self.try_to_ask(question) {
            Ok(Reply::GaveUp(error)) => (self.give_up)((self.fill_in)(&error)),
            Ok(Reply::Error(error)) => Reply::Error((self.fill_in)(&error)),
            Ok(Reply::Violation(it)) => {
                Reply::Violation(Violation { complaint: (self.fill_in)(&it.complaint), ..it })
            }
            Ok(reply) => reply,
            Err(error) => (self.give_up)(text!(
                "worker-ended",
                "the kata's generator or validator has ended its process ({error}). Mend what is \
                 shown above",
                error
            )),
        }
    }

    fn try_to_ask(&self, question: &Question) -> Result<Reply> {
        let idle = lock(&self.idle).pop();
        let mut worker = idle.map_or_else(|| RulesWorker::start(&mut lock(&self.command)), Ok)?;
        let question = serde_json::to_string(question)? + "\n";
        // If it has gone, its last reply or its status says why.
        let _ = worker.child.stdin.as_mut().expect("it is piped").write_all(question.as_bytes());
        loop {
            let mut line = String::new();
            if worker.replies.read_line(&mut line)? == 0 {
                return Err(anyhow!(worker.child.wait()?));
            }
            let (printed, reply) = line.split_once(REPLY).unwrap_or((&line, ""));
            if !printed.is_empty() {
                println!("{}", printed.trim_end());
            }
            if !reply.is_empty() {
                lock(&self.idle).push(worker);
                return Ok(serde_json::from_str(reply)?);
            }
        }
    }
}

impl Rules for RemoteRules {
    fn outline(&self) -> Outline {
        let Reply::Outline(outline) = self.ask(&Question::Outline) else { unreachable!() };
        outline
    }

    fn accept(&self, given: &str) -> Result<Input, Violation> {
        if let Some(input) = lock(&self.accepted).get(given) {
            return Ok(input.clone());
        }
        match self.ask(&Question::Accept(given.to_owned())) {
            Reply::Violation(violation) => Err(violation),
            reply => Ok(reply.inputs().expect("it is no error").remove(0)),
        }
    }

    fn accept_ahead(&self, all: Vec<String>) {
        let inputs = self.ask(&Question::AcceptAhead(all.clone())).inputs();
        lock(&self.accepted).extend(all.into_iter().zip(inputs.expect("it is no error")));
    }

    fn generate(&self, recipe: &Recipe) -> Result<Input> {
        Ok(self.ask(&Question::Generate(recipe.clone())).inputs()?.remove(0))
    }

    fn random(&self, draws: &mut Draws, sizes: &[usize]) -> Result<Vec<Input>> {
        let reply = self.ask(&Question::Random(draws.clone(), sizes.to_vec()));
        if let Reply::Inputs(_, Some(later)) = &reply {
            draws.clone_from(later);
        }
        reply.inputs()
    }

    fn simpler(&self, input: &Input) -> Vec<Input> {
        self.ask(&Question::Simpler(input.clone())).inputs().expect("it is no error")
    }

    fn check(&self, input: &Input, expected: &Value, got: &Value) -> Result<(), String> {
        match self.ask(&Question::Check(input.clone(), expected.clone(), got.clone())) {
            Reply::Error(complaint) => Err(complaint),
            _ => Ok(()),
        }
    }
}

impl Reply {
    fn inputs(self) -> Result<Vec<Input>> {
        match self {
            Self::Inputs(inputs, _) => Ok(inputs),
            Self::Error(error) => Err(anyhow!(error)),
            _ => unreachable!("inputs were asked for"),
        }
    }
}

impl RulesWorker {
    fn start(command: &mut Command) -> io::Result<Self> {
        let mut child = command.spawn()?;
        let replies = BufReader::with_capacity(64 << 10, child.stdout.take().expect("it is piped"));
        Ok(Self { child, replies })
    }
}

impl Drop for RulesWorker {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.child.wait();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
