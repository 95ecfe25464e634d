"""Chooses the comment on a move: why it was bad, or why it was good.

A new kind of criticism needs a function in `_CRITICS`, its key in locales/en/review-comments.ftl,
and a checker for that key in tests/coach/claims.py.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from kibitz.board import Board
from kibitz.coach.causes import CAUSES
from kibitz.coach.evaluator import Evaluation
from kibitz.coach.review.gains import (
    CAPTURE_KINDS,
    Arguments,
    Gain,
    capture_arguments,
    find_mate,
    find_material,
    move_arguments,
    promotion_arguments,
)
from kibitz.coach.scores import LONGEST_MATE, allows_mate, centipawns, misses_mate
from kibitz.coach.tactics.detectors import is_recapture
from kibitz.coach.tactics.lines import Ply, eventual_gain, find_material_win, replay
from kibitz.messages import Message, MessageKey
from kibitz.reasons.explanation import Arrow
from kibitz.rules.constants import Color, Square
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.move import Move
from kibitz.score import Cp, Score

_MAX_DROP_FOR_A_PAWN = 630  # In centipawns. One pawn is not the cause of a greater drop.
_MAX_PRAISED_PLIES = 5  # A later gain is seldom this move's doing.
_PUBLISHED_AS_MATERIAL = ("cheaper", "outnumbered", "enPassant", "recapture", "trade")


class CommentTopic(Enum):
    """What a comment is about."""

    ALLOWED = auto()
    """The move allows something. The comment's line begins with that move."""
    MISSED = auto()
    """The move misses a gain. The line begins with the better move."""
    BETTER_MOVE = auto()
    """No cause is certain, so the comment only names the better move."""
    PRAISE = auto()


# The sentences for each kind of gain.
_GAIN_KEYS = {
    CommentTopic.ALLOWED: {
        "mateIn1": MessageKey("allowed-mate-in-one"),
        "backRankMate": MessageKey("allowed-back-rank-mate"),
        "mate": MessageKey("allowed-mate"),
        "hangingPiece": MessageKey("allowed-hanging-piece"),
        "cheaper": MessageKey("allowed-cheaper-attacker"),
        "outnumbered": MessageKey("allowed-outnumbered"),
        "enPassant": MessageKey("allowed-en-passant"),
        "exchange": MessageKey("allowed-exchange"),
        "fork": MessageKey("allowed-fork"),
        "doubleAttack": MessageKey("allowed-double-attack"),
        "skewer": MessageKey("allowed-skewer"),
        "pin": MessageKey("allowed-pin"),
        "discoveredAttack": MessageKey("allowed-discovered-attack"),
        "doubleCheck": MessageKey("allowed-double-check"),
        "trappedPiece": MessageKey("allowed-trapped-piece"),
        "promotion": MessageKey("allowed-promotion"),
        "material": MessageKey("allowed-material"),
        "trade": MessageKey("allowed-trade"),
    },
    CommentTopic.MISSED: {
        "mateIn1": MessageKey("missed-mate-in-one"),
        "backRankMate": MessageKey("missed-back-rank-mate"),
        "mate": MessageKey("missed-mate"),
        "hangingPiece": MessageKey("missed-hanging-piece"),
        "cheaper": MessageKey("missed-cheaper-attacker"),
        "outnumbered": MessageKey("missed-outnumbered"),
        "enPassant": MessageKey("missed-en-passant"),
        "recapture": MessageKey("missed-recapture"),
        "fork": MessageKey("missed-fork"),
        "doubleAttack": MessageKey("missed-double-attack"),
        "skewer": MessageKey("missed-skewer"),
        "pin": MessageKey("missed-pin"),
        "discoveredAttack": MessageKey("missed-discovered-attack"),
        "doubleCheck": MessageKey("missed-double-check"),
        "trappedPiece": MessageKey("missed-trapped-piece"),
        "promotion": MessageKey("missed-promotion"),
        "material": MessageKey("missed-material"),
        "trade": MessageKey("missed-trade"),
    },
    CommentTopic.PRAISE: {
        "mateIn1": MessageKey("praise-mate-in-one"),
        "backRankMate": MessageKey("praise-back-rank-mate"),
        "mate": MessageKey("praise-mate"),
        "hangingPiece": MessageKey("praise-hanging-piece"),
        "cheaper": MessageKey("praise-cheaper-attacker"),
        "outnumbered": MessageKey("praise-outnumbered"),
        "fork": MessageKey("praise-fork"),
        "doubleAttack": MessageKey("praise-double-attack"),
        "skewer": MessageKey("praise-skewer"),
        "pin": MessageKey("praise-pin"),
        "discoveredAttack": MessageKey("praise-discovered-attack"),
        "doubleCheck": MessageKey("praise-double-check"),
        "trappedPiece": MessageKey("praise-trapped-piece"),
        "promotion": MessageKey("praise-promotion"),
        "material": MessageKey("praise-material"),
        "trade": MessageKey("praise-trade"),
    },
}


@dataclass(frozen=True)
class Comment:
    """A claim about a move, with the line that proves it from the position before the move."""

    topic: CommentTopic
    key: MessageKey
    arguments: Arguments
    line: list[Move]
    kind: str | None = None
    """The idea, such as "fork", or None if the comment names none."""
    squares: tuple[Square, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    gain: int | None = None
    """The pawns' worth that the comment says the line brings the mover, if it says so."""

    @property
    def lesson(self) -> str | None:
        """The id of the built-in lesson that teaches the cause."""
        return CAUSES[self.cause].lesson if self.cause else None

    @property
    def cause(self) -> str | None:
        """What a mistake allowed or missed, as `kibitz review --json` names it."""
        if self.topic not in (CommentTopic.ALLOWED, CommentTopic.MISSED):
            return None
        return "material" if self.kind in _PUBLISHED_AS_MATERIAL else self.kind

    def message(self, about: Color | None = None) -> Message:
        """Addresses the player who moved as "you", unless `about` gives that side to name."""
        if about is None:
            return self.key(**self.arguments, person="second")
        return self.key(**self.arguments, person="third", side=side_arg(about))


class _Mistake(NamedTuple):
    """A move beside the best one, each with the engine's line. Both scores are the mover's."""

    side: Color
    played: list[Ply]
    reached: Score
    better: list[Ply]
    best: Score


def criticise(board: Board, move: Move, best: Evaluation, reply: Evaluation) -> Comment:
    """Says why a move is worse than the best. If no cause is certain, it only names the best."""
    played, better = replay(board, [move, *reply.line]), replay(board, best.line)
    mistake = _Mistake(board.turn, played, -reply.score, better, best.score)
    comments = (critic(mistake) for critic in _CRITICS)
    return next(filter(None, comments), None) or _name_better_move(better[0])


def praise(board: Board, move: Move, reply: Evaluation) -> Comment | None:
    """Says what a good move wins, if that is more than a pawn or a recapture."""
    plies, mated_in = replay(board, [move, *reply.line]), reply.score.mate()
    if mated_in is not None and -LONGEST_MATE < mated_in <= 0:
        gain = find_mate(plies, board.turn, 1 - mated_in)
        if gain and mated_in:  # Where the mate will be given is not yet certain.
            gain = gain._replace(kind="mate")
        return gain and _comment_on(gain, CommentTopic.PRAISE)
    only_escapes_check = board.is_check() and not plies[0].captured
    if only_escapes_check or is_recapture(plies[0]):
        return None
    gain = find_material(plies, board.turn)
    if not gain or gain.pawns < 2 or (gain.is_vague and len(gain.plies) > _MAX_PRAISED_PLIES):
        return None
    return _comment_on(gain, CommentTopic.PRAISE)


def praise_only_move(move: Move) -> Comment:
    return Comment(CommentTopic.PRAISE, MessageKey("praise-only-move"), {}, [move])


def _gave_stalemate(mistake: _Mistake) -> Comment | None:
    ply = mistake.played[0]
    if not (ply.after.is_stalemate() and mistake.best > Cp(0)):
        return None
    king = ply.after.king(not mistake.side)
    key, squares = MessageKey("allowed-stalemate"), () if king is None else (king,)
    return Comment(CommentTopic.ALLOWED, key, {}, [ply.move], "stalemate", squares)


def _allowed_mate(mistake: _Mistake) -> Comment | None:
    if not allows_mate(mistake.best, mistake.reached):
        return None
    gain = find_mate(mistake.played, not mistake.side, (-mistake.reached).mate() or 1)
    return gain and _comment_on(gain, CommentTopic.ALLOWED)


def _missed_mate(mistake: _Mistake) -> Comment | None:
    if not misses_mate(mistake.best, mistake.reached):
        return None
    gain = find_mate(mistake.better, mistake.side, mistake.best.mate() or 1)
    return gain and _comment_on(gain, CommentTopic.MISSED)


def _lost_or_missed_material(mistake: _Mistake) -> Comment | None:
    """Compares the two lines, since only what differs between them can be the cause."""
    side, played, better = mistake.side, mistake.played, mistake.better
    loss, win = find_material(played, not side), find_material(better, side)
    lost = loss.pawns - find_material_win(better, not side).gain if loss else 0
    missed = win.pawns - find_material_win(played, side).gain if win else 0
    if win and missed <= 0:  # Both lines win something, but the better may go on to win more.
        missed = min(win.pawns, eventual_gain(better, side) - eventual_gain(played, side))
    drop = centipawns(mistake.best) - centipawns(mistake.reached)
    least = 1 if drop <= _MAX_DROP_FOR_A_PAWN else 2
    # A loss with a named idea is preferred to a vague missed gain, unless that is far greater.
    bias = 2 if loss and win and win.is_vague and not loss.is_vague else 1
    if loss and lost >= least and bias * lost >= missed:
        return _comment_on(loss, CommentTopic.ALLOWED)
    if not win or missed < least:
        return None
    if win.kind in CAPTURE_KINDS and is_recapture(better[0]):
        win = win._replace(kind="recapture")
    return _comment_on(win, CommentTopic.MISSED)


# The first of these that finds a cause gives the comment.
_CRITICS: tuple[Callable[[_Mistake], Comment | None], ...] = (
    _gave_stalemate,
    _allowed_mate,
    _missed_mate,
    _lost_or_missed_material,
)


def _name_better_move(ply: Ply) -> Comment:
    key, details = _better_move_sentence(ply)
    arguments = move_arguments(ply) | details
    return Comment(CommentTopic.BETTER_MOVE, key, arguments, [ply.move], arrows=(ply.arrow,))


def _better_move_sentence(ply: Ply) -> tuple[MessageKey, Arguments]:
    if ply.before.is_castling(ply.move):
        wing = "kingside" if ply.target > ply.origin else "queenside"
        return MessageKey("better-castling"), {"wing": wing}
    if ply.move.promotion:
        return MessageKey("better-promotion"), promotion_arguments(ply)
    if ply.before.is_en_passant(ply.move):
        return MessageKey("better-en-passant"), capture_arguments(ply)
    if ply.captured:
        return MessageKey("better-capture"), capture_arguments(ply)
    return MessageKey("better-move"), {}


def _comment_on(gain: Gain, topic: CommentTopic) -> Comment:
    key, line = _GAIN_KEYS[topic][gain.kind], [ply.move for ply in gain.plies]
    pawns = (-gain.pawns if topic is CommentTopic.ALLOWED else gain.pawns) or None
    return Comment(topic, key, gain.arguments, line, gain.kind, gain.squares, gain.arrows, pawns)
