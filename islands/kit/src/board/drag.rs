//! Picking a piece up and putting it down, with mouse, pen or finger.
//!
//! The places that pieces come from and go to are numbered spots, marked with `data-spot`. This
//! module knows no rules: it asks. Dragging, tapping and the keyboard share [`Drag::held`].

use crate::browser::{self, element, input};
use crate::{El, Memo, Signal, el, memo, signal};
use rules::text;
use std::cell::Cell;
use sycamore_web::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

pub type Spot = u32;

/// A press that moves this many pixels is a drag, and no longer a tap.
const THRESHOLD: i32 = 5;
/// As long as the transition of `.ghost[data-returning]`.
const RETURN_MS: u32 = 220;

pub trait Pieces: 'static {
    fn can_lift(&self, spot: Spot) -> bool;
    /// Puts the piece from one spot on another, or on none. Says whether that was allowed.
    fn drop(&self, from: Spot, to: Option<Spot>) -> bool;
}

#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    spot: Spot,
    start: (i32, i32),
    /// The centre and width of the piece where it lay.
    home: (i32, i32, i32),
}

#[derive(Clone, Copy, PartialEq)]
struct Ghost {
    spot: Spot,
    at: (i32, i32, i32),
    touch: bool,
    returning: bool,
}

pub struct Drag {
    /// The spot whose piece is selected or in the air.
    pub held: Signal<Option<Spot>>,
    /// The spot under a dragged piece.
    pub over: Signal<Option<Spot>>,
    ghost: Signal<Option<Ghost>>,
    press: Cell<Option<Press>>,
    /// The latest press became a drag, so the click that ends it is no tap.
    dragged: Cell<bool>,
}

pub fn spot_of(element: &Element) -> Option<Spot> {
    rules::whole(&element.closest("[data-spot]").ok()??.get_attribute("data-spot")?)
}

fn position(event: &Event) -> (i32, i32) {
    let event: &PointerEvent = event.unchecked_ref();
    (event.client_x(), event.client_y())
}

/// Touch keeps sending events to where it began, so the spot is found by position.
fn spot_under(event: &Event) -> Option<Spot> {
    let (x, y) = position(event);
    spot_of(&document().element_from_point(x as f32, y as f32)?)
}

impl Drag {
    /// There is one for the life of a page.
    pub fn new() -> &'static Self {
        Box::leak(Box::new(Self {
            held: signal(None),
            over: signal(None),
            ghost: signal(None),
            press: Cell::new(None),
            dragged: Cell::new(false),
        }))
    }

    /// Whether this click is a tap or a key, and not the end of a drag.
    pub fn is_tap(&self, event: &Event) -> bool {
        !self.dragged.get() || input::clicks(event) == 0
    }

    /// The piece from this spot is in the air.
    pub fn is_lifted(&self, spot: Spot) -> bool {
        self.ghost.get().is_some_and(|ghost| ghost.spot == spot)
    }

    /// Claims a dragging finger's moves on this element. Chromium would otherwise take a quick drag
    /// for a fling, and swallow the next tap to stop it.
    pub fn surface(&'static self, element: El) -> El {
        element.on("touchmove", |event| {
            if self.press.get().is_some() && event.cancelable() {
                event.prevent_default();
            }
        })
    }

    /// Starts listening, and returns the piece in the air. `look` dresses it as the one from a spot.
    pub fn attach(
        &'static self,
        pieces: impl Pieces,
        look: impl FnOnce(El, Memo<Option<Spot>>) -> El,
    ) -> El {
        let pieces: &'static dyn Pieces = Box::leak(Box::new(pieces));
        crate::mounted(move || {
            browser::listen("pointerdown", move |event| self.press(event, pieces));
            browser::listen("pointermove", |event| self.follow(event));
            browser::listen("pointerup", move |event| self.release(event, pieces));
            for name in ["pointercancel", "blur", "resize"] {
                browser::listen(name, |_| self.put_back());
            }
            browser::listen("keydown", |event| {
                if input::key(event) == "Escape" {
                    self.put_back();
                    self.held.set(None);
                }
            });
        });
        let place = || {
            let (x, y, width) = self.ghost.get()?.at;
            Some(text!["--size:", width, "px;translate:", x, "px ", y, "px"])
        };
        let ghost = el("div.ghost")
            .flag("hidden", || self.ghost.get().is_none())
            .flag("data-touch", || self.ghost.get().is_some_and(|ghost| ghost.touch))
            .flag("data-returning", || self.ghost.get().is_some_and(|ghost| ghost.returning))
            .maybe("style", place);
        look(ghost, memo(|| self.ghost.get().map(|ghost| ghost.spot)))
    }

    fn press(&self, event: &Event, pieces: &dyn Pieces) {
        let pointer: &PointerEvent = event.unchecked_ref();
        if !pointer.is_primary() {
            return;
        }
        self.press.set(None);
        self.dragged.set(false);
        if pointer.button() == 0
            && let Some(piece) = input::within(event, "[data-spot]")
            && let Some(spot) = spot_of(&piece).filter(|&spot| pieces.can_lift(spot))
        {
            self.press.set(Some(Press {
                pointer: pointer.pointer_id(),
                spot,
                start: position(event),
                home: element::measure(&piece),
            }));
        }
    }

    fn press_of(&self, event: &Event) -> Option<Press> {
        let pointer = event.unchecked_ref::<PointerEvent>().pointer_id();
        self.press.get().filter(|press| press.pointer == pointer)
    }

    fn follow(&self, event: &Event) {
        let Some(Press { spot, start, home, .. }) = self.press_of(event) else {
            return;
        };
        let (x, y) = position(event);
        if !self.dragged.get() {
            if (x - start.0).abs().max((y - start.1).abs()) < THRESHOLD {
                return;
            }
            self.dragged.set(true);
            self.held.set(Some(spot));
        }
        self.ghost.set(Some(Ghost {
            spot,
            at: (x, y, home.2),
            touch: event.unchecked_ref::<PointerEvent>().pointer_type() == "touch",
            returning: false,
        }));
        let over = spot_under(event);
        if over != self.over.get() {
            self.over.set(over);
        }
    }

    fn release(&'static self, event: &Event, pieces: &dyn Pieces) {
        let Some(press) = self.press_of(event) else {
            return;
        };
        if self.dragged.get()
            && pieces.can_lift(press.spot)
            && pieces.drop(press.spot, spot_under(event))
        {
            self.ghost.set(None);
        }
        self.put_back();
    }

    /// Ends the press. A piece that is still in the air slides home.
    fn put_back(&'static self) {
        let Some(press) = self.press.take().filter(|_| self.dragged.get()) else {
            return;
        };
        self.held.set(None);
        self.over.set(None);
        let returning = self.ghost.get().map(|ghost| Ghost {
            at: press.home,
            touch: false,
            returning: true,
            ..ghost
        });
        self.ghost.set(returning);
        browser::after(RETURN_MS, move || {
            if self.ghost.get() == returning {
                self.ghost.set(None);
            }
        });
    }
}
