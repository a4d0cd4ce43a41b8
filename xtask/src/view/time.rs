//! Days and durations as people say them.

use chrono::NaiveDate;

use crate::practice::{Clock, Time};

/// "today", "tomorrow", "3 days ago".
pub fn relative(day: NaiveDate, clock: Clock) -> String {
    match (day - clock.today()).num_days() {
        0 => "today".to_owned(),
        1 => "tomorrow".to_owned(),
        -1 => "yesterday".to_owned(),
        days @ 2.. => format!("in {days} days"),
        days => format!("{} days ago", -days),
    }
}

/// "1:05:09".
pub fn span(seconds: Time) -> String {
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// "1:05:09 left, until 14:30".
pub fn left(deadline: Time, clock: Clock) -> String {
    format!(
        "{} left, until {}",
        span((deadline - clock.now()).max(0)),
        clock.local(deadline).format("%H:%M")
    )
}
