//! Rows whose first two items are the ends of an edge.

use std::collections::HashMap;

use serde_json::Value;

/// Each node that is not the root of its tree, and a node nearer to the root.
#[derive(Default)]
pub struct EdgeForest(HashMap<Value, Value>);

impl EdgeForest {
    /// Adds the edge between the row's first two items, unless they are joined already.
    pub fn join(&mut self, row: &Value) -> bool {
        let (from, to) = (self.root(&row[0]), self.root(&row[1]));
        from != to && self.0.insert(from, to).is_none()
    }

    /// How many edges it has.
    pub fn size(&self) -> usize {
        self.0.len()
    }

    fn root(&mut self, node: &Value) -> Value {
        let path = std::iter::successors(Some(node), |node| self.0.get(node));
        let mut path: Vec<Value> = path.cloned().collect();
        let root = path.pop().unwrap_or_default();
        self.0.extend(path.into_iter().map(|node| (node, root.clone())));
        root
    }
}

/// The ends, in the same order whichever way round the row has them.
pub fn undirected(row: &Value) -> Value {
    let mut ends = [row[0].clone(), row[1].clone()];
    ends.sort_by(super::order);
    ends.into()
}
