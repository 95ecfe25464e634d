"""The door for terminals: the commands and their output.

Commands import the database and the server only when they run, so that the others start at once.
"""
