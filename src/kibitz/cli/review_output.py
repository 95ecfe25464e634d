"""Prints a game's review, as text or as JSON."""

import json
from collections.abc import Iterator

from kibitz.board import Board
from kibitz.cli.answers import STYLES, notation, print_comment, print_lesson, say_indented
from kibitz.cli.output import say
from kibitz.coach.evaluator import engine_arg
from kibitz.coach.openings import opening_of
from kibitz.coach.review.game_review import Review, ReviewedMove
from kibitz.coach.review.habits import find_focus
from kibitz.coach.scores import Judgment
from kibitz.course.curriculum import existing_lesson
from kibitz.messages import Message, MessageKey, San, translate, verbatim
from kibitz.pgn import Game
from kibitz.rules.constants import BLACK, WHITE, Color
from kibitz.rules.errors import printable
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.piece import COLOR_NAMES, COLORS

_COUNT_KEYS = {
    Judgment.BLUNDER: MessageKey("review-blunders"),
    Judgment.MISTAKE: MessageKey("review-mistakes"),
    Judgment.INACCURACY: MessageKey("review-inaccuracies"),
}


def print_json(game: Game, board: Board, review: Review) -> None:
    opening = opening_of(board)
    output = {
        "white": game.headers["White"],
        "black": game.headers["Black"],
        "engine": review.engine,
        "opening": opening and opening.name,
        "accuracy": {COLOR_NAMES[side]: review.accuracy(side) for side in COLORS},
        "moves": [_move_json(before, move) for before, move in _with_positions(board, review)],
    }
    print(json.dumps(output), flush=True)


def print_text(game: Game, board: Board, review: Review) -> None:
    _print_summary(game, board, review)
    key_moments = review.key_moments()
    named = [_notation(before, move) for before, move in _with_positions(board, review)]
    for index, (before, move) in enumerate(_with_positions(board, review)):
        if move.comment and move.repeats is None:
            _print_move(before, move, index in key_moments)
            repeats = (
                name for name, it in zip(named, review.moves, strict=True) if it.repeats == index
            )
            if later := tuple(repeats):
                say_indented(Message("ask-repeated", moves=later), "dim")
    for side in COLORS:
        if focus := find_focus(review, side):
            say()
            say(Message("ask-focus", side=side_arg(side)), "bold")
            say_indented(focus.message)
            print_lesson(focus.lesson)
    say()


def _move_json(before: Board, move: ReviewedMove) -> dict[str, object]:
    comment = move.comment
    return {
        "san": before.san(move.move),
        "judgment": move.judgment,
        "best": before.san(move.best[0]),
        "text": comment and translate(comment.message()),
        "cause": comment and comment.cause,
        "line": [step.uci() for step in comment.line] if comment else [],
        "gain": comment and comment.gain,
        "lesson": comment and existing_lesson(comment.lesson),
        "repeats": move.repeats,
        "white_chance": round(move.white_chance, 1),
    }


def _print_summary(game: Game, board: Board, review: Review) -> None:
    say(_title(game), "bold")
    if not review.moves:
        say(Message("review-empty-game"))
        return
    if opening := opening_of(board):
        say(verbatim(opening.name))
    say(Message("review-engine", engine=engine_arg(review.engine)), "dim")
    for side in COLORS:
        if (accuracy := review.accuracy(side)) is not None:
            side_name, percent, counts = side_arg(side), round(accuracy), _counts(review, side)
            say(Message("review-accuracy", side=side_name, percent=percent, counts=counts))
    if key_moments := review.key_moments():
        moves = [_notation(before, move) for before, move in _with_positions(board, review)]
        say(Message("review-key-moments", moves=tuple(moves[index] for index in key_moments)))


def _title(game: Game) -> Message:
    white, black = _player_name(game, WHITE), _player_name(game, BLACK)
    if (result := game.headers["Result"]) == "*":
        return Message("review-players", white=white, black=black)
    return Message("review-players-and-result", white=white, black=black, result=printable(result))


def _player_name(game: Game, side: Color) -> Message:
    name = game.headers["White" if side == WHITE else "Black"]
    return verbatim(printable(name)) if name.strip("? ") else side_arg(side)


def _counts(review: Review, side: Color) -> tuple[Message, ...]:
    counts = ((key, review.count(side, judgment)) for judgment, key in _COUNT_KEYS.items())
    return tuple(key(count=count) for key, count in counts if count)


def _print_move(before: Board, move: ReviewedMove, is_key_moment: bool) -> None:
    key = (
        MessageKey("review-judgment-key-moment") if is_key_moment else MessageKey("review-judgment")
    )
    heading = key(judgment=move.judgment or "good")
    say()
    say(f"{_notation(before, move)}  {translate(heading)}", STYLES[move.judgment])
    if move.comment:
        print_comment(before, move.comment, move.best[0] if move.judgment else None, move.side)


def _with_positions(board: Board, review: Review) -> Iterator[tuple[Board, ReviewedMove]]:
    """Yields each move with the position before it. The board is reused, so do not keep it."""
    position = board.root()
    for move in review.moves:
        yield position, move
        position.push(move.move)


def _notation(before: Board, move: ReviewedMove) -> San:
    return notation(before, move.move, move.judgment)
