//! What is said in place of running a command: the help, the version, or a usage error.

use std::env;
use std::error::Error as _;
use std::num::{IntErrorKind, ParseIntError};
use std::process::ExitCode;

use anyhow::anyhow;
use clap::Error;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use kata_judge::locale::Locale;
use kata_judge::message;

use super::{ExtraCommands, help, help_page};
use crate::program;
use crate::view::Printer;

/// The helps are looked up only here, so that a command that runs does not wait for them.
pub fn answer<E: ExtraCommands>(mut error: Error, is_json: bool) -> ExitCode {
    if error.kind() == ErrorKind::DisplayHelp {
        error = help::command::<E>(program::name()).try_get_matches().err().unwrap_or(error);
    }
    let printer = Printer::new(error.use_stderr() && is_json);
    if let Some(command) = only_in_xtask(&error) {
        return printer.finish(Err(anyhow!(message!("usage-only-in-xtask", command))));
    }
    if error.use_stderr() && Locale::current() != Locale::English {
        return printer.finish(Err(anyhow!(explanation(&error))));
    }
    printer.json_error(error.to_string().trim_start_matches("error: "));
    error.exit()
}

/// The command that was typed, if `kata` once had it and now only `cargo xtask` does.
fn only_in_xtask(error: &Error) -> Option<&'static str> {
    let typed = env::args_os().skip(1).find(|word| word != "--json" && word != "help")?;
    let is_unknown = error.kind() == ErrorKind::InvalidSubcommand;
    ["bench", "bundle", "dist"].into_iter().find(|command| is_unknown && typed == *command)
}

/// A usage error in the catalogue's words, since clap has only English ones.
fn explanation(error: &Error) -> String {
    let said: Vec<String> = [cause(error)].into_iter().chain(remedies(error)).collect();
    let mut paragraphs = vec![said.join("\n  ")];
    if let Some(ContextValue::StyledStr(usage)) = error.get(ContextKind::Usage) {
        paragraphs.push(format!("{} {}", message!("usage-heading"), help_page::synopsis(usage)));
    }
    paragraphs.push(message!("usage-try-help"));
    paragraphs.join("\n\n")
}

fn cause(error: &Error) -> String {
    let [argument, value, others] =
        [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::PriorArg]
            .map(|kind| quoted(error, kind).unwrap_or_default());
    let is_empty = error.get(ContextKind::InvalidValue) == Some(&ContextValue::String("".into()));
    match error.kind() {
        ErrorKind::UnknownArgument => message!("usage-unknown-argument", argument),
        ErrorKind::InvalidSubcommand => {
            let command = quoted(error, ContextKind::InvalidSubcommand).unwrap_or_default();
            message!("usage-unknown-command", command)
        }
        ErrorKind::MissingRequiredArgument => message!("usage-missing", arguments = argument),
        ErrorKind::InvalidValue if is_empty => message!("usage-no-value", argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            message!("usage-invalid-value", argument, value)
        }
        ErrorKind::TooManyValues => message!("usage-unwanted-value", argument, value),
        ErrorKind::ArgumentConflict if argument == others => message!("usage-repeated", argument),
        ErrorKind::ArgumentConflict => message!("usage-conflict", argument, others),
        ErrorKind::InvalidUtf8 => message!("usage-not-utf8"),
        kind => message!("usage-other", reason = kind),
    }
}

fn remedies(error: &Error) -> Vec<String> {
    let similar =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let similar = similar.into_iter().find_map(|kind| quoted(error, kind));
    let mut remedies = match (similar, error.get(ContextKind::Suggested)) {
        (Some(names), _) => vec![message!("usage-similar", names)],
        (_, Some(ContextValue::StyledStrs(tips))) => {
            tips.iter().filter_map(|tip| reworded_tip(&tip.to_string())).collect()
        }
        _ => Vec::new(),
    };
    let values = quoted(error, ContextKind::ValidValue);
    remedies.extend(values.map(|values| message!("usage-choose", values)));
    remedies.extend(error.source().map(why_refused));
    remedies
}

/// Clap gives these only as English sentences.
fn reworded_tip(tip: &str) -> Option<String> {
    if let Some((_, words)) = tip.split_once("' as a value, use '") {
        Some(message!("usage-as-value", words = words.strip_suffix('\'')?))
    } else if let Some(words) = tip.strip_suffix("' exists") {
        Some(message!("usage-after-command", words = words.strip_prefix('\'')?))
    } else {
        tip.contains("remove the '--'").then(|| message!("usage-remove-dashes"))
    }
}

/// What a value's parser said. One of our own has said it in the reader's language.
fn why_refused(refusal: &(dyn std::error::Error + 'static)) -> String {
    let said = refusal.to_string();
    let range = said.split_once(" is not in ").and_then(|(_, range)| range.split_once("..="));
    match (refusal.downcast_ref().map(ParseIntError::kind), range) {
        (Some(IntErrorKind::PosOverflow), _) => message!("usage-too-large"),
        (Some(_), _) => message!("usage-not-a-number"),
        (None, Some((least, most))) => message!("usage-out-of-range", least, most),
        (None, None) => said,
    }
}

/// The names or values in that part of the error, if it has any.
fn quoted(error: &Error, kind: ContextKind) -> Option<String> {
    match error.get(kind)? {
        ContextValue::String(name) => Some(format!("`{name}`")),
        ContextValue::Strings(names) if !names.is_empty() => {
            Some(format!("`{}`", names.join("`, `")))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;
    use rstest::rstest;

    use super::*;
    use crate::commands::{Cli, NoExtras};

    #[rstest]
    #[case("juge", "there is no command `juge`.\n  Did you mean `judge`?")]
    #[case("judge a --shet", "`--shet` is not expected here.\n  Did you mean `--sheet`?\n\n")]
    #[case("show -x", "To pass it as a value, write `-- -x`.")]
    #[case("--sheet judge", "Write it after the command: `judge --sheet`.")]
    #[case("-- list", "Remove the `--` before the command.")]
    #[case("show", "these are required: `<SLUG>`.\n\nUsage: kata show <SLUG>")]
    #[case("show a --lang", "`--lang <LANG>` needs a value.\n  Choose one of: `python`, ")]
    #[case("show a --lang jav", "`--lang <LANG>` cannot be `jav`.\n  Did you mean `java`?")]
    #[case("exam start --minutes 0", "Write a whole number from 1 to 10080.")]
    #[case("judge a --seed x", "Write a whole number, in digits only.")]
    #[case("judge a --stress 99999999999999999999", "The number is too large.")]
    #[case("new a --signature x", "the signature has no `->`")]
    #[case("start a --fresh=1", "`--fresh` does not take the value `1`")]
    #[case("start a --fresh --fresh", "`--fresh` is given more than once")]
    #[case("hint a --fix --solution", "`--fix` cannot be used with `--solution`")]
    fn an_error_names_its_cause_and_its_remedy(#[case] words: &str, #[case] wanted: &str) {
        let error =
            Cli::<NoExtras>::try_parse_from(["kata"].into_iter().chain(words.split(' '))).err();
        let said = explanation(&error.unwrap()).replace(program::name(), "kata");
        assert!(said.contains(wanted), "{said}");
    }
}
