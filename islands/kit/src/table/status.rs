//! Saying how things stand, to the eye and to the ear.

use super::state::{Island, use_table};
use crate::controls::{Region, Text};
use crate::words::{sentences, word};
use sycamore::prelude::*;

/// The live region that says how things stand.
#[component]
pub fn Status<P: Island>() -> View {
    let table = use_table::<P>();
    let told = create_selector(move || {
        let ready = table.is_ready();
        (
            table.beat(),
            if ready { P::status(&table.session(), &table.game()) } else { word("loading") },
        )
    });
    view! { Live::<P>(id="status", told=told) }
}

/// A live region for a beat and its text, followed by the table's remark. Its contents are replaced on
/// each beat and each remark, so that the same words twice are spoken twice.
#[component(inline_props)]
pub fn Live<P: Island>(id: &'static str, told: ReadSignal<(u32, String)>) -> View {
    let remark = use_table::<P>().remark;
    let mut remarks = 0;
    // Until something has happened, the served line is kept and only its words change.
    let remarked = create_selector(move || {
        remarks += 1;
        if remark.with(String::is_empty) { 0 } else { remarks }
    });
    let beat = create_selector(move || told.with(|told| told.0));
    let line = move || {
        beat.track();
        remarked.track();
        view! { span { Text(of=move || sentences(&[told.get_clone().1, remark.get_clone()])) } }
    };
    view! { p(id=id, role="status", aria-live="polite", aria-atomic="true") { Region(of=line) } }
}
