## Files

text-unreadable = cannot read { $path }
text-undecodable = it is not text, or is UTF-16 without a byte-order mark; save it as UTF-8
snapshot-damaged = { $path } is damaged; delete it and run `bless`
learner-no-home = you have no home folder; set KATA_HOME
learner-cannot-save = cannot save in { $path }

## Workspaces

workspace-bad-root =
    KATA_ROOT is { $path }, which is not a Kata Gym workspace. Point it at the folder that holds
    `problems` and `harness`, or make one with `kata init DIR`
workspace-unlistable = cannot list { $path }
workspace-cases-unlistable = cannot look for cases in { $path }
workspace-no-cases =
    found no case in { $path }. Add a .toml file with an [input] table, or a .in file for a stdin
    kata
workspace-twin-cases = two files in { $path } hold the case { $case }; rename one

## kata.toml

manifest-see-keys = Correct it; docs/writing-a-kata.md lists the keys.
manifest-zero-limit = a limit is 0; raise it, or remove it to get the default
manifest-zero-size = a size under [random] is 0; make it 1 or more
manifest-bad-efficiency = `efficiency` under [score] is a share of 100; make it 0 to 100
manifest-bad-naive-failure = [naive_fails] takes only time-limit, memory-limit and stack-overflow
manifest-bad-parameter = write { $text } as "name: Type"
manifest-bad-long = `long` names { $name }; name a parameter, or "{ $answer }"
manifest-bad-in-place =
    `in_place` names { $name }; name a parameter that is a list, and give `returns` its type

## Case files

case-too-large =
    { $path } is larger than the limit of { $mib } MiB. Make it smaller, or write a recipe:
    `generate = {"{"} shape, size {"}"}`
case-too-many-values =
    { $file } has more than the limit of { $millions } million values. Make it smaller, or write a
    recipe: `generate = {"{"} shape, size {"}"}`
case-typed-form = Type each parameter as name = value, with commas between them.
case-file-form =
    A case is TOML: an optional `answer = …`, then `[input]` with one `name = value` line a
    parameter, or else `generate = {"{"} shape, size, seed {"}"}`.
case-has-no-input = the case has no input.
case-has-two-inputs = the case has both `input` and `generate`; keep one
case-answer-not-text = `answer` is the text that a stdin kata prints; put it in quotes
case-answer-in-input = move `answer` above [input]
case-input-not-text = { $slug } reads stdin, so write `input` as one string
case-input-not-table = { $slug } takes { $parameters }; give them in a .toml file, under [input]
case-unknown-parameter = `{ $key }` is no parameter: { $slug } takes { $parameters }. Rename it
case-missing-parameter = `{ $name }` is missing: { $slug } takes { $parameters }. Add it
case-breaks-limits =
    { $violation }. Correct the input; the limits are set by `validate` in problems/{ $slug }/src

## Recipes

recipe-bad-size = a size is 1 to { $most }; correct it
recipe-unknown-shape = there is no shape `{ $shape }`; use one of { $shapes }
recipe-too-large =
    size { $size } is beyond the limits, as even { $smaller } is. Choose a smaller one
recipe-breaks-limits = at size { $size }, { $violation }. Choose another size

## Violations. A complaint has no full stop.

violation = `{ $field }` { $complaint }
violation-number = is { $value }, but the limit is { $low } to { $high }
violation-item = holds { $value }, but the limit is { $low } to { $high }
violation-length = has { $value } items, but the limit is { $low } to { $high }
violation-letters = has a string of { $value } letters, but the limit is { $low } to { $high }
violation-rows = has { $value } rows, but the limit is { $low } to { $high }
violation-columns = has { $value } columns, but the limit is { $low } to { $high }
violation-letter = holds { $letter }, but the letters allowed are { $alphabet }
violation-ragged = has { $width } columns in row 1 but { $length } in row { $number }
violation-repeat = holds { $item } twice
violation-type = does not fit its type: { $error }
violation-type-at = does not fit its type at { $path }: { $error }

## Violations in the text of a stdin kata

violation-missing = is missing: the input ends too early
violation-unreadable = is { $word }, which does not read as { $wanted }
violation-ends-early = ends before its { $count } items
violation-layout = should have the line { $line } here
violation-goes-on = goes on after its last value
