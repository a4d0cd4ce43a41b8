dist-cannot-write = cannot write { $path }
dist-wrote = Wrote { $path }.
