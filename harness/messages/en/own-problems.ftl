## Limits in kata.toml

constraint-ends-early =
    the limit `{ $line }` ends too early. docs/own-problems.md lists the forms of a limit.
constraint-unreadable =
    the limit `{ $line }` cannot be read from `{ $rest }` on. docs/own-problems.md lists the forms
    of a limit.
constraint-unknown-name =
    in the limit `{ $line }`, `{ $name }` is no parameter. The parameters are: { $names }
constraint-mistyped =
    the limit `{ $line }` does not fit the type of `{ $place }`. `xs[i]` is each item of a list,
    `s[i]` each letter of a string, and `len(xs)` a length.
manifest-input-needs-function =
    `[input]` is for a function kata. Remove it, and give a stdin kata a `validator` and
    `generators` under `[programs]`.
