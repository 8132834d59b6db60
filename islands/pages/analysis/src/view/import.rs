//! Bringing a game in: pasted, chosen or dropped. One game is kept at once, and one of many only looked at.
//! What is refused changes nothing.

use super::state::{AnalysisPage, use_page};
use super::wording;
use kit::browser::events::{on_window, when_settled};
use kit::browser::{address, element, files, input};
use kit::controls::bind_typed;
use kit::{Action, Button, Text, Word, say};
use std::rc::Rc;
use study::library::Origin;
use study::{Cause, Collection, Refusal, limits};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::*;
use web_sys::{Event, File, FileList};

#[wasm_bindgen]
extern "C" {
    /// An event of dragging or of the clipboard.
    type Carrier;
    #[wasm_bindgen(method, getter, js_name = dataTransfer)]
    fn dragged(this: &Carrier) -> Option<Carried>;
    #[wasm_bindgen(method, getter, js_name = clipboardData)]
    fn pasted(this: &Carrier) -> Option<Carried>;

    type Carried;
    #[wasm_bindgen(method, getter)]
    fn files(this: &Carried) -> FileList;
    #[wasm_bindgen(method, js_name = getData)]
    fn data(this: &Carried, kind: &str) -> String;
}

/// What has been brought. The page's components have it as a context.
#[derive(Clone, Copy)]
pub struct Inbox {
    page: AnalysisPage,
    text: Signal<String>,
    refusal: Signal<String>,
    /// A file of several games.
    pub games: Signal<Option<Rc<Collection>>>,
    /// Something is being dragged over the page.
    pub dropping: Signal<bool>,
    /// These three take the focus, or are scrolled to.
    field: NodeRef,
    alert: NodeRef,
    pub list: NodeRef,
}

impl Inbox {
    pub fn provide() -> Self {
        let [text, refusal] = [(); 2].map(|()| create_signal(String::new()));
        let [field, alert, list] = [(); 3].map(|()| create_node_ref());
        let (page, games, dropping) = (use_page(), create_signal(None), create_signal(false));
        let inbox = Self { page, text, refusal, games, dropping, field, alert, list };
        provide_context(inbox);
        inbox
    }

    pub fn invite(self) {
        self.show(self.field);
        element::focus(self.field);
    }

    /// Opens the menu at one of its parts.
    fn show(self, part: NodeRef) {
        element::pop(self.page.file_menu, true);
        element::reveal(part, "center");
    }

    /// A link that is refused is put in the field, where it can be mended.
    pub fn tell_of_link(self, refusal: Option<Refusal>, fragment: &str) {
        self.refusal.take();
        if let Some(refusal) = refusal {
            if self.text.with(String::is_empty) && fragment.len() <= limits::LINK {
                self.text.set([&address::page(), "#", fragment].concat());
            }
            self.refuse(say("bad-link", &[("cause", &wording::refusal(&refusal))]));
        }
    }

    fn refuse(self, words: String) {
        // The same refusal twice is spoken twice.
        self.refusal.take();
        self.refusal.set(words);
        self.show(self.alert);
    }

    fn read(self, text: &str) {
        let start = *self.page.analysis().study().start();
        match Collection::read(text, &start) {
            Ok(games) if games.count() > 1 => {
                self.refusal.take();
                self.games.set(Some(Rc::new(games)));
                self.text.take();
                self.show(self.list);
                element::focus(self.list);
            }
            Ok(games) => _ = self.open(&games, 0),
            Err(refusal) => self.refuse(wording::refusal(&refusal)),
        }
    }

    /// Says whether that game of a file could be opened.
    pub fn open(self, games: &Collection, index: usize) -> bool {
        let study = games.open(index).map_err(|refusal| self.refuse(wording::refusal(&refusal)));
        study.is_ok_and(|study| {
            self.refusal.take();
            // What is pasted next must not be joined to it.
            self.text.take();
            self.page.change_and_show(|analysis| {
                analysis.open_game(study, Origin::default());
                if games.count() == 1 {
                    analysis.keep();
                }
            });
            true
        })
    }

    fn read_file(self, file: &File) {
        if file.size() > limits::FILE as f64 {
            return self.refuse(wording::refusal(&Cause::TooLarge.into()));
        }
        when_settled(&file.array_buffer(), move |buffer| {
            let bytes = buffer.map(|buffer| js_sys::Uint8Array::new(&buffer).to_vec());
            let Some(bytes) = bytes else { return self.refuse(kit::word("file-unreadable")) };
            let charset = study::charset(&bytes);
            match files::decode(&bytes, charset) {
                Some(text) => self.read(&text),
                None => self.refuse(say("file-charset", &[("name", &study::one_line(charset))])),
            }
        });
    }

    /// Takes a drop or a paste anywhere on the page. Text that goes into a field is left to the field.
    fn receive(self, event: &Event, carried: Option<Carried>) {
        let Some(carried) = carried.filter(|_| self.page.ready.get()) else {
            return;
        };
        let text = carried.data("text/plain");
        // Office programs put a picture beside the text that they copy.
        let is_text = event.type_() == "paste" && !text.is_empty();
        if let Some(file) = carried.files().get(0).filter(|_| !is_text) {
            self.read_file(&file);
        } else if input::within(event, "input,textarea").is_some() || text.is_empty() {
            return;
        } else {
            self.read(&text);
        }
        event.prevent_default();
    }

    fn listen(self) {
        let hover = move |over| {
            if self.dropping.get() != over {
                self.dropping.set(over);
            }
        };
        on_window("dragover", move |event| {
            event.prevent_default();
            hover(true);
        });
        on_window("dragleave", move |_| hover(false));
        on_window("drop", move |event| {
            hover(false);
            self.receive(event, event.unchecked_ref::<Carrier>().dragged());
        });
        on_window("paste", move |event| {
            self.receive(event, event.unchecked_ref::<Carrier>().pasted())
        });
    }
}

#[component]
pub fn Import() -> View {
    let (page, inbox) = (use_page(), use_context::<Inbox>());
    inbox.listen();
    bind_typed(inbox.field, inbox.text);
    let load = Action::new(move || page.ready.get(), move || inbox.read(&inbox.text.get_clone()));
    let chosen =
        move |event: Event| _ = files::chosen(&event).inspect(|file| inbox.read_file(file));
    let limit = (limits::FILE / 1_000_000).to_string();
    let formats = say(&["formats-", page.kind.slug()].concat(), &[("limit", &limit)]);
    let invalid = move || inbox.refusal.with(|refusal| !refusal.is_empty()).then_some("true");
    view! {
        div(class="field") {
            label(r#for="import") { (formats) }
            textarea(id="import", r#ref=inbox.field, "spellcheck"="false", autocapitalize="off", aria-describedby="import-error", aria-invalid=invalid, on:input=move |_| _ = inbox.refusal.take())
            p(id="import-error", class="error", role="alert", r#ref=inbox.alert) { Text(of=move || inbox.refusal.get_clone()) }
        }
        div(class="options") {
            Button(id="load", class="button", action=load, label="load")
            label(class="button file") {
                Word(key="choose-file")
                input(id="file", r#type="file", disabled=!page.ready.get(), on:change=chosen)
            }
        }
    }
}
