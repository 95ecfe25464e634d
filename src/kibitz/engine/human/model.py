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

# The network has seen almost no mates this early, and all but ignores them.
_EARLY_PLIES = 10
_EARLY_PIECES = 30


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
    chances = {move: weight / total for move, weight in zip(moves, weights, strict=True)}
    if board.ply() < _EARLY_PLIES and len(board.piece_map()) >= _EARLY_PIECES:
        chances = _with_mates_found(board, chances, rating)
    return dict(sorted(chances.items(), key=lambda pair: -pair[1]))


def gives_mate(board: Board, move: Move) -> bool:
    return board.gives_check(move) and board.san(move).endswith("#")


def _with_mates_found(board: Board, chances: dict[Move, float], rating: int) -> dict[Move, float]:
    """Raises the chance of a mate in one to how often such players find one in any position.

    In the validation games that is 52% under 1200, and about 70% from there to 2000.
    """
    mates = {move for move in chances if gives_mate(board, move)}
    found, usual = sum(chances[move] for move in mates), 0.52 if rating < 1200 else 0.7
    if not 0 < found < usual:
        return chances
    up, down = usual / found, (1 - usual) / (1 - found)
    return {move: chance * (up if move in mates else down) for move, chance in chances.items()}


@cache
def _network() -> Network:
    packed = files(__package__).joinpath(WEIGHTS_FILE).read_bytes()
    return Network(struct.unpack(f"<{len(packed) // 2}e", packed))
