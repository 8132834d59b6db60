//! Why a file of an owner's is not published.

use chrono::NaiveDate;
use std::fmt::{self, Display};

const TAKE_BACK: &str = "to publish it, name it in `include` in site.toml";

#[derive(Clone, Debug)]
pub enum Reason {
    /// It is hidden, or an editor or the system left it.
    Litter,
    /// Its name is of a kind that is private, as this says.
    Private(&'static str),
    /// This pattern in `exclude` matches it.
    Excluded(String),
    /// It is a symbolic link out of its source folder.
    LeadsOutside,
    /// It is a symbolic link to this file, which is left out or guarded.
    LeadsTo(String),
    /// This makes it a draft.
    Draft(String),
    Scheduled(NaiveDate),
    Expired(NaiveDate),
    /// It goes with this page, which is left out.
    GoesWith(String),
    /// This `.htaccess` should guard it, and is left out.
    Unguarded(String),
    /// This `.htaccess` guards its folder in another language, and its own has none.
    GuardedElsewhere(String),
    /// It is a picture in a format whose metadata cannot be removed.
    NotCleanable,
    /// Its game or its language is not published.
    NotChosen,
}

impl Reason {
    /// What a build says before it names such files. `None` for those that need no mention.
    pub fn heading(&self) -> Option<&'static str> {
        Some(match self {
            Self::Litter | Self::NotChosen => return None,
            Self::Private(_) => "Left out, as private",
            Self::Excluded(_) => "Left out by `exclude`",
            Self::LeadsOutside | Self::LeadsTo(_) => "Symbolic links that were not followed",
            Self::Draft(_) => "Left out, as drafts",
            Self::Scheduled(_) => "Held back until their day",
            Self::Expired(_) => "Left out, as expired",
            Self::GoesWith(_) => "Left out with a page",
            Self::Unguarded(_) | Self::GuardedElsewhere(_) => "Left out, for want of a guard",
            Self::NotCleanable => "Left out, as their metadata cannot be removed",
        })
    }

    /// Whether it is a page's own wish. A link to such a page is expected, and `serve --drafts` shows it.
    pub fn is_pages_own(&self) -> bool {
        matches!(self, Self::Draft(_) | Self::Scheduled(_) | Self::Expired(_))
    }
}

impl Display for Reason {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Litter => write!(out, "it is hidden, or an editor's own file; {TAKE_BACK}"),
            Self::Private(why) => write!(out, "{why}; {TAKE_BACK}"),
            Self::Excluded(pattern) => write!(out, "`exclude` in site.toml has \"{pattern}\""),
            Self::LeadsOutside => {
                write!(out, "it is a symbolic link that leads outside the content; {TAKE_BACK}")
            }
            Self::LeadsTo(file) => {
                write!(out, "it is a symbolic link to {file}, which is left out or guarded")
            }
            Self::Draft(mark) => write!(out, "it is a draft, by {mark}"),
            Self::Scheduled(day) => write!(
                out,
                "it is dated {day}, in the future; `future = true` in site.toml publishes such pages"
            ),
            Self::Expired(day) => write!(out, "it expired on {day}"),
            Self::GoesWith(page) => write!(out, "it belongs only to {page}, which is left out"),
            Self::Unguarded(guard) => write!(out, "{guard}, which should guard it, is left out"),
            Self::GuardedElsewhere(guard) => write!(
                out,
                "{guard} guards its folder only in another language; copy that file to this one"
            ),
            Self::NotCleanable => write!(
                out,
                "it may tell where it was taken, and only JPEG, PNG and WebP can be cleaned; convert it or, {TAKE_BACK}"
            ),
            Self::NotChosen => write!(out, "its game or language is not published"),
        }
    }
}
