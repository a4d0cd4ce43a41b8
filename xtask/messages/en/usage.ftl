# An English reader sees clap's own pages and errors. These are for other languages to follow.

## The pages of `--help`

usage-heading = Usage:
usage-commands = Commands:
usage-arguments = Arguments:
usage-options = Options:
usage-options-placeholder = OPTIONS
usage-command-placeholder = COMMAND
usage-help-flag = Print help
usage-version-flag = Print version
usage-help-command = Print this message or the help of the given subcommand(s)
usage-default = default: { $value }
usage-alias = alias: { $alias }
usage-possible-values = possible values: { $values }

## Causes. Names and values arrive in backticks.

usage-unknown-argument = { $argument } is not expected here.
usage-unknown-command = there is no command { $command }.
usage-missing = these are required: { $arguments }.
usage-no-value = { $argument } needs a value.
usage-invalid-value = { $argument } cannot be { $value }.
usage-unwanted-value = { $argument } does not take the value { $value }. Remove it.
usage-repeated = { $argument } is given more than once. Keep one.
usage-conflict = { $argument } cannot be used with { $others }. Remove one side.
usage-not-utf8 = an argument is not UTF-8. Set the terminal's encoding to UTF-8.
usage-other = the arguments cannot be read: { $reason }

## Remedies

usage-similar = Did you mean { $names }?
usage-choose = Choose one of: { $values }.
usage-as-value = To pass it as a value, write `{ $words }`.
usage-after-command = Write it after the command: `{ $words }`.
usage-remove-dashes = Remove the `--` before the command.
usage-not-a-number = Write a whole number, in digits only.
usage-too-large = The number is too large. Write a smaller one.
usage-out-of-range = Write a whole number from { $least } to { $most }.
usage-try-help = For more information, try `--help`.

## In every language

usage-only-in-xtask =
    `{ $command }` is for work on the gym itself. Run `cargo xtask { $command }` in a workspace. That
    needs Rust, from rustup.rs, and `kata init DIR` writes a workspace
