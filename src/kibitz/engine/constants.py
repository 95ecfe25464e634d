"""Numbers that the whole search shares. Compiled code reads the same ones from `constants.pxd`."""

MAX_PLY = 100
MATE = 32000
"""The score for having mated. A mate that is n half-moves away scores n less."""
DECISIVE = MATE - MAX_PLY
"""Scores from here up are mates."""
INFINITE = MATE + 1

# What a stored score says of the true one.
AT_LEAST = 1
AT_MOST = 2
EXACT = AT_LEAST | AT_MOST

# The techniques that can be left out, so that a match can show what each is worth.
NULL_MOVE_PRUNING = 1
REVERSE_FUTILITY = 2
LATE_MOVE_REDUCTIONS = 4
MOVE_PRUNING = 8
CHECK_EXTENSION = 16
MOVE_HISTORY = 32
EVERY_TECHNIQUE = 63
