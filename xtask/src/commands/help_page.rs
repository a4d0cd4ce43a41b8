//! The pages of `--help` in a language other than English. Clap's own pages have English words
//! that cannot be set, and are not wrapped.

use clap::builder::{StyledStr, Styles};
use clap::{Arg, ArgAction, Command};
use console::{Alignment, measure_text_width, pad_str};
use kata_judge::message;
use textwrap::{Options, WordSplitter};

use crate::view::screen;

/// A command or an argument, as it is listed.
struct HelpRow {
    name: String,
    help: String,
    /// Each goes on a line of its own, below the help.
    values: Vec<String>,
}

pub fn with_pages(mut root: Command) -> Command {
    // This adds clap's own flags and its `help` command.
    root.build();
    with_page(root, screen::prose_width())
}

fn with_page(command: Command, width: usize) -> Command {
    let mut command = command
        .mut_args(|argument| match argument.get_action() {
            ArgAction::Help => argument.help(message!("usage-help-flag")).long_help(None),
            ArgAction::Version => argument.help(message!("usage-version-flag")),
            _ => argument,
        })
        .mut_subcommands(|subcommand| match subcommand.get_name() {
            "help" => with_page(subcommand.about(message!("usage-help-command")), width),
            _ => with_page(subcommand, width),
        });
    let usage = synopsis(&command.render_usage());
    let page = page(&command, &usage, width);
    command.override_help(page)
}

/// Clap's line of usage, without its heading and with its placeholders in the reader's language.
pub fn synopsis(usage: &StyledStr) -> String {
    (usage.to_string().trim_start_matches("Usage: "))
        .replace("[OPTIONS]", &format!("[{}]", message!("usage-options-placeholder")))
        .replace("[COMMAND]", &format!("[{}]", message!("usage-command-placeholder")))
}

fn page(command: &Command, usage: &str, width: usize) -> String {
    let (styles, header) = (command.get_styles(), command.get_styles().get_header());
    let commands = command.get_subcommands().map(|subcommand| HelpRow {
        name: subcommand.to_string(),
        help: text(subcommand.get_about()),
        values: Vec::new(),
    });
    let options = command.get_arguments().filter(|argument| !argument.is_positional());
    let sections: [(String, Vec<HelpRow>); 3] = [
        (message!("usage-commands"), commands.collect()),
        (message!("usage-arguments"), command.get_positionals().map(argument_row).collect()),
        (message!("usage-options"), options.map(argument_row).collect()),
    ];

    let mut paragraphs = vec![
        wrapped(&text(command.get_about()), width).join("\n"),
        format!("{header}{}{header:#} {usage}", message!("usage-heading")),
    ];
    for (heading, rows) in sections.iter().filter(|(_, rows)| !rows.is_empty()) {
        paragraphs.push(format!("{header}{heading}{header:#}\n{}", table(rows, styles, width)));
    }
    paragraphs.join("\n\n")
}

fn argument_row(argument: &Arg) -> HelpRow {
    let name = match argument.get_short() {
        _ if argument.is_positional() => argument.to_string(),
        Some(short) => format!("-{short}, {argument}"),
        None => format!("    {argument}"),
    };
    let mut help = vec![text(argument.get_help())];
    if let ([value], true) = (argument.get_default_values(), argument.get_action().takes_values()) {
        help.push(format!("[{}]", message!("usage-default", value = value.display())));
    }
    for alias in argument.get_visible_aliases().unwrap_or_default() {
        help.push(format!("[{}]", message!("usage-alias", alias = format!("--{alias}"))));
    }

    let possible = argument.get_possible_values();
    let names: Vec<&str> = possible.iter().map(|value| value.get_name()).collect();
    let longest = names.iter().map(|name| name.len()).max().unwrap_or(0);
    let values = possible.iter().filter_map(|value| {
        Some(format!("- {:longest$}  {}", value.get_name(), value.get_help()?))
    });
    let values: Vec<String> = values.collect();
    if values.is_empty() && !names.is_empty() {
        help.push(format!("[{}]", message!("usage-possible-values", values = names.join(", "))));
    }
    HelpRow { name, help: help.join(" ").trim_start().to_owned(), values }
}

fn table(rows: &[HelpRow], styles: &Styles, width: usize) -> String {
    let literal = styles.get_literal();
    let longest = rows.iter().map(|row| measure_text_width(&row.name)).max().unwrap_or(0);
    let indent = " ".repeat(longest + 4);
    let row = |HelpRow { name, help, values }: &HelpRow| {
        let room = width.saturating_sub(indent.len());
        let lines = [help].into_iter().chain(values).flat_map(|text| wrapped(text, room));
        let name = pad_str(name, longest, Alignment::Left, None);
        let lines = lines.collect::<Vec<_>>().join(&format!("\n{indent}"));
        format!("  {literal}{name}{literal:#}  {lines}")
    };
    rows.iter().map(row).collect::<Vec<_>>().join("\n")
}

/// If `text` needs more than one line, each note in square brackets begins a line.
fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut text = text.to_owned();
    if measure_text_width(&text) > width {
        // The bracket in an example such as `grid = ["SS"]` begins no note.
        text = text.replace(" [", "\n[").replace("=\n[", "= [");
    }
    let options = Options::new(width).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(&text, options).into_iter().map(String::from).collect()
}

fn text(help: Option<&StyledStr>) -> String {
    help.map(StyledStr::to_string).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_wraps_hangul_by_its_columns_and_lists_what_clap_would() {
        let seed = Arg::new("seed").long("seed").default_value("0").visible_alias("salt");
        let mut command = Command::new("kata")
            .about("소개")
            .arg(Arg::new("shell").value_parser(["bash", "zsh"]))
            .arg(seed.help("무작위 입력을 만들 때 처음에 쓰는 수"));
        command.build();
        let page = with_page(command, 44).render_help().to_string();
        let wanted = "\
소개

Usage: kata [OPTIONS] [shell]

Arguments:
  [shell]  [possible values: bash, zsh]

Options:
      --seed <seed>  무작위 입력을 만들 때
                     처음에 쓰는 수
                     [default: 0]
                     [alias: --salt]
  -h, --help         Print help
";
        assert_eq!(page, wanted);
    }
}
