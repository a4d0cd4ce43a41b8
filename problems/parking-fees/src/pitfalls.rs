//! Mistakes that people really make.

use harness::Pitfall;

use crate::model::{Record, Stay, stays_by_car, total};
use crate::{Answer, Input, ParkingFees};

pub const ALL: &[Pitfall<ParkingFees>] = &[
    Pitfall::with_variants(
        "always-one-more-unit",
        "You charge one unit too many when the extra time divides exactly. How many units of 10 \
         minutes have begun after 20?",
        2,
        |input, variant| {
            each_car(input, |fees, stays| {
                // In the second variant, exactly the base time is charged a unit too.
                let is_covered = variant == 0 && total(stays) == fees[0];
                bill(fees, total(stays) + i32::from(!is_covered))
            })
        },
    ),
    Pitfall::new(
        "rounds-down",
        "You do not charge for a unit that is begun but not used up. If you call ceil, has an \
         integer division already dropped the fraction?",
        |input| each_car(input, |fees, stays| bill(fees, total(stays) - (fees[2] - 1))),
    ),
    Pitfall::new(
        "midnight-means-absent",
        "You miss a car that comes at 00:00 and never leaves. How do you tell it from a car that \
         is outside?",
        |input| {
            each_car(input, |fees, stays| match stays {
                [Stay { from: 0, until: None }] => bill(fees, 0),
                _ => bill(fees, total(stays)),
            })
        },
    ),
    Pitfall::new(
        "billed-per-stay",
        "You charge each stay on its own. How often does a car that comes twice pay the base fee?",
        |input| {
            each_car(input, |fees, stays| stays.iter().map(|stay| bill(fees, stay.minutes())).sum())
        },
    ),
    Pitfall::with_variants(
        "unsorted-cars",
        "The bills are right, but their order is not. In which order does your dictionary or \
         object give its keys, and which does the statement ask for?",
        2,
        |Input { fees, records }: &Input, variant| {
            let log: Vec<Record> = records.iter().filter_map(|text| Record::parse(text)).collect();
            let mut cars = Vec::from_iter(stays_by_car(records));
            cars.sort_by_cached_key(|(car, _)| log.iter().position(|record| record.car == *car));
            if variant == 1 {
                // A JavaScript object puts the keys without a leading zero first, and sorts them.
                cars.sort_by_key(|&(car, _)| if car >= 1_000 { car } else { u16::MAX });
            }
            cars.iter().map(|(_, stays)| bill(fees, total(stays))).collect()
        },
    ),
];

fn each_car(input: &Input, charge: impl Fn(&[i32], &[Stay]) -> i32) -> Answer {
    stays_by_car(&input.records).values().map(|stays| charge(&input.fees, stays)).collect()
}

/// The right bill for these minutes, so that a mistake need only change them.
fn bill(fees: &[i32], minutes: i32) -> i32 {
    let units_begun = (fees[0]..minutes).step_by(fees[2] as usize).len();
    fees[1] + units_begun as i32 * fees[3]
}
