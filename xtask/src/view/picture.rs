//! Draws a frame with characters.

use std::ops::Range;

use harness::model::picture::{Link, Picture, Stroke, Tile};
use harness::{Cell, Frame, Heading, Ink};

use super::line::{Line, styled};
use super::style;

/// The spacing of one picture, which is the same in all its frames so that nothing jumps.
pub struct Canvas {
    /// The characters in the widest tile.
    tile: usize,
    /// The characters on each side of a tile, and whether there is a line between rows.
    margin: usize,
    has_gaps: bool,
    has_arrows: bool,
}

pub struct Drawing {
    pub lines: Vec<Line>,
    /// Says which part is shown, unless all is.
    pub cropped: Option<String>,
}

type Letters = Vec<Vec<(char, Ink)>>;

impl Canvas {
    pub fn new(picture: &Picture) -> Self {
        let frames = || picture.frames.iter();
        let texts = frames().flat_map(|frame| frame.tiles.iter().flatten());
        let tile = texts.map(|Tile(text, _)| text.chars().count()).max().unwrap_or(1).max(1);
        let mut links = frames().flat_map(|frame| &frame.links).peekable();
        let has_gaps = links.peek().is_some();
        let has_arrows = links.any(|link| link.stroke != Stroke::Bar);
        let (tile, margin) =
            if has_arrows { (tile.max(3), 2) } else { (tile, usize::from(has_gaps)) };
        Self { tile, margin, has_gaps, has_arrows }
    }

    /// A frame that does not fit is cropped around its focus.
    pub fn draw(&self, frame: &Frame, width: usize, height: usize) -> Drawing {
        let Frame { tiles, links, .. } = frame;
        let (all_rows, all_columns) = (tiles.len(), tiles.first().map_or(0, Vec::len));
        let focus = Cell::all(all_rows, all_columns)
            .find(|cell| tiles[cell.row][cell.column].1 == Ink::Focus);
        let focus = focus.unwrap_or(Cell::new(0, 0));
        let (across, down) = self.pitch();
        // Only an arrow can leave the grid, so without arrows the outer gaps stay empty.
        let outer = usize::from(self.has_gaps && !self.has_arrows);
        let room = height.saturating_add(2 * outer).saturating_sub(down - 1);
        let rows = around(focus.row, all_rows, room / down);
        let columns = around(focus.column, all_columns, width / across);

        let mut letters =
            vec![vec![(' ', Ink::Plain); columns.len() * across + 3]; rows.len() * down + down - 1];
        let place = |cell: Cell| {
            let is_shown = rows.contains(&cell.row) && columns.contains(&cell.column);
            is_shown.then(|| {
                (
                    (cell.column - columns.start) * across + self.margin,
                    (cell.row - rows.start) * down + down - 1,
                )
            })
        };
        for (link, (x, y)) in links.iter().filter_map(|link| Some((link, place(link.from)?))) {
            self.link(&mut letters, link, x, y);
        }
        for (cell, (x, y)) in
            Cell::all(all_rows, all_columns).filter_map(|cell| Some((cell, place(cell)?)))
        {
            let Tile(text, ink) = &tiles[cell.row][cell.column];
            let text = text.replace(['\n', '\t'], " ");
            let spare = self.tile - text.chars().count();
            write(&mut letters, x + if self.has_gaps { spare / 2 } else { spare }, y, &text, *ink);
        }

        let inner = letters.iter().take(letters.len() - outer).skip(outer);
        let cropped = (rows.len() < all_rows || columns.len() < all_columns).then(|| {
            let [rows, columns] = [rows, columns].map(|at| format!("{}–{}", at.start + 1, at.end));
            format!("(cropped: rows {rows} of {all_rows}, columns {columns} of {all_columns})")
        });
        Drawing { lines: inner.map(|line| inked(line)).collect(), cropped }
    }

    /// The columns and the lines from one cell to the next.
    fn pitch(&self) -> (usize, usize) {
        (self.tile + 2 * self.margin + 1, 1 + usize::from(self.has_gaps))
    }

    /// `x` and `y` are where the tile of the link's cell begins.
    fn link(&self, letters: &mut Letters, link: &Link, x: usize, y: usize) {
        let (middle, across) = (x + (self.tile - 1) / 2, self.pitch().0);
        let (x, y, text) = match (&link.stroke, link.heading) {
            // Two arrows share each gap, so each keeps to its own side.
            (Stroke::Arrow(label), Heading::Up) => (middle + 1, y - 1, format!("↑{label}")),
            (Stroke::Arrow(label), Heading::Down) => (middle - 2, y + 1, format!("{label}↓")),
            (Stroke::Arrow(label), Heading::Left) => (x - 2, y, format!("←{label}")),
            (Stroke::Arrow(label), Heading::Right) => (x + self.tile, y, format!("{label}→")),
            (Stroke::Bar, Heading::Up) => (middle, y - 1, "│".to_owned()),
            (Stroke::Bar, Heading::Down) => (middle, y + 1, "│".to_owned()),
            (Stroke::Bar, Heading::Left) => {
                (middle.saturating_sub(across - 1), y, "─".repeat(middle.min(across - 1)))
            }
            (Stroke::Bar, Heading::Right) => (middle + 1, y, "─".repeat(across - 1)),
        };
        write(letters, x, y, &text, link.ink);
    }
}

/// At most `most` of `all` places, with `focus` among them.
fn around(focus: usize, all: usize, most: usize) -> Range<usize> {
    let most = most.max(1).min(all);
    let start = focus.saturating_sub(most / 2).min(all - most);
    start..start + most
}

fn write(letters: &mut Letters, x: usize, y: usize, text: &str, ink: Ink) {
    letters[y]
        .iter_mut()
        .skip(x)
        .zip(text.chars())
        .for_each(|(spot, letter)| *spot = (letter, ink));
}

fn inked(line: &[(char, Ink)]) -> Line {
    let end = line.iter().rposition(|&(letter, _)| letter != ' ').map_or(0, |last| last + 1);
    let runs = line[..end].chunk_by(|a, b| a.1 == b.1).map(|run| {
        styled(style::of_ink(run[0].1), run.iter().map(|(letter, _)| letter).collect::<String>())
    });
    runs.collect()
}
