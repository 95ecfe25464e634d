"""The first position of a game, from what a person asked for."""

import random

from kibitz.app.errors import BadSetupError
from kibitz.board import Board
from kibitz.rules.core import STARTING_FEN
from kibitz.rules.setups import CHESS960_POSITIONS


def first_board(fen: str | None, chess960: bool = False) -> Board:
    if fen is None and chess960:
        return Board.from_chess960_pos(random.randrange(CHESS960_POSITIONS))
    try:
        board = Board(STARTING_FEN if fen is None else fen, chess960=chess960)
    except ValueError as error:
        raise BadSetupError(str(error)) from error
    if fen is not None and _names_rooks_by_file(fen):
        # Only Chess960 programs write that, and reading it as standard chess would drop the rights.
        shuffled = Board(fen, chess960=True)
        if shuffled.castling_rights != board.castling_rights:
            return shuffled
    return board


def _names_rooks_by_file(fen: str) -> bool:
    castling = "".join(fen.split()[2:3])
    return not set(castling) <= set("KQkq-")
