"""Turns a move as a person types it into the one legal move that it means, or into a refusal."""

import re
from math import dist

from kibitz.messages import San
from kibitz.reasons import cases
from kibitz.reasons.castling import castling_move
from kibitz.reasons.legality import find_refusal
from kibitz.reasons.refusal import Reason, Refusal
from kibitz.rules.constants import PAWN, PieceType, Square
from kibitz.rules.core import BoardCore
from kibitz.rules.errors import quoted
from kibitz.rules.message_arguments import piece_arg, square_arg
from kibitz.rules.move import Move
from kibitz.rules.move_syntax import (
    ParsedMove,
    capturing_files,
    castling_wings,
    normalize_move,
    possible_readings,
)
from kibitz.rules.squares import FILE_NAMES, square, square_file, square_rank

_UCI = re.compile("([a-h][1-8]){2}[nbrq]?")
_PASSES = {"--", "z0", "0000", "@@@@", "pass", "null"}

# How close a piece came to making the move. When several pieces fit the text, the refusal of the
# closest one is given, as that is the piece that the player probably meant.
_CLOSENESS = {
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
_REACHES_TARGET = 5  # The other reasons: the piece can get there, but the king's safety forbids it.
_LEGAL = 6  # Or legal with the right promotion.


def read_move(board: BoardCore, text: str, guessing: bool = True) -> Move | Refusal:
    """Returns the legal move that the text means, or why there is none.

    Without `guessing`, only the likeliest reading counts: `bxc3` is never a bishop's move.
    """
    # Programs send legal UCI, which needs none of the slower steps below.
    if (
        _UCI.fullmatch(text)
        and text[:2] != text[2:4]
        and board.is_legal(move := Move.from_uci(text))
    ):
        return board.find_move(move.from_square, move.to_square, move.promotion)
    normalized = normalize_move(text)
    if normalized.lower() in _PASSES:
        return cases.NO_PASSING.refuse()
    if wings := castling_wings(normalized):
        return _choose(board, [castling_move(board, kingside) for kingside in wings])
    if files := capturing_files(normalized):
        return _capture_by_files(board, *files)
    readings = possible_readings(normalized)[: None if guessing else 1]
    if not readings:
        if not text.strip():
            return cases.UNREADABLE["empty"].refuse()
        return cases.UNREADABLE["text"].refuse(text=quoted(text.strip()))
    # A later reading is taken only if the likelier one's piece could not make the move at all.
    results = [_resolve(board, reading) for reading in readings]
    return max(results, key=lambda result: min(_closeness(result), _REACHES_TARGET))


def closest(results: list[Move | Refusal]) -> Move | Refusal:
    """Returns a legal move among the results, or else the refusal that came closest to one."""
    return max(results, key=lambda result: (isinstance(result, Move), _closeness(result)))


def _closeness(result: Move | Refusal) -> int:
    if isinstance(result, Move):
        return _LEGAL
    if result.reason in (Reason.PROMOTION_MISSING, Reason.PROMOTION_INVALID):
        return _LEGAL
    return _CLOSENESS.get(result.reason, _REACHES_TARGET)


def _resolve(board: BoardCore, parsed: ParsedMove) -> Move | Refusal:
    """Tries the move with each piece that fits one reading of the text, the nearest first."""
    origins = sorted(
        _origins(board, parsed), key=lambda at: dist(divmod(at, 8), divmod(parsed.target, 8))
    )
    if not origins:
        return _explain_no_piece(parsed)
    moves = [Move(origin, parsed.target, parsed.promotion) for origin in origins]
    return _choose(board, [_legal_or_refused(board, move) for move in moves])


def _capture_by_files(
    board: BoardCore, file: int, target_file: int, promotion: PieceType | None
) -> Move | Refusal:
    ahead = 1 if board.turn else -1
    moves = [
        Move(origin, square(target_file, square_rank(origin) + ahead), promotion)
        for origin in board.pieces(PAWN, board.turn)
        if square_file(origin) == file
    ]
    if not moves:
        return cases.NO_PIECE["file"].refuse(piece=piece_arg(PAWN), file=FILE_NAMES[file])
    return _choose(board, [_legal_or_refused(board, move) for move in moves])


def _legal_or_refused(board: BoardCore, move: Move) -> Move | Refusal:
    # Finding it again turns the king's move onto his rook into the usual way to write castling.
    refusal = find_refusal(board, move)
    return refusal or board.find_move(move.from_square, move.to_square, move.promotion)


def _choose(board: BoardCore, results: list[Move | Refusal]) -> Move | Refusal:
    """Returns the only legal move, or the closest refusal, or a refusal that lists the choices."""
    legal = sorted((move for move in results if isinstance(move, Move)), key=board.san)
    if len(legal) < 2:
        return legal[0] if legal else max(results, key=_closeness)
    return cases.AMBIGUOUS.refuse(
        sorted({move.from_square for move in legal}),
        [(move.from_square, move.to_square) for move in legal],
        choices=tuple(San(board.san(move).rstrip("+#")) for move in legal),
    )


def _origins(board: BoardCore, parsed: ParsedMove) -> list[Square]:
    if parsed.file is not None and parsed.rank is not None:
        named = square(parsed.file, parsed.rank)
        fits = parsed.piece_type in (None, board.piece_type_at(named))
        return [named] if fits else []
    files = _origin_files(parsed)
    return [
        origin
        for origin in board.pieces(parsed.piece_type or PAWN, board.turn)
        if square_file(origin) in files and parsed.rank in (None, square_rank(origin))
    ]


def _origin_files(parsed: ParsedMove) -> list[int]:
    if parsed.file is not None:
        return [parsed.file]
    if parsed.piece_type != PAWN:
        return list(range(8))
    file = square_file(parsed.target)
    return [file - 1, file + 1] if parsed.captures else [file]


def _explain_no_piece(parsed: ParsedMove) -> Refusal:
    piece, files = piece_arg(parsed.piece_type or PAWN), _origin_files(parsed)
    if parsed.file is not None and parsed.rank is not None:
        origin = square_arg(square(parsed.file, parsed.rank))
        return cases.NO_PIECE["square"].refuse(piece=piece, origin=origin)
    if parsed.rank is not None:
        return cases.NO_PIECE["rank"].refuse(piece=piece, rank=parsed.rank + 1)
    if len(files) == 1:
        return cases.NO_PIECE["file"].refuse(piece=piece, file=FILE_NAMES[files[0]])
    if parsed.piece_type == PAWN:
        return cases.NO_PIECE["pawn_to_take"].refuse(target=square_arg(parsed.target))
    return cases.NO_PIECE["anywhere"].refuse(piece=piece)
