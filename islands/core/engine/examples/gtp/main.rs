//! Othello over the Go Text Protocol, on standard input and output.

mod protocol;

use clap::Parser;
use std::io::{stdin, stdout};

#[derive(Parser)]
struct Cli {
    /// Milliseconds a move
    #[arg(long, default_value_t = 1000)]
    ms: u32,
}

fn main() -> std::io::Result<()> {
    protocol::serve(stdin().lock(), stdout(), Cli::parse().ms, std::process::id().into())
}
