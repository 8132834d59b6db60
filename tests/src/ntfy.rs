//! The real ntfy, on this machine. `.ci/ntfy` installs it, and names it in `PARLOUR_NTFY`.

use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::process::Daemon;
use crate::session::free_port;
use crate::wait::retry;
use crate::{build_site, project_with, scratch};

/// It keeps its messages in memory, so it forgets them when it is killed.
pub struct Ntfy {
    port: u16,
    server: Option<Daemon>,
}

impl Ntfy {
    pub fn start() -> Self {
        let mut ntfy = Self { port: free_port(), server: None };
        ntfy.restart();
        ntfy
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// A site that has it as its relay.
    pub fn site(&self) -> PathBuf {
        build_site(&project_with(&[("site.toml", format!("relay = \"{}\"", self.address()))]))
    }

    pub fn kill(&mut self) {
        self.server = None;
    }

    pub fn restart(&mut self) {
        self.kill();
        let program =
            env::var_os("PARLOUR_NTFY").expect("PARLOUR_NTFY names the program; see .ci/ntfy");
        let (config, listen) =
            (scratch("ntfy").join("server.yml"), format!("127.0.0.1:{}", self.port));
        // Both players have one address here, so they share what each would be allowed.
        let settings = format!("listen-http: \"{listen}\"\nvisitor-request-limit-burst: 120\n");
        fs::write(&config, settings).expect("the scratch folder can be written");
        let mut command = Command::new(program);
        self.server = Some(Daemon::start(
            command.args(["serve", "--config"]).arg(config).stdout(Stdio::null()),
        ));
        retry(|| {
            TcpStream::connect(&listen).map_err(|error| format!("ntfy does not listen: {error}"))
        });
    }
}
