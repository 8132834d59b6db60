//! How two copies of a study become one.
//!
//! Given the copy that both came from, what either has added or changed is kept, and what either has removed goes,
//! unless the other has worked on it since. With no such copy, nothing is removed.

use super::{NodeId, Study};
use crate::annotation::{Annotation, Sign, property};
use crate::limits;

/// The copies have different rules, or would be too large as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash;

impl Study {
    /// This copy with the other's changes since `base`, at this one's current node.
    pub fn merged(&self, other: &Self, base: Option<&Self>) -> Result<Self, Clash> {
        if self.start != other.start {
            return Err(Clash);
        }
        let blank = Self::new(self.start);
        let base = base.filter(|base| base.start == self.start).unwrap_or(&blank);
        let (in_base, [own_work, their_work]) =
            (other.places_in(base), [self, other].map(|copy| copy.worked_on(base)));
        let (mut merged, mut places) = (self.clone(), other.places_in(self));
        let takes_game = self.yields_game_to(other, base, places[other.end].is_none());
        for (id, node) in other.nodes.iter().enumerate() {
            let was = in_base[id].map_or(blank.facts(), |id| &base.node(id).annotation);
            let annotation = match (places[id], node.parent.and_then(|parent| places[parent])) {
                (Some(own), _) => {
                    merged_annotation(&self.node(own).annotation, &node.annotation, was)
                }
                (None, Some(parent)) if their_work[id] => {
                    places[id] = Some(merged.attach(parent, node));
                    node.annotation.clone()
                }
                (None, _) => continue,
            };
            let place = places[id].unwrap_or(Self::ROOT);
            merged.annotate(place, &mut |it| it.clone_from(&annotation)).map_err(|_| Clash)?;
        }
        if takes_game {
            let end = other.path(other.end).into_iter().rev().find_map(|id| places[id]);
            merged.end_game_at(end.unwrap_or(Self::ROOT));
            merged.growing = other.growing;
        }
        for (own, theirs) in merged.names.iter_mut().zip(&other.names).filter(|it| it.0.is_empty())
        {
            own.clone_from(theirs);
        }
        let in_other = self.places_in(other);
        merged.retain(&|id| id >= own_work.len() || own_work[id] || in_other[id].is_some());
        if merged.move_count() > limits::MOVES { Err(Clash) } else { Ok(merged) }
    }

    /// Whether the other copy's main line is to be the game: it alone has changed, or it brings `news`.
    fn yields_game_to(&self, other: &Self, base: &Self, news: bool) -> bool {
        let [own, theirs, was] = [self, other, base].map(|copy| copy.moves_to(copy.end));
        if base.is_blank() { news } else { theirs != was && (own == was || news) }
    }

    /// Each node's counterpart in another study.
    fn places_in(&self, other: &Self) -> Vec<Option<NodeId>> {
        let mut places = Vec::new();
        for node in &self.nodes {
            places.push(match node.parent {
                Some(parent) => Option::and_then(places[parent], |it| other.child(it, node.played)),
                None => Some(Self::ROOT),
            });
        }
        places
    }

    /// For each node, whether anything was added or written at it, or after it, since `base`.
    fn worked_on(&self, base: &Self) -> Vec<bool> {
        let (places, mut worked) = (self.places_in(base), vec![false; self.nodes.len()]);
        for (id, node) in self.nodes.iter().enumerate().rev() {
            worked[id] |= places[id].is_none_or(|it| base.node(it).annotation != node.annotation);
            if let Some(parent) = node.parent {
                worked[parent] |= worked[id];
            }
        }
        worked
    }
}

fn merged_annotation(own: &Annotation, theirs: &Annotation, base: &Annotation) -> Annotation {
    let mut merged = own.clone();
    merged.note = merged_text(&own.note, &theirs.note, &base.note, "\n\n");
    merged.properties.retain(|it| theirs.properties.contains(it) || !base.properties.contains(it));
    let kept = merged.clone();
    for (name, value) in theirs.properties.iter().filter(|it| !base.properties.contains(it)) {
        // A position may have many marks, but a game has one date.
        if Sign::of_property(name).is_some() || kept.get(name).is_none() {
            merged.add(name, value);
        }
    }
    let [own, theirs, base] = [own, theirs, base].map(|it| it.get(property::TITLE).unwrap_or(""));
    if own != theirs {
        merged.set(property::TITLE, &merged_text(own, theirs, base, " / "));
    }
    merged
}

/// Where both have changed a text, and neither holds all the words of the other, one follows the other.
fn merged_text(own: &str, theirs: &str, base: &str, between: &str) -> String {
    match () {
        () if theirs == base => own.to_owned(),
        () if own == base => theirs.to_owned(),
        () if holds(own, theirs) => own.to_owned(),
        () if holds(theirs, own) => theirs.to_owned(),
        () => [own, between, theirs].concat(),
    }
}

fn holds(text: &str, part: &str) -> bool {
    let is_break = |byte: Option<&u8>| byte.is_none_or(|byte| !byte.is_ascii_alphanumeric());
    let (whole, length) = (text.as_bytes(), part.len());
    let is_apart = |at: usize| is_break(whole[..at].last()) && is_break(whole.get(at + length));
    part.is_empty() || text.match_indices(part).any(|(at, _)| is_apart(at))
}
