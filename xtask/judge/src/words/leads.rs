//! When an attempt fails, and on which line.

use super::line_list::LineList;
use crate::message;
use crate::model::leads::{
    Alteration, CompilerWarning, Condition, Culprit, FailsWhen, HotLine, Property, SortOrder,
    SuspectLines, WhatIf,
};

pub fn fails_when(FailsWhen { condition, failed, of, passed_without, .. }: &FailsWhen) -> String {
    let finding = match condition {
        Condition::LikePitfall { name } => message!("when-like", name),
        Condition::Trait { text } => message!("when-trait", condition = text),
        Condition::Parameter { name, is } => property(name, *is),
        Condition::Answer { value } => message!("when-answer-is", value),
        Condition::AnswerOutgrowsInt => message!("when-answer-outgrows-int"),
    };
    finding + " " + &message!("when-counts", failed, of, others = passed_without)
}

fn property(name: &str, property: Property) -> String {
    match property {
        Property::NotSquare => message!("when-not-square", name),
        Property::Square => message!("when-square", name),
        Property::Taller => message!("when-taller", name),
        Property::Wider => message!("when-wider", name),
        Property::OneRow => message!("when-one-row", name),
        Property::OneColumn => message!("when-one-column", name),
        Property::Empty => message!("when-empty", name),
        Property::OneItem => message!("when-one-item", name),
        Property::Repeats => message!("when-repeats", name),
        Property::LargestTied => message!("when-largest-tied", name),
        Property::Unsorted => message!("when-unsorted", name),
        Property::OddLength => message!("when-odd-length", name),
        Property::EvenLength => message!("when-even-length", name),
        Property::HoldsNegative => message!("when-holds-negative", name),
        Property::UnlikeExamples => message!("when-unlike-examples", name),

        Property::AtLowest(limit) => message!("when-at-lowest", name, limit),
        Property::AtHighest(limit) => message!("when-at-highest", name, limit),
    }
}

pub fn hot_lines(lines: &[HotLine]) -> String {
    let (line, others) = (lines[0].line, &lines[1..]);
    let others: Vec<String> = others.iter().map(|it| it.line.to_string()).collect();
    match others[..] {
        [] => message!("hot-line", line),
        _ => message!("hot-lines", line, others = others.join(", ")),
    }
}

pub fn suspect(SuspectLines { lines, passes_large_cases, .. }: &SuspectLines) -> String {
    let first = if *passes_large_cases {
        message!("suspect", line = lines[0])
    } else {
        message!("suspect-small-tests", line = lines[0])
    };
    match lines[1..] {
        [] => first,
        [second] => first + " " + &message!("suspect-second", second),
        [second, third, ..] => first + " " + &message!("suspect-third", second, third),
    }
}

pub fn compiler_warning(CompilerWarning { line, message, .. }: &CompilerWarning) -> String {
    message!("compiler-warning", line, message)
}

pub fn culprit(Culprit { advice, is_of_pair, .. }: &Culprit) -> String {
    match is_of_pair {
        true => message!("culprit-of-pair", advice),
        false => message!("culprit-alone", advice),
    }
}

pub fn what_if(what_if: &WhatIf) -> String {
    message!("what-if-mends-all", change = alteration(what_if))
}

pub(super) fn trap(what_if: &WhatIf) -> String {
    message!("what-if-mends-this", change = alteration(what_if))
}

/// What is amiss, and the beginning of a sentence on what was changed.
fn alteration(WhatIf { change, lines }: &WhatIf) -> String {
    let LineList { count, earlier, last } = LineList::of(lines);
    let lines = message!("note-lines", count, earlier, last);
    match change {
        Alteration::SortedInput { names, order } => {
            let (last, earlier) = names.split_last().expect("something was sorted");
            let (count, earlier) = (names.len(), earlier.join("`, `"));
            let names = message!("what-if-lists", count, earlier, last);
            match order {
                SortOrder::Rising => message!("what-if-sorted", names, count),
                SortOrder::Falling => message!("what-if-sorted-falling", names, count),
                SortOrder::BySecond => message!("what-if-sorted-by-second", names, count),
            }
        }
        Alteration::NoTestCall { kept: Some(name) } => {
            message!("what-if-test-call-kept", lines, name)
        }
        Alteration::NoTestCall { kept: None } => message!("what-if-test-call", lines),
        Alteration::NoPrints => message!("what-if-prints", lines),
        Alteration::OrderedSet { hashed, ordered } => {
            message!("what-if-ordered", lines, hashed, ordered)
        }
        Alteration::Rounding => message!("what-if-rounding", lines),
        Alteration::RealDivision => message!("what-if-division", lines),
        Alteration::ClearForEmpty => message!("what-if-clear", lines),
        Alteration::EraseOne => message!("what-if-erase-one", lines),
        Alteration::LoopOverCopy { list } => message!("what-if-loop-over-copy", lines, list),
        Alteration::ResultKept { call } => message!("what-if-result-kept", lines, call),
    }
}
