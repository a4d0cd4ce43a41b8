//! The first idea: try every minute from the last bus backwards, until one gets you a seat.
//!
//! Cost: at most 1,081 minutes, each with n passes over the timetable. That is enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { n, t, m, timetable }: &Input) -> Answer {
    let others: Vec<i32> = timetable
        .iter()
        .map(|time| {
            time.split(':').flat_map(str::parse::<i32>).fold(0, |sum, part| 60 * sum + part)
        })
        .collect();
    let buses: Vec<i32> = (540..).step_by(*t as usize).take(*n).collect();

    let gets_a_seat = |&you: &i32| {
        let mut gone = 0;
        for &bus in &buses {
            let ahead = others.iter().filter(|&&other| other <= you.min(bus)).count() - gone;
            if you <= bus && ahead < *m {
                return true;
            }
            gone += ahead.min(*m);
        }
        false
    };
    let latest = (0..=buses[n - 1]).rev().find(gets_a_seat).expect("nobody else comes at 00:00");
    format!("{:02}:{:02}", latest / 60, latest % 60)
}
