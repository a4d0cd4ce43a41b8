## The name of a new kata

new-name-is-path =
    `{ $slug }` is a path. Give a plain name, such as two-sum; the kata goes under problems/
new-name-invalid =
    `{ $slug }` is no valid crate name. Use up to { $most } lower-case ASCII letters and digits, a
    letter first, with single hyphens between words, such as two-sum or boj-1000
new-name-taken =
    the name is taken: { $folder }/{ $name } exists, and is left as it is. Choose another
new-name-built-in = the name is taken: { $slug } is a built-in kata. Choose another
new-name-reserved =
    `{ $slug }` is a name that Rust or the gym reserves. Choose another, such as { $slug }-kata
new-name-clashes =
    `{ $slug }` clashes with a crate that the workspace depends on. Choose another, such as
    { $slug }-kata

## Writing files

making-interrupted = it was interrupted
new-cannot-write = cannot write in { $path }; make it writable
new-blank-needs-workspace =
    a blank kata is written in Rust, and needs a workspace. Add `--from` to import a problem, which
    needs neither. Or install Rust from rustup.rs, and run this in a workspace from `kata init DIR`
new-paste-now = Paste the problem. Then, on an empty line, press: { $keys }

## What `new` understood

new-signature-for-stdin = these examples are for stdin, so leave out --signature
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
    Judging this kata compiles and runs other people's code, with your rights and no sandbox. It
    stays in { $folder }:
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
new-further-reading = docs/writing-a-kata.md adds recipes, pitfalls, pictures and a Python solution.

## `init`

init-not-empty = { $path } is not empty, and is left as it is. Name a new or empty folder
init-square-brackets =
    cargo cannot build a workspace whose path has square brackets. Name another folder
init-cannot-write = cannot write in { $path }; name a folder that you may write to
init-checkout-lost = this dev build has lost its checkout; use `cargo install`
init-wrote = Wrote a workspace in { $folder }. Go there and run `{ $program }`.
init-needs-rust = Its katas are built with Rust, which you can get from rustup.rs.
init-from-elsewhere = To use it from any other folder, set KATA_ROOT to { $path }.

## `bless`

bless-failed = { $slug } did not bless
bless-done = { $kata }: { $unchanged } snapshots unchanged, { $count } written
bless-done-with-names =
    { $kata }: { $unchanged } snapshots unchanged, { $count } written: { $names }

## `update`

update-no-workspace =
    there is no workspace here. Run this in a folder that `kata init` wrote. The built-in katas need
    no update: they come with the program
update-not-from-init =
    { $path } has no record of `kata init`, and is left as it is. Update a clone with `git pull`
update-bad-record =
    { $path } is damaged, so your edits cannot be told from our files. Restore it, or copy your
    katas into a new workspace from `kata init DIR`
update-is-newer =
    this workspace is from version { $theirs }, and this program from { $ours }. Install a newer `kata`
update-from-itself =
    this program was built from this workspace, so it has nothing newer. Install a newer `kata`, and
    run `kata update`
update-cannot-write =
    cannot finish the update in { $path }. Nothing of yours is lost: mend the cause, and run `kata
    update` again
update-unfinished = an update of this workspace was cut short. Run `kata update` to finish it
update-nothing = This workspace is up to date, at version { $to }.
update-done =
    Updated this workspace from { $from } to { $to }. Files written: { $written }. Removed: { $removed }.
update-new-katas = New katas: { $count }. `{ $program } list` shows them.
update-left-out = You have katas of your own with these names, so ours are left out:
update-kept = Your versions of these files stay in place:
update-set-aside = You had edited these files, and this version changes them. Your versions are in { $folder }:

## `dist`

dist-cannot-write = cannot write { $path }
dist-wrote = Wrote { $path }.

## `mutate`

mutate-found =
    { $kata }: of { $mutants } small edits of solution.py, { $survivors } pass the small cases.
    Random inputs show { $wrong } of those to be wrong.
mutate-bless =
    These new cases catch them. Run `{ $program } bless { $kata }` to write their snapshots.
mutate-no-solution = there is no { $path }. Write a right Python solution there
