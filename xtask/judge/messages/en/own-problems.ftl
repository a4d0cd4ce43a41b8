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
constraint-too-long = a limit may be at most { $most } bytes long. Shorten it, or write a generator
constraint-too-many =
    `[input]` has { $count } limits, and may have at most { $most }. `xs[i]` speaks of all items at
    once; or write a generator
violation-constraint = breaks the limit `{ $line }`
violation-not-of-type = is not of the type `{ $kind }`
violation-validator = is refused by the validator: { $said }
violation-unchecked = cannot be validated: { $error }
warning-limit-not-met =
    no random input was tried, since none was found that keeps `{ $line }`. Correct `[input]` in
    { $manifest }, or give `--generator`
warning-limits-leave-nothing =
    no random input was tried, since the limits leave room for none. Correct `[input]` in
    { $manifest }, or give `--generator`

## Fairness

note-unfair-unread =
    This input may be unfair. It may break { $count ->
        [one] this limit, which was
       *[other] these limits, which were
    } not understood: { $lines } If it does not, the failure is real. To settle it, write each line as a
    limit in kata.toml and delete it from `unread`, or compare with two solutions that agree.
note-unfair-guess =
    This input may be unfair. It breaks `{ $guess }`, which is only guessed from the examples. If the
    problem promises that, move it to `limits` in kata.toml. If not, the failure is real: delete it there.
note-overflows-at-limits =
    On an input at the stated limits, line { $line } overflows: { $calculation }. Use a wider type.
note-unfair-no-limit =
    This input may be unfair. No limit is known for { $names }, so it follows a guess from the
    examples.
note-answers-may-be-text =
    The digits are right, but as a string. If the site wants a string, import the problem again with
    --signature "{ $signature }".
fault-against-files-differ = the files give different answers
warning-against-files-differ =
    the `--against` files differ on { $count ->
        [one] 1 random input, which was
       *[other] { $count } random inputs, which were
    } passed over. The first: { $input }. If that is a valid input, one of them is wrong
warning-against-failed =
    `--against` gave no answer to { $count ->
        [one] 1 random input, which was
       *[other] { $count } random inputs, which were
    } passed over. The first: { $input } ({ $cause })
warning-against-hangs-without-guess =
    the `--against` file does not finish { $input }, which was passed over. That input breaks the guess
    `{ $guess }`. If the problem promises that, move it to `limits` in kata.toml
warning-generator-repeats =
    the generator printed { $distinct ->
        [one] one input { $count } times
       *[other] only { $distinct } different inputs in { $count } runs
    }. Seed its random numbers with its first argument
warning-fewer-than-asked =
    only { $count } of the { $asked } random inputs that `--stress` asks for could be tried
recipe-not-drawn = no input of the shape `{ $shape }` was found within `[input]`. Give the case itself

## Generators, validators and checkers

judge-no-solutions = { $slug } has no solutions of its own. Name a file in place of `--solution`
fault-no-solutions = this kata has no solutions of its own
warning-generator-without-oracle =
    the generator's inputs are checked only for a crash or a timeout, since nothing gives the right
    answers. Add `--against` with a brute force, or with any accepted solution
helper-missing = there is no { $path }. Put it back, or correct `[programs]` in { $manifest }
recipe-unknown-program =
    there is no shape `{ $shape }`. Name its program in `shapes`, under `[programs]` in kata.toml
helper-fails = `{ $command }` fails ({ $verdict }): { $cause }
warning-helper-still-running =
    `{ $command }` has not ended after a second. It is stopped after { $limit } s of CPU time;
    Ctrl-C stops it now
helper-mend = Mend that program. This is no verdict on the attempt.
checker-gives-up =
    the checker { $file } gives no verdict on the input { $input }: { $said }. Mend it, or the file
    that gives the right answers
checker-needed =
    on { $input } the answer is { $got }, and not { $expected }. The site accepts several answers,
    so there is no verdict without its checker. Name one under [programs] in kata.toml, or delete
    `needs_checker` there to accept only the expected answer
generator-not-arguments =
    `{ $command }` printed { $printed }. Have it print one JSON array of the arguments: [{ $names }]
generator-breaks-limits =
    `{ $command }` printed { $printed }, but { $violation }. Correct the generator, or the limits in
    { $limits }
