//! Days and durations as people say them.

use chrono::NaiveDate;
use kata_judge::message;

use crate::practice::{Clock, Time};

/// "today", "tomorrow", "3 days ago".
pub fn relative(day: NaiveDate, clock: Clock) -> String {
    match (day - clock.today()).num_days() {
        0 => message!("day-today"),
        1 => message!("day-tomorrow"),
        -1 => message!("day-yesterday"),
        days @ 2.. => message!("day-ahead", days),
        days => message!("day-past", days = -days),
    }
}

/// "1:05:09".
pub fn span(seconds: Time) -> String {
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

pub struct Countdown {
    /// "1:05:09".
    pub left: String,
    /// "14:30".
    pub until: String,
}

impl Countdown {
    pub fn to(deadline: Time, clock: Clock) -> Self {
        Self {
            left: span((deadline - clock.now()).max(0)),
            until: clock.local(deadline).format("%H:%M").to_string(),
        }
    }
}
