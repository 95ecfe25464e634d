"""Decides how long the computer seems to think, so that its moves do not come at once."""

import random

from kibitz.board import Board


def natural_pause(board: Board, clock: float | None = None) -> float:
    """Returns the seconds that a move should seem to take, search included.

    `clock` is the seconds that the computer has left. Like a person, it is quick in the opening and
    where there is little to choose from.
    """
    choice = min(len(board.legal_moves), 10 if board.ply() < 10 else 35) / 35
    seconds = 0.4 + choice * random.Random(board.fen()).uniform(0.3, 1.2)
    return seconds if clock is None else max(0, min(seconds, clock / 60))
