"""Checks each sentence of the coach on the board, with python-chess and not the coach's code.

Each sentence has one checker. Its parameters, after `case`, are the arguments of the message that
it checks. A sentence without a checker fails. Whether a line is the best defence is not checked
here, but by Stockfish in the benchmarks.
"""

import chess

from tests.coach.claims import merits, outcomes, principles, tactics  # noqa: F401
from tests.coach.claims.case import CHECKERS, Case, checked_arguments, decoded, described_move


def false_claims(played, review):
    """Returns what is wrong with the comments of a review of the moves on a board."""
    board, faults = chess.Board(played.root().fen(), chess960=played.chess960), []
    for move in review.moves:
        if move.comment:
            try:
                verify_comment(board, move.move, move.best[0], move.comment)
            except AssertionError as error:
                faults.append(str(error))
            except IndexError:
                faults.append(f"the line is too short for its claim: {board.fen()} {move.move}")
        board.push_uci(move.move.uci())
    return faults


def verify_comment(board, played, best, comment):
    """Raises AssertionError unless all that a comment says about the move `played` is true."""
    line = list(map(str, comment.line))
    for claim in comment.claims():
        verify(Case(board, str(played), str(best), line, comment.topic, comment.gain), claim)
    states_gain = any(claim.key.startswith("outcome-material") for claim in comment.claims())
    assert states_gain == (comment.gain is not None), f"gain: {board.fen()} {played}"
    # Rendering fails if an argument is missing.
    assert str(comment.message())
    assert str(comment.message(about=comment.side))


def verify(case, claim):
    place = f"{case.start.fen()} {case.played} {claim!r} {case.moves}"
    assert claim.key in CHECKERS, f"no checker: {place}"
    assert (case.moves[0] == case.played) == (case.topic != "missed"), f"the wrong line: {place}"
    arguments = {"timing": None} | {name: decoded(it) for name, it in claim.arguments.items()}
    if claim.key.startswith("better-"):
        case = Case(case.start, case.played.uci(), case.best.uci(), [case.best.uci()], "missed")
    for check in [described_move] * ("mover" in arguments) + [CHECKERS[claim.key]]:
        given = {name: arguments[name] for name in checked_arguments(check)}
        assert check(case, **given), f"{check.__name__}: {place}"
