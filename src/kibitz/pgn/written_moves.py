"""Reads a move that a file does not write in plain SAN. Unlike a typed move, none is guessed."""

import re
from collections.abc import Sequence

from kibitz.board import Board
from kibitz.messages import Message, San
from kibitz.pgn.piece_letters import ENGLISH, Alphabet
from kibitz.pgn.spellings import NAGS
from kibitz.reasons import cases
from kibitz.reasons.explain import explain_rejection
from kibitz.reasons.move_reader import closest, read_move
from kibitz.reasons.refusal import Reason, Refusal
from kibitz.rules.errors import quoted
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.move import Move
from kibitz.rules.move_syntax import MAX_MOVE_LENGTH, normalize_move
from kibitz.rules.san import is_null_san
from kibitz.rules.squares import square_name

_ATTACHED_NAGS = sorted(
    (sign for sign in NAGS if not (sign.isascii() and sign.isalpha())), key=len, reverse=True
)
_NULL_MOVES = ("---", "<>")


def split_nags(word: str) -> tuple[str, list[int]]:
    """Splits a word such as `Nf3+-→` into its move, which may be empty, and its glyphs' numbers."""
    nags: list[int] = []
    while len(word) <= MAX_MOVE_LENGTH and word not in _NULL_MOVES:
        sign = next(filter(word.endswith, _ATTACHED_NAGS), None)
        if sign is None:
            break
        word = word.removesuffix(sign)
        nags.append(NAGS[sign])
    return word, nags


def read_written_move(
    board: Board, word: str, alphabets: Sequence[Alphabet] = (ENGLISH,)
) -> Move | Refusal:
    """Returns the one legal move that a word means in any of the alphabets, or why it has none."""
    if is_null_san(word) or word in _NULL_MOVES:
        return explain_rejection(board, Move.null(), None) if board.is_check() else Move.null()
    spellings = dict.fromkeys(text for alphabet in alphabets for text in alphabet.spellings(word))
    if not spellings:
        return cases.UNREADABLE["letters"].refuse(text=quoted(word))
    results = [_read_english(board, text, word) for text in spellings]
    legal = sorted({board.san(move) for move in results if isinstance(move, Move)})
    if len(legal) > 1:
        return cases.TWO_READINGS.refuse(choices=tuple(map(San, legal)))
    refusals = (result for result in results if isinstance(result, Refusal))
    return next((it for it in refusals if it.reason == Reason.AMBIGUOUS), None) or closest(results)


def _read_english(board: Board, text: str, written: str) -> Move | Refusal:
    move = read_move(board, text, guessing=False)
    if isinstance(move, Refusal):
        unreadable = move.reason == "unreadable"
        return cases.UNREADABLE["written"].refuse(text=quoted(written)) if unreadable else move
    if board.is_castling(move) and (step := re.fullmatch("Kx?([a-h][18])", normalize_move(text))):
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
