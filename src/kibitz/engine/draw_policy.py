"""Decides whether the computer accepts a draw."""

from kibitz.board import Board
from kibitz.engine.builtin import Engine
from kibitz.engine.constants import MATE
from kibitz.engine.levels import LEVELS
from kibitz.engine.limit import Limit
from kibitz.rules.arguments import valid_color, valid_number
from kibitz.rules.constants import Color
from kibitz.rules.core import COMPILED

_WORSE = -120  # This and the next are scores in centipawns, for the computer.
_NO_BETTER = 25
_LONG_GAME = 30  # In full moves.
_FEW_PIECES = 10  # Of both sides, with kings and pawns.
_NODES = 100_000 if COMPILED else 1500  # No limit in time, so a busy machine decides the same.


def accepts_draw(board: Board, level: int, color: Color) -> bool:
    """Returns whether a level that plays this colour takes a draw, whoever is to move.

    It does when it stands worse, or no better in a game that is long or nearly played out. It looks
    no deeper than it does in play, and takes a fraction of a second.
    """
    depth = LEVELS[valid_number(level, 0, len(LEVELS), "A level") - 1].depth  # 0 is like the last.
    engine = Engine()
    engine.configure({"Hash": 1})
    info = engine.analyse(board, Limit(depth=depth, nodes=_NODES))
    score = info["score"].pov(bool(valid_color(color))).score(mate_score=MATE)
    played_out = board.fullmove_number > _LONG_GAME or len(board.piece_map()) <= _FEW_PIECES
    return score <= (_NO_BETTER if played_out else _WORSE)
