//! What a search whose time explodes does more than once.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::Result;
use harness::rules::Input;

use crate::model::coaching::Note;
use crate::model::text;
use crate::patch::probes::Probes;
use crate::recording::event::{Moment, ProbeSettings};
use crate::recording::steps::MOST_MOMENTS;
use crate::recording::value::ShownValue;
use crate::run::Runner;
use crate::run::patched::ProbedCopy;
use crate::toolchain::Profile;

const TIME: Duration = Duration::from_secs(2);
const LEAST_COPIES: usize = 3;
const WIDTH: usize = 40;

pub fn find(attempt: &mut Runner, input: &Input) -> Result<Option<Note>> {
    let observed = match attempt.inspector()? {
        Some(inspector) => inspector.replay(input, MOST_MOMENTS, false)?.1,
        None => {
            let Some(mut copy) = ProbedCopy::of(attempt, Probes::WithValues, Profile::Quick)?
            else {
                return Ok(None);
            };
            let (count, fuel) = (MOST_MOMENTS, MOST_MOMENTS as u64 + 1);
            let settings = ProbeSettings { first: 0, count, fuel, ..ProbeSettings::IDLE };
            copy.watch(input, settings, TIME)?.1
        }
    };
    Ok(queued_again(&observed.moments))
}

/// The state of which a collection that is being emptied and filled has held the most copies.
fn queued_again(moments: &[Moment]) -> Option<Note> {
    let mut lengths: HashMap<&str, usize> = HashMap::new();
    let mut most: Option<(usize, &str, String)> = None;
    for (name, value) in moments.iter().flat_map(|moment| &moment.variables) {
        let ShownValue::Items(queue) = &**value else { continue };
        if lengths.insert(name, queue.length) != Some(queue.length + 1) {
            continue;
        }
        let is_state = |item: &&ShownValue| {
            matches!(item, ShownValue::Items(it) if it.length > 1) && item.is_complete()
        };
        let states = Vec::from_iter(queue.items.iter().filter(is_state));
        for &state in &states {
            let copies = states.iter().filter(|&&other| other == state).count();
            if copies >= most.as_ref().map_or(LEAST_COPIES, |most| most.0 + 1) {
                most = Some((copies, name, text::clip(&state.text(WIDTH), WIDTH)));
            }
        }
    }
    most.map(|(copies, name, state)| Note::QueuedAgain { name: name.to_owned(), state, copies })
}
