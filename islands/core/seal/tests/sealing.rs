//! What a relay can and cannot do with a letter.

use seal::{LONGEST_MESSAGE, open, seal, topic};

const SECRET: &str = "abcdefghijklmnopqrstuvwx";

#[test]
fn only_the_secret_opens_a_letter_and_no_change_goes_unseen() {
    let message = seal(SECRET, "first=Ann&moves=f5").unwrap();
    assert_eq!(open(SECRET, &message).as_deref(), Some("first=Ann&moves=f5"));
    assert_eq!(open("bbcdefghijklmnopqrstuvwx", &message), None);
    assert_eq!(open(&topic(SECRET), &message), None);
    for place in 0..message.len() {
        let mut changed = message.clone();
        changed
            .replace_range(place..=place, if &message[place..=place] == "A" { "B" } else { "A" });
        assert_eq!((open(SECRET, &changed), open(SECRET, &message[..place])), (None, None));
    }
}

#[test]
fn a_message_shows_neither_a_repeat_nor_the_length_of_a_name() {
    let [one, again, longer] =
        ["first=Al", "first=Al", "first=Alexandra"].map(|it| seal(SECRET, it).unwrap());
    assert!(one != again && one.len() == longer.len());
}

#[test]
fn the_longest_letter_fits_a_message() {
    assert!(seal(SECRET, &"x".repeat(3000)).unwrap().len() < LONGEST_MESSAGE);
    assert_eq!(seal(SECRET, &"x".repeat(3100)), None);
}

/// A game that was begun under one release must go on under the next.
#[test]
fn the_topic_is_the_documented_digest() {
    assert_eq!(topic(SECRET), "8-0OYpKxE98i4GBC2phTOzKsxfHaA0yS");
}
