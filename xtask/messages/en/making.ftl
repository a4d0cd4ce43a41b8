## Writing files

new-paste-now = Paste the problem. Then, on an empty line, press: { $keys }

## What `new` understood

new-read =
    Read { $count ->
        [one] { $count } example
       *[other] { $count } examples
    } ({ $form ->
        [ProgrammersTable] Programmers table
        [ProgrammersStdio] Programmers input and output
        [Baekjoon] Baekjoon page
        [LeetCode] LeetCode examples
        [Labelled] labelled examples
        [Companion] Competitive Companion JSON
        [Cph] cph problem
        [Files] input and output files
        [TestcaseAc] testcase.ac folder
       *[Sample] a sample
    }).
new-signature-note = (--signature changes this)
new-stdio = standard input → standard output
new-more-examples = and { $count } more
new-tolerance = Real numbers may be off by { $error }; `tolerance` in kata.toml changes this.
new-any-order = The answer may come in any order; `any_order` in kata.toml changes this.
new-limits = Limits that were understood
new-guessed = Guessed from the examples
new-unread = Not understood, so a counterexample may break these
new-unlimited = No limit was found for { $names }.
new-runs-others-code =
    Judging this kata compiles and runs other people's code. { $is_confined ->
        [true] It can read your files, but cannot change them.
       *[false] It has all your rights.
    } It stays in { $folder }:
new-ask-trust =
    This system cannot keep the folder's programs from changing your files. Do you trust them? [y/N]
new-fixed-cases =
    It has { $count ->
        [one] 1 further case
       *[other] { $count } further cases
    }.
new-nothing-written = Nothing was written.

## What to do after `new`

new-wrote = Wrote problems/{ $slug } and testdata/{ $slug }.
new-wrote-data = Wrote { $folder }.
new-correct-limits = To correct a limit, edit `[input]` in its kata.toml.
new-practise-now = To practise now:
new-random-too = To compare with a brute force on random inputs (--remember keeps the files):
new-to-finish = To finish the kata, in problems/{ $slug }:
new-step-statement = README.md: the statement. Put it in your own words before you publish it.
new-step-manifest = README.md and kata.toml: the statement, level, topics and hints.
new-step-types = src/lib.rs: `Input` and `Answer`, now a sample.
new-step-function = Give the same in `params` and `returns`, in kata.toml.
new-step-stdio = Make src/stdio.rs read and write them.
new-step-example = testdata/{ $slug }/examples/1.toml: a real example, in place of the sample.
new-step-limits =
    src/lib.rs and src/inputs.rs: the limits in `validate`, and a `random` input within them.
new-step-solutions =
    src/naive.rs and src/reference.rs: the two solutions. Their tests are ignored{"\u000A"}while
    they hold `todo!`.
new-step-cases = Add cases to testdata/{ $slug }/accuracy and efficiency, then run
new-further-reading =
    docs/writing-a-kata.md adds recipes, pitfalls, traits, an explanation of the answer,{"\u000A"}pictures
    and a Python solution.

## `init`

init-wrote = Wrote a workspace in { $folder }. Go there and run `{ $program }`.
init-needs-rust = Its katas are built with Rust, which you can get from rustup.rs.
init-from-elsewhere = To use it from any other folder, set KATA_ROOT to { $path }.

## `bless`

bless-done = { $kata }: { $unchanged } snapshots unchanged, { $count } written
bless-done-with-names =
    { $kata }: { $unchanged } snapshots unchanged, { $count } written: { $names }

## `update`

update-nothing = This workspace is up to date, at version { $to }.
update-done =
    Updated this workspace from { $from } to { $to }. Files written: { $written }. Removed: { $removed }.
update-new-katas = New katas: { $count }. `{ $program } list` shows them.
update-only-katas =
    { $count ->
        [0] None of your katas needs rewriting.
       *[other] Only your katas were updated.
    } For the rest, use `git pull` in a clone, and elsewhere a newer `kata`.
update-migrated =
    These katas of yours are rewritten for this version. Their old files are in { $folder }, with any
    test that you added to tests/cases.rs:
update-left-out = You have katas of your own with these names, so ours are left out:
update-kept = Your versions of these files stay in place:
update-set-aside = You had edited these files, and this version changes them. Your versions are in { $folder }:

## `mutate`

mutate-found =
    { $kata }: of { $mutants } small edits of solution.py, { $survivors } pass the small cases.
    Random inputs show { $wrong } of those to be wrong.
mutate-bless =
    These new cases catch them. Run `{ $program } bless { $kata }` to write their snapshots.
