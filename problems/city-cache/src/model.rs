//! The cache, and what a lookup costs.

use std::collections::VecDeque;

pub const HIT: usize = 1;
pub const MISS: usize = 5;

pub struct Cache {
    size: usize,
    /// In lower case, and the least recently used first.
    pub names: VecDeque<String>,
}

impl Cache {
    pub fn new(size: usize) -> Self {
        Self { size, names: VecDeque::new() }
    }

    /// The cost of the lookup.
    pub fn look_up(&mut self, city: &str) -> usize {
        let name = city.to_ascii_lowercase();
        let place = self.names.iter().position(|kept| *kept == name);
        if let Some(place) = place {
            self.names.remove(place);
        }
        self.names.push_back(name);
        // Dropping after storing lets a cache of size 0 drop the new name itself.
        if self.names.len() > self.size {
            self.names.pop_front();
        }
        if place.is_some() { HIT } else { MISS }
    }
}
