"""Builds the responses about reviews, puzzles and the free board, in the request's language."""

from collections.abc import Sequence
from dataclasses import asdict

from kibitz.app import steps
from kibitz.app.coach.analysis import ExactLine, has_both_kings
from kibitz.app.coach.puzzles import PuzzleState, PuzzleStats
from kibitz.app.coach.reviews import ReviewStatus
from kibitz.app.games import labels
from kibitz.app.games.service import GameRow
from kibitz.board import Board
from kibitz.coach.advice import Advice, hints_for
from kibitz.coach.evaluator import Evaluation, engine_arg
from kibitz.coach.explain import MoveExplanation, ThreatExplanation
from kibitz.coach.feedback import MoveFeedback
from kibitz.coach.openings import opening_of
from kibitz.coach.review.comments import Comment
from kibitz.coach.review.game_review import Review, ReviewedMove
from kibitz.coach.review.habits import Habit, find_focus
from kibitz.coach.scores import Judgment, describe_score, win_percent
from kibitz.coach.tactics.themes import TITLES
from kibitz.course.curriculum import existing_lesson
from kibitz.messages import Message, translate
from kibitz.reasons.endings import explain_ending
from kibitz.rules.constants import BLACK, WHITE, Color
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.move import Move
from kibitz.score import MateGiven, PovScore
from kibitz.server.coach import schemas
from kibitz.server.presenters import (
    optional_text,
    present_explanation,
    present_frame,
    present_hints,
    present_legal_move,
    present_played_move,
    side_name,
)
from kibitz.server.schemas import LegalMove, PlayedMove

_BEST_LINE_PLIES = 5


def present_review_status(status: ReviewStatus, player: str) -> schemas.ReviewStatus:
    return schemas.ReviewStatus(
        progress=status.progress,
        problem=optional_text(status.problem),
        review=_review(status, status.review, player) if status.review else None,
    )


def present_feedback(after: Board, feedback: MoveFeedback) -> schemas.MoveFeedback:
    """Presents the feedback on the last move of the board."""
    move = _history(after.copy(stack=1))[0]
    return schemas.MoveFeedback(
        **dict(present_explanation(feedback)), good=feedback.good, move=move
    )


def present_puzzle(state: PuzzleState) -> schemas.Puzzle:
    puzzle, progress, feedback = state
    board, origin = progress.board, puzzle.origin
    themes = puzzle.themes if progress.solved else ()  # They would hint at the solution.
    return schemas.Puzzle(
        id=puzzle.id,
        task=translate(state.task),
        side=side_name(puzzle.board().turn),
        origin=schemas.PuzzleOrigin(game_id=origin[0], ply=origin[1] + 1) if origin else None,
        goal=puzzle.goal.value,
        rating=puzzle.rating,
        chess960=board.chess960,
        start=present_frame(board.root()),
        history=_history(board),
        legal=[] if board.is_game_over() else _legal_moves(board),
        answers=state.answers,
        solved=progress.solved,
        themes=[translate(TITLES[theme]) for theme in themes if theme in TITLES],
        verdict=present_feedback(progress.after_answer(), feedback) if feedback else None,
    )


def present_practice(stats: PuzzleStats, habits: list[Habit], games: int) -> schemas.PuzzlePractice:
    return schemas.PuzzlePractice(
        **stats._asdict(),
        themes={theme: translate(title) for theme, title in TITLES.items()},
        habits=[
            schemas.Habit(title=translate(title), theme=theme, times=times, trend=trend)
            for title, theme, times, trend, *_ in habits
        ],
        games=games,
    )


def present_position(board: Board) -> schemas.Position:
    has_kings = has_both_kings(board)
    opening, ending = opening_of(board), explain_ending(board) if has_kings else None
    return schemas.Position(
        start=present_frame(board.root()),
        history=_history(board),
        legal=[] if has_kings and board.is_game_over() else _legal_moves(board),
        has_kings=has_kings,
        chess960=board.chess960,
        opening=opening.name if opening else None,
        ending=present_explanation(ending) if ending else None,
    )


def present_engine_line(board: Board, evaluation: Evaluation | ExactLine) -> schemas.EngineLine:
    if isinstance(evaluation, ExactLine):
        return _exact_line(board, evaluation)
    score = PovScore(evaluation.score, board.turn)
    centipawns = score.white().score()
    return schemas.EngineLine(
        pawns=None if centipawns is None else round(centipawns / 100, 1),
        mate=score.white().mate(),
        chance=round(win_percent(score.white()), 1),
        words=translate(describe_score(score)),
        moves=_line(board, evaluation.line),
    )


def _exact_line(board: Board, line: ExactLine) -> schemas.EngineLine:
    winner, reason = line.result.winner, line.reason
    words = (
        Message("endgame-drawn")
        if winner is None
        else Message("endgame-won", side=side_arg(winner))
    )
    return schemas.EngineLine(
        pawns=None,
        mate=None,
        chance=50 if winner is None else 100 * winner,
        words=translate(words),
        moves=_line(board, line.moves),
        outcome="draw" if winner is None else "win" if winner == board.turn else "loss",
        reason=schemas.EndingReason(**dict(present_explanation(reason)), lesson=reason.lesson)
        if reason
        else None,
    )


def present_move_answer(
    after: Board, answer: MoveExplanation, reader: Color | None
) -> schemas.MoveAnswer:
    """Presents the explanation of the last move of the board."""
    before = after.copy(stack=1)
    move = before.pop()
    return schemas.MoveAnswer(
        **dict(_comment(before, move, answer.comment, reader)),
        judgment=answer.judgment.value if answer.judgment else None,
        best=_line(before, [before.parse_san(answer.best)])[0],
    )


def present_threat(board: Board, threat: ThreatExplanation) -> schemas.ThreatAnswer:
    passed = board.copy(stack=False)
    for null_move in threat.line[:1]:
        passed.push(null_move)
    line = _line(passed, threat.line[1:])
    return schemas.ThreatAnswer(**dict(present_explanation(threat)), line=line)


def _review(status: ReviewStatus, review: Review, player: str) -> schemas.Review:
    row, board = status.game.row, status.game.state.board
    opening = opening_of(board)
    # If both sides are the player's own, "you" would not say which is meant.
    reader = status.sides[0] if len(status.sides) == 1 else None
    position, moves = board.root(), []
    for move in review.moves:
        moves.append(_reviewed_move(position, move, reader))
        position.push(move.move)
    return schemas.Review(
        engine=translate(engine_arg(review.engine)),
        opening=opening.name if opening else None,
        status=translate(labels.status(row)),
        chess960=board.chess960,
        white=_side_summary(row, review, WHITE),
        black=_side_summary(row, review, BLACK),
        start=present_frame(board.root()),
        start_chance=review.start_chance,
        moves=moves,
        moments=[index + 1 for index in review.key_moments(reader) or review.key_moments()],
        focus=_focus(review, reader),
        imported=not row.settings.policy.played_here,
        seats=[side_name(side) for side in row.seats_of(player)],
        sides=[side_name(side) for side in status.sides],
        puzzles=status.puzzles,
    )


def _side_summary(row: GameRow, review: Review, side: Color) -> schemas.SideSummary:
    name = labels.name(row, side)
    return schemas.SideSummary(
        name=translate(name),
        has_name=name != side_arg(side),
        accuracy=review.accuracy(side),
        inaccuracy=review.count(side, Judgment.INACCURACY),
        mistake=review.count(side, Judgment.MISTAKE),
        blunder=review.count(side, Judgment.BLUNDER),
    )


def _reviewed_move(board: Board, move: ReviewedMove, reader: Color | None) -> schemas.ReviewedMove:
    # The formula stops short of certainty, which a checkmate on the board does not.
    chance = 100.0 * move.side if move.after == MateGiven else round(move.white_chance, 1)
    return schemas.ReviewedMove(
        **asdict(_line(board, [move.move])[0]),
        white_chance=chance,
        judgment=move.judgment.value if move.judgment else None,
        repeats=None if move.repeats is None else move.repeats + 1,
        explanation=_comment(board, move.move, move.comment, reader) if move.comment else None,
        better=_better_move(board, move) if move.judgment else None,
    )


def _comment(
    board: Board, move: Move, comment: Comment, reader: Color | None
) -> schemas.MoveComment:
    message = comment.message(about=None if board.turn == reader else board.turn)
    return schemas.MoveComment(
        **dict(present_explanation(Advice(message, comment.squares, comment.arrows))),
        line=_line(board, comment.line),
        instead=comment.line[0] != move,
        lesson=existing_lesson(comment.lesson),
    )


def _focus(review: Review, reader: Color | None) -> schemas.Focus | None:
    if reader is None or (focus := find_focus(review, reader)) is None:
        return None
    return schemas.Focus(
        text=translate(focus.message),
        lesson=existing_lesson(focus.lesson),
        theme=focus.theme,
        plies=[index + 1 for index in focus.moves],
    )


def _better_move(board: Board, move: ReviewedMove) -> schemas.BetterMove:
    return schemas.BetterMove(
        line=_line(board, move.best[:_BEST_LINE_PLIES]),
        legal=_legal_moves(board),
        hints=present_hints(*hints_for(board, move.best[0])),
    )


def _line(board: Board, moves: Sequence[Move]) -> list[PlayedMove]:
    position = board.copy(stack=False)
    for move in moves:
        position.push(move)
    return _history(position)


def _history(board: Board) -> list[PlayedMove]:
    return [present_played_move(move) for move in steps.played(board.copy())]


def _legal_moves(board: Board) -> list[LegalMove]:
    return [present_legal_move(board, move) for move in board.legal_moves]
