//! Mock exams: what is set, when it is over, and what counts.

use std::collections::BTreeMap;

use kata_judge::Rng;
use kata_judge::model::verdict::Verdict;

use super::Time;
use super::progress::Progress;
use super::record::{Activity, Judged, Record};
use crate::catalogue::KataInfo;

#[derive(Clone, Debug, PartialEq)]
pub struct Exam {
    pub number: u32,
    pub katas: Vec<String>,
    pub started: Time,
    pub deadline: Time,
    /// When it ended, once that is on record.
    pub ended: Option<Time>,
}

/// What became of one kata of an exam.
#[derive(Debug)]
pub struct Mark<'r> {
    pub kata: &'r str,
    pub runs: usize,
    /// The run that counts, and how many seconds into the exam it was handed in.
    pub best: Option<(&'r Judged, Time)>,
}

impl Exam {
    /// Every exam, in the order of their starts.
    pub fn all(records: &[Record]) -> Vec<Self> {
        let mut exams: Vec<Self> = Vec::new();
        for &Record { at, ref activity } in records {
            match *activity {
                Activity::ExamStart { exam: number, ref katas, deadline } => {
                    let katas = katas.clone();
                    exams.push(Self { number, katas, started: at, deadline, ended: None });
                }
                Activity::ExamEnd { exam } => {
                    if let Some(exam) = exams.iter_mut().rfind(|known| known.number == exam) {
                        exam.ended.get_or_insert(at);
                    }
                }
                _ => {}
            }
        }
        exams
    }

    pub fn is_on(&self, now: Time) -> bool {
        self.ended.is_none() && now < self.deadline
    }

    pub fn has(&self, slug: &str) -> bool {
        self.katas.iter().any(|kata| kata == slug)
    }

    /// The best run on each kata counts. Of equals it is the first that was accepted, else the last.
    pub fn marks<'r>(&'r self, records: &'r [Record]) -> Vec<Mark<'r>> {
        let mut marks: Vec<Mark> =
            self.katas.iter().map(|kata| Mark { kata, runs: 0, best: None }).collect();
        for &Record { at, ref activity } in records {
            if let Activity::Judge(run) = activity
                && run.exam == Some(self.number)
                && at < self.deadline
                && (run.verdict != Verdict::NotImplemented || run.score > 0.0)
                && let Some(mark) = marks.iter_mut().find(|mark| mark.kata == run.kata)
            {
                mark.runs += 1;
                if !mark.is_solved() && run.score >= mark.score() {
                    mark.best = Some((run, (at - self.started).max(0)));
                }
            }
        }
        marks
    }
}

impl Mark<'_> {
    pub fn score(&self) -> f64 {
        self.best.map_or(0.0, |(run, _)| run.score)
    }

    pub fn is_solved(&self) -> bool {
        self.best.is_some_and(|(run, _)| run.verdict == Verdict::Accepted)
    }
}

/// `count` katas, easiest first. Unsolved ones are taken before solved ones, from each level in turn.
pub fn draw(katas: &[KataInfo], progress: &Progress, count: usize, seed: u64) -> Vec<KataInfo> {
    let mut shuffled: Vec<&KataInfo> = katas.iter().collect();
    Rng::new(seed).shuffle(&mut shuffled);
    let mut taken = BTreeMap::new();
    let mut turn = |kata: &KataInfo| {
        let is_solved = progress.is_solved(&kata.slug);
        let turn = taken.entry((is_solved, kata.level())).or_insert(0);
        *turn += 1;
        (is_solved, *turn)
    };
    let mut queue: Vec<_> = shuffled.into_iter().map(|kata| (turn(kata), kata)).collect();
    queue.sort_by_key(|&(turn, _)| turn);
    let mut drawn: Vec<KataInfo> =
        queue.iter().take(count).map(|&(_, kata)| kata.clone()).collect();
    drawn.sort_by_key(KataInfo::level);
    drawn
}
