"""Chooses the principle that a mistake breaks, where no material or mate explains it."""

from collections.abc import Callable
from dataclasses import replace

from kibitz.coach.ideas import captures, endings, king_safety, opening, pressure, tempo
from kibitz.coach.ideas.evidence import SHOWN_PLIES, Evidence, Idea, Line
from kibitz.coach.review.comments import Comment, CommentTopic
from kibitz.coach.review.outcomes import (
    idea_comment,
)
from kibitz.coach.review.plain_comments import better_move_sentence
from kibitz.coach.tactics.lines import balance

MAX_DROP_FOR_A_PRINCIPLE = 310
"""In centipawns. A greater drop has a concrete cause, even if none is found."""

Principle = Callable[[Evidence], Idea | None]

# These can decide a game, and can be the idea behind a loss or a gain that no tactic explains.
_WEIGHTY: tuple[Principle, ...] = (
    endings.outside_the_square,
    endings.opposition,
    captures.two_pieces_for_a_rook,
    captures.ignored_threat,
    pressure.perpetual_check,
    pressure.mate_threat,
    pressure.pin,
    endings.passed_pawn_allowed,
    endings.passed_pawn_missed,
    king_safety.weakened_cover,
    king_safety.castling_lost,
    king_safety.attack_allowed,
    king_safety.attack_missed,
    opening.chased_queen,
    tempo.idle_check,
    endings.trade_when_behind,
    endings.passive_king,
)
# These explain only a small drop in quiet play. The more particular one is, the earlier it stands.
_QUIET: tuple[Principle, ...] = (
    king_safety.broken_cover,
    opening.queen_before_pieces,
    king_safety.late_castling,
    opening.moved_twice,
    opening.knight_on_the_edge,
    tempo.chased_piece,
    king_safety.missed_broken_cover,
    pressure.doubled_pawns,
    opening.centre_not_taken,
    opening.centre_given_up,
    opening.slow_development,
    endings.trade_missed,
    tempo.missed_chase,
    pressure.active_rook,
)


def broken_principle(mistake: Evidence) -> Comment | None:
    tests = (*_WEIGHTY, *_QUIET) if _is_quiet(mistake) else _WEIGHTY
    idea = next(filter(None, (test(mistake) for test in tests)), None)
    if idea is None:
        return None
    if idea.plies[0] is mistake.move:
        return idea_comment(idea, CommentTopic.ALLOWED, idea.plies)
    comment = idea_comment(idea, CommentTopic.MISSED, idea.plies)
    if {"target", "wing"} & idea.sentence.arguments.keys():  # It names the better move itself.
        return comment
    return replace(comment, sentences=(idea.sentence, better_move_sentence(idea.plies[0])))


def known_ending(mistake: Evidence) -> Comment | None:
    idea = endings.known_pawn_ending(mistake)
    return idea and idea_comment(idea, CommentTopic.ALLOWED, idea.plies)


def idea_within(mistake: Evidence, line: Line) -> Idea | None:
    """Finds an idea that the proof of this line shows from start to end."""
    ideas = filter(None, (test(mistake) for test in _WEIGHTY))
    shown = (idea for idea in ideas if len(idea.plies) <= len(line.proof))
    return next((idea for idea in shown if idea.plies[0] is line.first), None)


def _is_quiet(mistake: Evidence) -> bool:
    """Tells whether the drop is small, and neither line wins a piece more than the other."""
    starts = (line.start(SHOWN_PLIES) for line in (mistake.played, mistake.better))
    played, better = (balance(plies, mistake.side) for plies in starts)
    return mistake.drop <= MAX_DROP_FOR_A_PRINCIPLE and abs(played - better) <= 1
