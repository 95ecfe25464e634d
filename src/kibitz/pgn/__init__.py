"""Reads and writes games in Portable Game Notation. What `__all__` lists is public."""

from typing import TYPE_CHECKING

from kibitz import absent
from kibitz.diagram.arrows import Arrow
from kibitz.pgn.errors import PgnError, UnreadableFileError
from kibitz.pgn.files import read_game, read_games, read_headers, skip_game
from kibitz.pgn.game import ChildNode, Game, GameNode
from kibitz.pgn.headers import Headers
from kibitz.pgn.spellings import (
    NAG_BLUNDER,
    NAG_BRILLIANT_MOVE,
    NAG_DUBIOUS_MOVE,
    NAG_GOOD_MOVE,
    NAG_MISTAKE,
    NAG_SPECULATIVE_MOVE,
)

__all__ = [
    "NAG_BLUNDER",
    "NAG_BRILLIANT_MOVE",
    "NAG_DUBIOUS_MOVE",
    "NAG_GOOD_MOVE",
    "NAG_MISTAKE",
    "NAG_SPECULATIVE_MOVE",
    "Arrow",
    "ChildNode",
    "Game",
    "GameNode",
    "Headers",
    "PgnError",
    "UnreadableFileError",
    "read_game",
    "read_games",
    "read_headers",
    "skip_game",
]

if not TYPE_CHECKING:  # For mypy, it would make every misspelt name a valid one.

    def __getattr__(name):
        raise absent.missing(__name__, name, absent.PGN)
