//! When an attempt fails, and on which line.

use super::note::line_list;
use crate::model::leads::{Condition, FailsWhen, Property, SuspectLines};

pub fn fails_when(FailsWhen { condition, failed, of, passed_without, .. }: &FailsWhen) -> String {
    let counts = format!("{failed} of {of} such inputs, and none of {passed_without} others");
    let condition = match condition {
        Condition::Worded(sentence) => return sentence.clone(),
        Condition::LikePitfall { name } => {
            return format!(
                "It is like the known mistake `{name}`, though not the same. It fails only where \
                 that does: {counts}."
            );
        }
        Condition::Trait { text } => text.clone(),
        Condition::Parameter { name, is } => format!("`{name}` {}", property(*is)),
        Condition::Answer { value, is_equal: true } => format!("the answer is {value}"),
        Condition::Answer { value, is_equal: false } => format!("the answer is not {value}"),
        Condition::AnswerOutgrowsInt => "the answer does not fit 32 bits".to_owned(),
    };
    format!("Fails only when {condition}: {counts}.")
}

fn property(property: Property) -> String {
    match property {
        Property::NotSquare => "is not square",
        Property::Square => "is square",
        Property::Taller => "has more rows than columns",
        Property::Wider => "has more columns than rows",
        Property::OneRow => "has one row",
        Property::OneColumn => "has one column",
        Property::Empty => "is empty",
        Property::OneItem => "has length 1",
        Property::Repeats => "has the same item twice",
        Property::LargestTied => "has a tie for its largest item",
        Property::Unsorted => "is not in ascending order",
        Property::OddLength => "has an odd length",
        Property::EvenLength => "has an even length",
        Property::HoldsNegative => "has a negative number",
        Property::UnlikeExamples => "has another size than in the examples",
        Property::AtLowest(limit) => return format!("reaches its lower limit, {limit}"),
        Property::AtHighest(limit) => return format!("reaches its upper limit, {limit}"),
    }
    .to_owned()
}

pub fn suspect(SuspectLines { lines, passes_large_cases, .. }: &SuspectLines) -> String {
    let tests = if *passes_large_cases { "every test" } else { "every small test" };
    let (first, others) = lines.split_at(1);
    let sentence = format!("One small change on {} makes {tests} pass.", line_list(first));
    match others {
        [] => sentence,
        [other] => format!("{sentence} So does one on line {other}."),
        [second, third, ..] => format!("{sentence} So does one on line {second} or {third}."),
    }
}
