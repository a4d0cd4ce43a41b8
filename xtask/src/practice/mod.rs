//! The rules of practice, without I/O: records and the time go in, and progress comes out.

pub mod advice;
pub mod exam;
pub mod progress;
pub mod record;
mod schedule;
#[cfg(test)]
mod tests;

use chrono::{DateTime, FixedOffset, NaiveDate};

/// Seconds since 1970.
pub type Time = i64;

/// A score as it is shown and recorded: rounded down, so that only a perfect run reads 100.
pub fn points(share: f64) -> f64 {
    (share * 10.0 + 1e-9).floor() / 10.0
}

/// The present, and the learner's offset from UTC, which says where a day ends.
#[derive(Clone, Copy, Debug)]
pub struct Clock(pub DateTime<FixedOffset>);

impl Clock {
    pub fn now(self) -> Time {
        self.0.timestamp()
    }

    pub fn today(self) -> NaiveDate {
        self.0.date_naive()
    }

    pub fn local(self, at: Time) -> DateTime<FixedOffset> {
        DateTime::from_timestamp(at, 0).unwrap_or_default().with_timezone(self.0.offset())
    }

    pub fn day(self, at: Time) -> NaiveDate {
        self.local(at).date_naive()
    }
}
