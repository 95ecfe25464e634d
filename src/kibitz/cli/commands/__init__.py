"""The subcommands of `kibitz`."""
