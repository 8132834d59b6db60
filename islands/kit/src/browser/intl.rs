//! Numbers, dates, plurals and characters, by the browser's `Intl`. At build time, where only small
//! numbers and default names are drawn, plain stand-ins serve.

#[cfg(not(target_arch = "wasm32"))]
pub use at_build::*;
#[cfg(target_arch = "wasm32")]
pub use in_browser::*;

use js_sys::Date;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Intl)]
    type DateTimeFormat;
    #[wasm_bindgen(constructor, js_namespace = Intl)]
    fn new(locale: &str, options: &JsValue) -> DateTimeFormat;
    #[wasm_bindgen(method)]
    fn format(this: &DateTimeFormat, ms: f64) -> String;

    type Navigator;
    #[wasm_bindgen(thread_local_v2, js_name = navigator)]
    static NAVIGATOR: Navigator;
    #[wasm_bindgen(method, getter)]
    fn language(this: &Navigator) -> String;
}

fn language() -> String {
    let root = sycamore::web::document().document_element();
    root.and_then(|root| root.get_attribute("lang")).unwrap_or_default()
}

/// The page's language, in the reader's region where that is a region of the same language.
fn locale() -> String {
    let (page, reader) = (language(), NAVIGATOR.with(Navigator::language));
    let plain = reader.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-');
    let regional = reader.strip_prefix(&page).is_some_and(|rest| rest.starts_with('-'));
    if plain && regional { reader } else { page }
}

/// A moment as a local date and time.
pub fn moment(ms: u64) -> String {
    let options = super::object("dateStyle", "medium");
    let _ = js_sys::Reflect::set(&options, &"timeStyle".into(), &"short".into());
    DateTimeFormat::new(&locale(), &options).format(ms as f64)
}

/// A `YYYY-MM-DD` date as the reader writes it.
pub fn day(date: &str) -> String {
    let noon = Date::parse(&[date, "T12:00"].concat());
    DateTimeFormat::new(&locale(), &super::object("dateStyle", "medium")).format(noon)
}

/// Text in lower case and without accents, to be searched. At build time there is nothing to find.
pub fn searchable(text: &str) -> String {
    if sycamore::web::is_ssr!() {
        return String::new();
    }
    let parted: String = js_sys::JsString::from(text).normalize("NFKD").to_lower_case().into();
    parted.chars().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).collect()
}

pub fn today() -> String {
    date(super::now())
}

/// A moment's local calendar date, as `YYYY-MM-DD`.
pub fn date(ms: u64) -> String {
    let date = Date::new(&(ms as f64).into());
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    format!("{year}-{month:02}-{day:02}")
}

#[cfg(target_arch = "wasm32")]
mod in_browser {
    use super::{language, locale};
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_namespace = Intl)]
    extern "C" {
        type NumberFormat;
        #[wasm_bindgen(constructor)]
        fn new(locale: &str, options: &JsValue) -> NumberFormat;
        #[wasm_bindgen(method)]
        fn format(this: &NumberFormat, number: f64) -> String;

        type PluralRules;
        #[wasm_bindgen(constructor)]
        fn new(language: &str) -> PluralRules;
        #[wasm_bindgen(method)]
        fn select(this: &PluralRules, number: u32) -> String;

        type Segmenter;
        #[wasm_bindgen(constructor)]
        fn new() -> Segmenter;
        #[wasm_bindgen(method)]
        fn segment(this: &Segmenter, text: &str) -> JsValue;
    }

    thread_local! {
        static PLURALS: PluralRules = PluralRules::new(&language());
    }

    pub fn number(number: u32) -> String {
        // Making a formatter is slow, and small numbers need none.
        if number < 1000 {
            return number.to_string();
        }
        decimal(number.into(), "decimal", "0")
    }

    /// For a narrow place: from 100,000 on, in the manner of `2.5M`.
    pub fn brief(whole: u32) -> String {
        if whole < 100_000 {
            return number(whole);
        }
        let options = crate::browser::object("notation", "compact");
        NumberFormat::new(&locale(), &options).format(whole.into())
    }

    /// `style` is `decimal` or `percent`, and `places` the digits after the point.
    pub fn decimal(number: f64, style: &str, places: &str) -> String {
        let options = crate::browser::object("style", style);
        for key in ["minimumFractionDigits", "maximumFractionDigits"] {
            let _ = js_sys::Reflect::set(&options, &key.into(), &places.into());
        }
        NumberFormat::new(&locale(), &options).format(number)
    }

    pub fn plural(number: u32) -> String {
        PLURALS.with(|rules| rules.select(number))
    }

    /// How many characters a reader sees.
    pub fn characters(text: &str) -> usize {
        // Starting a segmenter is slow too, and each printable ASCII byte is a character.
        if text.is_ascii() {
            return text.len();
        }
        js_sys::Array::from(&Segmenter::new().segment(text)).length() as usize
    }

    pub fn composed(text: &str) -> String {
        js_sys::JsString::from(text).normalize("NFC").into()
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod at_build {
    use unicode_segmentation::UnicodeSegmentation;

    pub use number as brief;

    pub fn number(number: u32) -> String {
        number.to_string()
    }

    pub fn decimal(number: f64, _style: &str, _places: &str) -> String {
        number.to_string()
    }

    pub fn plural(number: u32) -> String {
        if number == 1 { "one" } else { "other" }.to_owned()
    }

    pub fn characters(text: &str) -> usize {
        text.graphemes(true).count()
    }

    pub fn composed(text: &str) -> String {
        text.to_owned()
    }
}
