verdict-accepted = accepted
verdict-wrong-answer = wrong-answer
verdict-time-limit = time-limit
verdict-memory-limit = memory-limit
verdict-output-limit = output-limit
verdict-stack-overflow = stack-overflow
verdict-runtime-error = runtime-error
verdict-compile-error = compile-error
verdict-not-implemented = not-implemented
verdict-unconfirmed = unconfirmed
verdict-skipped = skipped

tier-saved = saved
tier-examples = examples
tier-accuracy = accuracy
tier-random = random
tier-efficiency = efficiency
tier-stretch = stretch

## Why a run gave no answer

fault-does-not-compile = does not compile
fault-no-entry-point = { $file } needs a `{ $wanted }` at its top level
fault-no-fitting-function =
    { $file } needs a `{ $wanted }`. Other integer types, borrows, arrays and tuples work too, but
    not generics or types of your own
fault-several-entry-points =
    has a `{ $method }` in more than one class: { $classes }. Keep one, and rename the rest
fault-wrong-parameter-type =
    `solution` expects { $wanted ->
        [text] a string
        [list] a list
        [tuple-end] the end of a tuple
       *[type] { $wanted }
    } where the input has { $found ->
        [bool] a bool
        [number] a number
        [text] a string
        [longer-list] a longer list
        [shorter-list] a shorter list
       *[list] a list
    }; compare it with the starter's signature
fault-argument-does-not-fit =
    got an argument that does not fit the signature of `solution`: { $value } is not { $wanted }
fault-panicked = panicked with { $message }
fault-failed-check = failed in a checked build: { $message }
fault-bad-memory-access =
    failed in a checked build: an index or a pointer is out of range ({ $kind })
fault-called-exit = called exit({ $argument })
fault-ended = ended with { $status }
fault-ended-without-answer = exited without returning an answer
fault-reads-stdin =
    reads standard input, but `solution` gets its input as arguments: remove the leftover input() or
    sys.stdin call
fault-redirects-stdin =
    reads a file in place of standard input: remove the `sys.stdin = open(…)` line
fault-reads-file =
    opens a file, which the site does not have: remove that line, and use standard input and output
fault-confined = The gym lets this program write only inside its current folder.
fault-missing-package = needs `{ $name }`, which is not installed
fault-returned-nothing = returned { $value }, which is no answer
fault-kind-is-no-answer = returned { $value }, but a { $kind } cannot be an answer
fault-not-an-answer = returned { $value }, but it cannot be an answer
fault-no-json =
    { $was_printed ->
        [true] printed
       *[false] returned
    } nothing, where one JSON value was expected
fault-not-json =
    { $was_printed ->
        [true] printed
       *[false] returned
    } { $text }, which is not one JSON value
fault-unlike-snapshot = the snapshot holds { $snapshot }
fault-too-slow = needed more than { $seconds } s of CPU time
fault-still-running = was still running after { $seconds } s of CPU time
fault-slept = slept or waited until its time ran out
fault-too-much-memory = needed more than { $mib } MiB
fault-too-much-output = printed more than { $mib } MiB
fault-printed-until-timeout = printed until its time ran out
fault-stack-used-up = used up its { $mib } MiB of stack
fault-recursed-out-of-memory = recursed until it ran out of memory
fault-recursed-out-of-time = was at least { $calls } calls deep when its time ran out
fault-endless-recursion = recurses without end
fault-no-right-answer = was not run, since nothing gives the right answer
fault-beyond-number = was passed over, since it has an integer that a Number cannot hold

## A chain of calls

trace-call = { $file }:{ $line } in { $function }
trace-more-calls = … { $count } more calls …
