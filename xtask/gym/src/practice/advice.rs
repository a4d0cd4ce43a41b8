//! The one thing to do next.

use chrono::NaiveDate;

use super::progress::Progress;
use crate::catalogue::KataInfo;

#[derive(Debug, PartialEq)]
pub enum Advice<'k> {
    /// The review that has been due for longest.
    Review(&'k str, NaiveDate),
    /// The unfinished kata that was worked on last.
    Unfinished(&'k str),
    /// The easiest new kata whose prerequisites are solved.
    New(&'k str),
    /// Nothing, until the first review if there is one.
    Rest(Option<NaiveDate>),
}

impl<'k> Advice<'k> {
    pub fn of(katas: &'k [KataInfo], progress: &Progress) -> Self {
        if let Some(&(slug, day)) = due(katas, progress).first() {
            return Self::Review(slug, day);
        }
        if let Some(slug) = unfinished(katas, progress).first() {
            return Self::Unfinished(slug);
        }
        // A prerequisite that has been removed holds nothing up, and neither does a circle of them.
        let unsolved: Vec<&KataInfo> =
            katas.iter().filter(|k| !progress.is_solved(&k.slug)).collect();
        let must_wait =
            |kata: &KataInfo| unsolved.iter().any(|u| kata.manifest.after.contains(&u.slug));
        match unsolved.iter().min_by_key(|kata| (must_wait(kata), kata.level())) {
            Some(kata) => Self::New(&kata.slug),
            None => Self::Rest(first_review(katas, progress)),
        }
    }
}

/// The reviews that are due, the oldest first.
pub fn due<'k>(katas: &'k [KataInfo], progress: &Progress) -> Vec<(&'k str, NaiveDate)> {
    let due = katas.iter().filter(|kata| progress.is_due(&kata.slug));
    let mut due: Vec<_> =
        due.filter_map(|kata| Some((&*kata.slug, progress.review_on(&kata.slug)?))).collect();
    due.sort_by_key(|&(_, day)| day);
    due
}

/// The katas that are begun and not yet accepted, the latest first.
pub fn unfinished<'k>(katas: &'k [KataInfo], progress: &Progress) -> Vec<&'k str> {
    let mut slugs: Vec<&str> = katas.iter().map(|kata| &*kata.slug).collect();
    slugs.retain(|slug| progress.is_in_round(slug));
    slugs.sort_by_key(|slug| progress.of(slug).map(|standing| -standing.touched));
    slugs
}

pub fn first_review(katas: &[KataInfo], progress: &Progress) -> Option<NaiveDate> {
    katas.iter().filter_map(|kata| progress.review_on(&kata.slug)).min()
}
