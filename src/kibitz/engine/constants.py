"""Numbers that the whole search shares. Compiled code reads the same ones from `constants.pxd`."""

MAX_PLY = 100
MATE = 32000
"""The score for having mated. A mate that is n half-moves away scores n less."""
MATE_THRESHOLD = MATE - MAX_PLY
"""Scores from here up are mates."""
INFINITE = MATE + 1
PACKING = 2**24
"""A pair of scores is held as middlegame + endgame * PACKING, so that one addition sums both."""

# How a score in the transposition table relates to the true one.
LOWER_BOUND = 1
UPPER_BOUND = 2
EXACT = LOWER_BOUND | UPPER_BOUND
