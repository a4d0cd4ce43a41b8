dist-cannot-write = cannot write { $path }
dist-wrote = Wrote { $path }.
bundle-done = Katas in { $path }: { $count }.
