size-of-input = the size of the input

## Notes

note-recursion-limit =
    Recursion too deep: Python stops at 1,000 calls. If it is meant to go this deep, use a loop or
    raise sys.setrecursionlimit; if not, a base case is missing.
note-raised-recursion-limit =
    Recursion too deep, even for the limit that you set. On a small input that means a missing base
    case, or a search that comes back to where it has been.
note-native-recursion-limit =
    Recursion too deep, though far below the limit that you set. The calls pass through built-in
    code, such as lru_cache or max(), which has a limit of its own in this Python. Keep results in a
    dict of your own, or use a loop.
note-native-limit-lifted =
    Its recursion passes through built-in code, such as lru_cache or max(). Python 3.12 and 3.13
    stop that early, whatever limit you set, and other versions do not. It was judged as on those. A
    dict of your own works in all of them.
note-deep-recursion =
    Recursion too deep: either a base case is missing, or there is one call a step where a loop
    would do.
note-spread-too-long =
    Spreading a list into a call puts every item on the stack, which holds about 120,000. Use a loop
    or reduce() in place of a call such as Math.max(...list).
note-deeper-than-plain-jvm =
    It recurses deeper than a plain JVM allows, and passed with a larger stack. How much the site
    gives is not known, so a loop is safer.
note-flood-of-output = Look for a debug print inside a loop, or a loop that never ends.
note-unsigned-below-zero =
    Integer overflow: an unsigned value such as a usize cannot go below zero, so 0 - 1 panics before
    any % is applied. Add first, as in (d + 3) % 4, or use a signed type with rem_euclid.
note-overflow =
    Integer overflow: a value outgrew its type. Work out the largest that the limits allow; a 32-bit
    integer ends near 2.1 × 10⁹.
note-depends-on-build =
    It passes this input when it is built without optimisation. That points to undefined behaviour,
    most often a variable or an array that is read before it is set.
note-passed-by-luck =
    On { $case }, line { $line } { $cause }. That is undefined behaviour: it did no harm here, but
    may on the site.
note-missed-by-site = The site's own cases miss this mistake, so the site may accept this code.
note-also-mistake =
    It also makes the mistake `{ $name }`, which the site's own cases miss. { $advice }
note-beyond-number =
    Inputs with an integer beyond 2⁵³ were passed over, since a Number cannot hold one exactly. Work
    in BigInt, and return one, to have them checked.
note-missing-return = Look for a path through `solution` that ends without a return.
note-negative-index =
    That index is a negative number cast to usize. In Rust -1 % 4 is -1, not 3: use rem_euclid, or
    check the bound before the cast.
note-reads-past-input = It reads more lines than the input has.
note-nothing-returned =
    Nothing returned: `solution` gave None, as Python does when a path ends without a return.
note-nothing-printed = Nothing printed: a stdin kata has to print its answer.
note-never-called =
    Nothing printed: nothing calls `{ $function }`. A stdin program has to call its own function.
note-never-flushed =
    Nothing printed: a { $writer } holds its text back until flush() or close(), and the file calls
    neither.
note-only-layout-differs =
    Only the layout differs: the words are right, but not the spaces or the line breaks.
note-other-order = Same items, other order.
note-reversed = Always reversed: every answer is the right one from back to front.
note-nearly-equal =
    The numbers agree to six places. If the problem allows such an error, set `tolerance = 1e-6`
    under [compare] in its kata.toml.
note-bool-for-number = True and False do not count as 1 and 0.
note-number-for-bool = 1 and 0 do not count as true and false.
note-text-for-number = It returned a string where a number is expected.
note-list-for-number = It returned a list where a number is expected.
note-unread-parameter = It never reads `{ $name }`, though the right answer depends on it.
note-queued-again =
    `{ $name }` holds { $state } { $copies } times at once, and each copy is searched from. Keep one
    copy of each state. If you mark states as visited, do so when you add them.
note-wrapped-around =
    Integer overflow: that is the right answer, wrapped around in a narrow or unsigned type.
note-always-one-too-high =
    Always off by one: each count that it gives is 1 too high. Check where the count starts, and whether both
    ends are included.
note-always-one-too-low =
    Always off by one: each count that it gives is 1 too low. Check where the count starts, and whether both
    ends are included.
note-prints-its-answer =
    It prints the right answer and returns nothing. The site takes what `solution` returns.
note-answer-among-prints =
    The right answer is there each time, among other lines. All that is printed counts, so remove
    the debug prints, or stop once the answer is printed.
note-placeholder-in-one-branch = This input reaches a placeholder that others do not.
note-one-file-only =
    The sites, and this gym, take one file. Move the other file's code into this one.
note-answers-vary =
    Its answers vary: on other runs it passes this same input. Look for random numbers, the clock,
    or the order of a set or a hash map.
note-keeps-state =
    It keeps state between calls: an answer was wrong after other inputs in the same process, and
    right in a fresh one. That fails a site that shares a process.
note-shrinking-cut-short = The search ran out of its budget, so a smaller input may fail too.
note-naming-cut-short =
    It is too slow to be compared in full with the known mistakes, so none is named.
note-overflow-at =
    Integer overflow: on this input, line { $line } works out { $calculation }, which does not fit
    its type. An int ends near 2.1 × 10⁹; make the value a long before it grows.
note-lines =
    { $count ->
        [1] line { $last }
       *[other] lines { $earlier } and { $last }
    }
note-compared-identity =
    On { note-lines }, == or != takes two equal strings or boxed numbers for different ones, and
    that changes the result here. Use equals().
note-sorted-as-text =
    On { note-lines }, sort() orders numbers as text, with 10 before 9, and that changes the result
    here. Give it a comparator, such as (a, b) => a - b.
note-shared-rows =
    On { note-lines }, `*` repeats one list, so a change to one row changes them all. With a list
    for each row, as in [[0] * m for _ in range(n)], this input passes.
note-same-answer =
    It gave { $answer } for every one of { $inputs } inputs. Check that the result comes from the
    input, and not from a first value or a leftover example.
note-answer-never-changes =
    It always gives { $answer }: it returns `{ $name }`, which nothing changes after line { $line }.
note-right-only-on-examples =
    It passes the examples, but fails { $failed } of { $of } other inputs. Look for a size or a
    value that is taken from an example.
note-endless-unchanged = The loop on line { $line } is endless: these values no longer change.
note-endless = The loop on line { $line } is endless: the same values come round again.
note-looping-unchanged =
    The loop on line { $line } was still going round, with these values unchanged.
note-looping = The loop on line { $line } was still going round.
note-recurses-in-circle =
    Recursion too deep: { $call } is called again and again before it returns. Look at why the calls
    come back to it, and at what should stop them there.
note-sized-by-value =
    `{ $name }` is far too large to keep an item for each value up to it. Keep only the values that
    occur, in a dict or a set.
note-test-call-failed =
    The file's own test call, at line { $line }, failed before any of our inputs was tried. Mend it
    or remove it.
note-top-level-failed =
    The file's top-level code, at line { $line }, failed before any of our inputs was tried.
note-slow-test-call =
    The file's own test call, at line { $line }, takes { $seconds } s. It is left out of the times
    here, but a site may count it, so remove it.

## When it fails. Each is followed by `when-counts`

culprit-alone = It fails on just the inputs that this known mistake fails on: { $advice }
culprit-of-pair = One of two: { $advice }
when-counts = { $failed } of { $of } such inputs, and none of { $others } others.
when-like =
    It is like the known mistake `{ $name }`, though not the same. It fails only where that does:
when-trait = Fails only when { $condition }:
when-answer-is = Fails only when the answer is { $value }:
when-answer-outgrows-int = Fails only when the answer does not fit 32 bits:
when-not-square = Fails only when `{ $name }` is not square:
when-square = Fails only when `{ $name }` is square:
when-taller = Fails only when `{ $name }` has more rows than columns:
when-wider = Fails only when `{ $name }` has more columns than rows:
when-one-row = Fails only when `{ $name }` has one row:
when-one-column = Fails only when `{ $name }` has one column:
when-empty = Fails only when `{ $name }` is empty:
when-one-item = Fails only when `{ $name }` has length 1:
when-repeats = Fails only when `{ $name }` has the same item twice:
when-largest-tied = Fails only when `{ $name }` has a tie for its largest item:
when-unsorted = Fails only when `{ $name }` is not in ascending order:
when-odd-length = Fails only when `{ $name }` has an odd length:
when-even-length = Fails only when `{ $name }` has an even length:
when-holds-negative = Fails only when `{ $name }` has a negative number:
when-unlike-examples = Fails only when `{ $name }` has another size than in the examples:
when-at-lowest = Fails only when `{ $name }` reaches its lower limit, { $limit }:
when-at-highest = Fails only when `{ $name }` reaches its upper limit, { $limit }:

## Which line

suspect = One small change on line { $line } makes every test pass.
suspect-small-tests = One small change on line { $line } makes every small test pass.
suspect-second = One on line { $second } passes the stored cases too.
suspect-third = One on line { $second } or { $third } passes the stored cases too.
compiler-warning = Line { $line } ran on this input, and the compiler warns of it: { $message }
hot-line = Its time goes to line { $line }, more than to any other.
hot-lines = Its time goes to line { $line } most, and then to { $others }.

## What if. Each change is followed by one of the first two

what-if-mends-all = { $change } it passes every small test.
what-if-mends-this = { $change } this input passes, though others still fail.
what-if-lists =
    { $count ->
        [1] `{ $last }`
       *[other] `{ $earlier }` and `{ $last }`
    }
what-if-sorted =
    It depends on the order of its input. Once { $names } { $count ->
        [1] is
       *[other] are
    } sorted,
what-if-sorted-falling =
    It depends on the order of its input. Once { $names } { $count ->
        [1] is
       *[other] are
    } sorted from large to small,
what-if-sorted-by-second =
    It depends on the order of its input. Once { $names } { $count ->
        [1] is
       *[other] are
    } sorted by each row's second item,
what-if-test-call =
    The file's own test call, on { $lines }, leaves something behind for the next call. Without it,
what-if-test-call-kept =
    `{ $name }` keeps what the file's own test call, on { $lines }, has put there. Without that call,
what-if-prints = All that is printed counts as the answer. Without what is printed on { $lines },
what-if-ordered =
    It depends on the order of a `{ $hashed }`, which has none. With `{ $ordered }` on { $lines },
what-if-rounding =
    On { $lines }, a cast cuts the fraction off, so that 0.999… becomes 0. With rounding there,
what-if-division =
    On { $lines }, two integers are divided, so the fraction has gone before it is used. With a
    double there,
what-if-clear = On { $lines }, `empty()` only asks whether it is empty. With `clear()` there,
what-if-erase-one =
    On { $lines }, `erase(value)` takes every copy out of the multiset. With `erase(find(value))`,
what-if-loop-over-copy =
    The loop on { $lines } skips items, since it removes from `{ $list }` as it goes through it. With
    a loop over a copy,
what-if-result-kept =
    On { $lines }, `{ $call }` gives a new value and changes nothing. With that value assigned,

## Growth

growth-sudden =
    Its times on smaller inputs foretell no timeout, so size alone is not the trouble. Look for a
    loop that never ends on some inputs.
growth-fitted =
    Its time grows { growth-rate }{ growth-reference }; { growth-estimate } at n = { $n }, where n is
    { $means }.
growth-rate =
    { $is_exponential ->
        [true] exponentially, about { $rate }
       *[false] about { $rate }
    }
growth-reference =
    { $reference ->
        [none] {""}
       *[other] , the reference about { $reference }
    }
growth-estimate =
    { $unit ->
        [unknown] too long
        [century] more than a century
        [years] some { $count } years
        [days] some { $count } days
        [hours] some { $count } hours
        [minutes] some { $count } minutes
       *[seconds] some { $count } seconds
    }
growth-explodes =
    At n = { $reached } it takes over { $times } times as long as at half that size, and n goes up to
    { $n }, where n is { $means }.
growth-unfitted =
    Its times fit no simple curve, so there is no estimate. It took { $seconds } s at n =
    { $reached } of { $n }, where n is { $means }.
growth-too-slow = It took { $seconds } s on the smallest input, and was too slow to time on more.

## Progress

phase-building = compiling
phase-shrinking = looking for the smallest failing input
phase-surveying = looking for what the failing inputs share
phase-editing = trying small changes to your code

## Warnings

warning-no-generator =
    only the { $examples_only ->
        [true] examples
       *[false] stored cases
    } are checked, since { $slug } has no generator. To compare the two files on more, give
    `--generator` a program that prints an input, or give `--cases` a folder of inputs
warning-saved-no-reference =
    { $case } is not tried, since the kata has no reference to give its answer. Add `--against`
warning-saved-unfinished = { $case } is not tried, since the `--against` file cannot finish it
warning-still-running =
    { $case } is still running after { $seconds } s of CPU time. It may take { $limit } s
warning-still-running-at =
    { $case } is still running after { $seconds } s of CPU time, at { $place }. It may take
    { $limit } s
warning-ended-early = the verdict stands, but the grading ended early: { $error }
warning-kata-printed = the kata printed: { $line }
warning-broken-saved = skipped a saved counterexample: { $error }
warning-broken-own = skipped a case of yours: { $error }
warning-naive-fails =
    the naive version does not finish { $case }. Under [naive_fails] in kata.toml, add: { $entry }

## Stretch cases

note-slow-on-stretch =
    It does not finish { $case } in { $seconds } s. That input is within the limits, but harder than
    the site's tests, so it does not count.
note-fault-on-stretch =
    It ends in { $verdict } on { $case }. That input is within the limits, but harder than the
    site's tests, so it does not count.
