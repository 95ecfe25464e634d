"""Tactics that attack a piece which cannot be saved: forks, pins, skewers, discoveries, traps."""

from kibitz.board import Board
from kibitz.coach.ideas.arguments import named_arg, placed_arg
from kibitz.coach.ideas.evidence import Idea
from kibitz.coach.ideas.geometry import (
    in_danger,
    is_in_danger,
    lined_up,
    pin_on,
    relative_rank,
    square_before,
    threatened_mate,
)
from kibitz.coach.ideas.wins import Strike, newly_endangered
from kibitz.coach.tactics.lines import VALUES, Ply, value_at
from kibitz.engine.hanging import material_gain
from kibitz.messages import Message, MessageKey
from kibitz.reasons.board_queries import between, side_pieces
from kibitz.rules.constants import KING, KNIGHT, PAWN, Square
from kibitz.rules.message_arguments import piece_at_arg, square_arg


def fork(strike: Strike) -> Idea | None:
    ply, board, victim = strike.ply, strike.board, strike.victim
    attacked = board.attacks(ply.target)
    if victim not in attacked or not _wins_by_attack(strike):
        return None
    others = [at for at in _second_targets(strike) if at in attacked and _threatens(ply, at)]
    if not others or not _threatens(ply, victim):
        return None
    pair = sorted((others[0], victim), key=lambda at: -value_at(board, at))
    return strike.idea("fork", MessageKey("idea-fork"), pair, pair=_pair_arg(board, pair))


def discovered_attack(strike: Strike) -> Idea | None:
    """The uncovered piece attacks the victim, or else something greater while the mover does."""
    ply, board, victim = strike.ply, strike.board, strike.victim
    if not _stays_until_taken(strike):
        return None
    for target in (*_second_targets(strike), victim):
        uncovered = _uncovered_on(ply, target)
        if uncovered is None or not is_in_danger(board, target):
            continue
        if target == victim and strike.capture.origin != uncovered:
            continue
        if target != victim and victim not in board.attacks(ply.target):
            continue
        if len(board.checkers()) > 1:
            key, kind = MessageKey("idea-double-check"), "doubleCheck"
            return strike.idea(kind, key, (victim,), uncovered=placed_arg(board, uncovered))
        return strike.idea(
            "discoveredAttack",
            MessageKey("idea-discovered-attack"),
            (target, victim),
            uncovered=placed_arg(board, uncovered),
            attacked=named_arg(board, target),
        )
    return None


def skewer(strike: Strike) -> Idea | None:
    ply, board, victim = strike.ply, strike.board, strike.victim
    if strike.capture_index < 2 or strike.capture.origin != ply.target:
        return None
    for attacker, behind in lined_up(board, victim):  # Of two equals, either may be given up.
        is_equal = value_at(board, behind) == value_at(board, victim) > VALUES[PAWN]
        if attacker == ply.target and is_equal and strike.plies[1].origin == behind:
            details = {"front": named_arg(board, victim), "victim": named_arg(board, behind)}
            return strike.idea("skewer", MessageKey("idea-skewer"), (victim, behind), **details)
    for front in between(ply.target, victim):
        is_greater = value_at(board, front) >= value_at(board, victim)
        if board.color_at(front) != board.turn or not is_greater:
            continue
        if (ply.target, victim) in lined_up(board, front) and is_in_danger(board, front):
            details = {"front": named_arg(board, front), "victim": named_arg(board, victim)}
            return strike.idea("skewer", MessageKey("idea-skewer"), (front, victim), **details)
    return None


def pin(strike: Strike) -> Idea | None:
    """The move pins the victim or attacks it while it is pinned, and it or its charge is lost."""
    ply, board, victim = strike.ply, strike.board, strike.victim
    if not strike.capture_index or board.is_check():
        return None
    for pinned in (victim, strike.plies[1].origin):
        found = pin_on(board, pinned)
        if not found or victim not in (pinned, found[1]) or pinned not in board.attacks(ply.target):
            continue
        if pinned == victim and not _stays_until_taken(strike):
            continue
        pinner, behind = found
        if pinner != ply.target and pinned not in newly_endangered(ply):
            continue
        if pinned != victim and strike.capture.origin != pinner:
            continue
        key = MessageKey("idea-pin") if pinner == ply.target else MessageKey("idea-pinned-piece")
        details = {"pinned": placed_arg(board, pinned), "behind": named_arg(board, behind)}
        return strike.idea("pin", key, (pinned, behind), **details)
    return None


def trapped_piece(strike: Strike) -> Idea | None:
    board, victim = strike.board, strike.victim
    if not strike.capture_index or board.is_check() or board.piece_type_at(victim) == PAWN:
        return None
    if victim not in newly_endangered(strike.ply) or board.is_pinned(board.turn, victim):
        return None
    if not has_no_safe_square(board, victim):
        return None
    key = MessageKey("idea-trapped-piece")
    return strike.idea("trappedPiece", key, (victim,), victim=placed_arg(board, victim))


def mate_threat(strike: Strike) -> Idea | None:
    """The move threatens mate, and there is no way to stop that and keep the victim."""
    board, victim = strike.board, strike.victim
    mate = threatened_mate(board) if strike.capture_index else None
    if mate is None or _takes_more_than_it_threatens(strike):
        return None
    squares, at = (mate.to_square,), square_arg(mate.to_square)
    is_also_attacked = victim != mate.to_square and victim in newly_endangered(strike.ply)
    if is_also_attacked and _stays_until_taken(strike):
        key, named = MessageKey("idea-mate-and-attack"), placed_arg(board, victim)
        return strike.idea("doubleAttack", key, (*squares, victim), square=at, victim=named)
    if is_in_danger(strike.ply.before, victim):
        return None
    return strike.idea("mateThreat", MessageKey("idea-mate-threat"), squares, square=at)


def forced_block(strike: Strike) -> Idea | None:
    """The move gives check, and the victim is the piece that is put in the way."""
    if not strike.capture_index or not strike.board.is_check() or strike.capture.captured == PAWN:
        return None
    block = strike.plies[1]
    if block.origin != strike.victim or block.captured or block.target != strike.capture.target:
        return None
    key, named = MessageKey("idea-forced-block"), named_arg(strike.board, block.origin)
    return strike.idea("kingAttack", key, (block.origin,), victim=named)


def promoting_pawn(strike: Strike) -> Idea | None:
    """The victim gives itself up for a pawn that promotes, or is about to."""
    if not strike.capture_index or strike.timing != "now":
        return None
    stop, side = strike.plies[strike.capture_index - 1], strike.ply.before.turn
    if not stop.captured or stop.target != strike.capture.target:
        return None
    pawn = square_before(strike.plies[: strike.capture_index - 1], stop.target)
    if strike.ply.before.piece_type_at(pawn) != PAWN or relative_rank(stop.target, side) < 6:
        return None
    if pawn != strike.ply.origin:
        return None
    key, named = MessageKey("idea-promoting-pawn"), named_arg(strike.board, strike.victim)
    return strike.idea("promotion", key, (pawn,), victim=named)


def double_attack(strike: Strike) -> Idea | None:
    """The move leaves two pieces in danger at once, and it does not attack both by itself."""
    board, victim = strike.board, strike.victim
    if not _wins_by_attack(strike) or not is_in_danger(board, victim):
        return None
    if _takes_more_than_it_threatens(strike):
        return None
    new = newly_endangered(strike.ply)
    others = [at for at in _second_targets(strike) if victim in new or at in new]
    # A check or a threat that comes before taking what already hung is not why it is lost.
    if not others or victim not in new:
        return None
    pair = sorted((others[0], victim), key=lambda at: -value_at(board, at))
    key = MessageKey("idea-double-attack")
    return strike.idea("doubleAttack", key, pair, pair=_pair_arg(board, pair))


def has_no_safe_square(board: Board, at: Square) -> bool:
    """Tells whether every move of a piece of the side to move loses material on the spot."""
    moves = (move for move in board.legal_moves if move.from_square == at)
    return all(material_gain(board, move) < 0 for move in moves)


def _wins_by_attack(strike: Strike) -> bool:
    """Tells whether the piece that moved survives the reply, unless taking it is what loses."""
    if not strike.capture_index or not _stays_until_taken(strike):
        return False
    reply = strike.plies[1]
    is_by_taking = reply.origin == strike.victim or strike.capture.target == strike.ply.target
    return reply.target != strike.ply.target or is_by_taking


def _takes_more_than_it_threatens(strike: Strike) -> bool:
    """The point of such a move is its capture, whatever it attacks besides."""
    return strike.ply.gain > value_at(strike.board, strike.victim)


def _stays_until_taken(strike: Strike) -> bool:
    """A victim that gives itself up for a lesser piece counts as staying."""
    moves = [ply for ply in strike.plies[1 : strike.capture_index] if ply.origin == strike.victim]
    return bool(strike.capture_index) and all(ply.captured for ply in moves)


def _second_targets(strike: Strike) -> list[Square]:
    """Returns the other pieces in danger that are worth saving in place of the victim."""
    board, victim = strike.board, strike.victim
    least = min(value_at(board, victim), VALUES[KNIGHT])
    endangered = in_danger(board, board.turn)
    return [at for at in endangered if at != victim and value_at(board, at) >= least]


def _threatens(ply: Ply, at: Square) -> bool:
    """Tells whether this move's own attack on a piece matters."""
    board = ply.after
    if board.piece_type_at(at) == KING or value_at(board, at) > value_at(board, ply.target):
        return True
    return is_in_danger(board, at) and not is_in_danger(ply.before, at)


def _uncovered_on(ply: Ply, target: Square) -> Square | None:
    """Finds the piece whose attack on the target was blocked until this move."""
    attackers = ply.after.attackers(ply.before.turn, target) & side_pieces(
        ply.before, ply.before.turn
    )
    return next((at for at in attackers if ply.origin in between(at, target)), None)


def _pair_arg(board: Board, pair: list[Square]) -> Message:
    """Gives a piece its square unless it is the only one of its kind."""
    first, second = pair
    if board.piece_type_at(first) == board.piece_type_at(second):
        squares = {"first": square_arg(first), "second": square_arg(second)}
        return Message("comment-pair-alike", piece=piece_at_arg(board, first), **squares)
    names = [named_arg(board, at) for at in pair]
    if names[0].key == "comment-placed":  # Or the square would seem to belong to both.
        names[1] = placed_arg(board, second)
    return Message("comment-pair", first=names[0], second=names[1])
