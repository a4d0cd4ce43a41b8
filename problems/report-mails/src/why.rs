//! Who accuses whom, who is suspended, and who gets the mails.

use std::collections::BTreeSet;

use harness::{listed, text};

use crate::{Answer, Input};

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let Input { id_list, report, k } = input;
    let mut seen = BTreeSet::new();
    let repeated: BTreeSet<_> = report.iter().filter(|&entry| !seen.insert(entry)).collect();
    if !repeated.is_empty() {
        let reports = listed(repeated.iter().map(|entry| format!("\"{entry}\"")), ", ");
        lines.push(text!("why-repeated", "Repeated, but counted once: {reports}.", reports));
    }
    let (mut suspended, mut mailed) = (Vec::new(), Vec::new());
    for user in id_list {
        let accuses = |id: &&String| input.pairs().any(|pair| pair == (id, user));
        let accusers: Vec<&String> = id_list.iter().filter(accuses).collect();
        let (count, names) = (accusers.len(), listed(&accusers, ", "));
        if count >= *k {
            lines.push(text!(
                "why-suspended",
                "User {user} is suspended ({count} ≥ {k}). One mail to each accuser: {names}.",
                user,
                names,
                count,
                k
            ));
            suspended.push(user);
            mailed.extend(accusers);
        } else if count > 0 {
            lines.push(text!(
                "why-too-few",
                "User {user} is not suspended ({count} < {k}). Accused only by: {names}.",
                user,
                names,
                count,
                k
            ));
        }
    }
    suspended.retain(|user| mailed.contains(user));
    if !suspended.is_empty() {
        let users = listed(suspended, ", ");
        lines.push(text!("why-still-mailed", "Suspended, but still getting mail: {users}.", users));
    }
    let mails: Answer =
        id_list.iter().map(|id| mailed.iter().filter(|&&it| it == id).count()).collect();
    let counts =
        listed(id_list.iter().zip(&mails).map(|(id, count)| format!("{id} {count}")), ", ");
    lines.push(text!("why-mails", "Mails, in the order of id_list: {counts}.", counts));
    mails
}
