"""Numbers that the whole search shares. Compiled code reads the same ones from `constants.pxd`."""

MAX_PLY = 100
MATE = 32000
"""The score for having mated. A mate that is n half-moves away scores n less."""
DECISIVE = MATE - MAX_PLY
"""Scores from here up are mates."""
INFINITE = MATE + 1
PACKING = 2**24
"""Two scores share a number, one of them times this, so that one addition serves both."""

# What a stored score says of the true one.
AT_LEAST = 1
AT_MOST = 2
EXACT = AT_LEAST | AT_MOST
