//! A timeline with a row for each desk, filled in as the travellers get through.

use harness::{Cell, Film, Frame, Ink, TooLarge, text};

use crate::{Input, why};

/// One traveller's time at a desk.
struct Turn {
    desk: usize,
    start: usize,
    finish: usize,
}

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let minute = why::earliest(input);
    let end = minute as usize;
    let legend = text!(
        "legend",
        "A row is a desk and a column is a minute. The travellers are numbered as they finish."
    );
    film.begin(input.times.len(), end, &legend)?;
    film.row_headings(
        input.times.iter().map(|time| text!("heading-desk", "{time}-minute desk", time)),
    );
    film.column_headings(1..=end);
    let turns = turns(input, end);
    let mut done = 0;
    for together in turns.chunk_by(|a, b| a.finish == b.finish) {
        done += together.len();
        let caption = why::through(input, together[0].finish as u64);
        film.step(caption, |frame| paint(frame, &turns[..done]));
    }
    film.finish(why::told(input, minute), |frame| paint(frame, &turns));
    Ok(())
}

/// The first `n` to finish, if no desk takes a break.
fn turns(Input { n, times }: &Input, end: usize) -> Vec<Turn> {
    let ending_at = |finish: usize| {
        let desks = times.iter().map(|&time| time as usize).enumerate();
        let finishing = desks.filter(move |&(_, time)| finish.is_multiple_of(time));
        finishing.map(move |(desk, time)| Turn { desk, start: finish - time, finish })
    };
    (1..=end).flat_map(ending_at).take(*n as usize).collect()
}

fn paint(frame: &mut Frame, turns: &[Turn]) {
    for (at, turn) in turns.iter().enumerate() {
        for column in turn.start..turn.finish {
            frame.tile(Cell::new(turn.desk, column), at + 1, Ink::Series(at));
        }
    }
}
