"""From a path or a command to a Solver, which answers each case with a Reply from a child process."""
