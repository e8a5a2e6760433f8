"""One module for each of the `narrator` command's subcommands, each with a `run` function."""
