//! A row for each operation, with the queue that it leaves.

use harness::{Cell, Film, Frame, Ink, TooLarge, text};

use crate::Input;
use crate::operation::Operation;
use crate::why::{ending, narrate};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let legend =
        text!("legend", "Each row is an operation, and then the queue after it, smallest first.");
    // The height alone may refuse the picture, before any queue is copied.
    film.begin(input.operations.len(), 1, &legend)?;
    let mut queue = Vec::new();
    let mut queues = Vec::new();
    let mut captions = Vec::new();
    for operation in Operation::all(input) {
        captions.push(narrate(operation, operation.apply(&mut queue)));
        queues.push(queue.clone());
    }
    let longest = queues.iter().map(Vec::len).max().unwrap_or(0);
    film.begin(queues.len(), longest.max(1), &legend)?;
    film.row_headings(&input.operations);
    film.column_headings([text!("heading-queue", "queue")]);

    for (row, caption) in captions.iter().enumerate() {
        film.step(caption, |frame| paint(frame, &queues[..=row]));
    }
    film.finish(ending(&queue), |frame| paint(frame, &queues));
    Ok(())
}

fn paint(frame: &mut Frame, queues: &[Vec<i32>]) {
    for (row, queue) in queues.iter().enumerate() {
        let ink = if row + 1 == queues.len() { Ink::Focus } else { Ink::Plain };
        for (place, value) in queue.iter().enumerate() {
            frame.tile(Cell::new(row, place), value, ink);
        }
    }
}
