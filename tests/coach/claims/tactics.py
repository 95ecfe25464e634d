"""Checkers for the captures, oversights and tactics of ideas.ftl."""

from itertools import takewhile

import chess

from tests.coach.claims.case import (
    VALUES,
    capture_of,
    checks,
    exchange_gain,
    lead_of,
    mates_on,
    played_on,
    rank_for,
    value_on,
    with_turn,
)


def without(board, square):
    emptied = board.copy(stack=False)
    emptied.remove_piece_at(square)
    return emptied


def shields(board, front, behind):
    """Tells whether taking a piece off the board exposes another to a new attacker."""
    enemy = not board.color_at(behind)
    return bool(without(board, front).attackers(enemy, behind) - board.attackers(enemy, behind))


def guards(board, guard, square):
    return board.color_at(guard) is not None and square in board.attacks(guard)


@checks("idea-undefended")
def undefended(case, captured, square):
    return case.takes(captured, square) and not case.after.is_attacked_by(not case.actor, square)


@checks("idea-cheaper")
def cheaper(case, captured, square):
    is_worth_more = VALUES[captured.piece] > value_on(case.before, case.move.from_square)
    return case.takes(captured, square) and is_worth_more


@checks("idea-outnumbered")
def outnumbered(case, captured, square):
    is_defended = case.after.is_attacked_by(not case.actor, square)
    wins = VALUES[captured.piece] > exchange_gain(case.after, square)
    return case.takes(captured, square) and is_defended and wins


@checks("idea-pinned-defender")
def pinned_defender(case, captured, square, guard, behind):
    at, shielded = (named.on(case.after, not case.actor) for named in (guard, behind))
    is_pinned = guards(case.after, at, square) and shields(case.after, at, shielded)
    return case.takes(captured, square) and is_pinned


@checks("idea-recapture", "merit-recapture")
def recapture(case, captured, square):
    board = case.start.copy()
    last = board.pop()
    was_not_taken = case.topic == "praise" or case.played.to_square != square
    return (
        board.is_capture(last)
        and last.to_square == square
        and was_not_taken
        and (case.takes(captured, square))
    )


@checks("idea-defended", "idea-miscounted")
def losing_exchange(case, captured, square):
    is_begun = capture_of(case.start, case.played) == (captured.piece, square)
    length = len(list(takewhile(lambda move: move.to_square == square, case.moves)))
    costs = lead_of(case.boards[length], case.side) < lead_of(case.start, case.side)
    return is_begun and case.at == 1 and case.move.to_square == square and costs


@checks("idea-two-for-a-rook")
def two_for_a_rook(case, square):
    won, given = case.taken_by(case.side), case.taken_by(not case.side)
    is_there = all(move.to_square == square for move in case.moves)
    return is_there and (won - given, given - won) == (
        {chess.ROOK: 1, chess.PAWN: 1},
        {chess.BISHOP: 2},
    )


@checks("idea-forced-block")
def forced_block(case, victim):
    at, reply = victim.on(case.after, not case.actor), case.moves[case.at + 1]
    is_block = reply.from_square == at and not case.after.is_capture(reply)
    return case.after.is_check() and is_block and case.falls(at)


@checks("idea-promoting-pawn")
def promoting_pawn(case, victim):
    is_pawn = case.before.piece_type_at(case.move.from_square) == chess.PAWN
    return (
        is_pawn and case.falls(case.landing) and case.falls(victim.on(case.after, not case.actor))
    )


@checks("idea-ignored-attack")
def ignored_attack(case, attacker, victim):
    at, square = attacker.on(case.start, case.actor), victim.on(case.start, case.side)
    case.at = 0
    return (
        square in case.start.attacks(at)
        and square != case.played.from_square
        and case.falls(square)
    )


@checks("idea-ignored-mate")
def ignored_mate(case, square):
    return mates_on(with_turn(case.start, case.actor), square) and mates_on(case.boards[1], square)


@checks("idea-already-threatened", "idea-ignored-threat")
def already_threatened(case):
    return not case.start.is_check() and with_turn(case.start, case.actor).is_legal(case.moves[1])


@checks("idea-moved-defender")
def moved_defender(case, guard, captured, square):
    has_moved = guard.on(case.start, case.side) == case.played.from_square
    has_left = not guards(case.before, case.played.to_square, square)
    was_guard = guards(case.start, case.played.from_square, square)
    return has_moved and was_guard and has_left and case.at == 1 and case.takes(captured, square)


@checks("idea-blocked-defender")
def blocked_defender(case, guard, captured, square):
    at = guard.on(case.start, case.side)
    is_cut_off = guards(case.start, at, square) and not guards(case.before, at, square)
    return is_cut_off and at != case.played.from_square and case.takes(captured, square)


@checks("idea-opened-line")
def opened_line(case, moved, captured, square):
    is_new = square not in case.start.attacks(case.move.from_square)
    is_moved = case.start.piece_type_at(case.played.from_square) == moved.piece
    return is_moved and is_new and case.at == 1 and case.takes(captured, square)


@checks("idea-unguarded-square")
def unguarded_square(case, guard, square):
    at = guard.on(case.start, case.side)
    is_left = at == case.played.from_square and not case.after.is_attacked_by(case.side, square)
    is_left = is_left or not any(move.to_square == square for move in case.after.legal_moves)
    return guards(case.start, at, square) and is_left and case.move.to_square == square


@checks("idea-opened-king")
def opened_king(case, moved):
    """With the piece put back where it stood, the first check is illegal or is no check."""
    board = case.before.copy(stack=False)
    board.set_piece_at(case.played.from_square, chess.Piece(moved.piece, case.side))
    is_stopped = not (board.is_legal(case.move) and board.gives_check(case.move))
    is_moved = case.start.piece_type_at(case.played.from_square) == moved.piece
    return is_moved and case.after.is_check() and is_stopped


@checks("idea-back-rank")
def back_rank(case):
    end = case.end
    side, king = end.turn, end.king(end.turn)
    ahead = [square for square in end.attacks(king) if rank_for(side, square) == 2]
    is_shut_in = rank_for(side, king) == 1 and all(end.color_at(at) == side for at in ahead)
    is_along = any(rank_for(side, square) == 1 for square in end.checkers())
    return end.is_checkmate() and is_shut_in and is_along


@checks("idea-fork")
def fork(case, pair):
    squares = {named.on(case.after, not case.actor) for named in pair}
    is_forked = len(squares) == 2 and squares <= set(case.after.attacks(case.landing))
    return is_forked and any(map(case.falls, squares))


@checks("idea-double-attack")
def double_attack(case, pair):
    squares = {named.on(case.after, not case.actor) for named in pair}
    are_attacked = all(case.after.is_attacked_by(case.actor, square) for square in squares)
    return len(squares) == 2 and are_attacked and any(map(case.falls, squares))


@checks("idea-mate-threat", "idea-threatens-mate", "merit-threatens-mate")
def mate_threat(case, square):
    return mates_on(with_turn(case.after, case.actor), square)


@checks("idea-mate-and-attack")
def mate_and_attack(case, square, victim):
    at = victim.on(case.after, not case.actor)
    return (
        mate_threat(case, square) and case.after.is_attacked_by(case.actor, at) and case.falls(at)
    )


@checks("idea-skewer")
def skewer(case, front, victim):
    ahead, behind = (named.on(case.after, not case.actor) for named in (front, victim))
    is_lined_up = behind in without(case.after, ahead).attacks(case.landing)
    is_hidden = behind not in case.after.attacks(case.landing)
    is_greater = VALUES[front.piece] >= VALUES[victim.piece]
    return is_lined_up and is_hidden and is_greater and (case.falls(behind) or case.falls(ahead))


@checks("idea-pin", "idea-pinned-piece")
def pin(case, pinned, behind):
    squares = [named.on(case.after, not case.actor) for named in (pinned, behind)]
    return pressure_on_pin(case, pinned, behind) and any(map(case.falls, squares))


@checks("idea-pressure-on-pin")
def pressure_on_pin(case, pinned, behind):
    front, back = (named.on(case.after, not case.actor) for named in (pinned, behind))
    is_pinned = shields(case.after, front, back) and VALUES[behind.piece] > VALUES[pinned.piece]
    return is_pinned and front in case.after.attacks(case.landing)


@checks("idea-discovered-attack")
def discovered_attack(case, uncovered, attacked):
    at, square = uncovered.on(case.before, case.actor), attacked.on(case.after, not case.actor)
    return square in case.after.attacks(at) and square not in case.before.attacks(at)


@checks("idea-double-check")
def double_check(case, uncovered):
    return set(case.after.checkers()) == {case.landing, uncovered.on(case.before, case.actor)}


@checks("idea-trapped-piece")
def trapped_piece(case, victim):
    board = case.after
    at = victim.on(board, not case.actor)
    escapes = board.generate_legal_moves(from_mask=chess.BB_SQUARES[at])
    has_no_safe_square = all(
        exchange_gain(played_on(board, move), move.to_square)
        > (value_on(board, move.to_square) if board.is_capture(move) else 0)
        for move in escapes
    )
    return board.is_attacked_by(case.actor, at) and has_no_safe_square and case.falls(at)


def guard_and_victim(case, guard, victim):
    at, square = (named.on(case.before, not case.actor) for named in (guard, victim))
    return at if guards(case.before, at, square) and case.falls(square) else None


@checks("idea-removed-defender")
def removed_defender(case, guard, victim):
    return guard_and_victim(case, guard, victim) == case.move.to_square


@checks("idea-guard-taken")
def guard_taken(case, guard, victim):
    answers = case.after.generate_legal_captures(to_mask=chess.BB_SQUARES[guard.square])
    gains = [exchange_gain(played_on(case.after, move), victim.square) for move in answers]
    was_guard = guards(case.before, guard.square, victim.on(case.before, not case.actor))
    return case.takes(guard, guard.square) and was_guard and gains and all(gains)


@checks("idea-chased-defender")
def chased_defender(case, guard, victim):
    reply = case.moves[case.at + 1]
    has_left = not guards(case.boards[case.at + 2], reply.to_square, victim.square)
    return guard_and_victim(case, guard, victim) == reply.from_square and has_left


@checks("idea-overloaded")
def overloaded(case, guard, victim):
    takes_back = case.moves[case.at + 1].to_square == case.move.to_square
    return case.before.is_capture(case.move) and takes_back and chased_defender(case, guard, victim)


@checks("idea-in-between", "idea-escapes-with-tempo")
def in_between(case, captured, square):
    later = case.moves[case.at + 2]
    is_taken = capture_of(case.boards[case.at + 2], later) == (captured.piece, square)
    was_there = case.before.piece_type_at(square) == captured.piece and case.before.is_attacked_by(
        case.actor, square
    )
    return is_taken and was_there and (case.after.is_check() or case.before.is_capture(case.move))
