//! A thin front on Sycamore's signals.
//!
//! Sycamore stamps out its machinery for every type of value and every closure. Here values lie
//! beside the graph and closures are boxed, so a module carries that machinery once.
//!
//! A [`Signal`] or a [`Memo`] lasts as long as the page. Make none in a view that is rebuilt.

use std::cell::{OnceCell, RefCell};
use std::ops::Deref;
use sycamore_reactive as graph;

pub use graph::{batch, untrack};

/// `Fn() -> T` for boxing. `dyn Fn` would bring two more copies of each closure, to call it once or mutably.
pub(crate) trait Compute<T> {
    fn compute(&self) -> T;
}

impl<T, F: Fn() -> T> Compute<T> for F {
    fn compute(&self) -> T {
        self()
    }
}

/// Runs `changes` now, and again when what it read changes. Where it gives true, its own readers run too.
fn watch(changes: Box<dyn Compute<bool>>) -> graph::ReadSignal<bool> {
    graph::create_selector_with(move || changes.compute(), |&changed, _| !changed)
}

/// Runs `work` now, and again when what it read changes, for as long as its view stands.
pub fn effect(work: impl Fn() + 'static) {
    watch(Box::new(move || {
        work();
        false
    }));
}

/// Runs `work` now, and again when `source` changes, whatever else it reads.
pub fn effect_on<T>(source: Memo<T>, work: impl Fn() + 'static) {
    effect(move || {
        source.track();
        untrack(&work);
    });
}

/// A value with its node in the graph. Unlike a [`Signal`], it can belong to a view that is rebuilt.
pub(crate) struct Slot<T> {
    node: Node,
    value: RefCell<Option<T>>,
}

#[derive(Default)]
struct Node {
    reader: OnceCell<graph::ReadSignal<bool>>,
    /// A derived value has none.
    writer: Option<graph::Signal<bool>>,
}

impl Node {
    #[inline(never)]
    fn writable() -> Self {
        let writer = graph::create_signal(false);
        Self { reader: (*writer).into(), writer: Some(writer) }
    }

    #[inline(never)]
    fn derive(&self, changes: Box<dyn Compute<bool>>) {
        _ = self.reader.set(watch(changes));
    }

    /// Brings the value up to date, and makes it a dependency of whatever is running.
    #[inline(never)]
    fn track(&self) {
        if let Some(reader) = self.reader.get() {
            reader.get();
        }
    }

    #[inline(never)]
    fn notify(&self) {
        self.writer.inspect(|writer| writer.set(true));
    }
}

impl<T: 'static> Slot<T> {
    pub fn new(value: T) -> Self {
        Self { node: Node::writable(), value: RefCell::new(Some(value)) }
    }

    pub fn empty() -> Self {
        Self { node: Node::default(), value: RefCell::new(None) }
    }

    /// Makes an empty slot follow `compute`. Its readers are left alone while the value is the `same`.
    pub fn derive(
        slot: impl Deref<Target = Self> + Clone + 'static,
        compute: impl Fn() -> T + 'static,
        same: impl Fn(&T, &T) -> bool + 'static,
    ) {
        slot.clone().node.derive(Box::new(move || {
            let new = compute();
            let changed = slot.value.borrow().as_ref().is_none_or(|old| !same(old, &new));
            slot.value.replace(Some(new));
            changed
        }));
    }

    pub fn with<R>(&self, read: impl FnOnce(&T) -> R) -> R {
        self.node.track();
        read(self.value.borrow().as_ref().expect("a memo does not read itself"))
    }

    pub fn set(&self, value: T) {
        self.value.replace(Some(value));
        self.node.notify();
    }
}

/// A value that views can follow, but not set.
pub struct Memo<T: 'static>(&'static Slot<T>);

/// A value that views can follow.
pub struct Signal<T: 'static>(Memo<T>);

pub fn signal<T>(value: T) -> Signal<T> {
    Signal(Memo(Box::leak(Box::new(Slot::new(value)))))
}

/// Follows `compute`, and tells its readers only of a different value.
pub fn memo<T: PartialEq>(compute: impl Fn() -> T + 'static) -> Memo<T> {
    memo_by(compute, T::eq)
}

/// Like [`memo`], with its own idea of what is the `same`.
pub(crate) fn memo_by<T>(
    compute: impl Fn() -> T + 'static,
    same: impl Fn(&T, &T) -> bool + 'static,
) -> Memo<T> {
    let slot: &Slot<T> = Box::leak(Box::new(Slot::empty()));
    Slot::derive(slot, compute, same);
    Memo(slot)
}

impl<T> Memo<T> {
    pub fn get(self) -> T
    where
        T: Clone,
    {
        self.with(T::clone)
    }

    pub fn with<R>(self, read: impl FnOnce(&T) -> R) -> R {
        self.0.with(read)
    }

    pub fn track(self) {
        self.0.node.track();
    }
}

impl<T> Signal<T> {
    /// Its readers run again, even if the value is the same.
    pub fn set(self, value: T) {
        self.0.0.set(value);
    }
}

impl<T> Deref for Signal<T> {
    type Target = Memo<T>;

    fn deref(&self) -> &Memo<T> {
        &self.0
    }
}

impl<T> Clone for Memo<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Clone for Signal<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Memo<T> {}
impl<T> Copy for Signal<T> {}

#[test]
fn readers_run_once_a_change_and_see_settled_values() {
    let root = graph::create_root(|| {
        let (number, seen) = (signal(1), signal(Vec::new()));
        let (half, odd) = (memo(move || number.get() / 2), memo(move || number.get() % 2));
        let note = move |value| seen.set([untrack(|| seen.get()), vec![value]].concat());
        effect(move || note(half.get() * 2 + odd.get()));
        effect_on(half, move || note(-number.get()));
        number.set(1);
        number.set(0);
        assert_eq!(seen.get(), [1, -1, 0]);
        batch(|| [9, 6].map(|value| number.set(value)));
        let mut latest = seen.get().split_off(3);
        latest.sort();
        assert_eq!(latest, [-6, 6]);
    });
    root.dispose();
}
