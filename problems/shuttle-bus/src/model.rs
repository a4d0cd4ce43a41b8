//! The queue and the buses. Every time is a number of minutes since midnight.

use crate::Input;

pub const FIRST_BUS: i32 = 9 * 60;

pub struct Bus {
    pub time: i32,
    /// When each of its passengers joined the queue, earliest first.
    pub passengers: Vec<i32>,
}

/// When the others join the queue, earliest first.
pub fn queue(input: &Input) -> Vec<i32> {
    let mut queue: Vec<i32> = input.timetable.iter().map(|time| minutes(time)).collect();
    queue.sort_unstable();
    queue
}

/// The buses as they leave without you.
pub fn buses(input: &Input, mut queue: &[i32]) -> Vec<Bus> {
    let mut buses = Vec::new();
    for time in (0..).map(|number| FIRST_BUS + number * input.t).take(input.n) {
        let boarding = queue.iter().take(input.m).take_while(|&&joined| joined <= time).count();
        buses.push(Bus { time, passengers: queue[..boarding].to_vec() });
        queue = &queue[boarding..];
    }
    buses
}

impl Bus {
    /// The latest time to join the queue and be on this bus or an earlier one.
    pub fn last_chance(&self, seats: usize) -> i32 {
        // You lose a tie, so the last seat is yours only if you come a minute before its taker.
        self.passengers.get(seats - 1).map_or(self.time, |joined| joined - 1)
    }
}

pub fn clock(minutes: i32) -> String {
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}

fn minutes(clock: &str) -> i32 {
    let field = |digits: &str| digits.parse::<i32>().expect("a time is HH:MM");
    60 * field(&clock[..2]) + field(&clock[3..])
}
