//! One lead or note, as labelled rows.

use gym::catalogue::KataInfo;
use gym::wording::near_miss::{self, InputPair};
use kata_judge::model::case_detail::CaseDetail;
use kata_judge::model::coaching::{Lead, Note};
use kata_judge::model::leads::NearMiss;
use kata_judge::{message, words};

use super::case::LabelledRows;
use super::line::{faint, plain, styled};
use super::style::{BAD, GOOD, WARN};
use crate::program;

pub fn write(rows: &mut LabelledRows, lead: Lead, case: &CaseDetail, kata: &KataInfo) {
    match lead {
        Lead::Mistake { name, advice } => {
            rows.prose(&message!("label-mistake"), styled(WARN, name) + " · " + advice);
        }
        Lead::Culprit(it) => {
            rows.prose(
                &message!("label-mistake"),
                styled(WARN, &it.name) + " · " + words::culprit(it),
            );
        }
        Lead::Growth(growth) => {
            rows.prose(&message!("label-growth"), words::finding(&growth.finding))
        }
        Lead::WhatIf(what_if) => rows.prose(&message!("label-what-if"), words::what_if(what_if)),
        Lead::Suspect(suspect) => {
            rows.prose(&message!("label-line"), words::suspect(suspect));
            source_line(rows, suspect.lines[0], &suspect.code);
            let fix = message!("coaching-fix-tip", program = program::name(), slug = kata.slug);
            rows.add("", [plain(fix)]);
        }
        Lead::Warning(warning) => {
            rows.prose(&message!("label-compiler"), words::compiler_warning(warning));
            source_line(rows, warning.line, &warning.code);
        }
        Lead::HotLines(lines) => {
            rows.prose(&message!("label-time"), words::hot_lines(lines));
            source_line(rows, lines[0].line, &lines[0].code);
        }
        Lead::Why(sentences) => rows.why(sentences, usize::MAX),
        Lead::When(condition) => rows.prose(&message!("label-when"), words::fails_when(condition)),
        Lead::NearMiss(near_miss) => both_inputs(rows, near_miss, case),
    }
}

pub fn note(rows: &mut LabelledRows, note: &Note) {
    rows.prose(&message!("label-note"), words::note(note));
}

fn source_line(rows: &mut LabelledRows, number: usize, code: &str) {
    let line = rows.fit(&format!("{number} │ {}", code.trim()));
    rows.add("", [line]);
}

fn both_inputs(rows: &mut LabelledRows, near_miss: &NearMiss, case: &CaseDetail) {
    let InputPair { right, wrong } = InputPair::of(near_miss, &case.input);
    let width = |text: &String| plain(text).width();
    let carets = "^".repeat(width(&right[1]).max(width(&wrong[1])));
    let mark = plain(" ".repeat(width(&wrong[0]))) + styled(BAD, carets);
    let [right, wrong] =
        [(right, GOOD), (wrong, BAD)].map(|([before, differing, after], style)| {
            plain(before) + styled(style, differing) + after
        });
    let right = right + faint(format!(", {}", near_miss::its_answer(near_miss)));
    rows.add(&message!("label-right-on"), [right.truncated(rows.width)]);
    rows.add(&message!("label-wrong-on"), [wrong, mark]);
}
