//! Keeps the engine at work, one step at a time, while the page is in view and there is something to find.

use super::state::AnalysisPage;
use crate::model::Findings;
use kit::browser::events::on_window;
use kit::browser::is_hidden;
use sycamore::prelude::*;

pub fn drive(page: AnalysisPage) {
    let shows_values = create_selector(move || page.shows_values.is_on());
    on_mount(move || {
        create_effect(on(shows_values, move || {
            let (analysis, on) = (page.analysis(), shows_values.get());
            page.findings.update(|findings| findings.follow(&analysis, on));
        }));
        create_effect(on(page.findings, move || ask(page)));
        // An opening that came after Try again would replace whatever the player had entered meanwhile.
        create_effect(move || {
            if page.engine.has_failed() {
                untrack(|| page.findings.update(Findings::give_up_opening));
            }
        });
    });
    on_window("visibilitychange", move |_| ask(page));
}

/// After a failure, asks what is wanted now. That may not be the question that failed.
pub fn try_again(page: AnalysisPage) {
    if page.engine.has_failed() {
        page.engine.cancel();
        ask(page);
    }
}

fn ask(page: AnalysisPage) {
    let is_free = !page.engine.is_thinking() && !page.engine.has_failed() && !is_hidden();
    let Some(job) = page.findings.with(|findings| findings.job()).filter(|_| is_free) else {
        return;
    };
    page.engine.ask(job.0.clone(), true, move |reply| {
        // Telling the findings' readers would ask the next question, which must wait if this one has failed.
        let Ok(opening) = page.findings.update_silent(|findings| findings.hear(&job, reply)) else {
            return false;
        };
        page.findings.update(|_| ());
        opening.inspect(|opening| page.change(|analysis| analysis.start_anew(&opening.0)));
        true
    });
}
