//! The range that the limits, and the numbers drawn so far, leave for the next number or length.

use serde_json::Value;

use crate::model::constraints::{Formula, Measurement, Place, Quantity, Rule, Sign};

/// How many links are followed from one quantity to another that is not drawn yet.
const LINKS: usize = 3;
/// How many lengths a list may have if no limit bounds it.
const UNBOUNDED_LENGTHS: f64 = 30.0;

#[derive(Clone, Copy, Debug)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

/// One side of a comparison, as a bound on the quantity that stands alone on the other.
struct LinkedBound<'r> {
    quantity: &'r Quantity,
    added: f64,
    sign: Sign,
    is_on_left: bool,
    other: &'r Formula,
}

/// What has been drawn for a quantity that another depends on, in order.
struct Drawn<'r> {
    quantity: &'r Quantity,
    numbers: Vec<f64>,
    /// Turned round: a number that must be below them all is at most `high`, the least of them.
    extremes: Interval,
    is_same: bool,
}

pub struct Bounds<'r> {
    links: Vec<LinkedBound<'r>>,
    drawn: Vec<Drawn<'r>>,
    /// How many lengths a list may have.
    lengths: f64,
}

impl Interval {
    const ANY: Self = Self { low: f64::NEG_INFINITY, high: f64::INFINITY };

    fn point(number: f64) -> Self {
        Self { low: number, high: number }
    }
}

impl<'r> Bounds<'r> {
    pub fn new(rules: &[&'r Rule], lengths: usize) -> Self {
        let (mut links, mut drawn) = (Vec::new(), Vec::<Drawn>::new());
        for rule in rules {
            if let Rule::Compare(left, sign, right) = rule {
                for (own, other, is_on_left) in [(left, right, true), (right, left, false)] {
                    let link = |(quantity, added)| LinkedBound {
                        quantity,
                        added,
                        sign: *sign,
                        is_on_left,
                        other,
                    };
                    links.extend(own.lone().map(link));
                }
            }
            let (quantities, is_same) = (rule.quantities(), matches!(rule, Rule::Same(_)));
            for &quantity in quantities.iter().filter(|_| quantities.len() > 1 || is_same) {
                match drawn.iter_mut().find(|known| known.quantity == quantity) {
                    Some(known) => known.is_same |= is_same,
                    None => {
                        let (numbers, extremes) = (Vec::new(), Interval::ANY);
                        drawn.push(Drawn { quantity, numbers, extremes, is_same });
                    }
                }
            }
        }
        Self { links, drawn, lengths: lengths as f64 }
    }

    /// What the limits leave. A strict bound is taken to be on a whole number.
    pub fn of(&self, quantity: &Quantity) -> Interval {
        self.follow(quantity, LINKS)
    }

    /// The same, with a list no longer than the reach allows.
    pub fn within_reach(&self, quantity: &Quantity, mut range: Interval) -> Interval {
        if quantity.measure == Measurement::Length {
            // An empty list is drawn only where a limit allows it.
            range.low =
                if range.low.is_finite() { range.low.max(0.0) } else { range.high.min(1.0) };
            let most = if range.high.is_finite() { f64::MAX } else { UNBOUNDED_LENGTHS };
            range.high = range.high.min(range.low.max(1.0) + self.lengths.min(most) - 1.0);
        }
        range
    }

    /// The numbers that it must not be.
    pub fn excluded(&self, quantity: &Quantity) -> Vec<f64> {
        let links = self.links_of(quantity).filter(|link| link.sign == Sign::Unequal);
        let ranges = links.map(|link| self.bound(link, 0));
        ranges.filter(|range| range.low == range.high).map(|range| range.low).collect()
    }

    /// Each `count(…)` that has a bound, and the value that it counts.
    pub fn counts(&self) -> impl Iterator<Item = (&'r Quantity, &'r Value)> {
        self.links.iter().filter_map(|link| match &link.quantity.measure {
            Measurement::Count(value) => Some((link.quantity, value)),
            _ => None,
        })
    }

    pub fn record(&mut self, quantity: &Quantity, number: f64) {
        for drawn in self.drawn.iter_mut().filter(|drawn| covers(drawn.quantity, quantity)) {
            let Interval { low, high } = drawn.extremes;
            drawn.extremes = Interval { low: low.max(number), high: high.min(number) };
            drawn.numbers.push(number);
        }
    }

    /// For a value that was chosen whole.
    pub fn record_all(&mut self, place: &Place, value: &Value) {
        let length = value.as_str().map(|text| text.chars().count() as f64);
        let measures = [(Measurement::Number, value.as_f64()), (Measurement::Length, length)];
        for (measure, number) in measures {
            let quantity = Quantity { measure, place: place.clone() };
            number.into_iter().for_each(|number| self.record(&quantity, number));
        }
    }

    pub fn mark(&self) -> Vec<(usize, Interval)> {
        self.drawn.iter().map(|drawn| (drawn.numbers.len(), drawn.extremes)).collect()
    }

    pub fn forget_since(&mut self, mark: &[(usize, Interval)]) {
        for (drawn, &(count, extremes)) in self.drawn.iter_mut().zip(mark) {
            drawn.numbers.truncate(count);
            drawn.extremes = extremes;
        }
    }

    fn follow(&self, quantity: &Quantity, links: usize) -> Interval {
        let same = self.drawn.iter().filter(|it| it.is_same && covers(it.quantity, quantity));
        if let Some(&first) = same.into_iter().find_map(|drawn| drawn.numbers.first()) {
            return Interval::point(first);
        }
        let mut range = Interval::ANY;
        for link in self.links_of(quantity).filter(|link| link.sign != Sign::Unequal) {
            let (bound, gap) = (self.bound(link, links), f64::from(link.sign == Sign::Less));
            if link.is_on_left || link.sign == Sign::Equal {
                range.high = range.high.min(bound.high - gap);
            }
            if !link.is_on_left || link.sign == Sign::Equal {
                range.low = range.low.max(bound.low + gap);
            }
        }
        range
    }

    fn links_of(&self, quantity: &Quantity) -> impl Iterator<Item = &LinkedBound<'r>> {
        self.links.iter().filter(move |link| covers(link.quantity, quantity))
    }

    /// What the other side may come to. `min` and `max` pass over an end that is not a number.
    fn bound(&self, link: &LinkedBound, links: usize) -> Interval {
        link.other.0.iter().fold(Interval::point(-link.added), |sum, product| {
            let factors = product.quantities.iter().map(|other| self.seen(link, other, links));
            let (low, high) = factors.fold((product.factor, product.factor), |(low, high), it| {
                (low * it.low, high * it.high)
            });
            let (low, high) = if product.factor < 0.0 { (high, low) } else { (low, high) };
            Interval { low: sum.low + low, high: sum.high + high }
        })
    }

    /// What `other` is, or may become, for the next number of the link's quantity.
    fn seen(&self, link: &LinkedBound, other: &Quantity, links: usize) -> Interval {
        let drawn = |quantity| self.drawn.iter().find(|drawn| drawn.quantity == quantity);
        let (own, theirs) = (drawn(link.quantity), drawn(other));
        let known = own.zip(theirs).and_then(|(own, theirs)| {
            if other.letters().eq(link.quantity.letters()) {
                theirs.numbers.get(own.numbers.len()).copied().map(Interval::point)
            } else {
                (!theirs.numbers.is_empty()).then_some(theirs.extremes)
            }
        });
        known.unwrap_or_else(|| match links {
            0 => Interval::ANY,
            LINKS => self.within_reach(other, self.follow(other, links - 1)),
            // A link that leads back finds no end, which must not pass for an unbounded list.
            _ => self.follow(other, links - 1),
        })
    }
}

fn covers(general: &Quantity, particular: &Quantity) -> bool {
    general.measure == particular.measure && general.place.covers(&particular.place)
}
