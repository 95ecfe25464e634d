"""The entry points that explain a refused move, given as a Move or as text."""

from kibitz.messages import San
from kibitz.reasons import cases
from kibitz.reasons.king_safety import explain_passing
from kibitz.reasons.legality import find_refusal
from kibitz.reasons.move_reader import read_move
from kibitz.reasons.refusal import Refusal, placed
from kibitz.rules.core import BoardCore, valid_board
from kibitz.rules.errors import quoted, wrong_type
from kibitz.rules.move import Move


def explain(board: BoardCore, move: Move | str) -> Refusal | None:
    """Returns why a move, or any text, cannot be played, or None if it can.

    >>> print(explain(Board(), "Bc4"))
    Your own pawn on e2 is in the way, and a bishop can't jump.
    """
    valid_board(board)
    if not isinstance(move, Move | str):
        raise wrong_type("A Move or its text", move)
    result = find_refusal(board, move) if isinstance(move, Move) else read_move(board, move)
    return placed(result, board) if isinstance(result, Refusal) else None


def explain_rejection(board: BoardCore, attempt: Move | str, notation: str | None) -> Refusal:
    """Explains what the compiled rules have already rejected.

    Text may name a legal move and be rejected only because it is not strict "SAN" or "UCI".
    """
    if isinstance(attempt, Move):
        refusal = find_refusal(board, attempt) if attempt else explain_passing(board)
        if refusal is None:
            raise RuntimeError(f"The rules and their reasons differ on {attempt} in {board.fen()}.")
        return refusal
    result = read_move(board, attempt)
    if isinstance(result, Move):
        proper = San(board.san(result)) if notation == "SAN" else result.uci()
        return cases.UNREADABLE["notation"].refuse(
            text=quoted(attempt), notation=notation or "UCI", proper=proper
        )
    return cases.UNREADABLE["text"].refuse(text=quoted(attempt)) if notation == "UCI" else result
