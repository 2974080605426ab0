//! Matches against any program that speaks the engine protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Mutex;

use anyhow::{Context, Result, bail, ensure};

use crate::rules::{Board, Position};

/// A program and its arguments. A copy of it runs for each thread that needs one.
pub struct Outsider {
    words: Vec<String>,
    idle: Mutex<Vec<Running>>,
}

struct Running {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Drop for Running {
    fn drop(&mut self) {
        // It may have ended already.
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Outsider {
    /// The command is split into words as a shell would.
    pub fn new(command: &str) -> Result<Outsider> {
        let words = shlex::split(command).filter(|words| !words.is_empty());
        Ok(Outsider {
            words: words.with_context(|| format!("\"{command}\" is not a command"))?,
            idle: Mutex::default(),
        })
    }

    /// The board that it leaves. It is asked only where there is a choice.
    pub(super) fn choose(&self, position: &Position) -> Result<Board> {
        if position.is_lost_throw() || position.is_forced() {
            return Ok(position
                .plays()
                .pop()
                .map_or(*position, |play| play.after)
                .board());
        }
        let idle = || self.idle.lock().unwrap_or_else(|it| it.into_inner());
        let spare = idle().pop();
        let mut running = spare.map_or_else(|| self.start(), Ok)?;
        let board = running.ask(position);
        idle().push(running);
        board.with_context(|| format!("{} failed on \"best {position}\"", self.words[0]))
    }

    fn start(&self) -> Result<Running> {
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child =
            (command.spawn()).with_context(|| format!("cannot start {}", self.words[0]))?;
        let answers = BufReader::new(child.stdout.take().context("it has no output")?);
        Ok(Running { child, answers })
    }
}

impl Running {
    fn ask(&mut self, position: &Position) -> Result<Board> {
        let mut answer = String::new();
        let requests = self.child.stdin.as_mut().context("it takes no input")?;
        let is_heard = requests
            .write_all(format!("best {position}\n").as_bytes())
            .is_ok();
        if !is_heard || self.answers.read_line(&mut answer)? == 0 {
            bail!("it ended without an answer");
        }
        let played = || {
            let mut after = *position;
            for word in answer.split_whitespace() {
                after = after.play(word.parse()?)?;
            }
            ensure!(after.dice().is_none(), "a die is left to play");
            Ok(after.board())
        };
        played().with_context(|| format!("it answered \"{:.80}\"", answer.trim()))
    }
}
