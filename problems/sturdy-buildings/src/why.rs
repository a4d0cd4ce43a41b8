//! The strengths at the end, with the sum behind each one that a rule decides.

use harness::{Cell, listed, text};

use crate::{ATTACK, Answer, Input, Skill};

struct Building {
    cell: Cell,
    start: i32,
    /// The skills that cover it, in order.
    hits: Vec<Skill>,
}

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let (rows, columns) = (input.board.len(), input.board[0].len());
    let buildings: Vec<_> = Cell::all(rows, columns).map(|it| Building::new(input, it)).collect();
    for (row, buildings) in buildings.chunks(columns).enumerate() {
        let strengths = listed(buildings.iter().map(Building::end), ", ");
        lines.push(text!("why-row", "Row {row} ends as: {strengths}.", row, strengths));
    }
    let untouched =
        listed(buildings.iter().filter(|it| it.hits.is_empty()).map(Building::place), ", ");
    if !untouched.is_empty() {
        lines.push(text!("why-untouched", "No skill covers {untouched}.", untouched));
    }
    let first = |is_case: fn(&Building) -> bool| {
        buildings.iter().find(|it| is_case(it)).map(|it| (it.place(), it.sum()))
    };
    if let Some((place, sum)) = first(Building::is_decided_by_an_edge) {
        lines.push(text!(
            "why-edge",
            "Row r2 and column c2 are covered too, so {place} is {sum}.",
            place,
            sum
        ));
    }
    if let Some((place, sum)) = first(|it| it.end() > 0 && it.strengths().any(|it| it <= 0)) {
        lines.push(text!("why-raised", "{place} falls, but is raised again: {sum}.", place, sum));
    }
    if let Some((place, sum)) = first(Building::is_repaired_in_vain) {
        lines.push(text!(
            "why-below",
            "{place} goes below 0, and repairs fall short: {sum}.",
            place,
            sum
        ));
    }
    if let Some((place, sum)) = first(|it| it.end() == 0) {
        lines.push(text!("why-zero", "Exactly 0 is a ruin, as at {place}: {sum}.", place, sum));
    }
    let standing = buildings.iter().filter(|it| it.end() > 0).count();
    lines.push(text!("why-standing", "Buildings above 0: {standing}.", standing));
    standing
}

impl Building {
    fn new(Input { board, skill }: &Input, cell @ Cell { row, column }: Cell) -> Self {
        let covers = |it: &Skill| {
            (it.top..=it.bottom).contains(&row) && (it.left..=it.right).contains(&column)
        };
        Self {
            cell,
            start: board[row][column],
            hits: skill.iter().copied().filter(covers).collect(),
        }
    }

    /// Its strength after each hit.
    fn strengths(&self) -> impl Iterator<Item = i32> {
        self.hits.iter().scan(self.start, |strength, hit| {
            *strength += change(hit);
            Some(*strength)
        })
    }

    fn end(&self) -> i32 {
        self.strengths().last().unwrap_or(self.start)
    }

    /// Whether it would end the other way if skills left out their last row and column.
    fn is_decided_by_an_edge(&self) -> bool {
        let Cell { row, column } = self.cell;
        let inner = self.hits.iter().filter(|it| row < it.bottom && column < it.right);
        (self.start + inner.map(change).sum::<i32>() > 0) != (self.end() > 0)
    }

    /// Whether it would stand if strength stopped at 0.
    fn is_repaired_in_vain(&self) -> bool {
        self.end() <= 0 && self.strengths().any(|it| it < self.end())
    }

    fn place(&self) -> String {
        format!("({}, {})", self.cell.row, self.cell.column)
    }

    fn sum(&self) -> String {
        let term =
            |it: &Skill| format!("{} {}", if it.kind == ATTACK { '-' } else { '+' }, it.degree);
        format!("{} {} = {}", self.start, listed(self.hits.iter().map(term), " "), self.end())
    }
}

fn change(skill: &Skill) -> i32 {
    if skill.kind == ATTACK { -skill.degree } else { skill.degree }
}
