//! The coach's general remarks.

use super::line_list::LineList;
use crate::message;
use crate::model::coaching::Note;
use crate::model::constraints::Doubt;
use crate::model::fault::TopLevel;

pub fn note(note: &Note) -> String {
    match note {
        Note::RecursionLimit => message!("note-recursion-limit"),
        Note::RaisedRecursionLimit => message!("note-raised-recursion-limit"),
        Note::NativeRecursionLimit => message!("note-native-recursion-limit"),
        Note::DeepRecursion => message!("note-deep-recursion"),
        Note::NativeLimitLifted => message!("note-native-limit-lifted"),
        Note::DeeperThanPlainJvm => message!("note-deeper-than-plain-jvm"),
        Note::SpreadTooLong => message!("note-spread-too-long"),
        Note::NeverFlushed { writer } => message!("note-never-flushed", writer),
        Note::NeverCalled { function } => message!("note-never-called", function),
        Note::PassedByLuck { case, line, cause } => {
            message!("note-passed-by-luck", case, line, cause = super::cause(cause))
        }
        Note::MissedBySite => message!("note-missed-by-site"),
        Note::AlsoMistake { name, advice } => message!("note-also-mistake", name, advice),
        Note::FloodOfOutput => message!("note-flood-of-output"),
        Note::UnsignedBelowZero => message!("note-unsigned-below-zero"),
        Note::Overflow => message!("note-overflow"),
        Note::DependsOnBuild => message!("note-depends-on-build"),
        Note::BeyondNumber => message!("note-beyond-number"),
        Note::MissingReturn => message!("note-missing-return"),
        Note::NegativeIndex => message!("note-negative-index"),
        Note::ReadsPastInput => message!("note-reads-past-input"),
        Note::NothingReturned => message!("note-nothing-returned"),
        Note::NothingPrinted => message!("note-nothing-printed"),
        Note::OnlyLayoutDiffers => message!("note-only-layout-differs"),
        Note::Reversed => message!("note-reversed"),
        Note::Trap(what_if) => super::leads::trap(what_if),
        Note::OtherOrder => message!("note-other-order"),
        Note::NearlyEqual => message!("note-nearly-equal"),
        Note::BoolForNumber => message!("note-bool-for-number"),
        Note::NumberForBool => message!("note-number-for-bool"),
        Note::TextForNumber => message!("note-text-for-number"),
        Note::ListForNumber => message!("note-list-for-number"),
        Note::UnreadParameter { name } => message!("note-unread-parameter", name),
        Note::QueuedAgain { name, state, copies } => {
            message!("note-queued-again", name, state, copies)
        }
        Note::AnswersMayBeText { signature } => message!("note-answers-may-be-text", signature),
        Note::MayBeUnfair(Doubt::BreaksGuess(guess)) => message!("note-unfair-guess", guess),
        Note::OverflowsAtLimits { line, calculation } => {
            message!("note-overflows-at-limits", line, calculation)
        }
        Note::MayBeUnfair(Doubt::Unlimited(names)) => {
            message!("note-unfair-no-limit", names = names.join(", "))
        }
        Note::MayBeUnfair(Doubt::Unread(lines)) => {
            let quoted: Vec<_> = lines.iter().map(|line| format!("“{line}”")).collect();
            message!("note-unfair-unread", count = lines.len(), lines = quoted.join(" "))
        }
        Note::WrappedAround => message!("note-wrapped-around"),
        Note::AlwaysOneTooHigh => message!("note-always-one-too-high"),
        Note::AlwaysOneTooLow => message!("note-always-one-too-low"),
        Note::PrintsItsAnswer => message!("note-prints-its-answer"),
        Note::AnswerAmongPrints => message!("note-answer-among-prints"),
        Note::PlaceholderInOneBranch => message!("note-placeholder-in-one-branch"),
        Note::OneFileOnly => message!("note-one-file-only"),
        Note::AnswersVary => message!("note-answers-vary"),
        Note::KeepsState => message!("note-keeps-state"),
        Note::ShrinkingCutShort => message!("note-shrinking-cut-short"),
        Note::NamingCutShort => message!("note-naming-cut-short"),
        Note::OverflowAt { line, calculation } => message!("note-overflow-at", line, calculation),
        Note::ComparedIdentity { lines } => {
            let LineList { count, earlier, last } = LineList::of(lines);
            message!("note-compared-identity", count, earlier, last)
        }
        Note::SortedAsText { lines } => {
            let LineList { count, earlier, last } = LineList::of(lines);
            message!("note-sorted-as-text", count, earlier, last)
        }
        Note::SharedRows { lines } => {
            let LineList { count, earlier, last } = LineList::of(lines);
            message!("note-shared-rows", count, earlier, last)
        }
        Note::AlwaysTheSameAnswer { answer, inputs } => {
            message!("note-same-answer", answer, inputs)
        }
        Note::AnswerNeverChanges { answer, name, line } => {
            message!("note-answer-never-changes", answer, name, line)
        }
        Note::RightOnlyOnExamples { failed, of } => {
            message!("note-right-only-on-examples", failed, of)
        }
        Note::StuckInLoop { line, is_endless, is_unchanged } => match (is_endless, is_unchanged) {
            (true, true) => message!("note-endless-unchanged", line),
            (true, false) => message!("note-endless", line),
            (false, true) => message!("note-looping-unchanged", line),
            (false, false) => message!("note-looping", line),
        },
        Note::RecursesInCircle { call } => message!("note-recurses-in-circle", call),
        Note::SizedByValue { name } => message!("note-sized-by-value", name),
        Note::TopLevelFailed(TopLevel { line, is_test_call: true }) => {
            message!("note-test-call-failed", line)
        }
        Note::TopLevelFailed(TopLevel { line, .. }) => message!("note-top-level-failed", line),
        Note::SlowTestCall { line, seconds } => {
            message!("note-slow-test-call", line, seconds = format!("{seconds:.2}"))
        }
        Note::SlowOnStretch { case, seconds } => message!("note-slow-on-stretch", case, seconds),
        Note::FaultOnStretch { case, verdict } => {
            message!("note-fault-on-stretch", case, verdict = super::verdict(*verdict))
        }
    }
}
