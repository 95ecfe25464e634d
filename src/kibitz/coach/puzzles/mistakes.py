"""Makes puzzles from the mistakes in a reviewed game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kibitz.board import Board
from kibitz.coach.puzzles.puzzle import Goal, Puzzle
from kibitz.coach.review.comments import Comment, CommentTopic
from kibitz.coach.review.game_review import Review, ReviewedMove
from kibitz.coach.tactics.lines import balance, replay
from kibitz.coach.tactics.themes import TITLES
from kibitz.engine.hanging import threat
from kibitz.rules.constants import Color
from kibitz.rules.move import Move

_MIN_GAIN = 2  # In pawns. A single pawn is too little to tell a right answer from a wrong one.
_LONGEST_MATE_PLIES = 6
_SAFE_PLIES = 5  # The best line must lose nothing for so long, or no move is known to be safe.


def puzzles_from_mistakes(
    game_id: str, board: Board, review: Review, sides: Sequence[Color]
) -> Iterator[Puzzle]:
    """Yields a puzzle for each mistake of these sides that sets a clear task."""
    position = board.root()
    fen, lead = position.fen(en_passant="xfen"), None
    punished = None
    for index, move in enumerate(review.moves):
        before = position.fen(en_passant="xfen")
        # For a player of both sides, a missed punishment would set the same position twice.
        if move.side in sides and punished != index - 1 and (goal := _goal_for(position, move)):
            puzzle = Puzzle(f"{game_id}-{index}", fen, lead, (), (), chess960=board.chess960)
            if goal is Goal.PUNISH and move.comment:
                puzzle = replace(puzzle, fen=before, lead=move.move.uci())
                line, punished = move.comment.line[1:], index
            else:
                line = move.best
            solution, *sequel = map(Move.uci, line)
            yield replace(
                puzzle,
                solution=(solution,),
                sequel=tuple(sequel),
                themes=_themes(move.comment, goal),
                goal=goal,
                mistake=move.move.uci(),
            )
        fen, lead = before, move.move.uci()
        position.push(move.move)


def _goal_for(board: Board, move: ReviewedMove) -> Goal | None:
    if move.makes_puzzle:
        return Goal.BEST
    comment = move.comment
    if not move.is_serious or move.repeats is not None or comment is None:
        return None
    if not _wins_clearly(board, comment):
        return None
    if comment.topic is CommentTopic.MISSED:
        return Goal.BEST
    # Where the move itself made the danger, nearly any other is safe, which would teach nothing.
    if _was_threatened(board, move.move, comment.line[1]) and _has_safe_move(board, move):
        return Goal.SAFE
    return Goal.PUNISH


def _wins_clearly(board: Board, comment: Comment) -> bool:
    """Tells whether the comment's line wins more than a pawn for either side, or mates soon."""
    if comment.topic not in (CommentTopic.ALLOWED, CommentTopic.MISSED):
        return False
    if abs(comment.gain or 0) >= _MIN_GAIN:
        return True
    is_short = len(comment.line) <= _LONGEST_MATE_PLIES
    return is_short and replay(board, comment.line)[-1].after.is_checkmate()


def _was_threatened(board: Board, move: Move, reply: Move) -> bool:
    """Tells whether the reply would have won a piece or given mate, had the player passed."""
    if board.is_check() or reply.to_square == move.to_square:
        return False
    passed = board.copy(stack=False)
    passed.push(Move.null())
    if reply not in passed.legal_moves:
        return False
    if passed.is_capture(reply) and threat(board, reply.to_square):
        return True
    passed.push(reply)
    return passed.is_checkmate()


def _has_safe_move(board: Board, move: ReviewedMove) -> bool:
    is_mated = (move.before.mate() or 0) < 0
    return not is_mated and balance(replay(board, move.best[:_SAFE_PLIES]), move.side) >= 0


def _themes(comment: Comment | None, goal: Goal) -> tuple[str, ...]:
    """Returns the comment's idea, if that is what the solver carries out."""
    topic = CommentTopic.ALLOWED if goal is Goal.PUNISH else CommentTopic.MISSED
    kind = comment.kind if comment and comment.topic is topic else None
    return (kind,) if kind in TITLES else ()
