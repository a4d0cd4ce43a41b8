//! The queue at each moment when a process runs, one row a turn.

use harness::{Cell, Film, Frame, Ink, TooLarge, text};

use crate::Input;
use crate::why::{self, Turn};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let priorities = &input.priorities;
    let turns = why::turns(input);
    let last_turn = turns.len();
    let legend = text!(
        "legend",
        "Each row is the queue as a process runs, front on the left. Numbers are priorities; * is yours."
    );
    film.begin(last_turn, priorities.len(), &legend)?;
    film.row_headings((1..=last_turn).map(|number| text!("heading-turn", "turn {number}", number)));
    film.column_headings([text!("heading-queue", "queue")]);

    for (turn, Turn { sent_back, queue }) in (1..).zip(&turns) {
        let (moved, process) = (sent_back.len(), queue[0]);
        let caption = text!(
            "runs",
            "Turn {turn}: with {moved} sent to the back, the process from index {process} runs.",
            turn,
            moved,
            process
        );
        film.step(caption, |frame| paint(frame, input, &turns[..turn]));
    }
    let turn = last_turn;
    let caption =
        text!("your-turn", "The front process of each row runs. Yours has turn {turn}.", turn);
    film.finish(caption, |frame| paint(frame, input, &turns));
    Ok(())
}

fn paint(frame: &mut Frame, Input { priorities, location }: &Input, turns: &[Turn]) {
    for (row, Turn { queue, .. }) in turns.iter().enumerate() {
        for (place, &process) in queue.iter().enumerate() {
            let (mark, ink) = match place {
                _ if process == *location => ("*", Ink::Focus),
                0 => ("", Ink::Good),
                _ => ("", Ink::Plain),
            };
            frame.tile(Cell::new(row, place), format!("{}{mark}", priorities[process]), ink);
        }
    }
}
