//! What the coach finds out from the learner's own program, once the counterexample is shown.

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The attempt fails only on inputs that meet a condition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FailsWhen {
    pub name: String,
    pub condition: Condition,
    /// It failed this many `of` the inputs that meet it.
    pub failed: usize,
    pub of: usize,
    /// How many other inputs were tried. All of them passed.
    pub passed_without: usize,
}

impl FailsWhen {
    /// Whether it is of the input or the answer, and all that meet it fail.
    pub fn is_exact(&self) -> bool {
        self.failed == self.of && !matches!(self.condition, Condition::LikePitfall { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Condition {
    /// One that the kata declares, in its words.
    Trait {
        text: String,
    },
    /// That pitfall gives a wrong answer.
    LikePitfall {
        name: String,
    },
    Parameter {
        name: String,
        is: Property,
    },
    /// One that means "none" or "impossible".
    Answer {
        value: String,
    },
    AnswerOutgrowsInt,
}

/// What may be true of a parameter in any kata.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Property {
    NotSquare,
    Square,
    Taller,
    Wider,
    OneRow,
    OneColumn,
    Empty,
    OneItem,
    Repeats,
    LargestTied,
    Unsorted,
    OddLength,
    EvenLength,
    HoldsNegative,
    UnlikeExamples,
    /// It is, or it holds, the lowest value that the limits allow.
    AtLowest(i64),
    AtHighest(i64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HotLine {
    pub line: usize,
    pub code: String,
}

/// Lines of the attempt, each of which one small edit makes pass.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SuspectLines {
    /// The likeliest first.
    pub lines: Vec<usize>,
    /// The first of them, as it stands.
    pub code: String,
    /// Otherwise a large case was not finished in the time that the search has.
    pub passes_large_cases: bool,
    /// What the search took, by the clock.
    pub ms: f64,
    /// That line with its edit. It is left out of what the learner sees, until they ask.
    pub fixed: Option<String>,
}

/// Of a kind that is hardly ever given for code that does what its author meant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CompilerWarning {
    pub line: usize,
    pub code: String,
    /// In the compiler's own words.
    pub message: String,
}

/// The valid input nearest to a failing one that the attempt gets right.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NearMiss {
    pub input: Value,
    pub answer: Value,
}

/// One thing that was changed for a run, with which the attempt did better.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WhatIf {
    pub change: Alteration,
    /// Those that were changed. There are none if the input was.
    pub lines: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Alteration {
    SortedInput {
        names: Vec<String>,
        order: SortOrder,
    },
    /// `kept` is the one global that the functions change, if there is just one.
    NoTestCall {
        kept: Option<String>,
    },
    NoPrints,
    OrderedSet {
        hashed: String,
        ordered: String,
    },
    Rounding,
    RealDivision,
    ClearForEmpty,
    EraseOne,
    LoopOverCopy {
        list: String,
    },
    ResultKept {
        call: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SortOrder {
    Rising,
    Falling,
    /// Rows, by their second item and then by their first.
    BySecond,
}

impl Alteration {
    /// As the JSON has it.
    pub fn name(&self) -> String {
        variant_name(self)
    }
}

pub fn variant_name(variant: impl Serialize) -> String {
    let json = serde_json::to_value(variant).expect("it is plain data");
    let tag = json.as_object().and_then(|variant| variant.keys().next()).map(String::as_str);
    tag.or(json.as_str()).unwrap_or_default().to_owned()
}

/// A pitfall that accounts for the attempt's failures, alone or as one of two, though the attempt
/// does not answer just like it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Culprit {
    pub name: String,
    pub advice: String,
    pub is_of_pair: bool,
}
