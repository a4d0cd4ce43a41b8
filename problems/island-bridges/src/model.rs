//! Groups of islands that can reach each other.

/// Each group is a tree, and is known by its root: the island that is its own parent.
pub struct Groups {
    parents: Vec<usize>,
}

impl Groups {
    pub fn new(islands: usize) -> Self {
        Self { parents: (0..islands).collect() }
    }

    /// Makes one group of the two islands' groups. Returns whether they were apart.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (root_a, root_b) = (self.root(a), self.root(b));
        // Moving the root takes its whole group along.
        self.parents[root_b] = root_a;
        root_a != root_b
    }

    fn root(&mut self, mut island: usize) -> usize {
        while self.parents[island] != island {
            // Skipping a generation keeps later searches short.
            self.parents[island] = self.parents[self.parents[island]];
            island = self.parents[island];
        }
        island
    }
}
