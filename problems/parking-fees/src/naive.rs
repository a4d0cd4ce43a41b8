//! The first idea: for each car, run a clock through the day and a meter while the car is inside.
//!
//! Cost: 1,439 minutes and one pass over the log for each car. That is enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { fees, records }: &Input) -> Answer {
    let clock: Vec<String> =
        (0..1_439).map(|minute| format!("{:02}:{:02}", minute / 60, minute % 60)).collect();
    let mut cars: Vec<&str> = records.iter().map(|record| &record[6..10]).collect();
    cars.sort_unstable();
    cars.dedup();

    let bill = |car: &str| {
        let mut own = records.iter().filter(|record| &record[6..10] == car).peekable();
        let (mut paid, mut minutes_left) = (fees[1], fees[0]);
        let mut is_inside = false;
        for time in &clock {
            if let Some(record) = own.next_if(|record| record.starts_with(time.as_str())) {
                is_inside = record.ends_with("IN");
            }
            if is_inside {
                if minutes_left == 0 {
                    paid += fees[3];
                    minutes_left = fees[2];
                }
                minutes_left -= 1;
            }
        }
        paid
    };
    cars.into_iter().map(bill).collect()
}
