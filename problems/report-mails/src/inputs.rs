//! Small forums whose ids resemble each other, and the large ones that recipes name.

use harness::{Rng, Shape};

use crate::{Input, LETTERS, ReportMails};

pub const SHAPES: &[Shape<ReportMails>] = &[
    // Nearly every report is a repeat.
    Shape::new("few-users", |rng, reports| large(rng, 20, reports, 19)),
    // Tens of thousands of different reports: too many to search in a list.
    Shape::new("busy", |rng, reports| large(rng, 250, reports, 200)),
    // About half of the users are suspended.
    Shape::new("most-users", |rng, reports| large(rng, 1_000, reports, (reports / 1_100).max(1))),
];

/// Few users, so that reports repeat, and short ids of two letters, so that one holds another.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let (users, letters) = (rng.between(2..=2 + size / 3), *rng.pick(&["ab", LETTERS]));
    let id_list = ids(users, || {
        let length = rng.between(1..=3);
        rng.word(length, letters)
    });
    let (reports, k) = (rng.between(1..=size), rng.between(1..=users.min(3)));
    forum(rng, id_list, reports, k)
}

/// Drops a user with their reports, or renames one to a single letter.
pub fn simpler(input: &Input) -> Vec<Input> {
    let mut simpler = Vec::new();
    // Each proposal is a copy of the input, so a large one gets only a few.
    for user in input.id_list.iter().take(if input.report.len() > 1_000 { 1 } else { 20 }) {
        simpler.push(renamed(input, |id| (id != user).then_some(id)));
        for letter in ["a", "b", "c", "d"].into_iter().filter(|_| user.len() > 1) {
            simpler.push(renamed(input, |id| Some(if id == user { letter } else { id })));
        }
    }
    simpler
}

/// A user who gets no new id is left out.
fn renamed<'a>(input: &'a Input, rename: impl Fn(&'a str) -> Option<&'a str>) -> Input {
    let entry = |(accuser, accused)| Some(format!("{} {}", rename(accuser)?, rename(accused)?));
    Input {
        id_list: input.id_list.iter().filter_map(|id| rename(id)).map(String::from).collect(),
        report: input.pairs().filter_map(entry).collect(),
        k: input.k,
    }
}

fn large(rng: &mut Rng, users: usize, reports: usize, k: usize) -> Input {
    let id_list = ids(users, || {
        let length = rng.between(3..=10);
        rng.word(length, LETTERS)
    });
    forum(rng, id_list, reports, k)
}

fn ids(users: usize, mut draw: impl FnMut() -> String) -> Vec<String> {
    let mut ids = Vec::new();
    while ids.len() < users {
        let id = draw();
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    ids
}

fn forum(rng: &mut Rng, id_list: Vec<String>, reports: usize, k: usize) -> Input {
    let users = id_list.len();
    let report = rng.list(reports, |rng| {
        let accuser = rng.between(0..=users - 1);
        let accused = (accuser + rng.between(1..=users - 1)) % users;
        format!("{} {}", id_list[accuser], id_list[accused])
    });
    Input { id_list, report, k }
}
