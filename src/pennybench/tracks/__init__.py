"""A folder for each track, with its suite, grader and view. `registry` finds one by name."""
