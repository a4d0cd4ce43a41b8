//! A table of the features, with the day on which each is finished and the day of its release.

use harness::{Cell, Film, Frame, Ink, TooLarge, text};

use crate::Input;
use crate::why::{self, Release};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let legend = text!(
        "legend",
        "Each feature has a day on which it is finished, and a day on which it is released."
    );
    film.begin(input.progresses.len(), 4, &legend)?;
    film.row_headings(
        (1..=input.progresses.len())
            .map(|number| text!("heading-feature", "feature {number}", number)),
    );
    film.column_headings([
        text!("heading-progress", "progress"),
        text!("heading-speed", "speed"),
        text!("heading-finished", "finished"),
        text!("heading-released", "released"),
    ]);

    let days = why::finishing_days(input);
    let releases = why::releases(&days);
    let mut rows = Vec::new();
    for (at, &Release { day: released, ref features }) in releases.iter().enumerate() {
        for feature in features.clone() {
            let (number, finished) = (feature + 1, days[feature]);
            let caption = if feature == features.start {
                text!(
                    "starts-release",
                    "Feature {number} is finished on day {finished}, and begins a new release.",
                    number,
                    finished
                )
            } else {
                text!(
                    "joins-release",
                    "Feature {number} is finished on day {finished}, and goes out on day \
                     {released}.",
                    number,
                    finished,
                    released
                )
            };
            rows.push(([finished, released], Ink::Series(at)));
            film.step(caption, |frame| paint(frame, input, &rows));
        }
    }
    let releases = releases.iter().map(|Release { day, features }| {
        text!("release", "{size} on day {day}", size = features.len(), day)
    });
    let caption = text!(
        "all-releases",
        "Features with the same day of release go out together: {releases}.",
        releases = releases.collect::<Vec<_>>().join(", ")
    );
    film.finish(caption, |frame| paint(frame, input, &rows));
    Ok(())
}

fn paint(frame: &mut Frame, Input { progresses, speeds }: &Input, rows: &[([i32; 2], Ink)]) {
    for (row, (progress, speed)) in progresses.iter().zip(speeds).enumerate() {
        frame.tile(Cell::new(row, 0), format!("{progress}%"), Ink::Plain);
        frame.tile(Cell::new(row, 1), format!("+{speed}"), Ink::Plain);
    }
    for (row, &([finished, released], ink)) in rows.iter().enumerate() {
        frame.tile(Cell::new(row, 2), finished, Ink::Plain);
        frame.tile(Cell::new(row, 3), released, ink);
    }
}
