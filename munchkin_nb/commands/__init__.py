"""One module a command. Each has `configure(parser)` and `run(args)`, which returns the exit status."""
