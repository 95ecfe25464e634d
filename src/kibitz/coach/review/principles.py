"""Chooses the principle that a mistake breaks, where no material or mate explains it."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from kibitz.coach.ideas import captures, endings, king_safety, opening, pressure, tempo
from kibitz.coach.ideas.differences import gaps, is_only_put_off
from kibitz.coach.ideas.evidence import MAX_DROP_FOR_A_PRINCIPLE, SHOWN_PLIES, Evidence, Idea, Line
from kibitz.coach.review.comments import Comment, CommentTopic
from kibitz.coach.review.outcomes import (
    idea_comment,
)
from kibitz.coach.review.plain_comments import better_move_sentence

Principle = Callable[[Evidence], Idea | None]

# These can decide a game, and can be the idea behind a loss or a gain that no tactic explains.
_WEIGHTY: tuple[Principle, ...] = (
    endings.outside_the_square,
    endings.opposition,
    captures.two_pieces_for_a_rook,
    captures.ignored_threat,
    pressure.perpetual_check,
    pressure.mate_threat,
    pressure.fork,
    pressure.pin,
    endings.passed_pawn_allowed,
    endings.passed_pawn_missed,
    king_safety.weakened_cover,
    king_safety.castling_lost,
    king_safety.attack_allowed,
    king_safety.attack_missed,
    opening.chased_queen,
    tempo.idle_check,
    endings.passive_king,
)
# These explain only a small drop in quiet play. The more particular one is, the earlier it stands.
_QUIET: tuple[Principle, ...] = (
    endings.trade_when_behind,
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


def perpetual_allowed(mistake: Evidence) -> Comment | None:
    """A draw by checks is why a win is gone, rather than what the win would have brought later."""
    if mistake.played.gain < 0 or len(mistake.better.proof) <= SHOWN_PLIES:
        return None
    idea = pressure.perpetual_check(mistake)
    return _comment_on(mistake, [idea]) if idea and idea.plies[0] is mistake.move else None


def decisive_idea(mistake: Evidence) -> Comment | None:
    ideas = filter(None, (test(mistake) for test in _WEIGHTY))
    return _comment_on(mistake, ideas)


def broken_principle(mistake: Evidence) -> Comment | None:
    if not _is_quiet(mistake):
        return None
    ideas = filter(None, (test(mistake) for test in _QUIET))
    return _comment_on(mistake, (idea for idea in ideas if not _is_done_anyway(mistake, idea)))


def _is_done_anyway(mistake: Evidence, idea: Idea) -> bool:
    # The centre goes to the side that gets there first, so a short delay already matters.
    moves = 2 if idea.kind == "centre" else 4
    return _is_about_the_better_move(mistake, idea) and is_only_put_off(mistake, moves)


def _is_about_the_better_move(mistake: Evidence, idea: Idea) -> bool:
    names_a_move = bool({"target", "wing"} & idea.sentence.arguments.keys())
    return names_a_move and idea.plies[0] is not mistake.move


def _comment_on(mistake: Evidence, ideas: Iterable[Idea]) -> Comment | None:
    idea = next(iter(ideas), None)
    if idea is None:
        return None
    if idea.plies[0] is mistake.move:
        return idea_comment(idea, CommentTopic.ALLOWED, idea.plies)
    comment = idea_comment(idea, CommentTopic.MISSED, idea.plies)
    if _is_about_the_better_move(mistake, idea):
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
    """Tells whether the drop is small, and material does not account for it."""
    leads = gaps(mistake)
    return mistake.drop <= MAX_DROP_FOR_A_PRINCIPLE and abs(leads[0]) <= 1 and min(leads) < 1
