//! Gomoku over the Gomocup protocol. Piskvork speaks it only to a program whose name begins `pbrain-`.

mod protocol;

fn main() -> std::io::Result<()> {
    protocol::serve(std::io::stdin().lock(), std::io::stdout(), std::process::id().into())
}
