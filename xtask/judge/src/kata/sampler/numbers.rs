//! Draws numbers and lengths.

use super::bounds::Interval;
use super::reach::Spot;
use super::{Draft, REDRAWS};
use crate::model::constraints::{Measurement, Quantity, Rule};
use crate::model::signature::Integer;

/// How far a number goes on a side where no limit bounds it.
const UNBOUNDED_REACH: f64 = 100.0;
/// The chance of each end of a range, beyond its share.
const END_CHANCE: f64 = 0.08;
/// A real number is a multiple of one over this, so that it is exact.
const REAL_STEPS: i64 = 8;

impl Draft<'_> {
    pub(super) fn length(&mut self) -> Option<usize> {
        let quantity = self.here(Measurement::Length);
        let range = self.bounds.within_reach(&quantity, self.bounds.of(&quantity));
        let (low, high) = (range.low.ceil() as i64, range.high.floor() as i64);
        let high = high.min(low.max(self.room as i64));
        let wants_most = self.reach.extreme.is_some()
            || self.reach.is_long && (self.place.indices.is_empty() || self.rng.chance(0.5));
        let length = self.settle(&quantity, low, high, |draft, low, high| match wants_most {
            true => high,
            false => draft.rng.between(low..=high),
        })?;
        usize::try_from(length).ok()
    }

    pub(super) fn integer(&mut self, kind: Integer) -> Option<i64> {
        let quantity = self.here(Measurement::Number);
        let range = self.bounds.of(&quantity);
        let (low, high) = self.window(range);
        let (low, high) = (low.max(kind.min), high.min(kind.max));
        let number = self.settle(&quantity, low, high, |draft, low, high| {
            let repeats = !draft.numbers.is_empty() && draft.rng.chance(draft.repeat_chance / 2.0);
            let earlier = repeats.then(|| *draft.rng.pick(&draft.numbers));
            earlier.filter(|it| (low..=high).contains(it)).unwrap_or_else(|| draft.any(low, high))
        })?;
        self.numbers.push(number);
        (!self.is_planted(&number.into())).then_some(number)
    }

    pub(super) fn real(&mut self) -> Option<f64> {
        let quantity = self.here(Measurement::Number);
        let range = self.bounds.of(&quantity);
        // Strict bounds, as in `0 < x < 1`, may leave no whole number.
        let (low, high) = self.window(Interval { low: range.low.min(range.high), ..range });
        let high = if range.low > range.high { high.saturating_add(1) } else { high };
        let [low, high] = [low, high].map(|end| end.saturating_mul(REAL_STEPS));
        let real = (low <= high).then(|| self.any(low, high))? as f64 / REAL_STEPS as f64;
        self.bounds.record(&quantity, real);
        Some(real)
    }

    /// The part of `range` that is within reach of the number in it that is nearest to 0.
    pub(super) fn window(&self, range: Interval) -> (i64, i64) {
        let reach = self.reach.number.ceil();
        let unbounded = reach.min(UNBOUNDED_REACH);
        let low = match range.low.is_finite() {
            true => range.low.ceil(),
            false if range.high > 0.0 => 1.0,
            false => range.high - unbounded,
        };
        let high =
            if range.high.is_finite() { range.high.floor() } else { low.max(0.0) + unbounded };
        let nearest = low.max(high.min(0.0));
        (low.max(nearest - reach) as i64, high.min(nearest + reach) as i64)
    }

    pub(super) fn any(&mut self, low: i64, high: i64) -> i64 {
        let is_item = !self.place.indices.is_empty();
        let is_free = self.is_redrawn || self.is_retry && !is_item && self.rng.chance(0.3);
        match self.reach.extreme.and_then(|it| it.spot(is_item)).filter(|_| !is_free) {
            Some(Spot::Lowest) => low,
            Some(Spot::Middle) => low.midpoint(high),
            Some(Spot::Highest) => high,
            None if self.rng.chance(2.0 * END_CHANCE) => *self.rng.pick(&[low, high]),
            None => self.rng.between(low..=high),
        }
    }

    /// An extreme input has the first or the last throughout, unless that is put in afterwards.
    pub(super) fn one_of<'c, T>(&mut self, choices: &'c [T]) -> &'c T {
        let is_free = self.bounds.counts().next().is_none();
        match self.reach.extreme.and_then(|it| it.spot(true)).filter(|_| is_free) {
            Some(Spot::Lowest) => &choices[0],
            Some(Spot::Highest) => &choices[choices.len() - 1],
            _ => self.rng.pick(choices),
        }
    }

    /// A number that `draw` gives, moved to the remainder that the limits ask for.
    fn settle(
        &mut self,
        quantity: &Quantity,
        low: i64,
        high: i64,
        draw: impl Fn(&mut Self, i64, i64) -> i64,
    ) -> Option<i64> {
        let step = self.rules.iter().find_map(|rule| match rule {
            Rule::Remainder { of, divisor, remainder }
                if of.measure == quantity.measure && of.place.covers(&quantity.place) =>
            {
                Some((*divisor, *remainder))
            }
            _ => None,
        });
        let is_power =
            self.rules.iter().any(|it| matches!(it, Rule::PowerOfTwo(of) if of == quantity));
        let (divisor, remainder) = step.unwrap_or((1, 0));
        let (excluded, stated) = (self.bounds.excluded(quantity), self.bounds.of(quantity));
        let number = (0..REDRAWS).take_while(|_| low <= high).find_map(|tried| {
            self.is_redrawn = tried > 0;
            // The window is stretched, so that it holds as many numbers as it would without a step.
            let mut drawn = draw(self, low, high);
            if is_power {
                drawn = 1 << drawn.checked_ilog2()?;
            }
            let first = low.checked_add(remainder.checked_sub(low)?.rem_euclid(divisor))?;
            let stretched = drawn.checked_sub(low).and_then(|it| it.checked_mul(divisor));
            let stretched = stretched.and_then(|offset| first.checked_add(offset));
            let rounded = drawn.checked_sub(drawn.checked_sub(remainder)?.rem_euclid(divisor));
            let fits = |number: &i64| {
                *number >= low
                    && *number as f64 <= stated.high
                    && !excluded.contains(&(*number as f64))
            };
            stretched.filter(fits).or(rounded.filter(fits))
        });
        self.is_redrawn = false;
        self.bounds.record(quantity, number? as f64);
        number
    }
}
