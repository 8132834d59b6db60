//! Notes where an island's comments stand, so that `start.js` can put them back after a host has stripped them.
//!
//! Sycamore finds the parts of a view that change by comments, and cannot draw an island anew, as its fixed parts
//! are left out of the wasm. Each element with such comments gets `data-marks`, which lists its children up to the
//! last of them: `e` for an element, a number for so many UTF-16 units of text, and a comment's own character, or `-`.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

const VOID: [&[u8]; 8] = [b"area", b"br", b"col", b"hr", b"img", b"input", b"source", b"wbr"];

/// An element whose end has not been reached.
struct Open {
    /// Where its start tag's `>` stands.
    place: usize,
    children: String,
    /// How much of that list has a comment in or after it.
    needed: usize,
    /// The length of the text since its last other child.
    text: usize,
}

impl Open {
    fn add(&mut self, child: char) {
        if self.text > 0 {
            self.children += &std::mem::take(&mut self.text).to_string();
        }
        self.children.push(child);
    }
}

/// `markup` is as Sycamore writes it, with an end tag for every element that can have one.
pub fn noted(markup: &str) -> String {
    let (mut open, mut is_void) = (Vec::<Open>::new(), false);
    let emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, span: Span<usize>| {
        match event {
            CallbackEvent::OpenStartTag { name } => {
                is_void = VOID.contains(&name);
                open.last_mut()?.add('e');
            }
            CallbackEvent::CloseStartTag { self_closing: false } if !is_void => {
                open.push(Open {
                    place: span.end - 1,
                    children: String::new(),
                    needed: 0,
                    text: 0,
                });
            }
            CallbackEvent::String { value } => {
                open.last_mut()?.text += String::from_utf8_lossy(value).encode_utf16().count();
            }
            CallbackEvent::Comment { value } => {
                let parent = open.last_mut()?;
                parent.add(value.first().map_or('-', |&mark| mark.into()));
                parent.needed = parent.children.len();
            }
            CallbackEvent::EndTag { .. } => return open.pop().filter(|element| element.needed > 0),
            _ => {}
        }
        None
    });
    let Ok(mut marked): Result<Vec<Open>, _> =
        Tokenizer::new_with_emitter(markup, emitter).collect();
    marked.sort_unstable_by_key(|element| element.place);
    let (mut noted, mut copied) = (String::new(), 0);
    for Open { place, children, needed, .. } in &marked {
        noted.extend([&markup[copied..*place], " data-marks=\"", &children[..*needed], "\""]);
        copied = *place;
    }
    noted + &markup[copied..]
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_element_lists_its_children_up_to_its_last_comment() {
        let markup = r#"<p id="a>b"><br><svg><path/></svg>&lt;🎲<!--t-->x<!----><b><!--/--><!--/--></b>.</p>"#;
        let noted = markup
            .replace("b\">", "b\" data-marks=\"ee3t1-\">")
            .replace("<b>", "<b data-marks=\"//\">");
        assert_eq!(super::noted(markup), noted);
    }
}
