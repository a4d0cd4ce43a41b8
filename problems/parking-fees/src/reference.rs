//! Add up each car's minutes, and bill the totals at the end of the day.
//!
//! Insight: a bill depends only on the car's total, so reading the log and charging are separate
//! steps. With times as minutes since midnight, a stay is one subtraction.
//! Cost: O(log cars) for each record, in a map that also puts the cars in order.

use crate::model::{bill, stays_by_car, total};
use crate::{Answer, Input};

/// Every car's bill, lowest number first.
pub fn solve(Input { fees, records }: &Input) -> Answer {
    stays_by_car(records).values().map(|stays| bill(fees, total(stays))).collect()
}
