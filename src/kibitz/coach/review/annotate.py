"""Writes a review into a PGN game, with the comments in the reader's language."""

import textwrap

from kibitz import pgn
from kibitz.coach.evaluator import is_built_in
from kibitz.coach.review.comments import Comment, CommentTopic
from kibitz.coach.review.game_review import Review, ReviewedMove
from kibitz.coach.scores import Judgment
from kibitz.messages import Message, paragraph, translate
from kibitz.pgn.writer import COLUMNS
from kibitz.rules.constants import BLACK, WHITE
from kibitz.rules.move import Move
from kibitz.score import MateGiven, PovScore

_GLYPHS = {
    Judgment.INACCURACY: pgn.NAG_DUBIOUS_MOVE,
    Judgment.MISTAKE: pgn.NAG_MISTAKE,
    Judgment.BLUNDER: pgn.NAG_BLUNDER,
}
_MOVE_GLYPHS = set(range(1, 7))
_BEST_LINE_PLIES = 6


def annotate(game: pgn.Game, review: Review) -> None:
    """Adds scores, glyphs, comments, arrows and lines. The game's own notes and annotator stay."""
    credit = review.engine if is_built_in(review.engine) else f"Kibitz, with {review.engine}"
    earlier = game.headers.get("Annotator", "?")
    if credit not in earlier:
        game.headers["Annotator"] = f"{earlier}; {credit}" if earlier.strip("? ") else credit
    for side, tag in ((WHITE, "WhiteAccuracy"), (BLACK, "BlackAccuracy")):
        if (accuracy := review.accuracy(side)) is not None:
            game.headers[tag] = f"{accuracy:.0f}"
    for node, move in zip(game.mainline(), review.moves, strict=False):
        _annotate_move(node, move)


def _annotate_move(node: pgn.ChildNode, move: ReviewedMove) -> None:
    message = _comment_message(move)
    text, english = (translate(message), str(message)) if message else ("", "")
    # The game may have been annotated before, in this language or in English.
    repeats = (text.split(), english.split())
    node.comments = [comment for comment in node.comments if comment.split() not in repeats]
    if move.after != MateGiven:
        node.set_eval(PovScore(move.after, move.side))
    if move.comment and move.judgment:
        node.nags = node.nags - _MOVE_GLYPHS | {_GLYPHS[move.judgment]}
        _add_arrows(node, move, move.comment)
        if move.comment.topic is not CommentTopic.MISSED:
            _add_line(node.parent, move.best[:_BEST_LINE_PLIES])
        _add_line(node.parent, move.comment.line)
    if text:  # The writer leaves a comment's lines as they are, so they are made to fit here.
        node.comments.append(textwrap.fill(text, COLUMNS - len("{  }")))


def _comment_message(move: ReviewedMove) -> Message | None:
    if move.comment is None:
        return None
    judgment = Message("review-pgn-judgment", judgment=move.judgment) if move.judgment else None
    return paragraph(judgment, move.comment.message(about=move.side))


def _add_arrows(node: pgn.ChildNode, move: ReviewedMove, comment: Comment) -> None:
    """Draws the better move in green, and what the move allows in red."""
    marks = [(move.best[0].from_square, move.best[0].to_square, "green")]
    if comment.topic is CommentTopic.ALLOWED:
        marks += [(tail, head, "red") for tail, head in comment.arrows]
        marks += [(square, square, "red") for square in comment.squares]
    node.set_arrows(dict.fromkeys([*node.arrows(), *marks]))


def _add_line(node: pgn.GameNode, line: list[Move]) -> None:
    """Adds a line as a variation, from where it leaves the moves that the game already has."""
    while line and node.has_variation(line[0]):
        node, line = node.variation(line[0]), line[1:]
    if not (line and isinstance(node, pgn.ChildNode) and node.is_end() and node.is_mainline()):
        node.add_line(line)
    # After the last move it would be read as the game's own, so it repeats that move.
    elif all(other.move != node.move for other in node.parent.variations[1:]):
        node.parent.add_line([node.move, *line])
