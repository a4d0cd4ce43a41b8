//! The houses of a best haul.

use std::ops::Range;

use harness::{listed, text};

use crate::{Answer, Input};

#[derive(Clone, Default)]
struct Haul {
    houses: Vec<usize>,
    total: Answer,
}

pub fn explain(Input { money }: &Input, lines: &mut Vec<String>) -> Answer {
    let count = money.len();
    let haul = best_in_row(money, 0..count - 1).or_better(best_in_row(money, 1..count));
    if haul.houses.is_empty() {
        lines.push(text!("why-no-money", "No house holds any money, so the answer is 0."));
        return 0;
    }
    let houses = listed(haul.houses.iter().map(|house| house + 1), ", ");
    lines.push(text!("why-houses", "The houses to rob, counted from 1: {houses}.", houses));
    let in_row = best_in_row(money, 0..count);
    if in_row.total > haul.total {
        lines.push(text!(
            "why-ends",
            "{sum} would need houses 1 and {count}, which are neighbours.",
            sum = in_row.sum(money),
            count
        ));
    }
    lines.push(text!(
        "why-total",
        "No haul without an alarm is larger than {sum}.",
        sum = haul.sum(money)
    ));
    haul.total
}

/// As if the ring were cut open at the ends of `houses`.
fn best_in_row(money: &[i32], houses: Range<usize>) -> Haul {
    let (mut two_back, mut one_back) = (Haul::default(), Haul::default());
    for house in houses {
        two_back.houses.push(house);
        two_back.total += money[house];
        (two_back, one_back) = (one_back.clone(), one_back.or_better(two_back));
    }
    one_back
}

impl Haul {
    fn or_better(self, other: Self) -> Self {
        if other.total > self.total { other } else { self }
    }

    fn sum(&self, money: &[i32]) -> String {
        let amounts = listed(self.houses.iter().map(|&house| money[house]), " + ");
        if self.houses.len() == 1 { amounts } else { format!("{amounts} = {}", self.total) }
    }
}
