//! What the move list shows of a tree.

use study::{NodeId, Outline, Study};

/// A tree of more moves than this is folded, as drawing all of it would hold up each move.
const MOST_UNFOLDED: usize = 400;

#[derive(Clone, PartialEq, Eq)]
pub struct Listing {
    pub outline: Vec<Outline>,
    /// The moves whose sequels are left out.
    pub folded: Vec<NodeId>,
    /// The moves that have a note or a mark.
    pub noted: Vec<NodeId>,
}

pub fn listed(study: &Study) -> Listing {
    let (outline, folded) = folded_outline(study);
    let moves = outline
        .iter()
        .filter_map(|&piece| if let Outline::Move(id) = piece { Some(id) } else { None });
    Listing {
        noted: moves.filter(|&id| study.node(id).annotation.is_visible()).collect(),
        outline,
        folded,
    }
}

/// In a large tree, a variation that does not lead to the position on show has only its first move. Those that go
/// on from there are returned too.
fn folded_outline(study: &Study) -> (Vec<Outline>, Vec<NodeId>) {
    let (outline, mut folded) = (study.outline(), Vec::new());
    if study.move_count() <= MOST_UNFOLDED {
        return (outline, folded);
    }
    let path = study.path(study.current());
    // How many brackets are open within the variation that is being left out, its own among them.
    let (mut kept, mut within) = (Vec::new(), 0);
    for piece in outline {
        match piece {
            Outline::Open if within > 0 => within += 1,
            Outline::Close if within > 0 => within -= 1,
            _ => {}
        }
        if within > 0 {
            continue;
        }
        if let (Some(Outline::Open), Outline::Move(first)) = (kept.last(), piece)
            && !path.contains(&first)
        {
            within = 1;
            folded.extend((!study.node(first).children.is_empty()).then_some(first));
        }
        kept.push(piece);
    }
    (kept, folded)
}
