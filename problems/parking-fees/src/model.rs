//! The log, and the stays that it describes.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

/// 23:59, in minutes since midnight.
pub const CLOSING: i32 = 23 * 60 + 59;

pub struct Record {
    pub minute: i32,
    pub car: u16,
    pub is_in: bool,
}

impl Record {
    pub fn parse(text: &str) -> Option<Self> {
        let number = |digits: Range<usize>| text.get(digits)?.parse::<u16>().ok();
        let minute = i32::from(number(0..2)?) * 60 + i32::from(number(3..5)?);
        Some(Self { minute, car: number(6..10)?, is_in: text.ends_with("IN") })
    }
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let way = if self.is_in { "IN" } else { "OUT" };
        write!(out, "{:02}:{:02} {:04} {way}", self.minute / 60, self.minute % 60, self.car)
    }
}

pub struct Stay {
    pub from: i32,
    /// `None` if the log ends with the car inside.
    pub until: Option<i32>,
}

impl Stay {
    pub fn minutes(&self) -> i32 {
        self.until.unwrap_or(CLOSING) - self.from
    }
}

/// The stays of each car. The map keeps the cars in order of number.
pub fn stays_by_car(records: &[String]) -> BTreeMap<u16, Vec<Stay>> {
    let mut cars: BTreeMap<u16, Vec<Stay>> = BTreeMap::new();
    for Record { minute, car, is_in } in records.iter().filter_map(|text| Record::parse(text)) {
        let stays = cars.entry(car).or_default();
        if is_in {
            stays.push(Stay { from: minute, until: None });
        } else {
            stays.last_mut().expect("a car comes in before it leaves").until = Some(minute);
        }
    }
    cars
}

pub fn total(stays: &[Stay]) -> i32 {
    stays.iter().map(Stay::minutes).sum()
}
