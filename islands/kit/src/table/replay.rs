//! Stepping through a finished game.

use super::{Move, Play, Sides, Table};
use crate::browser::input;
use crate::page::controls::Action;
use crate::{El, Memo, NodeRef, effect, el, memo, say};
use rules::{Event, Game, Next, text};
use std::cell::RefCell;

impl<P: Play> Table<P> {
    /// The positions that were shown in play, as counts of events. Empty until the game is over.
    fn stops(&self) -> Vec<usize> {
        let (session, mut stops) = (self.session(), Vec::new());
        if !self.is_over() {
            return stops;
        }
        let mut game = P::Game::new(session.record.settings());
        for (count, &event) in session.record.events().iter().enumerate() {
            if game.next() != Next::Chance || P::pause(&session, &game).is_some() {
                stops.push(count);
            }
            let _ = game.apply(event);
        }
        stops.push(session.record.events().len());
        stops
    }

    /// The replay's buttons, and between them the move list or a counter. It shows once the game is over.
    pub fn replay(&'static self) -> El {
        let stops = memo(|| self.stops());
        let last = move || stops.with(Vec::len).saturating_sub(1);
        let place = memo(move || {
            let cursor = self.cursor.get();
            stops
                .with(|stops| stops.iter().position(|&stop| Some(stop) == cursor))
                .unwrap_or_else(last)
        });
        let step = |selector, key, to: fn(usize, usize) -> usize| {
            let target = move || to(place.get(), last()).min(last());
            let go = move || self.seek(stops.with(|stops| stops[target()]));
            self.shortcut(key, Action::new(move || target() != place.get(), go).repeating())
                .button(selector)
        };
        let middle = if P::SIDES == Sides::Seated {
            self.move_list(place)
        } else {
            let counter = move || [place.get(), last()].map(|number| text![number]);
            el("p.counter").text_with(move || {
                let [step, steps] = counter();
                say("replay-step", &[("step", &step), ("steps", &steps)])
            })
        };
        el("div#replay.when-over")
            .attr("role", "group")
            .label("replay")
            .child(
                step("button#replay-first.tool", "Home", |_, _| 0)
                    .icon("replay-first", "M6 6v12M18 6l-7 6 7 6"),
            )
            .child(
                step("button#replay-back.tool", "ArrowLeft", |at, _| at.saturating_sub(1))
                    .icon("replay-back", "M15 6l-7 6 7 6"),
            )
            .child(middle)
            .child(
                step("button#replay-next.tool", "ArrowRight", |at, _| at + 1)
                    .icon("replay-next", "M9 6l7 6-7 6"),
            )
            .child(
                step("button#replay-last.tool", "End", |_, last| last)
                    .icon("replay-last", "M18 6v12M6 6l7 6-7 6"),
            )
    }

    /// The list is one tab stop, and the arrow keys step through it.
    fn move_list(&'static self, place: Memo<usize>) -> El {
        let moves = || if self.is_over() { self.session().record.moves() } else { String::new() };
        // The current move is scrolled into view, which only its element can do.
        let nodes: &RefCell<Vec<NodeRef>> = Box::leak(Box::default());
        let items = move |moves: &str| {
            let (session, mut nodes) = (self.session(), nodes.borrow_mut());
            let events = if moves.is_empty() { &[] } else { session.record.events() };
            nodes.resize_with(events.len(), NodeRef::default);
            let item = |(step, (event, node)): (u32, (&Move<P>, _))| {
                el("li")
                    .node_ref(node)
                    .attr("data-step", &step.to_string())
                    .aria("aria-current", move || place.get() == step as usize)
                    .text(&event.text())
            };
            (1..).zip(events.iter().zip(&*nodes)).map(item).collect()
        };
        effect(move || {
            if let Some(current) = place.get().checked_sub(1) {
                crate::mounted(move || {
                    nodes.borrow().get(current).inspect(|node| node.reveal("nearest"));
                });
            }
        });
        el("ol#moves").attr("tabindex", "0").label("moves").rebuild(moves, items).on(
            "click",
            |event| {
                let step =
                    input::within(event, "li").and_then(|item| item.get_attribute("data-step"));
                if let Some(count) = step.and_then(|step| rules::whole::<u32>(&step)) {
                    self.seek(count as usize);
                }
            },
        )
    }
}
