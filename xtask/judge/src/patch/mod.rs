//! Copies of a Java, C++, JavaScript or Rust attempt with code of ours in them: probes that report
//! what it does, or many small edits behind a switch.
//!
//! A syntax tree has no types, so some of that code will not compile. Each doubtful *piece* therefore
//! stands on a line of its own, and the compiler's errors say which to leave out.

mod dialect;
mod fields;
pub mod probes;
pub mod switch;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt::Display;
use std::ops::Range;

use crate::syntax::{Callable, Node, Syntax};

/// Begins the line of a piece. Java's `Compile` knows it too.
const PIECE: &str = " /*piece*/";
/// Follows it if the piece may cause an error on another line.
const RISKY: &str = "/*risky*/";
const USING: &str = "/*using ";
/// Comes before that if Rust may infer the variable's type from the piece.
const INFERRING: &str = "/*inferring*/";

fn piece(code: &str) -> String {
    format!("\n{PIECE}{code}\n ")
}

fn risky_piece(code: &str) -> String {
    piece(&format!("{RISKY}{code}"))
}

/// Ends a piece that uses a variable, so that it can be left out with the later ones that do.
fn using(variable: impl Display) -> String {
    format!("{USING}{variable}*/")
}

/// All of `code`, as names and what stands between them.
fn words(code: &str) -> impl Iterator<Item = &str> {
    let is_between = |letter: char| !letter.is_alphanumeric() && letter != '_';
    code.split_inclusive(is_between).flat_map(move |part| {
        <[&str; 2]>::from(part.split_at(part.find(is_between).unwrap_or(part.len())))
    })
}

/// Our code before and after a part of the attempt.
struct Wrap {
    bytes: Range<usize>,
    rows: Range<usize>,
    before: String,
    after: String,
    /// So many bytes at the start of the part are left out.
    replaces: usize,
    /// It may keep the part itself from compiling.
    is_fragile: bool,
}

impl Wrap {
    fn new(node: Node, before: impl Into<String>, after: impl Into<String>) -> Self {
        let (bytes, rows, before, after) = (node.range(), node.rows(), before.into(), after.into());
        Self { bytes, rows, before, after, replaces: 0, is_fragile: false }
    }

    fn fragile(self) -> Self {
        Self { is_fragile: true, ..self }
    }
}

pub struct Patch {
    code: String,
    /// Of two around the same part, the earlier is the outer.
    wraps: Vec<Wrap>,
    /// The rows of each function that is in no other.
    functions: Vec<Range<usize>>,
}

/// What a compiler's errors have made us leave out.
#[derive(Default)]
pub struct LeftOut {
    wraps: HashSet<usize>,
    pieces: HashSet<PieceId>,
    risky_pieces: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PieceId {
    wrap: usize,
    is_after: bool,
    line: usize,
}

/// A line of the copy.
#[derive(Default)]
struct PatchedLine {
    text: String,
    /// The attempt's row that it belongs to.
    row: usize,
    piece: Option<PieceId>,
}

impl PatchedLine {
    /// The one that its piece brings in.
    fn variable(&self) -> Option<&str> {
        let name = self.text.rsplit_once(USING)?.1.strip_suffix("*/")?;
        name.starts_with(|it: char| !it.is_ascii_digit()).then_some(name)
    }
}

impl Patch {
    fn new(syntax: &Syntax, wraps: Vec<Wrap>) -> Self {
        let outermost = syntax.root().walk(|node| Callable::of(node).is_none());
        let functions =
            outermost.filter(|&node| Callable::of(node).is_some()).map(Node::rows).collect();
        Self { code: syntax.code().to_owned(), wraps, functions }
    }

    pub fn text(&self, left_out: &LeftOut) -> String {
        self.lines(left_out).iter().flat_map(|line| [&line.text, "\n"]).collect()
    }

    /// Leaves out the pieces that `errors` blame, and says whether there were any. An error is the
    /// lines of the copy that it names, the chief one first.
    pub fn drop_pieces(&self, left_out: &mut LeftOut, errors: &[Vec<usize>]) -> bool {
        let (lines, before) = (self.lines(left_out), left_out.pieces.len());
        let piece_on =
            |number: usize| lines.get(number.checked_sub(1)?).filter(|it| it.piece.is_some());
        let own_errors = errors.iter().filter(|it| it.iter().all(|&line| piece_on(line).is_none()));
        let own_lines = own_errors.filter_map(|error| lines.get(error.first()?.checked_sub(1)?));
        let names: HashSet<&str> = own_lines.flat_map(|line| words(&line.text)).collect();
        let has_misled = |line: &&PatchedLine| {
            line.text.contains(INFERRING) && line.variable().is_some_and(|it| names.contains(it))
        };
        left_out.pieces.extend(lines.iter().filter(has_misled).filter_map(|it| it.piece));
        if left_out.pieces.len() > before {
            // With a wrong type inferred, sound pieces are refused too.
            return true;
        }
        for (&chief, others) in errors.iter().filter_map(|error| error.split_first()) {
            let user = others.iter().find_map(|&it| Some((it, piece_on(it)?)));
            // A piece that brings in no variable moves only what the attempt's own code does.
            let is_to_blame = |line: &&PatchedLine| {
                line.variable().is_some() || user.is_none_or(|(_, it)| it.variable().is_none())
            };
            if let Some(line) = piece_on(chief).filter(is_to_blame) {
                // Of two that are in each other's way, the risky one goes.
                let risky =
                    others.iter().filter_map(|&it| piece_on(it)).find(|it| it.text.contains(RISKY));
                left_out.pieces.extend(risky.unwrap_or(line).piece);
            } else if let Some((number, blamed)) = user {
                // Its variable was moved or lent there, and no later use would fare better.
                let variable =
                    blamed.text.find(USING).map_or(&*blamed.text, |at| &blamed.text[at..]);
                let function = self.functions.iter().find(|rows| rows.contains(&blamed.row));
                let later = lines
                    .iter()
                    .skip(chief)
                    .filter(|it| number > chief && it.text.ends_with(variable));
                let later = later.filter(|it| function.is_none_or(|rows| rows.contains(&it.row)));
                left_out.pieces.extend(later.chain([blamed]).filter_map(|it| it.piece));
            }
        }
        left_out.pieces.len() > before
    }

    /// For errors in the attempt's own lines: leaves out the least that may have caused them, and
    /// says whether anything was left to try.
    pub fn drop_more(&self, left_out: &mut LeftOut, errors: &[Vec<usize>]) -> bool {
        let lines = self.lines(left_out);
        let has_risky = lines.iter().any(|line| line.text.contains(RISKY));
        let rows = errors.iter().filter_map(|error| lines.get(error.first()?.checked_sub(1)?));
        let kept = self.wraps.iter().enumerate().filter(|(at, _)| !left_out.wraps.contains(at));
        let kept: Vec<(usize, &Wrap)> = kept.collect();
        let before = left_out.wraps.len();
        for row in rows.map(|line| line.row) {
            let fragile = kept.iter().filter(|(_, it)| it.is_fragile && it.rows.contains(&row));
            if let Some((at, _)) = fragile.min_by_key(|(_, it)| it.bytes.len()) {
                left_out.wraps.insert(*at);
            } else if has_risky {
                left_out.risky_pieces = true;
            } else if let Some(rows) = self.functions.iter().find(|rows| rows.contains(&row)) {
                let inside = kept.iter().filter(|(_, it)| rows.contains(&it.rows.start));
                left_out.wraps.extend(inside.map(|(at, _)| at));
            }
        }
        left_out.wraps.len() > before || has_risky && left_out.risky_pieces
    }

    fn lines(&self, left_out: &LeftOut) -> Vec<PatchedLine> {
        let kept = (0..self.wraps.len()).filter(|at| !left_out.wraps.contains(at));
        let mut sides: Vec<(usize, bool)> = kept.flat_map(|at| [(at, false), (at, true)]).collect();
        // At one place, what ends comes first and from the inside out, and then what begins.
        sides.sort_by_key(|&(at, is_after)| {
            let Range { start, end } = self.wraps[at].bytes;
            match is_after {
                true => (end, false, Reverse(start), usize::MAX - at),
                false => (start, true, Reverse(end), at),
            }
        });
        let (mut lines, mut done) = (vec![PatchedLine::default()], 0);
        for (wrap, is_after) in sides {
            let Wrap { bytes, before, after, replaces, .. } = &self.wraps[wrap];
            let (at, text) = if is_after { (bytes.end, after) } else { (bytes.start, before) };
            append_own(&mut lines, self.code.get(done..at).unwrap_or_default());
            done = done.max(if is_after { at } else { at + replaces });
            for (line, text) in text.split('\n').enumerate() {
                let piece = text.starts_with(PIECE).then_some(PieceId { wrap, is_after, line });
                let is_dropped = piece.is_some_and(|it| left_out.pieces.contains(&it))
                    || piece.is_some() && left_out.risky_pieces && text.contains(RISKY);
                let last = lines.last_mut().expect("there is a first line");
                let row = last.row;
                match line {
                    0 => last.text += text,
                    _ if is_dropped => {}
                    _ => lines.push(PatchedLine { text: text.to_owned(), row, piece }),
                }
            }
        }
        append_own(&mut lines, &self.code[done..]);
        lines
    }
}

fn append_own(lines: &mut Vec<PatchedLine>, code: &str) {
    for (number, text) in code.split('\n').enumerate() {
        let last = lines.last_mut().expect("there is a first line");
        let row = last.row + 1;
        match number {
            0 => last.text += text,
            _ => lines.push(PatchedLine { text: text.to_owned(), row, piece: None }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::Grammar;

    fn patch() -> Patch {
        let syntax = Syntax::of(Grammar::JavaScript, "function f() {\na;b;\n}");
        let [a, b] =
            ["a;", "b;"].map(|it| syntax.root().descendants().find(|node| node.text() == it));
        let [a, b] = [a.unwrap(), b.unwrap()];
        let pieces = piece("sure") + &risky_piece("risky");
        let wraps = vec![
            Wrap::new(a, "(", ")"),
            Wrap::new(b, pieces, ""),
            Wrap::new(a, "[", "]").fragile(),
        ];
        Patch::new(&syntax, wraps)
    }

    fn brief(patch: &Patch, left_out: &LeftOut) -> String {
        patch.text(left_out).replace(PIECE, "").replace(RISKY, "").split_whitespace().collect()
    }

    #[test]
    fn an_error_on_a_pieces_line_costs_only_that_piece() {
        let (patch, mut left_out) = (patch(), LeftOut::default());
        assert!(!patch.drop_pieces(&mut left_out, &[vec![2]]));
        assert!(patch.drop_pieces(&mut left_out, &[vec![3]]));
        assert_eq!(brief(&patch, &left_out), "functionf(){([a;])riskyb;}");
    }

    #[test]
    fn an_error_in_the_attempts_own_line_costs_more_and_more() {
        let (patch, mut left_out) = (patch(), LeftOut::default());
        for wanted in ["(a;)sureriskyb;", "(a;)sureb;", "a;b;"] {
            assert!(patch.drop_more(&mut left_out, &[vec![2]]));
            assert_eq!(brief(&patch, &left_out), format!("functionf(){{{wanted}}}"));
        }
        assert!(!patch.drop_more(&mut left_out, &[vec![2]]));
    }
}
