"""Chooses the material that a mistake loses or misses, and the tactic by which it does."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from kibitz.coach.ideas import captures
from kibitz.coach.ideas.arguments import (
    capture_arguments,
    move_arguments,
)
from kibitz.coach.ideas.differences import (
    HORIZONS,
    gaps,
    is_lost_anyway,
    is_won_anyway,
    wins_only_here,
)
from kibitz.coach.ideas.evidence import (
    MAX_DROP_FOR_A_PRINCIPLE,
    SHOWN_PLIES,
    Evidence,
    Idea,
    Sentence,
)
from kibitz.coach.ideas.wins import Strike, exchange_around, is_forcing
from kibitz.coach.review.comments import Comment, CommentTopic
from kibitz.coach.review.grading import PIECE_FOR_A_PAWN
from kibitz.coach.review.outcomes import (
    TACTICS,
    StrikeTest,
    idea_comment,
    material_comment,
    name_tactic,
)
from kibitz.coach.review.principles import idea_within
from kibitz.coach.tactics.detectors import is_recapture
from kibitz.coach.tactics.lines import Ply, balance, net_captures
from kibitz.engine.hanging import material_gain
from kibitz.messages import MessageKey
from kibitz.rules.constants import PAWN
from kibitz.rules.move import Move

_MAX_DROP_FOR_A_PAWN = 450  # In centipawns. One pawn is not the cause of a greater drop.
# These tactics are seldom the point if all that they win is a pawn, and that is not even proved.
_SUBTLE = ("pin", "skewer", "doubleAttack", "removedDefender", "overloadedDefender")
_CAPTURES = ("hangingPiece", "cheaperAttacker", "outnumbered")

# What the move overlooked. These come before the name of the capture that punishes it.
_OVERSIGHTS = (
    captures.miscounted_exchange,
    captures.in_between_move,
    captures.ignored_attack,
    captures.opened_line,
    captures.moved_defender,
)


def proved_material(mistake: Evidence) -> Comment | None:
    """Chooses between what the move loses and what it misses, whichever is the greater."""
    played, better = mistake.played, mistake.better
    lost = min(better.gain, 0) - played.gain
    missed = better.gain - max(played.gain, 0)
    is_lost = lost >= _least_that_explains(mistake, played.replies(1))
    is_lost = is_lost and not is_lost_anyway(mistake, played.proof)
    loss = material_lost(mistake) if is_lost else None
    miss = material_missed(mistake) if missed >= _least_that_explains(mistake) else None
    if not loss or not miss:
        return loss or miss
    return loss if lost * _weight(loss) >= missed * _weight(miss) else miss


def _least_that_explains(mistake: Evidence, lead_up: Sequence[Ply] = ()) -> int:
    """In pawns. With a large drop, a quiet move that goes on to win a pawn threatens more."""
    is_slow = any(not ply.captured and not ply.after.is_check() for ply in lead_up)
    limit = MAX_DROP_FOR_A_PRINCIPLE if is_slow else _MAX_DROP_FOR_A_PAWN
    return 1 if mistake.drop <= limit else 2


def _weight(comment: Comment) -> int:
    """A cause with a name is preferred to one without, and a plain one most."""
    return 1 if comment.kind == "material" else 3 if len(comment.line) <= SHOWN_PLIES else 2


def material_lost(mistake: Evidence) -> Comment | None:
    played = mistake.played
    idea = _how_it_is_lost(mistake, played.proof) or idea_within(mistake, played)
    return material_comment(played, CommentTopic.ALLOWED, idea)


def material_missed(mistake: Evidence) -> Comment | None:
    better = mistake.better
    if is_won_anyway(mistake, better.proof):
        return None
    if _misses_recapture(mistake):
        return _missed_recapture(mistake)
    idea = _how_it_is_won(mistake, better.proof) or idea_within(mistake, better)
    return material_comment(better, CommentTopic.MISSED, idea)


def unproved_tactic(mistake: Evidence) -> Comment | None:
    """Names a capture or a tactic that one line has and the other lacks, but counts nothing."""
    for plies in HORIZONS:
        played, better = mistake.played.start(plies), mistake.better.start(plies)
        gap = balance(better, mistake.side) - balance(played, mistake.side)
        if gap < (1 if plies == SHOWN_PLIES else 2):
            continue
        found = _tactic_allowed(mistake, played, better) or _tactic_missed(mistake, better)
        if found:
            return found
    return _piece_given(mistake) or _never_taken_back(mistake)


def lasting_capture(mistake: Evidence) -> Comment | None:
    """Names a plain capture that only one line has, if the better line stays ahead after it."""
    lead = min(gaps(mistake)[1:])
    if lead < _least_that_explains(mistake):
        return None
    for index, timing in enumerate(("now", "now", "next", "next")):
        is_missed = index % 2 == 0
        line, other = mistake.better, mistake.played
        if not is_missed:
            line, other = other, line
        plies, is_in_both = line.start(index + 1), is_won_anyway if is_missed else is_lost_anyway
        if not wins_only_here(line, index, other) or is_in_both(mistake, plies):
            continue
        if index == 0 and _misses_recapture(mistake):
            return _missed_recapture(mistake)
        if timing == "next" and not is_forcing(line.plies[index - 2]):
            continue
        loses_a_pawn = not is_missed and line.plies[index].captured == PAWN
        if loses_a_pawn and lead < _least_that_explains(mistake, line.replies(1)):
            continue
        if idea := captures.plain_capture(Strike(line.plies[index:], 0, timing)):
            topic = CommentTopic.MISSED if is_missed else CommentTopic.ALLOWED
            return _with_lead_up(idea, topic, plies)
    return None


def _tactic_allowed(
    mistake: Evidence, played: Sequence[Ply], better: Sequence[Ply]
) -> Comment | None:
    # What the move itself takes is set aside, unless the reply takes back.
    rest = played if len(exchange_around(played, 0)) > 1 else played[1:]
    loss = -balance(rest, mistake.side)
    if loss <= 0 or 2 * loss < balance(better, mistake.side) - balance(played[:1], mistake.side):
        return None
    is_a_pawn = loss == 1 and played[1].gain <= 1
    if is_a_pawn and (played[0].captured or mistake.drop > MAX_DROP_FOR_A_PRINCIPLE):
        return None  # A pawn that is not proved lost is too little to explain this.
    idea = None if is_lost_anyway(mistake, rest) else _how_it_is_lost(mistake, rest)
    return idea and _led_up_to(idea, CommentTopic.ALLOWED, played)


def _tactic_missed(mistake: Evidence, better: Sequence[Ply]) -> Comment | None:
    if balance(better, mistake.side) <= 0 or is_won_anyway(mistake, better):
        return None
    if _misses_recapture(mistake):
        return _missed_recapture(mistake)
    idea = _how_it_is_won(mistake, better)
    return idea and _led_up_to(idea, CommentTopic.MISSED, better)


def _piece_given(mistake: Evidence) -> Comment | None:
    """The reply simply takes a piece, though the line wins something else for it."""
    plies = mistake.played.plies[:2]
    if len(plies) < 2 or plies[1].move in _moves(mistake.better.replies(1)):
        return None
    if material_gain(plies[1].before, plies[1].move) // 100 - plies[0].gain < PIECE_FOR_A_PAWN:
        return None
    is_elsewhere = plies[1].target != plies[0].target and mistake.drop <= MAX_DROP_FOR_A_PRINCIPLE
    if is_elsewhere or balance(mistake.played.plies[:3], mistake.side) >= 0:
        return None  # It is a trade of one attacked piece for another.
    idea = None if is_lost_anyway(mistake, plies) else _how_it_is_lost(mistake, plies)
    return idea and idea_comment(idea, CommentTopic.ALLOWED, mistake.played.start(SHOWN_PLIES))


def _never_taken_back(mistake: Evidence) -> Comment | None:
    at = mistake.better.first.target
    if not _misses_recapture(mistake) or any(ply.target == at for ply in mistake.played.own(3)):
        return None
    return _missed_recapture(mistake)


def _missed_recapture(mistake: Evidence) -> Comment:
    """Taking back only restores the balance, so no gain is claimed."""
    best = mistake.better.first
    sentence = Sentence(
        MessageKey("idea-recapture"), move_arguments(best) | capture_arguments(best)
    )
    return idea_comment(
        Idea("recapture", sentence, (best.target,), (best.arrow,)), CommentTopic.MISSED, [best]
    )


def _led_up_to(idea: Idea, topic: CommentTopic, plies: Sequence[Ply]) -> Comment | None:
    winner = plies[0].before.turn != (topic is CommentTopic.ALLOWED)
    won = net_captures(plies[plies[0].before.turn != winner :], winner)
    if won[:1] == [PAWN] and (idea.kind in _SUBTLE or not idea.is_at_once):
        return None
    if not idea.is_at_once and (
        idea.sentence.arguments["timing"] != "next" or idea.kind in _CAPTURES
    ):
        return None
    return _with_lead_up(idea, topic, plies)


def _with_lead_up(idea: Idea, topic: CommentTopic, plies: Sequence[Ply]) -> Comment | None:
    comment = idea_comment(idea, topic, plies)
    if idea.is_at_once:
        return comment
    lead_up = plies[topic is CommentTopic.ALLOWED]
    if lead_up.before.is_castling(lead_up.move):  # The sentence would call it a move of the king.
        return None
    first = Sentence(MessageKey("outcome-lead-up"), move_arguments(lead_up))
    return replace(comment, sentences=(first, *comment.sentences))


def _how_it_is_lost(mistake: Evidence, plies: Sequence[Ply]) -> Idea | None:
    oversights: list[StrikeTest] = [partial(test, mistake) for test in _OVERSIGHTS]
    return name_tactic(plies, not mistake.side, [*oversights, *TACTICS]) if plies else None


def _how_it_is_won(mistake: Evidence, plies: Sequence[Ply]) -> Idea | None:
    tests: list[StrikeTest] = [partial(captures.missed_in_between_move, mistake), *TACTICS]
    return name_tactic(plies, mistake.side, tests)


def _misses_recapture(mistake: Evidence) -> bool:
    best, board = mistake.better.first, mistake.board
    is_there = bool(board.move_stack) and board.peek().to_square == best.target
    takes_back = is_there and (mistake.better.takes_back > 0 or is_recapture(best))
    return bool(best.captured) and takes_back and mistake.move.target != best.target


def _moves(plies: Sequence[Ply]) -> list[Move]:
    return [ply.move for ply in plies]
