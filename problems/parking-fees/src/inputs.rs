//! Short logs with round times, and the long ones that recipes name.

use std::collections::BTreeSet;

use harness::{Rng, Shape};

use crate::model::{CLOSING, Record};
use crate::{Input, ParkingFees};

pub const SHAPES: &[Shape<ParkingFees>] = &[
    // Nearly every car comes once and stays.
    Shape::new("many-cars", |rng, records| busy(rng, records, 9_999)),
    Shape::new("regulars", |rng, records| busy(rng, records, 9)),
];

/// Times are often multiples of the unit, so that totals land on the edges of the tariff.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let step = *rng.pick(&[1, 5, 60]);
    let fees = vec![
        step * rng.between(1..=8),
        *rng.pick(&[0, 100, 5_000]),
        step * rng.between(1..=4),
        *rng.pick(&[1, 7, 600]),
    ];
    let cars = rng.list(1 + size / 3, |rng| {
        let highest = *rng.pick(&[9, 999, 9_999, 9_999]);
        rng.between(0..=highest)
    });
    let mut passages = BTreeSet::from([(step * rng.between(0..=4), cars[0])]);
    for _ in 1..size {
        let minute = if rng.chance(0.1) { CLOSING } else { step * rng.between(0..=23) };
        passages.insert((minute, *rng.pick(&cars)));
    }
    let mut passages = Vec::from_iter(passages);
    // Within one minute the cars come in any order.
    rng.shuffle(&mut passages);
    passages.sort_by_key(|&(minute, _)| minute);
    Input { fees, records: log(passages) }
}

/// Drops one record and lets the car's later ones change direction, or drops a whole car.
pub fn simpler(Input { fees, records }: &Input) -> Vec<Input> {
    let all: Vec<Record> = records.iter().filter_map(|text| Record::parse(text)).collect();
    let without = |drops: &dyn Fn(&Record) -> bool| Input {
        fees: fees.clone(),
        records: log(all
            .iter()
            .filter(|record| !drops(record))
            .map(|record| (record.minute, record.car))),
    };
    let proposals = |one: &Record| {
        [
            without(&|record| record.car == one.car),
            without(&|record| (record.minute, record.car) == (one.minute, one.car)),
        ]
    };
    all.iter().take(20).flat_map(proposals).collect()
}

fn busy(rng: &mut Rng, records: usize, highest_car: u16) -> Input {
    let mut passages = BTreeSet::new();
    while passages.len() < records {
        passages.insert((rng.between(0..=CLOSING - 1), rng.between(0..=highest_car)));
    }
    Input { fees: vec![180, 5_000, 7, 600], records: log(passages) }
}

/// At each minute given, the car goes in if it is outside, and out if it is inside.
fn log(passages: impl IntoIterator<Item = (i32, u16)>) -> Vec<String> {
    let mut inside = BTreeSet::new();
    let record = |(minute, car): (i32, u16)| {
        let is_in = !inside.remove(&car);
        if is_in {
            inside.insert(car);
        }
        (!is_in || minute < CLOSING).then(|| Record { minute, car, is_in }.to_string())
    };
    passages.into_iter().filter_map(record).collect()
}
