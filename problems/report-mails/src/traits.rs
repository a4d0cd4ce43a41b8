//! What may set a failing forum apart.

use std::collections::BTreeSet;

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("repeated-report", "a report is repeated", |input, _| {
        input.pairs().collect::<BTreeSet<_>>().len() < input.report.len()
    }),
    Trait::new("over-k", "a user has more than k accusers", |input, _| {
        let pairs: BTreeSet<_> = input.pairs().collect();
        input
            .id_list
            .iter()
            .any(|id| pairs.iter().filter(|(_, accused)| accused == id).count() > input.k)
    }),
    Trait::new("nested-ids", "one id is part of another", |Input { id_list, .. }, _| {
        id_list
            .iter()
            .any(|id| id_list.iter().any(|other| other != id && other.contains(id.as_str())))
    }),
    Trait::new("suspension", "somebody is suspended", |_, mails| {
        mails.iter().any(|&count| count > 0)
    }),
];
