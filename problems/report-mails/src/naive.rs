//! The first idea: tick a table of who accuses whom, then read its columns and its rows.
//!
//! Cost: a lookup for each id of a report, and users² cells. That is enough to pass.

use std::collections::BTreeMap;

use crate::{Answer, Input};

pub fn solve(Input { id_list, report, k }: &Input) -> Answer {
    let users = id_list.len();
    let place: BTreeMap<&str, usize> = id_list.iter().map(String::as_str).zip(0..).collect();
    let mut accuses = vec![vec![false; users]; users];
    for entry in report {
        let pair: Vec<usize> = entry.split(' ').map(|id| place[id]).collect();
        accuses[pair[0]][pair[1]] = true;
    }
    let is_suspended: Vec<bool> =
        (0..users).map(|user| accuses.iter().filter(|row| row[user]).count() >= *k).collect();
    accuses
        .iter()
        .map(|row| (0..users).filter(|&user| row[user] && is_suspended[user]).count())
        .collect()
}
