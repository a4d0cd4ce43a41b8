//! Draws the tree from the root down, and takes its nodes in one best order.

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge, text};

use crate::why::{best_order, sheep_among};
use crate::{Input, SHEEP};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let mut cells = vec![Cell::new(0, 0); input.info.len()];
    let columns = lay_out(input, 0, Cell::new(0, 0), &mut cells);
    let rows = cells.iter().map(|cell| cell.row + 1).max().unwrap_or(1);
    let legend = text!(
        "legend",
        "S is a sheep and W a wolf, with its node's number. Those in brackets are with you."
    );
    film.begin(rows, columns, &legend)?;

    let order = best_order(input);
    for (index, &node) in order.iter().enumerate() {
        let taken = &order[..=index];
        let sheep = sheep_among(input, taken);
        let wolves = taken.len() - sheep;
        let caption = text!(
            "takes",
            "Take node {node}. Sheep: {sheep}, wolves: {wolves}.",
            node,
            sheep,
            wolves
        );
        film.step(caption, |frame| paint(frame, input, &cells, taken));
    }
    let sheep = sheep_among(input, &order);
    let nodes = order.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    let caption =
        text!("best-order", "One best order: {nodes}. Sheep gathered: {sheep}.", nodes, sheep);
    film.finish(caption, |frame| paint(frame, input, &cells, &order));
    Ok(())
}

/// A first child goes straight below its parent. Returns the first column that is still free.
fn lay_out(input: &Input, node: usize, cell: Cell, cells: &mut [Cell]) -> usize {
    cells[node] = cell;
    let place = |column, child| lay_out(input, child, Cell::new(cell.row + 1, column), cells);
    input.children(node).fold(cell.column, place).max(cell.column + 1)
}

fn paint(frame: &mut Frame, input: &Input, cells: &[Cell], taken: &[usize]) {
    frame.clear();
    for edge in &input.edges {
        let (parent, child) = (cells[edge[0]], cells[edge[1]]);
        for column in parent.column..child.column {
            frame.bar(Cell::new(parent.row, column), Heading::Right, Ink::Line);
            let line = if column + 1 == child.column { '┐' } else { '─' };
            frame.tile(Cell::new(parent.row, column + 1), line, Ink::Line);
        }
        frame.bar(Cell::new(parent.row, child.column), Heading::Down, Ink::Line);
    }
    for (node, &cell) in cells.iter().enumerate() {
        let (letter, ink) =
            if input.info[node] == SHEEP { ('S', Ink::Good) } else { ('W', Ink::Alert) };
        if taken.contains(&node) {
            frame.tile(cell, format!("[{letter}{node}]"), ink);
        } else {
            frame.tile(cell, format!("{letter}{node}"), Ink::Faint);
        }
    }
}
