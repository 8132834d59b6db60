//! Controls that appear where another was just tapped.

use crate::browser;
use crate::browser::events::{create_timer, on_window_first};
use sycamore::prelude::*;

/// The longest time between the two halves of a double tap.
const DOUBLE_TAP_MS: u32 = 450;

/// Whether the controls within have only just appeared. They have it as a context.
#[derive(Clone, Copy)]
struct Arrived(Signal<bool>);

#[derive(Props)]
pub struct ArrivingProps {
    #[prop(setter(transform = |shown: impl Fn() -> bool + 'static| Box::new(shown) as _))]
    shown: Box<dyn Fn() -> bool>,
    /// What they act on, such as a hand or a turn. With each new one they arrive anew.
    #[prop(default = Box::new(|| 0), setter(transform = |scene: impl Fn() -> u32 + 'static| Box::new(scene) as _))]
    scene: Box<dyn Fn() -> u32>,
    children: Children,
}

/// When a tap makes them `shown`, the buttons among the children are inert until it can no longer
/// become a double tap. Their keys work throughout. Showing and hiding them is left to the styles.
#[component]
pub fn Arriving(props: ArrivingProps) -> View {
    let (arrived, tapped, timer) = (create_signal(false), create_signal(0), create_timer());
    on_window_first("pointerup", move |_| tapped.set(browser::now()));
    let (shown, scene) = (create_selector(props.shown), create_selector(props.scene));
    create_effect(on((shown, scene), move || {
        let since = || browser::now().saturating_sub(tapped.get());
        if shown.get() && tapped.get() > 0 && since() < DOUBLE_TAP_MS.into() {
            arrived.set(true);
            timer.start(DOUBLE_TAP_MS, move || arrived.set(false));
        }
    }));
    let mut view = View::new();
    create_child_scope(|| {
        provide_context(Arrived(arrived));
        view = props.children.call();
    });
    view
}

/// Tells a control whether it must ignore a click, as the tail of a double tap.
pub fn use_arrival() -> impl Fn() -> bool + Copy {
    let arrived = try_use_context::<Arrived>();
    move || arrived.is_some_and(|arrived| arrived.0.get())
}
