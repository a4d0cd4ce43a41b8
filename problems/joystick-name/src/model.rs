//! What a letter costs, and the routes that the cursor can take.

/// The shorter way round the alphabet, from A.
pub fn changes(letter: u8) -> usize {
    let forwards = usize::from(letter - b'A');
    forwards.min(26 - forwards)
}

/// How far the cursor gets from its start on each side.
#[derive(Clone, Copy)]
pub struct Route {
    pub right: usize,
    pub left: usize,
}

impl Route {
    /// Goes right as far as `right`, and leaves out the run of A's after it, which may be empty.
    pub fn reaching(right: usize, name: &str) -> Self {
        Self { right, left: name[right + 1..].trim_start_matches('A').len() }
    }

    /// The side that comes first is walked out and back, so that should be the shorter one.
    pub fn moves(self) -> usize {
        self.right + self.left + self.right.min(self.left)
    }
}
