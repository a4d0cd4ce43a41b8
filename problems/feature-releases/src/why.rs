//! When each feature is finished, and which ones go out together.

use std::ops::Range;

use harness::{listed, text};

use crate::{Answer, Input};

pub struct Release {
    pub day: i32,
    /// Their indices.
    pub features: Range<usize>,
}

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let days = finishing_days(input);
    let releases = releases(&days);
    for &Release { day, ref features } in &releases {
        lines.extend(features.clone().map(|feature| finished(input, feature, days[feature])));
        let (first, last) = (features.start + 1, features.end);
        lines.push(if first == last {
            text!("why-alone", "Day {day}: feature {first} goes out alone.", day, first)
        } else {
            text!(
                "why-together",
                "Day {day}: features {first} to {last} go out. None may go before feature {first}.",
                day,
                first,
                last
            )
        });
    }
    let sizes: Answer = releases.iter().map(|it| it.features.len()).collect();
    lines.push(text!(
        "why-sizes",
        "Features in each release: {sizes}.",
        sizes = listed(&sizes, ", ")
    ));
    sizes
}

/// The first day on which each feature is at 100 or more, counting from 1.
pub fn finishing_days(Input { progresses, speeds }: &Input) -> Vec<i32> {
    let first_day = |(progress, speed): (&i32, &i32)| {
        (1..100).find(|day| progress + day * speed >= 100).expect("at most 99 percent is left")
    };
    progresses.iter().zip(speeds).map(first_day).collect()
}

/// `days` says when each feature is finished.
pub fn releases(days: &[i32]) -> Vec<Release> {
    let mut releases: Vec<Release> = Vec::new();
    for (feature, &day) in days.iter().enumerate() {
        match releases.last_mut() {
            Some(release) if day <= release.day => release.features.end += 1,
            _ => releases.push(Release { day, features: feature..feature + 1 }),
        }
    }
    releases
}

fn finished(Input { progresses, speeds }: &Input, feature: usize, day: i32) -> String {
    let (progress, speed) = (progresses[feature], speeds[feature]);
    let (number, reached) = (feature + 1, progress + day * speed);
    let sum = format!("{progress} + {day} × {speed} = {reached}");
    if reached == 100 {
        text!("why-finished", "Feature {number} is finished on day {day}: {sum}.", number, day, sum)
    } else {
        let before = reached - speed;
        text!(
            "why-rounded-up",
            "Feature {number} is finished on day {day}: {sum}, up from {before}.",
            number,
            day,
            sum,
            before
        )
    }
}
