//! A source that has a place in the site, while it is being decided on.

use crate::body::Body;
use crate::paths;
use crate::problem::{Problem, Problems};
use crate::read::front_matter::{self, FrontMatter, Text};
use crate::read::places::{Page, Role};
use crate::read::reason::Reason;
use crate::read::sources::Sources;
use crate::read::{prose, text};
use chrono::{DateTime, Local, NaiveDate};

/// Other tools take these for pages, so their front matter is heeded. They are otherwise copied.
const OTHER_PAGES: [&str; 11] =
    ["html", "htm", "xhtml", "adoc", "asciidoc", "org", "rst", "textile", "mdx", "mkd", "mdown"];

/// What a build depends on besides its sources.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Occasion {
    pub today: NaiveDate,
    /// Drafts, and pages whose day has not come or has gone, are shown too.
    pub shows_drafts: bool,
}

impl Occasion {
    /// The day is this computer's, or that of `SOURCE_DATE_EPOCH` in UTC.
    pub fn now(shows_drafts: bool) -> Result<Self, Problem> {
        const NAME: &str = "SOURCE_DATE_EPOCH";
        let today = match std::env::var_os(NAME).filter(|seconds| !seconds.is_empty()) {
            None => Local::now().date_naive(),
            Some(seconds) => {
                let seconds = seconds.to_string_lossy();
                let time = seconds.trim().parse().ok().and_then(DateTime::from_timestamp_secs);
                let cause =
                    format!("this must be a number of seconds since 1970, not \"{seconds:.40}\"");
                time.ok_or_else(|| Problem::new(NAME, cause))?.date_naive()
            }
        };
        Ok(Self { today, shows_drafts })
    }
}

#[derive(Default)]
pub struct Candidate {
    pub source: String,
    /// Its path in the site.
    pub path: String,
    /// If it is Markdown.
    pub page: Option<Page>,
    /// If it is one of the [`OTHER_PAGES`], and has front matter.
    other_page: Option<Text>,
    /// What is published in place of its own bytes.
    pub body: Option<Body>,
    pub left_out: Option<Reason>,
    /// It would be left out, were this no preview of drafts.
    pub is_previewed: bool,
    /// `include` names it.
    pub is_included: bool,
    /// It is published, and no page of any kind leads to it.
    pub is_stray: bool,
}

impl Candidate {
    pub fn new(source: &str, path: String) -> Self {
        Self { source: source.to_owned(), path, ..Self::default() }
    }

    /// Reads its front matter, and holds it back if that asks for it. With `future`, no date is too early.
    pub fn read(
        &mut self,
        sources: &Sources,
        (language, local, role): (usize, String, Option<Role>),
        future: bool,
        occasion: Occasion,
    ) -> Result<(), Problems> {
        let (source, name) = (self.source.clone(), sources.name(&self.source));
        let split =
            || front_matter::split(sources.text(&source)?.unwrap_or_default(), &source, &name);
        if let Some(role) = role {
            self.page = Some(Page {
                text: split()?,
                source,
                role,
                language,
                filed_as: local.clone(),
                path: local,
            });
        } else if paths::has_ending(&source, &OTHER_PAGES) {
            let failed = |error| Problem::new(&name, error);
            let mut file = sources.files[&source].open().map_err(failed)?;
            let has_matter =
                front_matter::is_at_start(&text::loosely(file.fill_buf().map_err(failed)?));
            self.other_page = has_matter.then(split).transpose()?;
        }
        let is_in_drafts = paths::parent(&self.source).split('/').any(|folder| folder == "_drafts");
        let in_drafts = is_in_drafts.then(|| Reason::Draft("its folder `_drafts`".to_owned()));
        if let Some(reason) =
            in_drafts.or_else(|| reason_in(self.matter()?, future, occasion.today))
        {
            self.hold_back(reason, occasion);
        }
        Ok(())
    }

    pub fn matter(&self) -> Option<&FrontMatter> {
        self.page
            .as_ref()
            .map(|page| &page.text)
            .or(self.other_page.as_ref())
            .map(|text| &text.matter)
    }

    /// Whether the site cannot do without it.
    pub fn is_needed(&self) -> bool {
        self.page.as_ref().is_some_and(|page| page.role == Role::Rules)
    }

    pub fn hold_back(&mut self, reason: Reason, occasion: Occasion) {
        if occasion.shows_drafts {
            self.is_previewed = true;
        } else {
            self.left_out.get_or_insert(reason);
        }
    }

    /// Readies the text of a page that is published. An HTML page loses its front matter.
    pub fn prepare(&mut self, sources: &Sources) -> Result<(), Problems> {
        let name = sources.name(&self.source);
        match (&mut self.page, self.other_page.take()) {
            _ if self.left_out.is_some() => Ok(()),
            (Some(page), _) => prose::prepare(&mut page.text, &name),
            (None, Some(text)) if paths::is_html(&self.source) => {
                prose::refuse_foreign_tags(&text, &name, |_| true)?;
                self.body = Some(text.body.into());
                Ok(())
            }
            (None, _) => Ok(()),
        }
    }
}

/// Why front matter asks for its page to be left out today. Only days count, so that a whole day's builds agree.
fn reason_in(matter: &FrontMatter, future: bool, today: NaiveDate) -> Option<Reason> {
    let [start, end] = [matter.publish_date.or(matter.date), matter.expiry_date]
        .map(|date| date.map(|date| date.date_naive()));
    let draft = matter.draft.clone().map(Reason::Draft);
    let early = start.filter(|&day| day > today && !future).map(Reason::Scheduled);
    draft.or(end.filter(|&day| day <= today).map(Reason::Expired)).or(early)
}
