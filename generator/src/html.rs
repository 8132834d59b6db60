//! The tags of some HTML, as a browser would read them.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

#[derive(Clone, Default, PartialEq)]
pub struct Tag {
    /// In lower case, as its attributes' names are.
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub offset: usize,
    /// Where a start tag ends.
    pub end: usize,
    pub is_end: bool,
    /// It ends in `/>`, which closes nothing outside SVG and MathML.
    pub has_slash: bool,
}

impl Tag {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }

    /// Changes one of its [`Tag::addresses`].
    pub fn readdress(&mut self, name: &str, old: &str, new: &str) {
        for (_, value) in self.attributes.iter_mut().filter(|pair| pair.0 == name) {
            let part = |part: &str| {
                if part.trim_end_matches([',', ' ']) == old {
                    part.replacen(old, new, 1)
                } else {
                    part.to_owned()
                }
            };
            *value = if value == old {
                new.to_owned()
            } else {
                value.split_inclusive([',', ' ', '\n']).map(part).collect()
            };
        }
    }

    /// A start tag, written anew.
    pub fn markup(&self) -> String {
        let attribute =
            |(name, value): &(String, String)| format!(" {name}=\"{}\"", maud::html! { (value) }.0);
        let attributes: String = self.attributes.iter().map(attribute).collect();
        format!("<{}{attributes}{}>", self.name, if self.has_slash { " /" } else { "" })
    }

    /// The names by which a fragment can lead to it.
    pub fn anchors(&self) -> impl Iterator<Item = &str> {
        self.get("id").into_iter().chain(self.get("name").filter(|_| self.name == "a"))
    }

    /// Each address that it links to or loads, after the name of its attribute.
    pub fn addresses(&self) -> impl Iterator<Item = (&str, &str)> {
        self.attributes.iter().flat_map(|(name, value)| {
            let addresses = match &**name {
                "href" | "xlink:href" | "src" | "poster" => vec![&**value],
                "data" if self.name == "object" => vec![&**value],
                "srcset" => candidates(value).collect(),
                _ => Vec::new(),
            };
            addresses.into_iter().map(|address| (&**name, address))
        })
    }
}

/// The addresses of a `srcset`. Each ends at a space, and may itself hold commas.
fn candidates(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
        let (address, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        rest = if address.ends_with(',') {
            after
        } else {
            after.split_once(',').map_or("", |parts| parts.1)
        };
        Some(address.trim_end_matches(',')).filter(|address| !address.is_empty())
    })
}

/// What the HTML ends in the middle of, and where that begins.
pub enum Unfinished {
    Comment(usize),
    Tag(usize),
}

pub fn tags(html: &str) -> (Vec<Tag>, Option<Unfinished>) {
    let (mut open, mut unfinished, mut is_in_comment) = (Tag::default(), None, false);
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, span: Span<usize>| {
        match event {
            CallbackEvent::OpenStartTag { name } => {
                open = Tag { name: text(name), offset: span.start, ..Tag::default() };
            }
            CallbackEvent::AttributeName { name } => open.attributes.push((text(name), text(b""))),
            CallbackEvent::AttributeValue { value } => open.attributes.last_mut()?.1 = text(value),
            CallbackEvent::CloseStartTag { self_closing } => {
                return Some(Tag {
                    has_slash: self_closing,
                    end: span.end,
                    ..std::mem::take(&mut open)
                });
            }
            CallbackEvent::EndTag { name } => {
                let (name, offset) = (text(name), span.start);
                return Some(Tag { name, offset, is_end: true, ..Tag::default() });
            }
            CallbackEvent::Error(html5gum::Error::EofInComment) => is_in_comment = true,
            CallbackEvent::Comment { .. } if is_in_comment => {
                unfinished = Some(Unfinished::Comment(span.start));
            }
            CallbackEvent::Error(html5gum::Error::EofInTag) => {
                let last = html.rfind('<').unwrap_or(0);
                let offset = if open.name.is_empty() { last } else { open.offset };
                unfinished = Some(Unfinished::Tag(offset));
            }
            _ => {}
        }
        None
    });
    emitter.naively_switch_states(true);
    let Ok(tags) = Tokenizer::new_with_emitter(html, emitter).collect();
    (tags, unfinished)
}
