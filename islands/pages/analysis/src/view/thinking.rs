//! Keeps the engine at work, one step at a time, while the page is in view and there is something to find.

use super::state::Page;
use crate::model::Job;
use kit::browser::events::{Timer, create_timer, on_window};
use kit::browser::{self, engine};
use play::PATIENCE_MS;
use sycamore::prelude::*;

#[derive(Clone, Copy)]
struct Driver {
    page: Page,
    /// A question is with the engine.
    busy: Signal<bool>,
    patience: Timer,
}

pub fn drive(page: Page) {
    let driver = Driver { page, busy: create_signal(false), patience: create_timer() };
    let shows_values = create_selector(move || page.shows_values.is_on());
    on_mount(move || {
        create_effect(on(shows_values, move || {
            let (analysis, on) = (page.analysis(), shows_values.get());
            page.findings.update(|findings| findings.follow(&analysis, on));
        }));
        create_effect(on(page.findings, move || driver.ask()));
    });
    on_window("visibilitychange", move |_| driver.ask());
}

impl Driver {
    fn ask(self) {
        let job = self.page.findings.with(|findings| findings.job());
        let Some(job) = job.filter(|_| !self.busy.get() && !browser::is_hidden()) else {
            return;
        };
        self.busy.set(true);
        let (question, late) = (job.0.clone(), job.clone());
        engine::send(&question, true, move |reply| self.hear(&job, &reply));
        self.patience.start(PATIENCE_MS, move || {
            engine::abandon();
            // A page that is out of view may have been put to sleep with its engine.
            if browser::is_hidden() { self.busy.set(false) } else { self.hear(&late, &[]) }
        });
    }

    fn hear(self, job: &Job, reply: &[u8]) {
        self.patience.stop();
        self.busy.set(false);
        if let Some(opening) = self.page.findings.update(|findings| findings.hear(job, reply)) {
            self.page.change(|analysis| analysis.start_anew(&opening.0));
        }
    }
}
