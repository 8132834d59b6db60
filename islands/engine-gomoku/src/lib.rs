//! Gomoku's opponent and analysis, as a module for a worker.

#![cfg(target_arch = "wasm32")]

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn think(question: &[u8]) -> Option<Vec<u8>> {
    engine::reply_gomoku(question)
}
