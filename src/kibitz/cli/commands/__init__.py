"""The subcommands of `kibitz`. Each sets its `__doc__` to a message, which Typer shows as help."""
