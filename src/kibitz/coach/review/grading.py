"""Grades a move by its scores and by what it is proved to lose."""

from kibitz.board import Board
from kibitz.coach.material import best_capture, count_material, value_of
from kibitz.coach.review.findings import Finding
from kibitz.coach.scores import LONGEST_MATE, Judgment, at_least_a_mistake, judge, shows_a_piece
from kibitz.coach.tactics.lines import replay
from kibitz.rules.constants import KNIGHT
from kibitz.rules.move import Move
from kibitz.rules.values import PIECE_VALUES
from kibitz.score import Mate

PIECE_FOR_A_PAWN = 2  # The least loss, in pawns, that counts as giving a piece away.


def grade(board: Board, move: Move, finding: Finding) -> Judgment | None:
    """Judges by winning chances, but a piece given for nothing is at least a mistake."""
    if move == finding.best.line[0]:
        return None
    judgment = judge(finding.best.score, -finding.reply.score)
    return at_least_a_mistake(judgment) if gives_piece_away(board, move, finding) else judgment


def gives_piece_away(board: Board, move: Move, finding: Finding) -> bool:
    """Tells whether the move loses a piece that the best move keeps, and gets nothing for it."""
    if not (finding.played and finding.better and _could_be_for_nothing(move, finding)):
        return False
    played, better = finding.played, finding.better
    # Where a mate ends the line before it is quiet, the piece must be there for the taking.
    lost = _left_to_take(board, move) if played.gain is None else -played.gain
    saved = _left_to_take(board, better.line[0]) if better.gain is None else -better.gain
    is_taken = played.gain is not None or finding.reply.score.is_mate()
    is_taken = is_taken or _takes_a_piece(board, move, finding.reply.line)
    # A rook for a minor piece loses as much as a piece for a pawn, but is not given for nothing.
    least = PIECE_VALUES[KNIGHT] if _wins_a_piece(board, played.line) else PIECE_FOR_A_PAWN
    return is_taken and lost - max(0, saved) >= least


def may_give_piece_away(board: Board, move: Move, finding: Finding) -> bool:
    """Tells whether `gives_piece_away` could hold, and so whether proofs are worth searching."""
    if move == finding.best.line[0] or not _could_be_for_nothing(move, finding):
        return False
    count = count_material(board, [move, *finding.reply.line])
    return max(_left_to_take(board, move), -count.gain if count else 0) >= PIECE_FOR_A_PAWN


def _could_be_for_nothing(move: Move, finding: Finding) -> bool:
    best, reached = finding.best.score, finding.reply.before(move).score
    if reached >= Mate(LONGEST_MATE) or best <= Mate(-LONGEST_MATE):
        return False  # A short mate is all that matters.
    return shows_a_piece(best, reached)


def _left_to_take(board: Board, move: Move) -> int:
    """Returns what the best capture after a move wins, less what the move itself took."""
    after = board.copy(stack=False)
    after.push(move)
    capture = best_capture(after)
    return (capture[1] if capture else 0) - value_of(board, move)


def _takes_a_piece(board: Board, move: Move, reply: list[Move]) -> bool:
    after = board.copy(stack=False)
    after.push(move)
    return bool(reply) and value_of(after, reply[0]) > 1


def _wins_a_piece(board: Board, line: list[Move]) -> bool:
    """Tells whether the side that begins a line takes more than pawns in it."""
    return any(ply.gain > 1 for ply in replay(board, line)[::2])
