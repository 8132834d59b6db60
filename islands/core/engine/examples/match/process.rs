//! A child process that answers a line at a time.

use crate::Result;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

pub struct Process {
    child: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Process {
    pub fn start(command: &mut Command) -> Result<Self> {
        let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child =
            started.map_err(|error| format!("{}: {error}", command.get_program().display()))?;
        let (input, output) =
            child.stdin.take().zip(child.stdout.take()).ok_or("the rival has no pipes")?;
        Ok(Self { child, input, output: BufReader::new(output).lines() })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn hear(&mut self) -> Result<String> {
        Ok(self.output.next().ok_or("the rival has stopped")??)
    }

    pub fn ask(&mut self, command: &str) -> Result<String> {
        writeln!(self.input, "{command}")?;
        loop {
            let line = self.hear()?;
            if line.starts_with('?') || line.starts_with("ERROR") {
                return Err(format!("the rival refused `{command}`: {line}").into());
            }
            if !(line.trim().is_empty() || line.starts_with("MESSAGE") || line.starts_with("DEBUG"))
            {
                return Ok(line.trim_start_matches('=').trim().to_owned());
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
