//! The class in a row, with an arrow for each kit that is lent.

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge, text};

use crate::Input;
use crate::why::{self, Need};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let legend =
        text!("legend", "Under each student, the kits left after the theft. An arrow is a loan.");
    film.begin(2, input.n, &legend)?;
    film.row_headings([text!("heading-student", "student"), text!("heading-kits", "kits")]);
    let needs = why::needs(input);
    for (at, need) in needs.iter().enumerate() {
        film.step(need.told(), |frame| paint(frame, input, &needs[..=at]));
    }
    let dressed = input.n - needs.iter().filter(|it| it.lender.is_none()).count();
    film.finish(text!("dressed", "Students with a kit: {dressed}.", dressed), |frame| {
        paint(frame, input, &needs)
    });
    Ok(())
}

fn paint(frame: &mut Frame, input: &Input, needs: &[Need]) {
    for student in 1..=input.n {
        let kits = why::kits(input, student);
        frame.tile(Cell::new(0, student - 1), format!("#{student}"), Ink::Faint);
        frame.tile(Cell::new(1, student - 1), kits, [Ink::Alert, Ink::Plain, Ink::Good][kits]);
    }
    for &Need { student, lender } in needs {
        let Some(lender) = lender else { continue };
        let heading = if lender < student { Heading::Right } else { Heading::Left };
        frame.arrow(Cell::new(1, lender - 1), heading, '1', Ink::Focus);
    }
}
