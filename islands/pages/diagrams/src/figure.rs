//! A live block as a page's `figure`. Build time only.

use crate::read::{Diagram, Notes};
use crate::script::{Input, Plot, Script};
use crate::view::{self, Props, Served};
use kit::diagram::{Drawing, MARGIN};
use kit::word;
use maud::{Markup, PreEscaped, html};

/// The strings that the module itself says.
const WORDS: [&str; 12] = [
    "replay-first",
    "replay-back",
    "replay-next",
    "replay-last",
    "live-board",
    "live-choose-cell",
    "live-choose-colour",
    "live-right",
    "live-wrong",
    "live-try",
    "live-again",
    "live-tell",
];
/// A smaller picture is enlarged to this many pixels, for small fingers.
const NARROWEST: u32 = 248;
/// A picture up to this wide has its words beside it, where the window allows.
const BESIDE: u32 = 342;

impl Diagram {
    /// The picture with its notes, for a page that loads no module.
    pub fn still(&self, slug: &str) -> Markup {
        html! {
            figure class={ "diagram " (slug) " noted" } {
                (self.heading()) (self.drawing.svg()) (self.notes.markup())
            }
        }
    }

    /// The same, which a touch wakes. It changes the strings that are spoken.
    pub fn live(self, slug: &str) -> Markup {
        let (heading, notes, failed) = (self.heading(), self.notes.markup(), word("live-failed"));
        let kind = if matches!(self.notes, Notes::Game(_)) { "game" } else { "task" };
        let Drawing { width, height, shapes, description } = self.drawing;
        let script = (self.script)();
        let view_box = format!("0 0 {width} {height}");
        let served = Served { view_box, shapes: shapes.0, description, longest: longest(&script) };
        let words = WORDS.map(|key| (key.to_owned(), word(key))).into();
        let island = kit::island::contain(
            r#"class="live-island" data-island="diagram""#,
            Props { words, script, served },
            view::view,
        );
        let sizes = format!("--drawn:{width};--margin:{MARGIN};--shown:{}px", width.max(NARROWEST));
        html! {
            figure class={ "diagram " (slug) " noted" } data-live=(kind) data-narrow[width <= BESIDE] style=(sizes) {
                (heading) (PreEscaped(island)) p.live-failure role="alert" data-words=(failed) {} (notes)
            }
        }
    }

    /// A task's entry on a sheet of answers.
    pub fn answer(&self) -> Option<Markup> {
        let Notes::Task { solution, right, .. } = &self.notes else { return None };
        Some(html! { b { (solution) } " " (right) })
    }

    fn heading(&self) -> Markup {
        html! { @if let Some(caption) = &self.caption { figcaption { (caption) } } }
    }
}

impl Notes {
    fn markup(&self) -> Markup {
        html! {
            div.notes {
                @match self {
                    Self::Game(notes) => @for (moves, comment) in notes {
                        p { @if !moves.is_empty() { b { (moves) } " " } (comment) }
                    },
                    Self::Task { solution, right, wrong } => {
                        @let answer = html! { p { b { (solution) } " " (right) } p { b { (word("live-otherwise")) } " " (wrong) } };
                        details { summary { (word("live-tell")) } (answer) }
                        // Paper cannot be unfolded.
                        div.printed { (answer) }
                    },
                }
            }
        }
    }
}

/// The longest title over the longest comment.
fn longest(script: &Script) -> String {
    let (titles, comments): (Vec<&String>, Vec<&String>) = match &script.plot {
        Plot::Game { steps, .. } => steps.iter().map(|step| (&step.title, &step.comment)).unzip(),
        Plot::Task(task) => {
            let refusals =
                if let Input::Cell { refusals, .. } = &task.input { &refusals[..] } else { &[] };
            (refusals.iter().chain([&task.solution]).collect(), vec![&task.right, &task.wrong])
        }
    };
    let longest =
        |texts: Vec<&String>| texts.into_iter().max_by_key(|text| text.chars().count()).cloned();
    [titles, comments].map(|texts| longest(texts).unwrap_or_default()).join("\n")
}
