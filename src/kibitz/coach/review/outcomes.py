"""Puts a proved mate or gain of material into words, with the idea that brings it about.

Every claim of mate or material is made here, and only from a line's proved values.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain

from kibitz.coach.ideas import captures, defenders, tactics
from kibitz.coach.ideas.arguments import counts_arg, move_arguments, promotion_arguments
from kibitz.coach.ideas.evidence import Arguments, Idea, Line, Sentence
from kibitz.coach.ideas.geometry import checking_square
from kibitz.coach.ideas.wins import Strike, strikes
from kibitz.coach.review.comments import Comment, CommentTopic
from kibitz.coach.tactics.detectors import is_back_rank_mate
from kibitz.coach.tactics.lines import VALUES, Ply, net_captures
from kibitz.messages import MessageKey
from kibitz.rules.constants import KNIGHT, Color
from kibitz.rules.message_arguments import piece_at_arg, square_arg

StrikeTest = Callable[[Strike], Idea | None]

# The first of these that fits a move names it.
TACTICS: tuple[StrikeTest, ...] = (
    captures.plain_capture,
    tactics.promoting_pawn,
    tactics.discovered_attack,
    tactics.fork,
    tactics.skewer,
    tactics.pin,
    defenders.removed_defender,
    defenders.guard_taken_for_free,
    defenders.overloaded_defender,
    tactics.trapped_piece,
    defenders.chased_defender,
    tactics.mate_threat,
    tactics.double_attack,
    tactics.forced_block,
)


def name_tactic(plies: Sequence[Ply], side: Color, tests: Iterable[StrikeTest]) -> Idea | None:
    """Returns the idea of the side's earliest move that explains what it wins in these moves."""
    tests = tuple(tests)
    ideas = (test(strike) for strike in strikes(plies, side) for test in tests)
    # A piece with no way back can be closed in at leisure.
    slow_traps = map(tactics.trapped_piece, strikes(plies, side, forced=False))
    return next(filter(None, chain(ideas, slow_traps)), None)


def winner_of(line: Line, topic: CommentTopic) -> Color:
    return line.first.before.turn != (topic is CommentTopic.ALLOWED)


def winning_comment(line: Line, topic: CommentTopic) -> Comment | None:
    """Says what a line wins for the side that begins it, beyond taking back, and by which idea."""
    if not line.wins:
        return None
    idea = name_tactic(line.proof, line.first.before.turn, TACTICS)
    return mate_comment(line, topic) or material_comment(line, topic, idea)


def mate_comment(line: Line, topic: CommentTopic) -> Comment | None:
    """Returns None unless the line is a proved mate, for the side that the topic is about."""
    own = _played_by(line.proof, winner_of(line, topic))
    if not own or not own[-1].after.is_checkmate():
        return None
    first, last, checker = own[0], own[-1], checking_square(own[-1])
    arguments: Arguments = move_arguments(first) | {
        "moves": len(own),
        "checker": piece_at_arg(last.after, checker),
        "checker_square": square_arg(checker),
    }
    is_at_once = len(own) == 1
    key = MessageKey("outcome-mate-in-one") if is_at_once else MessageKey("outcome-mate")
    kind, sentences = "mateIn1" if is_at_once else "mate", [Sentence(key, arguments)]
    if is_back_rank_mate(last.after):
        kind = "backRankMate"
        sentences.append(Sentence(MessageKey("idea-back-rank"), {}))
    side, moves = line.first.before.turn, [ply.move for ply in line.proof]
    return Comment(topic, side, tuple(sentences), moves, kind, arrows=(first.arrow,))


def material_comment(line: Line, topic: CommentTopic, idea: Idea | None) -> Comment | None:
    """Says what a line wins or loses, then its idea. Returns None if it proves no such thing."""
    winner = winner_of(line, topic)
    own = _played_by(line.proof, winner)
    if not own or line.gain * (-1 if topic is CommentTopic.ALLOWED else 1) <= 0:
        return None
    side, moves = line.first.before.turn, [ply.move for ply in line.proof]
    plain = Comment(topic, side, (), moves, "material", arrows=(own[0].arrow,), gain=line.gain)
    won, given = net_captures(line.proof, winner), net_captures(line.proof, not winner)
    counted = sum(VALUES[piece] for piece in won) - sum(VALUES[piece] for piece in given)
    if counted != abs(line.gain) or line.takes_back:
        return _without_count(plain, own, counted, idea)
    arguments = move_arguments(own[0]) | {"won": counts_arg(won), "given": counts_arg(given)}
    is_told = idea is not None and idea.is_at_once
    if is_told or own[0].before.is_castling(own[0].move):
        outcome = Sentence(MessageKey("outcome-material"), arguments)
    else:
        outcome = Sentence(MessageKey("outcome-material-from"), arguments)
    return with_idea(replace(plain, sentences=(outcome,)), idea)


def with_idea(comment: Comment, idea: Idea | None) -> Comment:
    if idea is None:
        return comment
    sentences, arrows = (*comment.sentences, idea.sentence), idea.arrows or comment.arrows
    return replace(
        comment, sentences=sentences, kind=idea.kind, squares=idea.squares, arrows=arrows
    )


def idea_comment(idea: Idea, topic: CommentTopic, plies: Sequence[Ply]) -> Comment:
    """Builds a comment that names an idea, and claims no material."""
    side, moves = plies[0].before.turn, [ply.move for ply in plies]
    return Comment(topic, side, (idea.sentence,), moves, idea.kind, idea.squares, idea.arrows)


def _without_count(
    plain: Comment, own: Sequence[Ply], counted: int, idea: Idea | None
) -> Comment | None:
    """With a promotion or a recapture, a list of the pieces taken would misstate the gain."""
    promotions = [ply for ply in own if ply.move.promotion]
    if promotions and (idea is None or counted < VALUES[KNIGHT]):
        outcome = Sentence(MessageKey("outcome-promotion"), promotion_arguments(promotions[0]))
        return replace(plain, sentences=(outcome,), kind="promotion", gain=None)
    if idea is None or not idea.is_at_once:
        return None
    return with_idea(replace(plain, gain=None), idea)


def _played_by(plies: Sequence[Ply], side: Color) -> list[Ply]:
    return [ply for ply in plies if ply.before.turn == side]
