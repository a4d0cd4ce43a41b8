//! Gather each user's accusers in a set, then mail the members of the sets that are large enough.
//!
//! Insight: one set answers both questions about a user. Its size says whether they are suspended,
//! and its members are those who get a mail. A repeated report adds nothing to a set.
//! Cost: a few hash lookups for each report, and one for each user.

use std::collections::{HashMap, HashSet};

use crate::{Answer, Input};

/// How many mails each user gets, in the order of `id_list`.
pub fn solve(Input { id_list, report, k }: &Input) -> Answer {
    let mut accusers_of: HashMap<&str, HashSet<&str>> = HashMap::new();
    for entry in report {
        let (accuser, accused) = entry.split_once(' ').expect("a report holds two ids");
        accusers_of.entry(accused).or_default().insert(accuser);
    }

    // Only now are the sets complete, so only now can mails be counted.
    let mut mails: HashMap<&str, usize> = HashMap::new();
    for accusers in accusers_of.values().filter(|accusers| accusers.len() >= *k) {
        for accuser in accusers {
            *mails.entry(accuser).or_default() += 1;
        }
    }
    id_list.iter().map(|id| mails.get(id.as_str()).copied().unwrap_or(0)).collect()
}
