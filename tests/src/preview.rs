//! A running `parlour serve`.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::parlour_bin;

pub struct Preview {
    /// As `host:port`.
    pub address: String,
    server: Child,
}

impl Preview {
    pub fn start(folder: &Path) -> Self {
        Self::with(folder, &[])
    }

    pub fn with(folder: &Path, flags: &[&str]) -> Self {
        let mut command = Command::new(parlour_bin());
        command.args(["serve", "--port", "0"]).args(flags).current_dir(folder);
        let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut lines = BufReader::new(server.stdout.take().unwrap()).lines().map_while(Result::ok);
        let address = lines
            .find_map(|line| Some(line.split_once("http://")?.1.split_once('/')?.0.to_owned()));
        Self { address: address.expect("it says where it serves"), server }
    }
}

impl Drop for Preview {
    fn drop(&mut self) {
        let _ = self.server.kill().and_then(|()| self.server.wait());
    }
}
