//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, Input, ROAD_END, SpeedCameras, reference};

pub const ALL: &[Pitfall<SpeedCameras>] = &[
    Pitfall::with_variants(
        "entry-order",
        "You leave a camera at the exit of the car that entered first. What if a later car leaves \
         sooner?",
        2,
        |input, variant| {
            // The second variant leaves cars with the same entry in the order given.
            let routes = sorted(input, |&[entry, exit]| (entry, (variant == 0).then_some(exit)));
            sweep(&routes, |camera, _| camera)
        },
    ),
    Pitfall::with_variants(
        "endpoint-excluded",
        "You use two cameras where one car leaves just as another enters. Does a camera see a car \
         at the very end of its route?",
        2,
        |input, variant| {
            let routes = sorted(input, |&[entry, exit]| (exit, (variant == 0).then_some(entry)));
            let mut camera = i32::MIN;
            let mut cameras = 0;
            for [entry, exit] in routes {
                if camera <= entry {
                    camera = exit;
                    cameras += 1;
                }
            }
            cameras
        },
    ),
    Pitfall::new(
        "merges-overlaps",
        "You give one camera to a whole chain of overlapping routes. Do its first and last cars \
         share a point?",
        |input| sweep(&sorted(input, |&route| route), i32::max),
    ),
    Pitfall::with_variants(
        "camera-before-the-first",
        "You miss the cars that enter at or before your starting value for the last camera. Is \
         that value off the road?",
        3,
        |Input { routes }, variant| {
            let start = [-ROAD_END, -1, 0][variant];
            let routes = routes.iter().copied().filter(|route| route[0] > start).collect();
            reference::solve(&Input { routes })
        },
    ),
    Pitfall::new(
        "sorted-as-text",
        "Your routes are in the order of text, where -1 comes before -2 and 10 before 9. How does \
         your sort compare two routes?",
        |input| sweep(&sorted(input, |[entry, exit]| format!("{entry},{exit}")), i32::min),
    ),
];

fn sorted<Key: Ord>(input: &Input, key: impl Fn(&[i32; 2]) -> Key) -> Vec<[i32; 2]> {
    let mut routes = input.routes.clone();
    routes.sort_by_cached_key(key);
    routes
}

/// `shift` gives the camera's new place, from its old one and the exit of a car that shares it.
fn sweep(routes: &[[i32; 2]], shift: fn(i32, i32) -> i32) -> Answer {
    let (mut camera, mut cameras) = (i32::MIN, 0);
    for &[entry, exit] in routes {
        cameras += usize::from(camera < entry);
        camera = if camera < entry { exit } else { shift(camera, exit) };
    }
    cameras
}
