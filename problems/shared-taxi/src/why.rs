//! Where the two part, and the three rides that they pay for.

use harness::{listed, text};

use crate::{Answer, Input};

#[derive(Clone)]
struct Ride {
    places: Vec<usize>,
    /// One for each road between them.
    fares: Vec<usize>,
}

pub fn explain(input @ &Input { n, s, a, b, .. }: &Input, lines: &mut Vec<String>) -> Answer {
    let from_ends = [s, a, b].map(|end| cheapest_rides(input, end));
    let total_at = |place: usize| -> Option<usize> {
        from_ends.iter().map(|rides| rides[place].as_ref().map(Ride::cost)).sum()
    };
    let totals = (1..=n).filter_map(|place| Some((total_at(place)?, place)));
    let (_, parting) = totals.min().expect("both riders can get home");
    let [shared, mut to_a, mut to_b] =
        from_ends.each_ref().map(|rides| rides[parting].clone().expect("it has a total"));
    to_a.reverse();
    to_b.reverse();

    lines.push(if parting == s {
        text!("why-apart", "They part at the start, {s}, and share nothing.", s)
    } else {
        let (places, fares) = shared.written();
        text!("why-shared", "They share {places}, and pay once: {fares}.", places, fares)
    });
    for (home, ride) in [(a, &to_a), (b, &to_b)] {
        let (places, fares) = ride.written();
        lines.push(if home == parting {
            text!("why-arrived", "The one going to {home} has arrived, and pays no more.", home)
        } else {
            text!("why-alone", "One rides {places} alone: {fares}.", places, fares)
        });
    }

    let rides = [shared, to_a, to_b];
    let is_driven =
        |leg: [usize; 2]| rides.iter().any(|it| it.places.windows(2).any(|it| it == leg));
    if let Some([c, d, f]) = input.fares.iter().find(|&&[c, d, _]| is_driven([d, c])) {
        lines.push(text!(
            "why-either-way",
            "The road [{c}, {d}, {f}] also leads from {d} to {c}.",
            c,
            d,
            f
        ));
    }
    let costs = rides.each_ref().map(Ride::cost);
    let total = costs.iter().sum();
    if let Some(apart) = total_at(s).filter(|&apart| apart > total) {
        lines.push(text!("why-not-apart", "Sharing nothing would cost at least {apart}.", apart));
    }
    let costs = listed(costs, " + ");
    lines.push(text!("why-total", "No plan costs less than {costs} = {total}.", costs, total));
    total
}

/// Indexed by the place where the ride ends.
fn cheapest_rides(Input { n, fares, .. }: &Input, start: usize) -> Vec<Option<Ride>> {
    let mut rides = vec![None; n + 1];
    rides[start] = Some(Ride { places: vec![start], fares: Vec::new() });
    let mut improved = true;
    while std::mem::take(&mut improved) {
        for (from, to, fare) in fares.iter().flat_map(|&[c, d, f]| [(c, d, f), (d, c, f)]) {
            if let Some(ride) = &rides[from]
                && rides[to].as_ref().is_none_or(|old| ride.cost() + fare < old.cost())
            {
                rides[to] = Some(ride.extended(to, fare));
                improved = true;
            }
        }
    }
    rides
}

impl Ride {
    fn cost(&self) -> usize {
        self.fares.iter().sum()
    }

    fn extended(&self, to: usize, fare: usize) -> Self {
        let mut ride = self.clone();
        ride.places.push(to);
        ride.fares.push(fare);
        ride
    }

    fn reverse(&mut self) {
        self.places.reverse();
        self.fares.reverse();
    }

    /// Its places, and the sum of its fares.
    fn written(&self) -> (String, String) {
        let fares = match self.fares[..] {
            [fare] => fare.to_string(),
            _ => format!("{} = {}", listed(&self.fares, " + "), self.cost()),
        };
        (listed(&self.places, " → "), fares)
    }
}
