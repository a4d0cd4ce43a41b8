//! Where the cameras stand, and as many cars that cannot share one.

use harness::{listed, text};

use crate::{Answer, Input};

pub fn explain(Input { routes }: &Input, lines: &mut Vec<String>) -> Answer {
    let apart: Vec<[i32; 2]> = cars_apart(routes).into_iter().map(|car| routes[car]).collect();
    for &[_, camera] in &apart {
        let seen = routes.iter().filter(|&&[entry, exit]| (entry..=exit).contains(&camera));
        let cars = written(seen);
        lines.push(text!("why-camera", "A camera at {camera} sees {cars}.", camera, cars));
    }
    // The car that leaves there may be a single point, and so enter there too.
    let entering = |point: i32| routes.iter().filter(|route| route[0] == point).count();
    let touch = apart.iter().find(|&&[entry, exit]| entering(exit) > usize::from(entry == exit));
    if let Some([_, point]) = touch {
        lines.push(text!(
            "why-ends-count",
            "At {point} one car leaves and another enters. Both ends count.",
            point
        ));
    }
    let count = apart.len();
    if count > 1 {
        let cars = written(&apart);
        lines.push(text!(
            "why-apart",
            "No point is on two of {cars}, so each needs its own camera.",
            cars
        ));
    }
    lines.push(text!("total", "Cameras needed: {count}.", count));
    count
}

/// Cars of which no two share a point. Cameras at their exits see every car.
pub fn cars_apart(routes: &[[i32; 2]]) -> Vec<usize> {
    let mut apart: Vec<usize> = Vec::new();
    for car in by_exit(routes) {
        if apart.last().is_none_or(|&last| routes[last][1] < routes[car][0]) {
            apart.push(car);
        }
    }
    apart
}

pub fn by_exit(routes: &[[i32; 2]]) -> Vec<usize> {
    let mut cars: Vec<usize> = (0..routes.len()).collect();
    cars.sort_by_key(|&car| routes[car][1]);
    cars
}

fn written<'r>(routes: impl IntoIterator<Item = &'r [i32; 2]>) -> String {
    listed(routes.into_iter().map(|route| format!("{route:?}")), ", ")
}
