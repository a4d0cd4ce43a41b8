//! The help of each command and argument, which comes from the catalogue.
//!
//! `help-judge` is a command's, `help-judge-fail-fast` an argument's, and `help-bench-only-cases` a
//! value's. An argument that has no message of its own takes a shared one, such as `help-any-slug`.

use std::cell::RefCell;
use std::collections::BTreeSet;

use clap::builder::{PossibleValue, PossibleValuesParser, Resettable, StyledStr};
use clap::{Arg, Command, CommandFactory};
use kata_judge::locale::Locale;

use super::{Cli, ExtraCommands, help_page};

type HelpLookup<'a> = &'a dyn Fn(&str) -> Option<String>;

/// The command line with its helps, for showing and completing. [`Cli`] parses without them.
pub fn command<E: ExtraCommands>(bin_name: &'static str) -> Command {
    let described = with_helps(Cli::<E>::command().bin_name(bin_name), &in_catalogue::<E>);
    match Locale::current() {
        Locale::English => described,
        Locale::Korean => help_page::with_pages(described),
    }
}

fn in_catalogue<E: ExtraCommands>(id: &str) -> Option<String> {
    crate::MESSAGES.current().format(id, &[]).or_else(|| E::help(id))
}

fn with_helps(root: Command, lookup: HelpLookup) -> Command {
    describe(root, "help-kata", "help", lookup)
}

/// The ids of its subcommands begin with `stem`.
fn describe(command: Command, id: &str, stem: &str, lookup: HelpLookup) -> Command {
    command
        .about(or_nothing(lookup(id)))
        .mut_args(|argument| describe_argument(argument, id, lookup))
        .mut_subcommands(|subcommand| {
            let id = format!("{stem}-{}", subcommand.get_name());
            describe(subcommand, &id, &id, lookup)
        })
}

fn describe_argument(argument: Arg, command_id: &str, lookup: HelpLookup) -> Arg {
    let name = argument.get_id().as_str().replace('_', "-");
    let id = format!("{command_id}-{name}");
    let help = lookup(&id).or_else(|| lookup(&format!("help-any-{name}")));
    let values = argument.get_possible_values().into_iter().map(|value| {
        let help = lookup(&format!("{id}-{}", value.get_name()));
        value.help(or_nothing(help))
    });
    let values: Vec<PossibleValue> = values.collect();
    let argument = argument.help(or_nothing(help));
    if values.iter().any(|value| value.get_help().is_some()) {
        argument.value_parser(PossibleValuesParser::new(values))
    } else {
        argument
    }
}

fn or_nothing(help: Option<String>) -> Resettable<StyledStr> {
    help.map(StyledStr::from).into()
}

/// For tests: what lacks help, and the helps in this English `catalogue` that nothing asks for.
pub fn flaws<E: ExtraCommands>(catalogue: &str) -> Vec<String> {
    let asked = RefCell::new(BTreeSet::new());
    let lookup = |id: &str| {
        asked.borrow_mut().insert(id.to_owned());
        in_catalogue::<E>(id)
    };
    let mut flaws = lacking_help(&with_helps(Cli::<E>::command(), &lookup));
    let ids = catalogue.lines().filter_map(|line| Some(line.split_once(" =")?.0));
    let unused = ids.filter(|id| id.starts_with("help-") && !asked.borrow().contains(*id));
    flaws.extend(unused.map(|id| format!("{id} is not used")));
    flaws
}

/// An argument may do without help if its values are listed. Its values have help, or none has.
fn lacking_help(command: &Command) -> Vec<String> {
    let lacks_help = |argument: &&Arg| {
        let values = argument.get_possible_values();
        let described = values.iter().filter(|value| value.get_help().is_some()).count();
        (argument.get_help().is_none() && values.is_empty())
            || (1..values.len()).contains(&described)
    };
    let arguments = command.get_arguments().filter(lacks_help);
    let own = arguments.map(|argument| format!("{command} {}", argument.get_id()));
    own.chain(command.get_about().is_none().then(|| command.to_string()))
        .chain(command.get_subcommands().flat_map(lacking_help))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::NoExtras;

    #[test]
    fn the_catalogue_has_exactly_the_helps_that_the_commands_ask_for() {
        assert_eq!(flaws::<NoExtras>(include_str!("../../messages/en/help.ftl")), [""; 0]);
    }
}
