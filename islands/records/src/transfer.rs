//! Export, import and erase.

use crate::archive::{self, LARGEST, Refusal, Values};
use kit::browser::{self, intl};
use kit::page::controls::{Action, opener, popup};
use kit::store::storage;
use kit::{El, Memo, el, node_ref, say, signal, word};
use wasm_bindgen::JsCast;
use web_sys::{Blob, Event, HtmlInputElement, Url};

fn stored() -> Values {
    storage::keys().into_iter().filter_map(|key| Some((key.clone(), storage::get(&key)?))).collect()
}

pub fn view(version: Memo<u32>, changed: impl Fn() + Copy + 'static) -> El {
    let (report, refusal) = (signal(String::new()), signal(String::new()));
    let tell = move |outcome: Result<&str, Refusal>| {
        report.set(outcome.as_ref().map(|key| word(key)).unwrap_or_default());
        refusal.set(outcome.err().map(explain).unwrap_or_default());
        changed();
    };
    let ready = move || version.get() > 0;
    let file = el("input#import").attr("type", "file").attr("accept", ".json,application/json");
    let file =
        file.flag("disabled", move || !ready()).on("change", move |event| import(event, tell));
    let eraser = opener("button#erase.button", "erasing").word("erase");
    el("section.transfer")
        .child(el("h2").word("transfer"))
        .child(el("p").word("transfer-note"))
        .child(
            el("div.choices")
                .child(export())
                .child(el("label.button file").word("import").child(file))
                .child(eraser.flag("disabled", move || !ready())),
        )
        .child(el("p#status").attr("role", "status").text_with(move || report.get()))
        .child(el("p.error").attr("role", "alert").text_with(move || refusal.get()))
        .child(erase(move || tell(Ok("erased"))))
}

/// A link whose address is made as it is followed, so that the file holds what is stored right then.
fn export() -> El {
    let file = signal((String::from("#"), String::new()));
    el("a#export.button")
        .attr_with("href", move || file.get().0)
        .attr_with("download", move || file.get().1)
        .on("click", move |_| {
            let _ = Url::revoke_object_url(&file.get().0);
            let parts = js_sys::Array::of1(&archive::export(&stored()).into());
            let blob = Blob::new_with_str_sequence_and_options(
                &parts,
                browser::object("type", "application/json").unchecked_ref(),
            );
            if let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
                file.set((address, format!("parlour-{}.json", intl::today())));
            }
        })
        .word("export")
}

fn import(event: &Event, tell: impl Fn(Result<&str, Refusal>) + Copy + 'static) {
    let Some(input) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else {
        return;
    };
    let Some(file) = input.files().and_then(|files| files.get(0)) else {
        return;
    };
    if file.size() > LARGEST as f64 {
        tell(Err(Refusal::TooLarge));
    } else {
        browser::when_settled(&file.text(), move |text| {
            tell(merge(&text.and_then(|text| text.as_string()).unwrap_or_default()));
        });
    }
    // So that choosing the same file again is a change.
    input.set_value("");
}

/// Stores all that a file changes or, if there is no room, none of it.
fn merge(file: &str) -> Result<&'static str, Refusal> {
    let before = stored();
    let changes = archive::import(file, &before)?;
    if changes.iter().all(|(key, value)| storage::set(key, value)) {
        return Ok(if changes.is_empty() { "imported-nothing" } else { "imported" });
    }
    changes.keys().for_each(|key| storage::remove(key));
    for (key, value) in before.iter().filter(|(key, _)| changes.contains_key(*key)) {
        storage::set(key, value);
    }
    Ok("import-no-room")
}

fn explain(refusal: Refusal) -> String {
    match refusal {
        Refusal::TooLarge => {
            say("import-too-large", &[("megabytes", &(LARGEST / 1_000_000).to_string())])
        }
        Refusal::NotJson(line) => say("import-not-json", &[("line", &line.to_string())]),
        Refusal::NotRecords => word("import-not-records"),
        Refusal::Newer => word("import-newer"),
        Refusal::Damaged(key) => {
            say("import-damaged", &[("key", &key.chars().take(40).collect::<String>())])
        }
    }
}

fn erase(done: impl Fn() + 'static) -> El {
    // Erasing has to close the question, which no attribute can ask for.
    let panel = node_ref();
    let erase = Action::always(move || {
        storage::erase();
        panel.pop(false);
        done();
    });
    let keep = || opener("button#cancel-erase.button", "erasing").word("erase-no");
    popup("div#erasing.popup", "erase", panel).baked(|| el("p").word("erase-question")).child(
        el("div.choices")
            .child(erase.button("button#confirm-erase.button danger").word("erase-yes"))
            .baked(keep),
    )
}
