//! Keep the cached names in a queue, in the order of their last use.
//!
//! Insight: a hit and a miss end alike, with the name at the back of the queue. So the name to drop
//! is always at the front.
//! Cost: each lookup compares at most cacheSize names, and that is at most 30.

use crate::model::Cache;
use crate::{Answer, Input};

/// The total cost of the lookups.
pub fn solve(Input { cache_size, cities }: &Input) -> Answer {
    let mut cache = Cache::new(*cache_size);
    cities.iter().map(|city| cache.look_up(city)).sum()
}
