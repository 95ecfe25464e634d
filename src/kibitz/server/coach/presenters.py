"""Turns the coach's values into the JSON of `schemas`."""

from collections.abc import Sequence

from kibitz.app import steps
from kibitz.app.coach.practice import Attempt
from kibitz.app.coach.reviews import Status
from kibitz.app.explanation_json import Json, explanation
from kibitz.app.games import labels
from kibitz.board import Board
from kibitz.coach.advice import Advice, hints_for
from kibitz.coach.openings import opening_of
from kibitz.coach.review.analyst import Evaluation
from kibitz.coach.review.attempts import Verdict
from kibitz.coach.review.chances import Judgment, win_percent
from kibitz.coach.review.outlook import outlook
from kibitz.coach.review.report import Review, ReviewedMove
from kibitz.coach.tactics.themes import TITLES
from kibitz.messages import translate
from kibitz.reasons.endings import explain_ending
from kibitz.rules.constants import Color
from kibitz.rules.move import Move
from kibitz.rules.piece import COLOR_NAMES, COLORS
from kibitz.score import MateGiven, PovScore
from kibitz.server.presenters import frame, legal_move, played_move

_BETTER_PLIES = 5


def review_status(status: Status, player: str) -> Json:
    review = status.review and _review(status, status.review, player)
    return {"progress": status.progress, "problem": status.problem, "review": review}


def verdict(after: Board, said: Verdict) -> Json:
    """Of the last move on the board."""
    return explanation(said) | {"good": said.good, "move": _history(after.copy(stack=1))[0]}


def puzzle(attempt: Attempt) -> Json:
    task, standing = attempt.puzzle, attempt.standing
    return position(standing.board) | {
        "id": task.id,
        "task": attempt.task,
        "side": COLOR_NAMES[task.board().turn],
        "origin": task.origin and _origin(*task.origin),
        "rating": task.rating,
        "answers": attempt.answers,
        "solved": standing.solved,
        "themes": [TITLES[name] for name in task.themes if name in TITLES and standing.solved],
        "verdict": attempt.verdict and verdict(standing.after_answer(), attempt.verdict),
    }


def hints(piece: Advice, move: Advice) -> Json:
    return {"piece": explanation(piece), "move": explanation(move)}


def position(board: Board) -> Json:
    return {
        "start": frame(board.root()),
        "history": _history(board),
        "legal": [] if board.is_game_over() else _legal(board),
        "chess960": board.chess960,
    }


def free_board(board: Board) -> Json:
    opening, ending = opening_of(board), explain_ending(board)
    said = {"opening": opening and opening.name, "ending": ending and explanation(ending)}
    return position(board) | said


def engine_line(board: Board, opinion: Evaluation) -> Json:
    standing = PovScore(opinion.score, board.turn)
    score, words = outlook(standing)
    chance = round(win_percent(standing.white()), 1)
    return {"score": score, "chance": chance, "words": words, "moves": _line(board, opinion.line)}


def _review(status: Status, review: Review, player: str) -> Json:
    row, board = status.game.row, status.game.state.board
    opening = opening_of(board)
    walker, moves = board.root(), []
    # With both sides one's own, "you" would not say who.
    reader = status.sides[0] if len(status.sides) == 1 else None
    for move in review.moves:
        moves.append(_reviewed_move(walker, move, reader))
        walker.push(move.move)
    sides = {
        COLOR_NAMES[s]: _side(review, s) | {"name": translate(labels.name(row, s))} for s in COLORS
    }
    return sides | {
        "engine": review.engine,
        "opening": opening and opening.name,
        "status": translate(labels.status(row)),
        "chess960": board.chess960,
        "start": frame(board.root()),
        "start_chance": review.start_chance,
        "moves": moves,
        "moments": [at + 1 for at in review.moments()],
        "seats": [COLOR_NAMES[side] for side in row.seats_of(player)],
        "sides": [COLOR_NAMES[side] for side in status.sides],
        "puzzles": sum(move.has_one_answer and move.side in status.sides for move in review.moves),
    }


def _side(review: Review, side: Color) -> Json:
    counts: Json = {judgment.value: review.count(side, judgment) for judgment in Judgment}
    return counts | {"accuracy": review.accuracy(side)}


def _reviewed_move(board: Board, move: ReviewedMove, reader: Color | None) -> Json:
    said = better = None
    if comment := move.comment:
        text = comment.text(about=None if move.side == reader else move.side)
        said = explanation(Advice(text, comment.squares, comment.arrows)) | {
            "line": _line(board, comment.line),
            "instead": comment.line[0] != move.move,
        }
    if move.judgment:
        better = {
            "line": _line(board, move.best[:_BETTER_PLIES]),
            "legal": _legal(board),
            "hints": hints(*hints_for(board, move.best[0])),
        }
    marks = {"white_chance": _white_chance(move), "judgment": move.judgment}
    return _line(board, [move.move])[0] | marks | {"said": said, "better": better}


def _white_chance(move: ReviewedMove) -> float:
    """The scale stops short of certainty, which a checkmate on the board does not."""
    return 100.0 * move.side if move.after == MateGiven else round(move.white_chance, 1)


def _origin(game_id: str, index: int) -> Json:
    return {"game_id": game_id, "ply": index + 1}


def _line(board: Board, moves: Sequence[Move]) -> list[Json]:
    walker = board.copy(stack=False)
    for move in moves:
        walker.push(move)
    return _history(walker)


def _history(board: Board) -> list[Json]:
    return [played_move(move) for move in steps.played(board.copy())]


def _legal(board: Board) -> list[Json]:
    return [legal_move(board, move) for move in board.legal_moves]
