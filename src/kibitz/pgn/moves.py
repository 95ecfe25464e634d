"""Reads a word of movetext that is not plain SAN. Unlike a typed move, it is never guessed at."""

import re

from kibitz.board import Board
from kibitz.pgn.signs import NAGS
from kibitz.reasons import cases
from kibitz.reasons.explain import explain, explain_rejection
from kibitz.reasons.refusal import Refusal
from kibitz.reasons.text import read_move
from kibitz.rules.errors import quoted
from kibitz.rules.move import Move
from kibitz.rules.san import is_null_san
from kibitz.rules.squares import square_name
from kibitz.rules.typed import tidy

_GLUED = sorted((sign for sign in NAGS if not sign.isalpha()), key=len, reverse=True)


def split_glyph(word: str) -> tuple[str, int | None]:
    """Parts a move from a judgment that is glued to it, as in `Nf3+-`."""
    for sign in _GLUED:
        if word.endswith(sign) and len(word) > len(sign) + 1:
            return word.removesuffix(sign), NAGS[sign]
    return word, None


def read_written(board: Board, word: str) -> Move | Refusal:
    if is_null_san(word):
        return explain_rejection(board, Move.null(), None) if board.is_check() else Move.null()
    verdict = read_move(board, word, guessing=False)
    if isinstance(verdict, Refusal):
        unreadable = verdict.reason == "unreadable"
        return cases.UNREADABLE["written"].refuse(text=quoted(word)) if unreadable else verdict
    tidied = tidy(word)
    if word.startswith("P") and explain(board, "N" + tidied[1:]) is None:
        return cases.UNREADABLE["dutch"].refuse(text=quoted(word))
    if board.is_castling(verdict) and (step := re.fullmatch("[Kk]x?([a-h][18])", tidied)):
        king = square_name(verdict.from_square)
        return cases.UNREADABLE["castling"].refuse(king=king, target=step[1])
    return verdict
