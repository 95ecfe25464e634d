"""Turns typed text into the one legal move that it means, or the reason why there is none."""

import re
from math import dist

from kibitz.reasons import cases
from kibitz.reasons.castling import castle
from kibitz.reasons.judge import judge
from kibitz.reasons.names import listed
from kibitz.reasons.refusal import Reason, Refusal
from kibitz.rules.constants import PAWN, Square
from kibitz.rules.core import BoardCore
from kibitz.rules.errors import quoted
from kibitz.rules.move import Move
from kibitz.rules.piece import piece_name
from kibitz.rules.squares import FILE_NAMES, square, square_name
from kibitz.rules.typed import ParsedMove, castling_wings, tidy, wishes

_UCI = re.compile("([a-h][1-8]){2}[nbrq]?")
_PASSES = {"--", "z0", "0000", "@@@@", "pass", "null"}

# How near a piece came to making the move. What is not listed came nearer still: the piece can
# make the move, and the king's safety or the promotion forbids it.
_NEARNESS = {
    Reason.NO_PIECE: 0,
    Reason.OPPONENT_PIECE: 0,
    Reason.WRONG_SHAPE: 1,
    Reason.PAWN_BACKWARD: 1,
    Reason.CASTLING_RIGHT_LOST: 1,
    Reason.PAWN_DOUBLE_STEP: 2,
    Reason.BLOCKED: 3,
    Reason.CASTLING_BLOCKED: 3,
    Reason.PAWN_BLOCKED: 3,
    Reason.PAWN_NO_CAPTURE: 3,
    Reason.NO_EN_PASSANT: 4,
    Reason.OWN_PIECE: 4,
}
_WITHIN_REACH = 5


def read_move(board: BoardCore, text: str, guessing: bool = True) -> Move | Refusal:
    """Without `guessing`, only the likeliest reading counts: `bxc3` is never a bishop's move."""
    # What programs send needs none of the slower care.
    if (
        _UCI.fullmatch(text)
        and text[:2] != text[2:4]
        and board.is_legal(move := Move.from_uci(text))
    ):
        return board.find_move(move.from_square, move.to_square, move.promotion)
    tidied = tidy(text)
    if tidied.lower() in _PASSES:
        return cases.NO_PASSING.refuse()
    if wings := castling_wings(tidied):
        return _choose(board, [castle(board, kingside) for kingside in wings])
    verdicts = [_grant(board, wish) for wish in wishes(tidied)[: None if guessing else 1]]
    if not verdicts:
        return cases.UNREADABLE["text" if text.strip() else "empty"].refuse(
            text=quoted(text.strip())
        )
    # A later reading is taken only if the likelier one's piece could not make the move at all.
    return max(verdicts, key=lambda verdict: min(_nearness(verdict), _WITHIN_REACH))


def _nearness(verdict: Move | Refusal) -> int:
    if isinstance(verdict, Move) or verdict.reason.startswith("promotion"):
        return _WITHIN_REACH + 1
    return _NEARNESS.get(verdict.reason, _WITHIN_REACH)


def _grant(board: BoardCore, wish: ParsedMove) -> Move | Refusal:
    origins = sorted(
        _origins(board, wish), key=lambda at: dist(divmod(at, 8), divmod(wish.target, 8))
    )
    if not origins:
        return _explain_absence(wish)
    return _choose(board, [_try(board, Move(at, wish.target, wish.promotion)) for at in origins])


def _try(board: BoardCore, move: Move) -> Move | Refusal:
    # Finding it again turns the king's move onto his rook into the usual way to write castling.
    return judge(board, move) or board.find_move(move.from_square, move.to_square, move.promotion)


def _choose(board: BoardCore, verdicts: list[Move | Refusal]) -> Move | Refusal:
    legal = sorted((move for move in verdicts if isinstance(move, Move)), key=board.san)
    if len(legal) < 2:
        return legal[0] if legal else max(verdicts, key=_nearness)
    return cases.AMBIGUOUS.refuse(
        sorted({move.from_square for move in legal}),
        [(move.from_square, move.to_square) for move in legal],
        choices=listed([board.san(move).rstrip("+#") for move in legal], "or"),
    )


def _origins(board: BoardCore, wish: ParsedMove) -> list[Square]:
    if wish.file is not None and wish.rank is not None:
        named = square(wish.file, wish.rank)
        fits = wish.piece_type in (None, board.piece_type_at(named))
        return [named] if fits else []
    return [
        origin
        for origin in board.pieces(wish.piece_type or PAWN, board.turn)
        if origin & 7 in _files(wish) and wish.rank in (None, origin >> 3)
    ]


def _files(wish: ParsedMove) -> list[int]:
    if wish.file is not None:
        return [wish.file]
    if wish.piece_type != PAWN:
        return list(range(8))
    file = wish.target & 7
    return [file - 1, file + 1] if wish.captures else [file]


def _explain_absence(wish: ParsedMove) -> Refusal:
    piece, files = piece_name(wish.piece_type or PAWN), _files(wish)
    if wish.file is not None and wish.rank is not None:
        named = square_name(square(wish.file, wish.rank))
        return cases.NO_PIECE["square"].refuse(piece=piece, square=named)
    if wish.rank is not None:
        return cases.NO_PIECE["rank"].refuse(piece=piece, rank=wish.rank + 1)
    if len(files) == 1:
        return cases.NO_PIECE["file"].refuse(piece=piece, file=FILE_NAMES[files[0]])
    fault = "beside" if wish.piece_type == PAWN else "anywhere"
    return cases.NO_PIECE[fault].refuse(piece=piece, square=square_name(wish.target))
