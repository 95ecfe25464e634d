"""The model of which move a person chooses. `training/human/` makes its weights."""

import math
import struct
from functools import cache
from importlib.resources import files

from kibitz.board import Board
from kibitz.engine.human.features import describe
from kibitz.engine.human.network import Network
from kibitz.rules.move import Move

WEIGHTS_FILE = "weights.bin"
"""The network's weights, as little-endian 16-bit floats."""


def human_moves(board: Board, rating: int) -> dict[Move, float]:
    """Returns the probability that a person plays each legal move, likeliest first.

    `rating` is a Lichess rapid rating. The model knows 700 to 2300, and takes any other as the
    nearest of those. It looks at the last two moves too, if the board remembers them.

    >>> board = Board()
    >>> board.san(next(iter(human_moves(board, 1000))))
    'e4'
    """
    moves, rows = describe(board, rating)
    logits = _network().logits(rows)
    top = max(logits, default=0)
    weights = [math.exp(logit - top) for logit in logits]
    total = sum(weights)
    ranked = sorted(zip(moves, weights, strict=True), key=lambda pair: -pair[1])
    return {move: weight / total for move, weight in ranked}


@cache
def _network() -> Network:
    packed = files(__package__).joinpath(WEIGHTS_FILE).read_bytes()
    return Network(struct.unpack(f"<{len(packed) // 2}e", packed))
