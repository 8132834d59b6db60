//! `pbrain-parlour`, under a shorter name.

#[path = "pbrain-parlour/protocol.rs"]
mod protocol;

fn main() -> std::io::Result<()> {
    protocol::serve(std::io::stdin().lock(), std::io::stdout(), std::process::id().into())
}
