//! A failure with its picture, its leads, and the lines to mark in the editor.

use gym::catalogue::KataInfo;
use gym::wording::grading as said;
use gym::wording::near_miss::{self, InputPair};
use kata_judge::model::coaching::{Coaching, Lead, Note};
use kata_judge::{message, words};
use serde_json::{Value, json};

use super::case;

/// `None` if there is no case to show.
pub fn of(coaching: &Coaching, kata: &KataInfo) -> Option<Value> {
    let case = case::of(coaching.case()?, kata.manifest.parameters(), coaching.input_matters());
    let about = match coaching.counterexample {
        _ if !coaching.input_matters() => Value::Null,
        Some(_) => said::smallest_input().into(),
        None => case["name"].clone(),
    };
    Some(json!({
        "about": about,
        "picture": coaching.picture,
        "pictureNote": said::picture_is_right(),
        "leads": leads(coaching),
        "marks": marks(coaching, &case["mark"]),
        "case": case,
    }))
}

/// The best leads and the notes, and then the other leads, which are folded.
pub fn leads(coaching: &Coaching) -> Vec<Value> {
    let note = |note: &Note| {
        let kind = if note.is_caveat() { "caveat" } else { "note" };
        json!({ "kind": kind, "label": message!("lead-note"), "text": words::note(note) })
    };
    let (caveats, notes): (Vec<_>, Vec<_>) = coaching.notes.iter().partition(|it| it.is_caveat());
    let ranked = coaching.leads();
    let mut all = Vec::from_iter(ranked.iter().enumerate().map(|(rank, &it)| {
        let mut lead = lead(it, coaching);
        lead["isFolded"] = (rank >= Lead::SHOWN).into();
        lead
    }));
    // A note says more than where the time goes or when it fails does.
    let says_why = |it: &&Lead| {
        matches!(it, Lead::Mistake { .. } | Lead::WhatIf(_) | Lead::Culprit(_) | Lead::Suspect(_))
    };
    let place = ranked.iter().take_while(says_why).count();
    all.splice(place..place, notes.into_iter().map(note));
    all.extend(caveats.into_iter().map(note));
    all
}

fn lead(lead: Lead, coaching: &Coaching) -> Value {
    let said = |kind: &str, label: String, text: String| json!({ "kind": kind, "label": label, "text": text });
    match lead {
        Lead::Mistake { advice, .. } => said("mistake", message!("lead-mistake"), advice.into()),
        Lead::Culprit(it) => said("mistake", message!("lead-mistake"), words::culprit(it)),
        Lead::Growth(it) => said("growth", message!("lead-growth"), words::finding(&it.finding)),
        Lead::WhatIf(it) => said("what-if", message!("lead-what-if"), words::what_if(it)),
        Lead::Warning(it) => {
            said("warning", message!("lead-compiler"), words::compiler_warning(it))
        }
        Lead::HotLines(it) => said("hot", message!("lead-time"), words::hot_lines(it)),
        Lead::When(it) => said("when", message!("lead-when"), words::fails_when(it)),
        Lead::Why(lines) => {
            let mut lead = said("because", message!("lead-why"), String::new());
            lead["lines"] = lines.into();
            lead
        }
        Lead::Suspect(it) => {
            let mut lead = said("suspect", message!("lead-line"), words::suspect(it));
            lead["code"] = it.code.trim().into();
            lead
        }
        Lead::NearMiss(it) => {
            let failing = &coaching.case().expect("it is near to that").input;
            let InputPair { right, wrong } = InputPair::of(it, failing);
            let mut lead = said("near-miss", message!("lead-near-miss"), near_miss::its_answer(it));
            lead["pair"] = json!({ "right": right, "wrong": wrong });
            lead
        }
    }
}

fn marks(coaching: &Coaching, of_fault: &Value) -> Vec<Value> {
    let mark = |line: usize, kind: &str, label: String| json!({ "line": line, "kind": kind, "label": label });
    let suspects = coaching.suspect.iter().flat_map(|suspect| &suspect.lines);
    let suspects = suspects.map(|&line| mark(line, "suspect", message!("mark-suspect")));
    let hot = coaching.hot_lines.iter().map(|it| mark(it.line, "hot", message!("mark-hot")));
    let noted = coaching.notes.iter().flat_map(|note| match note {
        Note::StuckInLoop { line, .. } => vec![*line],
        Note::Trap(trap) => trap.lines.clone(),
        _ => Vec::new(),
    });
    let changed = coaching.what_if.iter().flat_map(|it| it.lines.clone());
    let warned = coaching.warning.as_ref().map(|it| it.line);
    let named = changed
        .chain(noted)
        .chain(warned)
        .map(|line| mark(line, "suspect", message!("mark-named")));
    let fault = Some(of_fault.clone()).filter(Value::is_object);
    fault.into_iter().chain(suspects).chain(hot).chain(named).collect()
}
