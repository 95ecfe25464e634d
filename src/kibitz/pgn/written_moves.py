"""Reads a move that a file does not write in plain SAN. Unlike a typed move, none is guessed."""

import re

from kibitz.board import Board
from kibitz.messages import Message
from kibitz.pgn.spellings import NAGS
from kibitz.reasons import cases
from kibitz.reasons.explain import explain, explain_rejection
from kibitz.reasons.move_reader import read_move
from kibitz.reasons.refusal import Refusal
from kibitz.rules.errors import quoted
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.move import Move
from kibitz.rules.move_syntax import normalize_move
from kibitz.rules.san import is_null_san
from kibitz.rules.squares import square_name

_ATTACHED_NAGS = sorted((sign for sign in NAGS if not sign.isalpha()), key=len, reverse=True)


def split_nag(word: str) -> tuple[str, int | None]:
    """Splits a word such as `Nf3+-` into its move and the number of its glyph, if it has one."""
    for sign in _ATTACHED_NAGS:
        if word.endswith(sign) and len(word) > len(sign) + 1:
            return word.removesuffix(sign), NAGS[sign]
    return word, None


def read_written_move(board: Board, word: str) -> Move | Refusal:
    """Returns the legal move that a word means, or why it is refused."""
    if is_null_san(word):
        return explain_rejection(board, Move.null(), None) if board.is_check() else Move.null()
    move = read_move(board, word, guessing=False)
    if isinstance(move, Refusal):
        unreadable = move.reason == "unreadable"
        return cases.UNREADABLE["written"].refuse(text=quoted(word)) if unreadable else move
    normalized = normalize_move(word)
    if word.startswith("P") and explain(board, "N" + normalized[1:]) is None:
        return cases.UNREADABLE["dutch"].refuse(text=quoted(word))
    if board.is_castling(move) and (step := re.fullmatch("[Kk]x?([a-h][18])", normalized)):
        king = square_name(move.from_square)
        return cases.UNREADABLE["castling"].refuse(king=king, target=step[1])
    return move


def describe_bad_move(board: Board, word: str, refusal: Refusal) -> Message:
    """Returns the fault of a refused move, which names the move and gives the reason."""
    number, reason = board.fullmove_number, refusal.message
    if refusal.reason == "unreadable":
        side = side_arg(board.turn)
        return Message("pgn-unreadable-move", side=side, number=number, reason=reason)
    move = quoted(f"{number}{'.' if board.turn else '...'} {word}")
    if not board.legal_moves:
        if board.is_check():
            return Message("pgn-move-after-checkmate", move=move)
        return Message("pgn-move-after-stalemate", move=move)
    if refusal.reason == "ambiguous":
        return Message("pgn-ambiguous-move", move=move, reason=reason)
    return Message("pgn-illegal-move", move=move, reason=reason)
