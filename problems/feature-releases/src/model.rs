//! When the features are finished.

use crate::Input;

/// The day on which each feature reaches 100, counting from 1.
pub fn finishing_days(Input { progresses, speeds }: &Input) -> Vec<i32> {
    // Rounded up, because the least work that is left takes another day.
    let days = |(progress, speed): (&i32, &i32)| (100 - progress + speed - 1) / speed;
    progresses.iter().zip(speeds).map(days).collect()
}
