## A case. A label has at most 10 columns

label-answer = answer
label-expected = expected
label-got = got
label-why = why
label-stopped-at = stopped at
label-at = at
label-printed = printed
label-stderr = stderr
label-values = values
label-input = input
case-earlier = … earlier lines
case-nothing = (nothing)
case-difference-in-text = first difference: line { $line }, column { $column }
case-difference = first difference, at { $index }
case-earlier-lines = … { $count } earlier lines
case-later-lines = … { $count } more lines

## The coaching

label-saved = saved
label-picture = picture
label-note = note
label-because = because
label-compiler = compiler
label-when = when
label-line = line
label-mistake = mistake
label-growth = growth
label-time = time
label-what-if = what if
label-right-on = right on
label-wrong-on = wrong on
coaching-why-cut = … (--full shows { $count } more lines)
coaching-more-leads =
    { $count ->
        [1] --full shows one more lead
       *[other] --full shows { $count } more leads
    }
coaching-saved = { $path }, tried first next time
coaching-cut = Some of this is cut short; --full shows it all.
coaching-replay-tip = `{ $command }` steps through your code
coaching-trace-tip = `{ $program } trace { $slug }` steps through the picture
coaching-fix-tip = `{ $program } hint { $slug } --fix` shows the change

## A grading

grading-failed-input = { $verdict } on input { $number }
grading-failed-case = { $verdict } on { $name }
grading-at-most = at most { $ms } ms, { $mib } MiB
grading-note = Note:
grading-skipped =
    { $can_keep_going ->
        [true] Cases after the one that ran away were skipped; --keep-going runs them.
       *[false] Cases after the one that ran away were skipped.
    }
grading-waiting = { $seconds } s on this step

## The printer

printer-warning = warning:
printer-error = error:
printer-cannot-write = cannot write the output: { $error }. Send it elsewhere

## `hint`

hint-none = { $kata } has no hints. They go in its kata.toml.
hint-heading = Hint { $number } of { $of }
hint-last = That is all. `{ $command } --solution` shows a solution.
hint-next = `{ $command }` gives the next.

## `show`

show-example = Example { $number }
show-level = Level { $level }
show-after = best after { $katas }
show-begin = Begin with `{ $program } start { $slug }`.
