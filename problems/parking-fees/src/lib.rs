//! The bills of a car park, from one day's log.

mod inputs;
mod model;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use std::collections::HashMap;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

use crate::model::{CLOSING, Record};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub fees: Vec<i32>,
    pub records: Vec<String>,
}

pub type Answer = Vec<i32>;

harness::kata!(
    ParkingFees,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    SIMPLER = inputs::simpler
);

fn validate(Input { fees, records }: &Input) -> Checked {
    validate::length("fees", fees, 4..=4)?;
    for (&fee, range) in fees.iter().zip([1..=1_439, 0..=100_000, 1..=1_439, 1..=10_000]) {
        validate::within("fees", fee, range)?;
    }
    validate::length("records", records, 1..=1_000)?;
    let log: Vec<Record> = records.iter().filter_map(|text| Record::parse(text)).collect();
    // Only a record that is well formed is written back as it was read.
    let is_well_formed = log.iter().map(Record::to_string).eq(records.iter().cloned())
        && log.iter().all(|record| (0..=CLOSING).contains(&record.minute) && record.car <= 9_999);
    let complaint = text!("malformed", "has an entry that is not HH:MM NNNN IN or HH:MM NNNN OUT");
    validate::that("records", is_well_formed, &complaint)?;
    let complaint = text!("out-of-order", "must be in order of time");
    validate::that("records", log.is_sorted_by_key(|record| record.minute), &complaint)?;
    let complaint = text!("in-at-closing", "has a car that comes in at 23:59");
    let is_late = |record: &Record| record.is_in && record.minute == CLOSING;
    validate::that("records", !log.iter().any(is_late), &complaint)?;

    let mut latest = HashMap::new();
    let alternates = log.iter().all(|record| match latest.insert(record.car, record) {
        Some(before) => before.is_in != record.is_in && before.minute < record.minute,
        None => record.is_in,
    });
    let complaint =
        text!("not-alternating", "must have each car go IN and OUT by turns, at different times");
    validate::that("records", alternates, &complaint)
}
