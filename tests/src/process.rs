//! Processes and folders that must not outlive the tests.
//!
//! Rust runs no destructor for a static, or after Ctrl-C. So each clean-up is a shell that waits
//! on a pipe from this process, which the system closes however the process ends.

use std::ffi::OsStr;
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// Runs its script when it is dropped or this process ends.
pub(crate) struct CleanUp(Child);

impl CleanUp {
    fn new(script: &str, argument: impl AsRef<OsStr>) -> Self {
        let shell = in_own_group(&mut Command::new("sh"))
            .args(["-c", &format!("read _; {script}"), "sh"])
            .arg(argument)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        Self(shell.expect("sh starts"))
    }

    pub(crate) fn folder(folder: &Path) -> Self {
        // A browser that is being ended at the same moment may still add a file.
        Self::new(r#"rm -rf "$1" || { sleep 1; rm -rf "$1"; }"#, folder)
    }
}

impl Drop for CleanUp {
    fn drop(&mut self) {
        drop(self.0.stdin.take());
        let _ = self.0.wait();
    }
}

/// A program in a process group of its own, ended with everything that it started.
pub(crate) struct Daemon {
    pub(crate) child: Child,
    end: Option<CleanUp>,
}

impl Daemon {
    pub(crate) fn start(command: &mut Command) -> Self {
        let child = in_own_group(command).stdin(Stdio::null()).stderr(Stdio::null()).spawn();
        let child = child.unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
        let end = CleanUp::new(r#"kill -s KILL -- "-$1""#, child.id().to_string());
        Self { child, end: Some(end) }
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        drop(self.end.take());
        let _ = self.child.wait();
    }
}

/// The tests run only on Unix, but this crate is one of those that `cargo build` compiles everywhere.
fn in_own_group(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command
}

/// Tells the person at the terminal, past the test runner's capture of `eprintln!`.
pub(crate) fn announce(message: &str) {
    let _ = writeln!(std::io::stderr(), "\n{message}");
}

pub(crate) fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}
