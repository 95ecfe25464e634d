"""Chooses what to say of a move: why it was bad, or why it was good."""

from dataclasses import dataclass

from kibitz.board import Board
from kibitz.coach.review.analyst import Evaluation
from kibitz.coach.review.chances import LONGEST_MATE, allows_mate, centipawns, misses_mate
from kibitz.coach.review.sentences import SENTENCES
from kibitz.coach.review.stories import (
    CAPTURES,
    Story,
    arrow,
    mate_story,
    material_story,
    move_words,
)
from kibitz.coach.tactics.ideas import is_recapture
from kibitz.coach.tactics.lines import Ply, eventual_gain, replay, winning_part
from kibitz.reasons.names import side_name
from kibitz.reasons.refusal import Arrow
from kibitz.rules.constants import Color, Square
from kibitz.rules.move import Move
from kibitz.score import Cp, Score

_A_PAWN_EXPLAINS = 630  # About four pawns, as scaled. Of a greater fall, one is not the cause.
_PLAIN_MATERIAL = ("cheaper", "outnumbered", "enPassant", "recapture", "trade")
_LONGEST_PRAISED = 5  # In plies. A later gain is seldom this move's doing.


@dataclass(frozen=True)
class Comment:
    """`group` and `kind` name its sentence. `line` proves it, from the position before the move."""

    group: str
    kind: str
    words: dict[str, str]
    line: list[Move]
    squares: tuple[Square, ...] = ()
    arrows: tuple[Arrow, ...] = ()

    @property
    def cause(self) -> str | None:
        """What a mistake allowed or missed, by its published name. None where none is certain."""
        if self.group not in ("allowed", "missed") and self.kind != "stalemate":
            return None
        return "material" if self.kind in _PLAIN_MATERIAL else self.kind

    def text(self, about: Color | None = None) -> str:
        """Addressed to the player who moved, or else about that side."""
        you = "you" if about is None else side_name(about)
        your = "your" if about is None else f"{you}'s"
        voice = {"you": you, "your": your, "own": "your" if about is None else "the"}
        voice |= {name.capitalize(): word.capitalize() for name, word in voice.items()}
        return SENTENCES[self.group][self.kind].format(**self.words, **voice)


def blame(board: Board, move: Move, best: Evaluation, reply: Evaluation) -> Comment:
    """Why the move is worse than the best. Where no cause is certain, it only names the best."""
    played, better = replay(board, [move, *reply.line]), replay(board, best.line)
    if played[0].after.is_stalemate() and best.score > Cp(0):
        king = played[0].after.king(not board.turn)
        return Comment("plain", "stalemate", {}, [move], () if king is None else (king,))
    return (
        _mate(played, better, best.score, reply.score)
        or _material(played, better, centipawns(best.score) - centipawns(-reply.score))
        or _better_move(better)
    )


def praise(board: Board, move: Move, reply: Evaluation) -> Comment | None:
    """What a good move wins, if it is more than a pawn or than taking back."""
    plies, mated_in = replay(board, [move, *reply.line]), reply.score.mate()
    if mated_in is not None and -LONGEST_MATE < mated_in <= 0:
        story = mate_story(plies, board.turn, 1 - mated_in)
        if story and mated_in:  # Where it will be given is not yet certain.
            story = story._replace(kind="mate")
        return story and _comment("found", story)
    only_escapes = board.is_check() and not plies[0].captured
    if only_escapes or is_recapture(plies[0]):
        return None
    story = material_story(plies, board.turn)
    if not story or story.gain < 2 or (story.is_vague and len(story.plies) > _LONGEST_PRAISED):
        return None
    return _comment("found", story)


def only_move(move: Move) -> Comment:
    return Comment("plain", "only move", {}, [move])


def _mate(played: list[Ply], better: list[Ply], best: Score, reply: Score) -> Comment | None:
    side = played[0].before.turn
    if allows_mate(best, -reply) and (story := mate_story(played, not side, reply.mate() or 1)):
        return _comment("allowed", story)
    if misses_mate(best, -reply) and (story := mate_story(better, side, best.mate() or 1)):
        return _comment("missed", story)
    return None


def _material(played: list[Ply], better: list[Ply], fall: int) -> Comment | None:
    """Only what differs between the two lines can be the cause."""
    side = played[0].before.turn
    loss, win = material_story(played, not side), material_story(better, side)
    lost = loss.gain - winning_part(better, not side).gain if loss else 0
    missed = win.gain - winning_part(played, side).gain if win else 0
    if win and missed <= 0:  # Both lines win something, but the better may go on to win more.
        missed = min(win.gain, eventual_gain(better, side) - eventual_gain(played, side))
    least = 1 if fall <= _A_PAWN_EXPLAINS else 2
    # What has a name is told before what has none, unless that is far greater.
    bias = 2 if loss and win and win.is_vague and not loss.is_vague else 1
    if loss and lost >= least and bias * lost >= missed:
        return _comment("allowed", loss)
    if not win or missed < least:
        return None
    takes_back = win.kind in CAPTURES and is_recapture(better[0])
    return _comment("missed", win._replace(kind="recapture") if takes_back else win)


def _better_move(better: list[Ply]) -> Comment:
    first = better[0]
    kind, words = "better capture" if first.captured else "better", move_words(first)
    if first.before.is_en_passant(first.move):
        kind = "better en passant"
    if first.move.promotion:
        kind = "better promotion"
    if first.before.is_castling(first.move):
        kind = "better castling"
        words["wing"] = "kingside" if first.target > first.origin else "queenside"
    return Comment("plain", kind, words, [first.move], (), (arrow(first),))


def _comment(group: str, story: Story) -> Comment:
    line = [ply.move for ply in story.plies]
    return Comment(group, story.kind, story.words, line, story.squares, story.arrows)
