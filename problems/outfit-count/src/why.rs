//! The outfits, by their number of items.

use std::collections::BTreeMap;

use harness::{listed, text};

use crate::{Answer, Input};

/// Of more outfits of one size, only the count is given.
const MOST_NAMED: Answer = 12;

pub fn explain(Input { clothes }: &Input, lines: &mut Vec<String>) -> Answer {
    let mut wardrobe: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for item in clothes {
        wardrobe.entry(&item[1]).or_default().push(&item[0]);
    }
    for (category, names) in &wardrobe {
        let names = listed(names, ", ");
        lines.push(text!("why-category", "Category {category}: {names}.", category, names));
    }
    let categories: Vec<Vec<&str>> = wardrobe.into_values().collect();
    let counts = &counts_by_size(&categories)[1..];
    for (size, &count) in (1..).zip(counts) {
        lines.push(if size == 1 {
            text!("why-alone", "Outfits of one item alone: {count}.", count)
        } else if count <= MOST_NAMED {
            let outfits = listed(outfits(&categories, size).iter().map(|it| it.join(" + ")), ", ");
            text!(
                "why-outfits",
                "Outfits of {size} items: {count} ({outfits}).",
                size,
                count,
                outfits
            )
        } else {
            text!("why-count", "Outfits of {size} items: {count}.", size, count)
        });
    }
    let total: Answer = counts.iter().sum();
    lines.push(text!(
        "why-total",
        "Wearing nothing is not an outfit, so the total is {total}.",
        total
    ));
    total
}

/// From the size 0 up.
fn counts_by_size(categories: &[Vec<&str>]) -> Vec<Answer> {
    let mut counts = vec![1];
    for names in categories {
        counts.push(0);
        for size in (1..counts.len()).rev() {
            counts[size] += counts[size - 1] * names.len() as Answer;
        }
    }
    counts
}

fn outfits<'a>(categories: &[Vec<&'a str>], size: usize) -> Vec<Vec<&'a str>> {
    match categories {
        _ if size == 0 => vec![Vec::new()],
        [names, rest @ ..] if size <= categories.len() => {
            let others = outfits(rest, size - 1);
            let with_one = names
                .iter()
                .flat_map(|&name| others.iter().map(move |it| [&[name], &it[..]].concat()));
            with_one.chain(outfits(rest, size)).collect()
        }
        _ => Vec::new(),
    }
}
