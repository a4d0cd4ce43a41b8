//! Mistakes that people really make.

use std::collections::{BTreeMap, BTreeSet};

use harness::Pitfall;

use crate::{Answer, Input, ReportMails};

pub const ALL: &[Pitfall<ReportMails>] = &[
    Pitfall::with_variants(
        "repeats-counted",
        "You count a report again when it is repeated. What should a second copy add to the \
         accusers, and to the mails?",
        3,
        |input, variant| {
            solve(input, Mistake::Repeats { as_accusers: variant != 0, as_mails: variant != 1 })
        },
    ),
    Pitfall::new(
        "exactly-k",
        "You suspend a user only with exactly k accusers. What happens with one more?",
        |input| solve(input, Mistake::ExactlyK),
    ),
    Pitfall::with_variants(
        "substring-match",
        "You look for an id inside the text of a report. Whose report is \"anna bob\" when ann is \
         a user too?",
        2,
        |input, variant| solve(input, [Mistake::Prefix, Mistake::Substring][variant]),
    ),
    Pitfall::new(
        "strings-by-identity",
        "Nobody ever gets a mail, as if no id in a report matched one in id_list. In Java, what \
         does == compare when it is given two strings?",
        |input: &Input| vec![0; input.id_list.len()],
    )
    .only_with(&[("java", "=="), ("java", "!=")]),
];

#[derive(Clone, Copy)]
enum Mistake {
    Repeats {
        as_accusers: bool,
        as_mails: bool,
    },
    ExactlyK,
    /// A report belongs to every user whose id it starts with.
    Prefix,
    /// A report belongs to every user whose id occurs in the accuser's.
    Substring,
}

fn solve(input: &Input, mistake: Mistake) -> Answer {
    let reports = |keeps_repeats: bool| -> Vec<(&str, &str)> {
        let mut seen = BTreeSet::new();
        input.pairs().filter(|&pair| keeps_repeats || seen.insert(pair)).collect()
    };
    let mut accusers: BTreeMap<&str, usize> = BTreeMap::new();
    for (_, accused) in reports(matches!(mistake, Mistake::Repeats { as_accusers: true, .. })) {
        *accusers.entry(accused).or_default() += 1;
    }
    let mut upheld = reports(matches!(mistake, Mistake::Repeats { as_mails: true, .. }));
    upheld.retain(|(_, accused)| match mistake {
        Mistake::ExactlyK => accusers[accused] == input.k,
        _ => accusers[accused] >= input.k,
    });
    let is_user = |accuser: &str, id: &str| match mistake {
        Mistake::Prefix => accuser.starts_with(id),
        Mistake::Substring => accuser.contains(id),
        _ => accuser == id,
    };
    let mails = |id: &String| upheld.iter().filter(|(accuser, _)| is_user(accuser, id)).count();
    input.id_list.iter().map(mails).collect()
}
