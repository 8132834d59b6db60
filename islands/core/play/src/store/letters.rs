//! A stored game as a letter: the whole game, for the relay to carry to a friend.

use super::Store;
use super::saved::{FRIEND, SEATS, Saved, Standing};
use rules::Pairs;

/// The most bytes that still fit a relay's message once they are sealed.
pub const LONGEST_LETTER: usize = 3_000;
/// The note of a letter that Your games has fetched, for the table to check by the rules.
pub(crate) const REPLY: &str = "reply";

impl Saved {
    /// Like the link that is sent to the friend, but without the secret.
    pub(crate) fn letter(&self) -> String {
        let mut pairs = self.link();
        self.friend.inspect(|side| pairs.set_in_order(FRIEND, side.other().digit()));
        pairs.set_in_order("id", self.origin());
        self.write_series(&mut pairs);
        self.friendship.write_without_secret(&mut pairs);
        self.clocks.inspect(|clocks| clocks.running_from(1).write(&mut pairs));
        if pairs.text().len() > LONGEST_LETTER {
            SEATS.into_iter().for_each(|key| pairs.remove(key));
        }
        pairs.text()
    }

    /// All that two friends must come to agree on. Where this is equal, there is nothing to tell.
    pub(crate) fn news(&self) -> String {
        let mut pairs = Pairs::default();
        pairs.push(self.origin(), &self.moves);
        self.stop.inspect(|stop| pairs.push(stop.pair().0, stop.pair().1));
        self.friendship.write_without_secret(&mut pairs);
        pairs.text()
    }

    /// Whether a letter is about this game. Everyone who has the invitation shares a topic, so one who has not
    /// accepted yet also sees the games of those who have.
    pub(crate) fn is_subject_of(&self, letter: &Self) -> bool {
        let (own, theirs) = (&self.friendship, &letter.friendship);
        let is_acceptance = own.pair.is_empty() && theirs.accepter() == self.friend;
        self.origin() == letter.origin()
            && (own.pair == theirs.pair || theirs.pair.is_empty() || is_acceptance)
    }

    pub fn has_reply(&self) -> bool {
        self.notes.get(REPLY).is_some()
    }
}

impl Store {
    /// Looks through all that the relay holds for a game, and notes a reply. Returns the letter to send again, if the
    /// player's move or ending is no longer there.
    pub fn collect_reply(&self, game: &str, id: &str, letters: &[&str]) -> Option<String> {
        let saved = self.game(game, id).ok()??;
        let read = |text: &&str| Saved::read(&Pairs::parse(text).ok()?).ok();
        let mut latest = None;
        for (text, letter) in letters.iter().filter_map(|text| Some((text, read(text)?))).rev() {
            if !saved.is_subject_of(&letter) {
                continue;
            }
            if saved.merge(&letter).is_some_and(|merged| !merged.is_at(&saved)) {
                self.amend(game, id, &|saved| {
                    saved.notes.set_in_order(REPLY, text);
                    saved.standing = Standing::Playing;
                });
                return None;
            }
            latest.get_or_insert(letter);
        }
        let is_due = match latest {
            Some(letter) => saved.standing != Standing::Playing && !letter.is_at(&saved),
            // A friend who has missed the ending shows it by writing again.
            None => saved.standing == Standing::Waiting,
        };
        (is_due && !saved.friendship.pair.is_empty()).then(|| saved.letter())
    }
}
