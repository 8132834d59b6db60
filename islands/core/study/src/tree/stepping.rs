//! Moving through a study, which changes nothing but the place that is being looked at.

use super::{NodeId, Study};

impl Study {
    /// Goes to a node, and says whether that is a change. So do the other ways of moving.
    pub fn go(&mut self, id: NodeId) -> bool {
        let moves = id != self.current && id < self.nodes.len();
        if moves {
            (self.current, self.board) = (id, self.board_at(id));
        }
        moves
    }

    /// Goes from the start along moves that [`Study::moves_to`] wrote, as far as the study has them.
    pub fn go_along(&mut self, mut moves: &str) {
        let mut id = Self::ROOT;
        while let Some((child, rest)) = self.node(id).children.iter().find_map(|&child| {
            let rest = moves.strip_prefix(&self.node(child).text())?;
            (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some((child, rest))
        }) {
            (id, moves) = (child, rest);
        }
        self.go(id);
    }

    pub fn back(&mut self) -> bool {
        self.node(self.current).parent.is_some_and(|parent| self.go(parent))
    }

    pub fn forward(&mut self) -> bool {
        self.node(self.current).children.first().copied().is_some_and(|child| self.go(child))
    }

    pub fn go_to_start(&mut self) -> bool {
        self.go(Self::ROOT)
    }

    /// Goes to the end of the game, or of the variation that the current node is in.
    pub fn go_to_end(&mut self) -> bool {
        let mut id = self.current;
        while let Some(sequel) = self.sequel(id) {
            id = sequel;
        }
        self.go(id)
    }

    /// Goes to where the current variation left the game.
    pub fn back_to_game(&mut self) -> bool {
        self.go(self.branching(self.current))
    }

    /// Goes to the next alternative to the latest move that has any, and from the last to the first.
    pub fn next_variation(&mut self) -> bool {
        self.alternative(|place, _| place + 1).is_some_and(|id| self.go(id))
    }

    pub fn previous_variation(&mut self) -> bool {
        self.alternative(|place, count| place + count - 1).is_some_and(|id| self.go(id))
    }

    fn alternative(&self, step: fn(usize, usize) -> usize) -> Option<NodeId> {
        self.path(self.current).into_iter().rev().find_map(|id| {
            let all = &self.node(self.node(id).parent?).children;
            let place = all.iter().position(|&other| other == id).filter(|_| all.len() > 1)?;
            Some(all[step(place, all.len()) % all.len()])
        })
    }
}
