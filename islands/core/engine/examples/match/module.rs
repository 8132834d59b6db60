//! An engine's wasm module, as a page would ask it, run by Node.

use crate::Result;
use crate::process::Process;
use rand::Rng;
use rules::{Ask, BoardAnswer, Cell, Game, Pairs, Question, Record, Settings};
use std::path::Path;
use std::process::Command;

pub struct Module {
    pub process: Process,
    level: u8,
}

impl Module {
    /// A page can only ask for a level, so a time is given by running the module's clock at this `speed`.
    pub fn start(folder: &str, level: u8, speed: f64, cpu: bool) -> Result<Self> {
        if !Path::new(folder).join("bound.wasm").is_file() {
            return Err(format!("{folder} has no bound.wasm").into());
        }
        let mut node = Command::new("node");
        // It is optimised before the first move, and not during the first few.
        node.args([
            "--no-liftoff",
            "--no-wasm-lazy-compilation",
            "-e",
            include_str!("../../../../../generator/scripts/match.node.js"),
        ]);
        node.args(["--", folder, &speed.to_string(), if cpu { "cpu" } else { "wall" }]);
        let mut process = Process::start(&mut node)?;
        process.hear()?;
        Ok(Self { process, level })
    }

    pub fn choose<G: Game>(
        &mut self,
        record: &Record<G>,
        rng: &mut impl Rng,
    ) -> Result<Option<Cell>> {
        let mut link = Pairs::default();
        record.settings().write(&mut link);
        link.set("moves", &record.moves());
        let (ask, seed) = (Ask::Move { level: self.level }, rng.next_u64());
        let question = Question { game: G::SLUG.to_owned(), link: link.text(), ask, seed };
        let bytes = postcard::to_allocvec(&question).map_err(|error| error.to_string())?;
        let line = bytes.iter().map(u8::to_string).collect::<Vec<_>>().join(",");
        let reply = self.process.ask(&line)?;
        let reply: Vec<u8> =
            reply.split(',').map(|byte| Ok(byte.parse()?)).collect::<Result<_>>()?;
        Ok(postcard::from_bytes(&reply).ok().and_then(BoardAnswer::cell))
    }
}
