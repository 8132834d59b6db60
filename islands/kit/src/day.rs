//! How the day's puzzles stand. The page's `dailies.js` works that out, here as on home.

use crate::controls::Text;
use crate::words::{say, word};
use sycamore::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Day;
    /// Reads storage afresh. Only a live island can.
    #[wasm_bindgen(js_name = parlourDay)]
    pub fn today() -> Day;
    #[wasm_bindgen(method, getter)]
    fn done(this: &Day) -> u32;
    #[wasm_bindgen(method, getter)]
    fn all(this: &Day) -> u32;
    #[wasm_bindgen(method, getter)]
    pub fn streak(this: &Day) -> u32;
    #[wasm_bindgen(method, getter)]
    pub fn longest(this: &Day) -> u32;
    /// The address of the next puzzle, or of the day's ending.
    #[wasm_bindgen(method, getter)]
    pub fn href(this: &Day) -> String;
    /// The game of the next puzzle. It is empty after the last.
    #[wasm_bindgen(method, getter)]
    fn next(this: &Day) -> String;
}

impl Day {
    /// "1 of 3 done". Where nothing could be stored, there is nothing to say.
    pub fn progress(&self) -> String {
        let [done, all] = [self.done(), self.all()].map(|count| count.to_string());
        if self.done() > 0 {
            say("day-done", &[("done", &done), ("all", &all)])
        } else {
            String::new()
        }
    }
}

/// `#day-next`: the way on from a finished daily. It is hidden while there is no `day`.
#[component(inline_props)]
pub fn DayLink(day: ReadSignal<Option<Day>>, #[prop(default)] node: NodeRef) -> View {
    let label = move || match day.get_clone().map(|day| day.next()) {
        Some(game) if !game.is_empty() => say("day-next", &[("game", &game)]),
        _ => word("day-end"),
    };
    let href = move || day.get_clone().map(|day| day.href());
    view! {
        a(id="day-next", class="button primary leading", r#ref=node, href=href, hidden=day.with(Option::is_none)) { Text(of=label) }
    }
}
