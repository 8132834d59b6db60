//! Seals the letters of a live game with XChaCha20-Poly1305. The topic and the key both come from the invitation's
//! secret, and neither tells anything of the other. `generator/scripts/relay.js` calls these functions.

use base64::prelude::*;
use chacha20poly1305::aead::{Aead, KeyInit};
use chacha20poly1305::{XChaCha20Poly1305, XNonce};
use sha2::{Digest, Sha256};
use wasm_bindgen::prelude::wasm_bindgen;

/// The most bytes that ntfy takes as a message.
pub const LONGEST_MESSAGE: usize = 4096;
const NONCE: usize = 24;
const TAG: usize = 16;
/// A letter is padded to a multiple of this, so that its length tells little of the names in it.
const BLOCK: usize = 256;

fn derive(purpose: &str, secret: &str) -> [u8; 32] {
    Sha256::new().chain_update(purpose).chain_update(secret).finalize().into()
}

fn cipher(secret: &str) -> XChaCha20Poly1305 {
    XChaCha20Poly1305::new(&derive("parlour key ", secret).into())
}

/// The name under which the relay keeps a game's messages.
#[wasm_bindgen]
pub fn topic(secret: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(&derive("parlour topic ", secret)[..24])
}

/// `None` if it is too long for one message.
#[wasm_bindgen]
pub fn seal(secret: &str, letter: &str) -> Option<String> {
    let room = (LONGEST_MESSAGE - 1) / 4 * 3 - NONCE - TAG;
    let mut padded = (letter.len() <= room).then(|| letter.as_bytes().to_vec())?;
    padded.resize(padded.len().next_multiple_of(BLOCK).min(room), 0);
    let mut nonce = [0; NONCE];
    getrandom::fill(&mut nonce).ok()?;
    let sealed = cipher(secret).encrypt(&XNonce::from(nonce), &*padded).ok()?;
    Some(BASE64_STANDARD.encode([&nonce[..], &sealed].concat()))
}

/// `None` unless it was sealed with this secret, and is unchanged.
#[wasm_bindgen]
pub fn open(secret: &str, message: &str) -> Option<String> {
    let bytes =
        (message.len() <= LONGEST_MESSAGE).then(|| BASE64_STANDARD.decode(message))?.ok()?;
    let (nonce, sealed) = bytes.split_first_chunk::<NONCE>()?;
    let padded = cipher(secret).decrypt(&XNonce::from(*nonce), sealed).ok()?;
    Some(String::from_utf8(padded).ok()?.trim_end_matches('\0').to_owned())
}
