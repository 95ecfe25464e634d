"""Captures that win material on the spot, and what a move overlooked in allowing one."""

from kibitz.coach.ideas.arguments import capture_arguments, move_arguments, named_arg, placed_arg
from kibitz.coach.ideas.differences import is_lost_anyway
from kibitz.coach.ideas.evidence import Arguments, Evidence, Idea, Sentence
from kibitz.coach.ideas.geometry import defenders, in_danger, is_in_danger, pin_on
from kibitz.coach.ideas.wins import Strike, exchange_around, newly_endangered
from kibitz.coach.tactics.lines import VALUES, Ply, balance, net_captures
from kibitz.engine.hanging import material_gain, threat
from kibitz.messages import MessageKey
from kibitz.reasons.board_queries import between
from kibitz.rules.constants import BISHOP, KNIGHT, PAWN, ROOK
from kibitz.rules.message_arguments import square_arg


def plain_capture(strike: Strike) -> Idea | None:
    """The move begins an exchange that wins by itself."""
    ply = strike.ply
    if ply.captured is None or ply.captured_square is None or not wins_on_the_spot(strike):
        return None
    if strike.timing != "now" and _answers_a_capture(ply):
        return None  # The victim gave itself up, for a reason that lies in the move before.
    squares, details = (ply.captured_square,), capture_arguments(ply)
    if ply.captured_square != ply.target:
        return strike.idea("enPassant", MessageKey("idea-en-passant"), squares, **details)
    guards = ply.after.attackers(ply.after.turn, ply.target)
    if not guards:
        return strike.idea("hangingPiece", MessageKey("idea-undefended"), squares, **details)
    if VALUES[ply.captured] > VALUES[ply.piece]:
        return strike.idea("cheaperAttacker", MessageKey("idea-cheaper"), squares, **details)
    pins = {
        at: found for at in guards if (found := pin_on(ply.after, at)) and found[0] != ply.target
    }
    supporters = ply.after.attackers(ply.before.turn, ply.target)
    is_decisive = len(supporters) >= len(guards) - len(pins)
    if (
        pins
        and is_decisive
        and (len(pins) == len(guards) or material_gain(ply.before, ply.move) <= 0)
    ):
        guard, (_, behind) = next(iter(pins.items()))
        details |= {"guard": placed_arg(ply.after, guard), "behind": named_arg(ply.after, behind)}
        return strike.idea("pin", MessageKey("idea-pinned-defender"), (*squares, guard), **details)
    if material_gain(ply.before, ply.move) > 0:
        return strike.idea("outnumbered", MessageKey("idea-outnumbered"), squares, **details)
    return None


def wins_on_the_spot(strike: Strike) -> bool:
    """Tells whether the gain is made in the exchange that this move begins, and by its victim."""
    exchange = exchange_around(strike.plies, 0)
    if not strike.ply.captured or strike.capture_index >= len(exchange):
        return False
    return 2 * strike.ply.gain > balance(exchange, strike.ply.before.turn)


def miscounted_exchange(mistake: Evidence, strike: Strike) -> Idea | None:
    """The move is a capture, and the exchange that it begins loses."""
    move, reply = mistake.move, strike.ply
    if not move.captured or strike.timing != "now" or reply.target != move.target:
        return None
    exchange = exchange_around(mistake.played.plies, 0)
    if strike.capture_index + 1 >= len(exchange) or balance(exchange, mistake.side) >= 0:
        return None
    is_simple = VALUES[move.piece] > VALUES[move.captured]
    key = MessageKey("idea-defended") if is_simple else MessageKey("idea-miscounted")
    return strike.idea("exchange", key, (move.target,), **capture_arguments(move))


def two_pieces_for_a_rook(mistake: Evidence) -> Idea | None:
    """The move begins an exchange of a knight and a bishop for a rook and a pawn."""
    exchange = exchange_around(mistake.played.plies, 0)
    given, won = (net_captures(exchange, side) for side in (not mistake.side, mistake.side))
    if not mistake.move.captured or won != [ROOK, PAWN] or set(given) - {KNIGHT, BISHOP}:
        return None
    if len(given) != 2:
        return None
    sentence = Sentence(
        MessageKey("idea-two-for-a-rook"), {"square": square_arg(exchange[0].target)}
    )
    return Idea("exchange", sentence, (exchange[0].target,), plies=exchange)


def ignored_attack(mistake: Evidence, strike: Strike) -> Idea | None:
    """The victim could already be taken, and the move leaves it so."""
    move, board = mistake.move, mistake.move.before
    victim = strike.ply.target if wins_on_the_spot(strike) else strike.victim
    found = threat(board, victim) if victim != move.target else None
    if not found or board.color_at(victim) != mistake.side or not is_in_danger(move.after, victim):
        return None
    # The capture may have been unsound until this move, and then it was no threat.
    if mistake.threat and not mistake.threat.wins and mistake.threat.first.target != victim:
        return None
    takes_at_once = strike.timing == "now" and strike.ply.target == victim
    attacker = strike.ply.origin if takes_at_once else found[0].from_square
    if attacker == move.target or victim not in board.attacks(attacker):
        return None
    details: Arguments = {
        "attacker": named_arg(board, attacker),
        "victim": placed_arg(board, victim),
    }
    sentence = Sentence(MessageKey("idea-ignored-attack"), details)
    return Idea("ignoredThreat", sentence, (victim,), ((attacker, victim),))


def ignored_threat(mistake: Evidence) -> Idea | None:
    """The reply is the very move that was proved to be a threat, and the best move prevents it."""
    threatened, plies = mistake.threat, mistake.played.plies
    if not threatened or not threatened.wins or len(plies) < 2:
        return None
    reply = plies[1]
    if reply.move != threatened.first.move or reply.captured != threatened.first.captured:
        return None
    if any(ply.move == reply.move for ply in mistake.better.replies(1)):
        return None
    if is_lost_anyway(mistake, plies[:2]):
        return None
    sentence = Sentence(MessageKey("idea-ignored-threat"), move_arguments(reply))
    return Idea("ignoredThreat", sentence, arrows=(reply.arrow,), plies=plies[:2])


def opened_line(mistake: Evidence, strike: Strike) -> Idea | None:
    """The piece that moved stood between the victim and the piece that takes it."""
    move, reply = mistake.move, strike.ply
    if not _takes_another(mistake, strike) or move.origin not in between(*reply.arrow):
        return None
    details = capture_arguments(reply) | {"moved": move_arguments(move)["piece"]}
    return strike.idea("openedLine", MessageKey("idea-opened-line"), (reply.target,), **details)


def moved_defender(mistake: Evidence, strike: Strike) -> Idea | None:
    """The victim was safe until the move took a guard away from it, or got in that guard's way."""
    move, reply = mistake.move, strike.ply
    if not _takes_another(mistake, strike) or move.before.is_castling(move.move):
        return None
    victim, details = reply.target, capture_arguments(reply)
    lost = list(defenders(move.before, victim) - defenders(move.after, victim))
    if move.origin in lost and move.target not in defenders(move.after, victim):
        key, guard = MessageKey("idea-moved-defender"), move.origin
    elif blocked := [at for at in lost if at != move.origin and move.target in between(at, victim)]:
        key, guard = MessageKey("idea-blocked-defender"), blocked[0]
    else:
        return None
    details["guard"] = named_arg(move.before, guard)
    return strike.idea("movedDefender", key, (victim,), **details)


def in_between_move(mistake: Evidence, strike: Strike) -> Idea | None:
    """The move counts on a trade, but the reply gains something with tempo before completing it."""
    move, (reply, *later) = mistake.move, strike.plies
    is_forcing = reply.after.is_check() or reply.captured
    if strike.timing != "now" or len(later) < 2 or not later[1].captured or not is_forcing:
        return None
    then = later[1]
    if not _is_available(reply, then) or reply.target == then.target:
        return None
    if move.captured and then.target == move.target and reply.captured:
        key = MessageKey("idea-in-between")
    elif reply.origin in newly_endangered(move) and strike.capture_index == 2:
        if then.target not in in_danger(move.before, mistake.side):
            return None
        key = MessageKey("idea-escapes-with-tempo")
    else:
        return None
    return strike.idea("inBetweenMove", key, (then.target,), **capture_arguments(then))


def missed_in_between_move(mistake: Evidence, strike: Strike) -> Idea | None:
    """The move takes back at once, which would still have been possible after another capture."""
    move, first = mistake.move, strike.ply
    if strike.timing != "now" or len(strike.plies) < 3 or not move.captured:
        return None
    then = strike.plies[2]
    is_same = then.captured == move.captured and then.target == move.target != first.target
    takes_back = bool(mistake.board.move_stack) and mistake.board.peek().to_square == move.target
    if not is_same or not takes_back or not first.captured:
        return None
    key = MessageKey("idea-in-between")
    return strike.idea("inBetweenMove", key, (then.target,), **capture_arguments(then))


def _answers_a_capture(ply: Ply) -> bool:
    earlier = ply.before.copy()
    last = earlier.pop()
    return last.to_square == ply.target and earlier.is_capture(last)


def _takes_another(mistake: Evidence, strike: Strike) -> bool:
    """Tells whether the reply at once wins some other piece than the one that moved."""
    reply = strike.ply
    is_elsewhere = reply.captured_square == reply.target != mistake.move.target
    return strike.timing == "now" and is_elsewhere and wins_on_the_spot(strike)


def _is_available(first: Ply, later: Ply) -> bool:
    """Tells whether a side's later capture could have been made in place of its first move."""
    before = first.before
    return before.is_legal(later.move) and before.piece_type_at(later.target) == later.captured
