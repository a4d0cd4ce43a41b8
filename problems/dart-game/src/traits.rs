//! What may set a failing record apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("ten", "a throw is a 10", |input, _| input.dart_result.contains("10")),
    Trait::new("mark-after-ten", "a * or # comes somewhere after a 10", |input, _| {
        input.dart_result.split_once("10").is_some_and(|(_, rest)| rest.contains(['*', '#']))
    }),
    Trait::new("first-star", "the first throw has a *", |input, _| {
        input.dart_result.trim_start_matches(char::is_numeric)[1..].starts_with('*')
    }),
    Trait::new("last-star", "the third throw has a *", |input, _| input.dart_result.ends_with('*')),
];
