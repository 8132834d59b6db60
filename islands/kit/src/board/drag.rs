//! Picking a piece up and putting it down, with mouse, pen or finger.
//!
//! The places that pieces come from and go to are numbered spots, marked with `data-spot`. This
//! module knows no rules: it asks. Dragging, tapping and the keyboard share [`Drag::held`].

use crate::browser::events::{Timer, create_timer, on_window};
use crate::browser::{element, input};
use crate::controls::flag;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent, TouchEvent};

pub type Spot = u32;

/// A press that moves this many pixels is a drag, and no longer a tap.
const THRESHOLD: i32 = 5;
/// A drag that never goes this far was a tap that slid.
const SLIP: i32 = 15;
/// A piece that is dropped this many pixels beside a legal spot, and on no other, snaps in.
const SNAP: i32 = 10;
/// The least width of a piece under a finger, so that it shows around it.
const UNDER_FINGER: i32 = 72;
/// As long as the transition of `.ghost[data-returning]`.
const RETURN_MS: u32 = 220;

pub trait Pieces: Copy + 'static {
    fn can_lift(&self, spot: Spot) -> bool;
    /// Puts the piece from one spot on another, or on none. Says whether that was allowed.
    fn drop(&self, from: Spot, to: Option<Spot>) -> bool;
    /// Does what a click on the spot would have done.
    fn tap(&self, _spot: Spot) {}
}

#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    spot: Spot,
    start: (i32, i32),
    /// The centre and width of the piece where it lay.
    home: (i32, i32, i32),
    /// The furthest that it has been from its start.
    reach: i32,
}

#[derive(Clone, Copy, PartialEq)]
struct Airborne {
    spot: Spot,
    at: (i32, i32, i32),
    touch: bool,
    returning: bool,
}

#[derive(Clone, Copy)]
pub struct Drag {
    /// The spot whose piece is selected or in the air.
    pub held: Signal<Option<Spot>>,
    /// The spot under a dragged piece.
    pub over: Signal<Option<Spot>>,
    ghost: Signal<Option<Airborne>>,
    press: Signal<Option<Press>>,
    /// The latest press became a drag, so the click that ends it is no tap.
    dragged: Signal<bool>,
    returning: Timer,
}

pub fn spot_of(element: &Element) -> Option<Spot> {
    rules::parse_digits(&element.closest("[data-spot]").ok()??.get_attribute("data-spot")?)
}

fn position(event: &Event) -> (i32, i32) {
    let event: &PointerEvent = event.unchecked_ref();
    (event.client_x(), event.client_y())
}

/// Touch keeps sending events to where it began, so the spot is found by position.
fn spot_under(event: &Event) -> Option<Spot> {
    let (x, y) = position(event);
    let at = |(right, down): (i32, i32), selector| {
        let element = document().element_from_point((x + right) as f32, (y + down) as f32)?;
        element.closest(selector).ok()?
    };
    let under = at((0, 0), "[data-spot]")?;
    // A spot that holds other spots is the ground between them.
    let between = matches!(under.query_selector("[data-spot]"), Ok(Some(_)));
    let mut around = [(0, SNAP), (0, -SNAP), (SNAP, 0), (-SNAP, 0)].into_iter().filter(|_| between);
    spot_of(&around.find_map(|step| at(step, "[data-legal]")).unwrap_or(under))
}

impl Default for Drag {
    fn default() -> Self {
        Self {
            held: create_signal(None),
            over: create_signal(None),
            ghost: create_signal(None),
            press: create_signal(None),
            dragged: create_signal(false),
            returning: create_timer(),
        }
    }
}

impl Drag {
    /// Whether this click is a tap or a key, and not the end of a drag.
    pub fn is_tap(&self, event: &Event) -> bool {
        !self.dragged.get() || input::clicks(event) == 0
    }

    /// The spot whose piece is in the air.
    pub fn lifted(&self) -> Option<Spot> {
        self.ghost.get().map(|ghost| ghost.spot)
    }

    /// For `touchmove` on the table: claims a dragging finger's moves. Chromium would otherwise take a
    /// quick drag for a fling, and swallow the next tap to stop it.
    pub fn claim(&self, event: &TouchEvent) {
        if self.press.get().is_some() && event.cancelable() {
            event.prevent_default();
        }
    }

    fn press(&self, event: &Event, pieces: impl Pieces) {
        let pointer: &PointerEvent = event.unchecked_ref();
        // A palm or a second finger leaves the drag alone, but another device takes over.
        if !pointer.is_primary() {
            return;
        }
        self.put_back();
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
                reach: 0,
            }));
        }
    }

    fn press_of(&self, event: &Event) -> Option<Press> {
        let pointer = event.unchecked_ref::<PointerEvent>().pointer_id();
        self.press.get().filter(|press| press.pointer == pointer)
    }

    fn follow(&self, event: &Event) {
        let Some(press @ Press { spot, start, home, .. }) = self.press_of(event) else {
            return;
        };
        let pointer: &PointerEvent = event.unchecked_ref();
        // The button was let go where the page could not hear it, or another has joined it.
        if pointer.pointer_type() == "mouse" && pointer.buttons() != 1 {
            return self.put_back();
        }
        let (x, y) = position(event);
        let reach = (x - start.0).abs().max((y - start.1).abs()).max(press.reach);
        self.press.set(Some(Press { reach, ..press }));
        if !self.dragged.get() {
            if reach < THRESHOLD {
                return;
            }
            self.dragged.set(true);
            self.held.set(Some(spot));
        }
        let touch = pointer.pointer_type() == "touch";
        let width = if touch { UNDER_FINGER.max(home.2 * 5 / 4) } else { home.2 };
        self.ghost.set(Some(Airborne { spot, at: (x, y, width), touch, returning: false }));
        let over = spot_under(event);
        if over != self.over.get() {
            self.over.set(over);
        }
    }

    fn release(&self, event: &Event, pieces: impl Pieces) {
        let Some(press) = self.press_of(event) else {
            return;
        };
        if self.dragged.get() && pieces.can_lift(press.spot) {
            if press.reach < SLIP {
                self.ghost.set(None);
                pieces.tap(press.spot);
            } else if pieces.drop(press.spot, spot_under(event)) {
                self.ghost.set(None);
            }
        }
        self.put_back();
    }

    /// Ends the press. A piece that is still in the air slides home.
    fn put_back(&self) {
        let Some(press) = self.press.take().filter(|_| self.dragged.get()) else {
            return;
        };
        self.held.set(None);
        self.over.set(None);
        let returning = self.ghost.get().map(|ghost| Airborne {
            at: press.home,
            touch: false,
            returning: true,
            ..ghost
        });
        self.ghost.set(returning);
        let ghost = self.ghost;
        self.returning.start(RETURN_MS, move || {
            if ghost.get() == returning {
                ghost.set(None);
            }
        });
    }
}

/// The piece in the air, which its children draw. It listens for the whole drag.
#[component(inline_props)]
pub fn Ghost<T: Pieces>(drag: Drag, pieces: T, children: Children) -> View {
    on_window("pointerdown", move |event| drag.press(event, pieces));
    on_window("pointermove", move |event| drag.follow(event));
    on_window("pointerup", move |event| drag.release(event, pieces));
    for name in ["pointercancel", "blur", "resize"] {
        on_window(name, move |_| drag.put_back());
    }
    // A finger that rests on a piece before it moves asks for no menu.
    on_window("contextmenu", move |event| match drag.press.get() {
        Some(_) if !drag.dragged.get() => event.prevent_default(),
        _ => drag.put_back(),
    });
    on_window("keydown", move |event| {
        if input::key(event) == "Escape" {
            drag.put_back();
            drag.held.set(None);
        }
    });
    let ghost = drag.ghost;
    let place = |(x, y, width)| format!("--size:{width}px;translate:{x}px {y}px");
    view! {
        div(
            class="ghost",
            hidden=ghost.get().is_none(),
            data-touch=flag(ghost.get().is_some_and(|ghost| ghost.touch)),
            data-returning=flag(ghost.get().is_some_and(|ghost| ghost.returning)),
            style=ghost.get().map(|ghost| place(ghost.at)),
        ) { (children) }
    }
}
