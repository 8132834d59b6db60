//! Reading a page, and waiting for it to say something. Elements are named by CSS selector.

use serde_json::{Value, json};

use crate::page::text;
use crate::wait::retry;
use crate::{Page, Point};

/// In scope in every script.
const PRELUDE: &str = "const $ = (selector) => document.querySelector(selector), \
                       $$ = (selector) => [...document.querySelectorAll(selector)];";

/// A box in the viewport, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn centre(self) -> Point {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }
}

impl Page {
    pub(crate) fn try_run(&self, body: &str, arguments: &[Value]) -> Result<Value, String> {
        let script = json!({ "script": format!("{PRELUDE}\n{body}"), "args": arguments });
        self.session().post("execute/sync", script)
    }

    /// Runs a function body, with `$` and `$$` in scope. A promise that it returns is awaited.
    #[track_caller]
    pub fn run(&self, body: &str) -> Value {
        self.run_with(body, &[])
    }

    /// As [`Page::run`], with values for `arguments`.
    #[track_caller]
    pub fn run_with(&self, body: &str, arguments: &[Value]) -> Value {
        match self.try_run(body, arguments) {
            Ok(value) => value,
            Err(why) => panic!("{why}\nin: {body}"),
        }
    }

    #[track_caller]
    pub fn eval(&self, expression: &str) -> Value {
        self.run(&format!("return ({expression})"))
    }

    /// Waits until a script expression is truthy.
    #[track_caller]
    pub fn wait_for(&self, expression: &str) {
        retry(|| match self.try_run(&format!("return !!({expression})"), &[])? {
            Value::Bool(true) => Ok(()),
            _ => Err(expression.to_owned()),
        });
    }

    /// Waits for two frames, by when what has been done is laid out and drawn.
    pub fn next_frames(&self) {
        self.eval(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))",
        );
    }

    /// Waits until every animation that has an end has ended.
    #[track_caller]
    pub fn settle(&self) {
        self.wait_for(
            "document.getAnimations().every((animation) => animation.playState != 'running' \
             || animation.effect.getComputedTiming().endTime == Infinity)",
        );
    }

    /// An expression's value for `element`, the first match.
    fn try_read(&self, selector: &str, expression: &str) -> Result<Value, String> {
        let body = format!("const element = $(arguments[0]); return element && [{expression}]");
        let mut found = self.try_run(&body, &[json!(selector)])?;
        found.get_mut(0).map(Value::take).ok_or(format!("nothing matches {selector}"))
    }

    /// Waits for a match, and returns an expression's value for it as `element`.
    #[track_caller]
    pub fn read(&self, selector: &str, expression: &str) -> Value {
        retry(|| self.try_read(selector, expression))
    }

    /// An expression's text for every match as `element`, without waiting.
    #[track_caller]
    pub fn read_all(&self, selector: &str, expression: &str) -> Vec<String> {
        let body = format!("return $$(arguments[0]).map((element) => String({expression}))");
        serde_json::from_value(self.run_with(&body, &[json!(selector)])).expect("a list of strings")
    }

    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        text(self.read(selector, "element.textContent.trim()"))
    }

    /// The whole number that an element holds, whatever its digits are grouped by.
    #[track_caller]
    pub fn number(&self, selector: &str) -> i64 {
        let text = self.text(selector);
        match text.replace([',', ' ', '\u{a0}', '\u{202f}'], "").parse() {
            Ok(number) => number,
            Err(_) => panic!("{selector} holds {text:?}, not a number"),
        }
    }

    /// What a field holds.
    #[track_caller]
    pub fn value(&self, selector: &str) -> String {
        text(self.read(selector, "element.value"))
    }

    #[track_caller]
    pub fn attribute(&self, selector: &str, name: &str) -> Option<String> {
        self.read(selector, &format!("element.getAttribute('{name}')")).as_str().map(String::from)
    }

    /// A computed style.
    #[track_caller]
    pub fn style(&self, selector: &str, property: &str) -> String {
        text(
            self.read(
                selector,
                &format!("getComputedStyle(element).getPropertyValue('{property}')"),
            ),
        )
    }

    #[track_caller]
    pub fn rect(&self, selector: &str) -> Rect {
        let rect = self.read(selector, "element.getBoundingClientRect().toJSON()");
        let side = |name: &str| rect[name].as_f64().expect("a length");
        Rect { x: side("x"), y: side("y"), width: side("width"), height: side("height") }
    }

    #[track_caller]
    pub fn count(&self, selector: &str) -> usize {
        self.read_all(selector, "''").len()
    }

    #[track_caller]
    pub fn has(&self, selector: &str) -> bool {
        self.count(selector) > 0
    }

    /// Whether any match is drawn.
    #[track_caller]
    pub fn shows(&self, selector: &str) -> bool {
        let drawn = "element.checkVisibility({ visibilityProperty: true })";
        self.read_all(selector, drawn).iter().any(|drawn| drawn == "true")
    }

    /// Waits for a match.
    #[track_caller]
    pub fn expect(&self, selector: &str) {
        self.read(selector, "true");
    }

    #[track_caller]
    pub fn expect_shown(&self, selector: &str) {
        retry(|| self.shows(selector).then_some(()).ok_or(format!("{selector} is not shown")));
    }

    #[track_caller]
    pub fn expect_count(&self, selector: &str, wanted: usize) {
        retry(|| match self.try_run("return $$(arguments[0]).length", &[json!(selector)])? {
            count if count == wanted => Ok(()),
            count => Err(format!("{count} match {selector}, not {wanted}")),
        });
    }

    /// Waits until an element's whole text is `wanted`.
    #[track_caller]
    pub fn expect_text(&self, selector: &str, wanted: &str) {
        self.expect_wording(selector, wanted, |text| text == wanted);
    }

    /// Waits until an element's text contains `wanted`.
    #[track_caller]
    pub fn expect_words(&self, selector: &str, wanted: &str) {
        self.expect_wording(selector, wanted, |text| text.contains(wanted));
    }

    #[track_caller]
    fn expect_wording(&self, selector: &str, wanted: &str, fits: impl Fn(&str) -> bool) {
        retry(|| {
            // The marks that isolate a name's direction are not part of the wording.
            let found = text(self.try_read(selector, "element.textContent.trim()")?)
                .replace(['\u{2068}', '\u{2069}'], "");
            fits(&found).then_some(()).ok_or(format!("{selector} says {found:?}, not {wanted:?}"))
        });
    }
}
