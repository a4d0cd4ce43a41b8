//! Add up each car's minutes, and bill the totals at the end of the day.
//!
//! Insight: a bill depends only on the car's total, so reading the log and charging are separate
//! steps. With times as minutes since midnight, a stay is one subtraction.
//! Cost: O(log cars) for each record, in a map that also puts the cars in order.

use crate::model::{stays_by_car, total};
use crate::{Answer, Input};

/// Every car's bill, lowest number first.
pub fn solve(Input { fees, records }: &Input) -> Answer {
    stays_by_car(records).values().map(|stays| bill(fees, total(stays))).collect()
}

fn bill(fees: &[i32], minutes: i32) -> i32 {
    let &[base_time, base_fee, unit_time, unit_fee] = fees else { unreachable!("there are four") };
    let extra = (minutes - base_time).max(0);
    // Adding one less than a unit makes the division round up, and leaves an exact one alone.
    base_fee + (extra + unit_time - 1) / unit_time * unit_fee
}
