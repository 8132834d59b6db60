//! Real input: the browser gets these as it would from a mouse, a finger or a keyboard.

use serde_json::{Value, json};

use crate::pen::pen_is_left_out;
use crate::wait::retry;
use crate::{Engine, Page};

/// WebDriver's codes for the keys that type nothing.
pub mod key {
    pub const BACKSPACE: &str = "\u{e003}";
    pub const TAB: &str = "\u{e004}";
    pub const ENTER: &str = "\u{e006}";
    pub const ESCAPE: &str = "\u{e00c}";
    pub const PAGE_UP: &str = "\u{e00e}";
    pub const END: &str = "\u{e010}";
    pub const HOME: &str = "\u{e011}";
    pub const LEFT: &str = "\u{e012}";
    pub const UP: &str = "\u{e013}";
    pub const RIGHT: &str = "\u{e014}";
    pub const DOWN: &str = "\u{e015}";
    pub const DELETE: &str = "\u{e017}";
}

/// A place in the viewport, in CSS pixels.
pub type Point = (f64, f64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Mouse,
    Pen,
    Finger,
}

#[derive(Clone, Copy, Debug)]
pub enum Step {
    To(Point),
    Down,
    Up,
    /// Milliseconds, as between the two clicks of a double click.
    Pause(u32),
}

const AIM: &str = "
    const element = $(arguments[0]);
    if (!element) return 'is not in the page';
    if (element.matches('[data-arriving]')) return 'has only just appeared';
    const aim = () => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const point = [x + width / 2, y + height / 2];
        const top = document.elementFromPoint(...point);
        return element.contains(top) ? point : `is under ${top?.cloneNode().outerHTML}`;
    };
    if (!Array.isArray(aim())) element.scrollIntoView({ block: 'center', behavior: 'instant' });
    return aim();";

impl Page {
    /// The centre of an element, once nothing covers it and it has settled in. Scrolls to it if need be.
    #[track_caller]
    pub fn aim(&self, selector: &str) -> Point {
        retry(|| {
            let found = self.try_run(AIM, &[json!(selector)])?;
            serde_json::from_value(found.clone()).map_err(|_| format!("{selector} {found}"))
        })
    }

    /// Moves a pointer. A mouse stays down from one call to the next.
    #[track_caller]
    pub fn gesture(&self, pointer: Pointer, steps: &[Step]) {
        let kind = match pointer {
            Pointer::Mouse => "mouse",
            Pointer::Pen if pen_is_left_out() => "mouse",
            Pointer::Pen => "pen",
            Pointer::Finger => "touch",
        };
        let action = |step: &Step| match *step {
            Step::To((x, y)) => json!({
                "type": "pointerMove", "duration": 0, "x": x.round() as i64, "y": y.round() as i64,
            }),
            Step::Down => json!({ "type": "pointerDown", "button": 0 }),
            Step::Up => json!({ "type": "pointerUp", "button": 0 }),
            Step::Pause(duration) => json!({ "type": "pause", "duration": duration }),
        };
        self.perform(json!({
            "type": "pointer",
            "id": kind,
            "parameters": { "pointerType": kind },
            "actions": steps.iter().map(action).collect::<Value>(),
        }));
    }

    #[track_caller]
    fn perform(&self, source: Value) {
        self.command("actions", json!({ "actions": [source] }));
    }

    /// Clicks an element, usable or not. It is never the second half of a double click.
    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.session().delete("actions").expect("the driver forgets the last click");
        self.gesture(Pointer::Mouse, &[Step::To(self.aim(selector)), Step::Down, Step::Up]);
    }

    /// Waits until a control is usable, and clicks it.
    #[track_caller]
    pub fn click_when_usable(&self, selector: &str) {
        self.click(&format!("{selector}:not(:disabled, [aria-disabled=true])"));
    }

    /// Clicks twice in one place, at a person's pace, whatever is there the second time.
    #[track_caller]
    pub fn double_click(&self, selector: &str) {
        use Step::{Down, Pause, To, Up};
        let (x, y) = self.aim(selector);
        if Engine::current() != Engine::Chromium {
            return self.gesture(Pointer::Mouse, &[To((x, y)), Down, Up, Pause(80), Down, Up]);
        }
        // The driver counts clicks by the clock, so on a busy machine it makes two single ones.
        for count in [1, 2] {
            for kind in ["mousePressed", "mouseReleased"] {
                let event =
                    json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": count });
                self.cdp("Input.dispatchMouseEvent", event);
            }
            self.gesture(Pointer::Mouse, &[Pause(80)]);
        }
    }

    #[track_caller]
    pub fn tap(&self, selector: &str) {
        self.gesture(Pointer::Finger, &[Step::To(self.aim(selector)), Step::Down, Step::Up]);
    }

    /// Drags one element onto another with the mouse.
    #[track_caller]
    pub fn drag(&self, from: &str, to: &str) {
        self.drag_with(Pointer::Mouse, from, to);
    }

    #[track_caller]
    pub fn drag_with(&self, pointer: Pointer, from: &str, to: &str) {
        self.drag_between(pointer, self.aim(from), self.rect(to).centre());
    }

    #[track_caller]
    pub fn drag_between(&self, pointer: Pointer, from: Point, to: Point) {
        use Step::{Down, To, Up};
        let halfway = (from.0.midpoint(to.0), from.1.midpoint(to.1));
        self.gesture(pointer, &[To(from), Down, To(halfway), To(to), Up]);
    }

    /// Presses each key in turn, wherever the focus is: letters, or those in [`key`].
    #[track_caller]
    pub fn press(&self, keys: &str) {
        let strokes = keys.chars().flat_map(|key| [("keyDown", key), ("keyUp", key)]);
        let actions: Value =
            strokes.map(|(kind, key)| json!({ "type": kind, "value": key })).collect();
        self.perform(json!({ "type": "key", "id": "keyboard", "actions": actions }));
    }

    /// Presses Tab until the focus is on or inside an element.
    #[track_caller]
    pub fn tab_to(&self, selector: &str) {
        for _ in 0..60 {
            // WebKit's window is never the active one, so `:focus` matches nothing there.
            if self.eval(&format!("!!document.activeElement.closest({})", json!(selector))) == true
            {
                return;
            }
            self.press(key::TAB);
        }
        panic!("Tab never reaches {selector}");
    }

    /// Replaces what a text field holds. What no keyboard has a key for goes in as if pasted.
    #[track_caller]
    pub fn fill(&self, selector: &str, text: &str) {
        self.click(selector);
        self.read(selector, "element.select()");
        self.press(key::BACKSPACE);
        if text.is_ascii() && text.len() <= 40 {
            self.press(text);
        } else {
            self.run_with(
                "document.execCommand('insertText', false, arguments[0])",
                &[json!(text)],
            );
        }
    }

    /// Gives a file input a file of this name and text.
    pub fn choose_file(&self, selector: &str, name: &str, text: &str) {
        let file = crate::scratch("chosen").join(name);
        std::fs::write(&file, text).expect("the scratch folder can be written");
        let input = self.command("element", json!({ "using": "css selector", "value": selector }));
        let id = input.as_object().and_then(|input| input.values().next()?.as_str());
        self.command(
            &format!("element/{}/value", id.expect("an element")),
            json!({ "text": file }),
        );
    }

    /// Moves a slider to a value with the arrow keys.
    #[track_caller]
    pub fn slide(&self, selector: &str, value: i64) {
        let steps = format!("(element.focus(), ({value} - element.value) / (element.step || 1))");
        let steps = self.read(selector, &steps).as_i64().expect("a value on the slider's scale");
        let arrow = if steps < 0 { key::LEFT } else { key::RIGHT };
        self.press(&arrow.repeat(steps.unsigned_abs() as usize));
    }
}
