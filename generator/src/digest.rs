//! The short digest that names an asset, marks a page and tells two files apart.

use sha2::{Digest, Sha256};
use std::io::{self, Read};

/// The first 40 bits of the SHA-256, in hex.
pub fn digest(bytes: &[u8]) -> String {
    short(&Sha256::digest(bytes))
}

/// The same for a file that need not fit in memory.
pub fn digest_of(mut file: impl Read) -> io::Result<String> {
    let mut hasher = Sha256::new();
    io::copy(&mut file, &mut hasher)?;
    Ok(short(&hasher.finalize()))
}

/// The same, of a SHA-256 that is known.
pub fn short(digest: &[u8]) -> String {
    format!("{:010x}", digest[..5].iter().fold(0, |bits, &byte| bits << 8 | u64::from(byte)))
}

/// The path of a file that is named by its contents.
pub fn path_with(stem: &str, digest: &str, ending: &str) -> String {
    format!("{stem}.{digest}.{ending}")
}
