"""Tactics against the piece that guards the victim: it is taken, overloaded or driven off."""

from kibitz.coach.ideas.arguments import named_arg, placed_arg
from kibitz.coach.ideas.evidence import Idea
from kibitz.coach.ideas.geometry import defenders, is_in_danger
from kibitz.coach.ideas.wins import Strike, exchange_around
from kibitz.coach.tactics.lines import VALUES, replay, value_at
from kibitz.engine.hanging import threat
from kibitz.messages import MessageKey
from kibitz.reasons.board_queries import side_pieces
from kibitz.rules.constants import KNIGHT, Square


def removed_defender(strike: Strike) -> Idea | None:
    ply = strike.ply
    if not ply.captured or not _falls_without(strike, ply.target):
        return None
    return _idea(strike, "removedDefender", MessageKey("idea-removed-defender"), ply.target)


def guard_taken_for_free(strike: Strike) -> Idea | None:
    """The line does not take back, since the piece that was taken was guarding another."""
    ply = strike.ply
    if strike.capture_index or len(exchange_around(strike.plies, 0)) > 1:
        return None
    answers = [move for move in ply.after.legal_moves if move.to_square == ply.target]
    ends = [replay(ply.after, [move])[0].after for move in answers]
    for charge in ply.before.attacks(ply.target) & side_pieces(ply.before, ply.after.turn):
        if value_at(ply.before, charge) < VALUES[KNIGHT] or is_in_danger(ply.before, charge):
            continue
        if ends and all(threat(end, charge) for end in ends):
            details = {
                "guard": placed_arg(ply.before, ply.target),
                "victim": placed_arg(ply.before, charge),
            }
            return strike.idea(
                "removedDefender", MessageKey("idea-guard-taken"), (charge,), **details
            )
    return None


def overloaded_defender(strike: Strike) -> Idea | None:
    """The piece that takes back on one square was also the guard of another."""
    if not strike.capture_index or not strike.ply.captured:
        return None
    reply = strike.plies[1]
    if reply.target != strike.ply.target or not _falls_without(strike, reply.origin):
        return None
    return _idea(strike, "overloadedDefender", MessageKey("idea-overloaded"), reply.origin)


def chased_defender(strike: Strike) -> Idea | None:
    """The guard is attacked and leaves, or is drawn away by taking the piece that moved."""
    if not strike.capture_index:
        return None
    ply, reply = strike.plies[:2]
    is_attacked = reply.origin in ply.after.attacks(ply.target)
    is_forced = is_attacked and is_in_danger(ply.after, reply.origin)
    if not is_forced or not _falls_without(strike, reply.origin):
        return None
    return _idea(strike, "removedDefender", MessageKey("idea-chased-defender"), reply.origin)


def _falls_without(strike: Strike, guard: Square) -> bool:
    """Tells whether the victim is safe while it has this guard, and is taken as soon as not."""
    before, victim = strike.ply.before, strike.victim
    if strike.capture_index != 2 or strike.capture.target != victim or victim == strike.ply.target:
        return False
    was_guarded = guard in defenders(before, victim) and not is_in_danger(before, victim)
    reply = strike.plies[1]
    still_guards = reply.origin == guard and reply.target in defenders(reply.after, victim)
    return was_guarded and not still_guards and strike.capture.origin != strike.ply.target


def _idea(strike: Strike, kind: str, key: MessageKey, guard: Square) -> Idea:
    before, victim = strike.ply.before, strike.victim
    details = {"guard": named_arg(before, guard), "victim": placed_arg(before, victim)}
    return strike.idea(kind, key, (guard, victim), **details)
