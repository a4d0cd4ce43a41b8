## Files

learner-no-home = you have no home folder; set KATA_HOME
learner-cannot-save = cannot save in { $path }

## Workspaces

workspace-bad-root =
    KATA_ROOT is { $path }, which is not a Kata Gym workspace. Point it at the folder that holds
    `problems` and `harness`, or make one with `kata init DIR`
workspace-unlistable = cannot list { $path }
