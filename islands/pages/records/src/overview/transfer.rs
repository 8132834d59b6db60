//! Export, import and erase.

use crate::archive::{self, ImportError, LARGEST};
use crate::draft;
use kit::browser::{element, events, files, intl};
use kit::controls::{Opener, Popup, SaveLink};
use kit::device::{self, use_store};
use kit::{Action, Button, Text, Word, say, word};
use play::store::value::LONGEST;
use sycamore::prelude::*;
use web_sys::Event;

/// `reads` is raised when what is stored changes.
#[component(inline_props)]
pub fn Transfer(reads: Signal<u32>) -> View {
    let (report, refusal) = (create_signal(String::new()), create_signal(String::new()));
    let tell = move |outcome: Result<&str, ImportError>| {
        report.set(outcome.as_ref().map(|key| word(key)).unwrap_or_default());
        refusal.set(outcome.err().map(explain).unwrap_or_default());
        reads.set(reads.get() + 1);
    };
    // Erasing has to close the question, which no attribute can ask for.
    let question = create_node_ref();
    let erase = Action::always(move || {
        device::erase();
        element::pop(question, false);
        tell(Ok("erased"));
    });
    let waiting = move || reads.get() == 0;
    view! {
        section(class="transfer") {
            h2 { Word(key="transfer") }
            p { Word(key="transfer-note") }
            p(class="aside") { Word(key="safari-note") }
            div(class="choices") {
                SaveLink(id="export", label="export", file=export)
                label(class="button file") {
                    Word(key="import")
                    input(id="import", r#type="file", accept=".json,application/json", disabled=waiting, on:change=move |event| import(&event, tell))
                }
                Opener(id="erase", class="button", panel="erasing", disabled=waiting) { Word(key="erase") }
            }
            p(id="status", role="status") { Text(of=move || report.get_clone()) }
            p(class="error", role="alert") { Text(of=move || refusal.get_clone()) }
            Popup(id="erasing", title="erase", node=question) {
                p { Word(key="erase-question") }
                div(class="choices") {
                    Button(id="confirm-erase", class="button danger", action=erase, label="erase-yes")
                    Opener(id="cancel-erase", class="button", panel="erasing") { Word(key="erase-no") }
                }
            }
        }
    }
}

fn export() -> Option<(String, String)> {
    let address = files::holding(&archive::export(&use_store()), "application/json")?;
    Some((address, format!("parlour-{}.json", intl::today())))
}

fn import(event: &Event, tell: impl Fn(Result<&str, ImportError>) + Copy + 'static) {
    let Some(file) = files::chosen(event) else {
        return;
    };
    if file.size() > LARGEST as f64 {
        tell(Err(ImportError::TooLarge));
    } else {
        events::when_settled(&file.text(), move |text| {
            tell(merge(&text.and_then(|text| text.as_string()).unwrap_or_default()));
        });
    }
}

fn merge(file: &str) -> Result<&'static str, ImportError> {
    let store = use_store();
    let changes = archive::import(file, &store)?;
    Ok(match draft::apply(&changes, &store) {
        Ok(()) if changes.is_empty() => "imported-nothing",
        Ok(()) => "imported",
        Err(_) => "import-no-room",
    })
}

fn explain(refusal: ImportError) -> String {
    match refusal {
        ImportError::TooLarge => {
            say("import-too-large", &[("megabytes", &(LARGEST / 1_000_000).to_string())])
        }
        ImportError::NotJson(line) => say("import-not-json", &[("line", &line.to_string())]),
        ImportError::NotRecords => word("import-not-records"),
        ImportError::TooMany(_) => {
            say("import-too-many-records", &[("megabytes", &(LONGEST / 1_000_000).to_string())])
        }
        ImportError::Newer => word("import-newer"),
        ImportError::Damaged(key) => {
            say("import-damaged", &[("key", &key.chars().take(40).collect::<String>())])
        }
    }
}
