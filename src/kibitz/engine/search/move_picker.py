"""Move ordering: yields a node's moves in stages, the likeliest to cause a cutoff first.

The order is the transposition table's move, captures that lose nothing, the killer move, safe
checks, the other quiet moves by their history and threats, and losing captures.
"""

import cython

if not cython.compiled:
    from kibitz.engine.geometry import beside, forward
    from kibitz.engine.search.exchange import SEE_VALUES, exchange, gain
    from kibitz.engine.search.state import SearchState
    from kibitz.rules.attacks import (
        KNIGHT_ATTACKS,
        PAWN_ATTACKS,
        bishop_attacks,
        piece_attacks,
        rook_attacks,
    )
    from kibitz.rules.constants import (
        BISHOP,
        CASTLING,
        EVERY_SQUARE,
        KING,
        KNIGHT,
        MAX_MOVES,
        NULL_MOVE,
        PAWN,
        QUEEN,
        RANK_1,
        RANK_8,
        ROOK,
        Bitboard,
        MoveCode,
    )
    from kibitz.rules.legal_moves import legal_code
    from kibitz.rules.move_code import from_sq, promotion_type, to_sq
    from kibitz.rules.movegen import generate
    from kibitz.rules.native import bit, lowest
    from kibitz.rules.position import Position

    _CAPTURE_SCORE = 1_000_000
    _KILLER_SCORE = 200_000
    _CHECK_SCORE = 100_000
    _THREAT_SCORE = 12_000

    # The stages that a node has yet to generate. An early cutoff spares the later ones.
    _STAGE_CAPTURES = 1
    _STAGE_KILLER_AND_CHECKS = 2
    _STAGE_PLAIN_QUIETS = 4


def is_quiet(position: Position, move: MoveCode) -> bool:
    """Returns whether a move neither captures nor promotes."""
    if move & CASTLING:
        return True
    if promotion_type(move):
        return False
    target = to_sq(move)
    if position.ep_square and target == position.ep_square:
        return position.types[from_sq(move)] != PAWN
    return not position.types[target]


def loses_material(position: Position, move: MoveCode, margin: int) -> bool:
    """Returns whether the exchange on the move's square costs more than `margin` centipawns."""
    at_risk = SEE_VALUES[position.types[from_sq(move)]]
    return gain(position, move) - at_risk < -margin and exchange(position, move) < -margin


def first_move(state: SearchState, tt_move: MoveCode) -> MoveCode:
    """Starts a node's moves with the table's move, if it is legal. The excluded move is skipped."""
    ply = state.ply
    state.untried[ply] = 0
    state.pending_stages[ply] = _STAGE_CAPTURES | _STAGE_KILLER_AND_CHECKS | _STAGE_PLAIN_QUIETS
    if tt_move and legal_code(state.position, tt_move & ~CASTLING, True) == tt_move:
        state.skipped[ply] = tt_move
        return tt_move
    state.skipped[ply] = state.excluded[ply]
    return next_move(state)


def first_capture(state: SearchState) -> MoveCode:
    """Starts a list of only captures and promotions to a queen, for the quiescence search."""
    state.untried[state.ply] = 0
    state.pending_stages[state.ply] = _STAGE_CAPTURES
    state.skipped[state.ply] = NULL_MOVE
    return next_capture(state)


def next_capture(state: SearchState) -> MoveCode:
    """Returns the next capture, or NULL_MOVE if only those that lose material are left."""
    if state.pending_stages[state.ply] & _STAGE_CAPTURES:
        _generate_captures(state)
    return _pick_best(state, _KILLER_SCORE + 1)


def next_move(state: SearchState) -> MoveCode:
    """Returns the next move, or NULL_MOVE if none is left."""
    if state.pending_stages[state.ply] & _STAGE_KILLER_AND_CHECKS:
        capture = next_capture(state)
        if capture:
            return capture
        _generate_quiets(state)
    return _pick_best(state, -2 * _CAPTURE_SCORE)


def skip_plain_quiets(state: SearchState) -> None:
    """Drops the quiet moves, except for the killer move and the safe checks."""
    ply = state.ply
    if state.pending_stages[ply] & _STAGE_KILLER_AND_CHECKS:
        state.pending_stages[ply] &= ~_STAGE_PLAIN_QUIETS
        return
    count = state.untried[ply]
    state.untried[ply] = 0
    for at in range(count):
        if abs(state.move_scores[ply][at]) >= _CHECK_SCORE:
            _add_move(state, state.moves[ply][at], state.move_scores[ply][at])


def _generate_captures(state: SearchState) -> None:
    if not cython.compiled:
        moves = [0] * MAX_MOVES
    us = state.position.turn
    targets = state.position.by_color[us ^ 1]
    if state.position.ep_square:
        targets |= bit(state.position.ep_square)
    if state.position.by_type[PAWN] & state.position.by_color[us] & (RANK_8 >> 8 | RANK_1 << 8):
        targets |= RANK_8 if us else RANK_1
    state.pending_stages[state.ply] &= ~_STAGE_CAPTURES
    for at in range(_generate(state, moves, targets)):
        move = moves[at]
        if _counts_as_capture(state.position, move):
            # MVV-LVA: the most valuable victim, then the best history or the cheapest attacker.
            history = state.history.capture_score(state.position, move)
            move_score = (
                24 * gain(state.position, move) + history // 2 - state.position.types[from_sq(move)]
            )
            _add_move(state, move, _CAPTURE_SCORE + move_score)


def _generate_quiets(state: SearchState) -> None:
    if not cython.compiled:
        moves, checks, threats = [0] * MAX_MOVES, [0] * 7, [0] * 7
    _find_checks(state.position, checks)
    _find_threats(state.position, threats)
    for at in range(_generate(state, moves, EVERY_SQUARE)):
        move = moves[at]
        if _counts_as_capture(state.position, move):
            continue
        if _is_killer(state, move):
            _add_move(state, move, _KILLER_SCORE)
        elif _is_safe_check(state.position, move, checks):
            _add_move(state, move, _CHECK_SCORE)
        elif state.pending_stages[state.ply] & _STAGE_PLAIN_QUIETS:
            quiet_score = state.history.quiet_score(state.position, move, state.ply)
            _add_move(state, move, quiet_score + _threat_bonus(state.position, move, threats))
    state.pending_stages[state.ply] = 0


def _generate(state: SearchState, moves: list[MoveCode], targets: Bitboard) -> int:
    if state.ply:
        return generate(state.position, moves, EVERY_SQUARE, targets)
    for at in range(state.root_count):
        moves[at] = state.root_moves[at]
    return state.root_count


def _counts_as_capture(position: Position, move: MoveCode) -> bool:
    return not is_quiet(position, move) and not PAWN < promotion_type(move) < QUEEN


def _is_killer(state: SearchState, move: MoveCode) -> bool:
    return move == state.history.killers[state.ply]


def _is_safe_check(position: Position, move: MoveCode, checks: list[Bitboard]) -> bool:
    gives_check = checks[position.types[from_sq(move)]] & bit(to_sq(move))
    return gives_check != 0 and not loses_material(position, move, 0)


def _find_checks(position: Position, checks: list[Bitboard]) -> None:
    """Notes for each type of piece the squares from which it would give check."""
    king = position.king(position.turn ^ 1)
    checks[PAWN] = PAWN_ATTACKS[position.turn ^ 1][king]
    checks[KNIGHT] = KNIGHT_ATTACKS[king]
    checks[BISHOP] = bishop_attacks(king, position.occupied())
    checks[ROOK] = rook_attacks(king, position.occupied())
    checks[QUEEN] = checks[BISHOP] | checks[ROOK]
    checks[KING] = 0


def _find_threats(position: Position, threats: list[Bitboard]) -> None:
    """Notes for each type of piece the squares on which a cheaper one would attack it."""
    them = position.turn ^ 1
    threats[PAWN] = threats[KING] = 0
    threats[KNIGHT] = threats[BISHOP] = beside(forward(them, position.pieces(PAWN, them)))
    threats[ROOK] = (
        threats[BISHOP] | _reach(position, KNIGHT, them) | _reach(position, BISHOP, them)
    )
    threats[QUEEN] = threats[ROOK] | _reach(position, ROOK, them)


def _reach(position: Position, piece_type: int, color: int) -> Bitboard:
    pieces = position.by_type[piece_type] & position.by_color[color]
    occupied = position.by_color[0] | position.by_color[1]
    reach = 0
    while pieces:
        reach |= piece_attacks(piece_type, color, lowest(pieces), occupied)
        pieces &= pieces - 1
    return reach


def _threat_bonus(position: Position, move: MoveCode, threats: list[Bitboard]) -> int:
    """Rewards a move away from a cheaper piece's attack, and penalises a move into one."""
    threatened = threats[position.types[from_sq(move)]]
    return _THREAT_SCORE * (
        (threatened & bit(from_sq(move)) != 0) - (threatened & bit(to_sq(move)) != 0)
    )


def _add_move(state: SearchState, move: MoveCode, move_score: int) -> None:
    ply = state.ply
    if move != state.skipped[ply]:
        state.moves[ply][state.untried[ply]] = move
        state.move_scores[ply][state.untried[ply]] = move_score
        state.untried[ply] += 1


def _pick_best(state: SearchState, least: int) -> MoveCode:
    """Removes and returns the best move, or NULL_MOVE if none scores `least` or more.

    A capture's exchange is evaluated only when its turn comes, and a losing one is put last.
    """
    ply = state.ply
    while state.untried[ply]:
        # With its place in the low bits, the best is found without a branch to mispredict.
        best = 1024 * state.move_scores[ply][0]
        for at in range(1, state.untried[ply]):
            best = max(best, 1024 * state.move_scores[ply][at] + at)
        move_score, at = best >> 10, best & 1023
        move = state.moves[ply][at]
        if move_score < least:
            break
        if move_score > _KILLER_SCORE and loses_material(state.position, move, 0):
            state.move_scores[ply][at] -= 2 * _CAPTURE_SCORE
            continue
        state.untried[ply] -= 1
        state.moves[ply][at] = state.moves[ply][state.untried[ply]]
        state.move_scores[ply][at] = state.move_scores[ply][state.untried[ply]]
        return move
    return NULL_MOVE
