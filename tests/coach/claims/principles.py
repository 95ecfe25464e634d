"""Checkers for the principles of ideas.ftl: the opening, the king's safety, trades and endings."""

import chess

from tests.coach.claims.case import (
    VALUES,
    capture_of,
    centre_distance,
    checks,
    has_only_pawns,
    is_passed,
    kings_face,
    lead_of,
    played_on,
    rank_for,
    value_on,
)

CENTRE = chess.SquareSet(chess.BB_CENTER)


def at_home(board, side):
    minors = chess.SquareSet((board.knights | board.bishops) & board.occupied_co[side])
    return sum(rank_for(side, square) == 1 for square in minors)


def played_piece(case):
    return case.start.piece_type_at(case.played.from_square)


def is_driven_away(case, square):
    attackers = case.after.attackers(case.actor, square)
    is_by_lesser = any(value_on(case.after, at) < value_on(case.after, square) for at in attackers)
    return is_by_lesser and case.moves[case.at + 1].from_square == square


@checks("idea-early-queen")
def early_queen(case):
    is_early = played_piece(case) == chess.QUEEN and at_home(case.start, case.side) > 1
    return is_early and is_driven_away(case, case.played.to_square)


@checks("idea-undeveloped")
def no_development(case, undeveloped):
    after = played_on(case.start, case.played)
    return 0 < undeveloped == at_home(case.start, case.side) <= at_home(after, case.side)


@checks("idea-queen-before-pieces")
def queen_before_pieces(case, undeveloped):
    is_out = rank_for(case.side, case.played.to_square) > 2
    return played_piece(case) == chess.QUEEN and is_out and no_development(case, undeveloped)


@checks("idea-moved-twice")
def moved_twice(case, moved, undeveloped):
    has_moved = rank_for(case.side, case.played.from_square) > 1
    return played_piece(case) == moved.piece and has_moved and no_development(case, undeveloped)


@checks("idea-edge-knight")
def edge_knight(case, square):
    is_there = played_piece(case) == chess.KNIGHT and case.played.to_square == square
    return is_there and chess.popcount(chess.BB_KNIGHT_ATTACKS[square]) <= 4


@checks("idea-centre-allowed", "idea-centre-missed", "merit-centre")
def centre_pawn(case):
    is_pawn = case.after.piece_type_at(case.landing) == chess.PAWN
    return case.at == case.first and is_pawn and case.landing in CENTRE


@checks("idea-centre-capture")
def centre_capture(case):
    return (
        capture_of(case.before, case.move) == (chess.PAWN, case.landing) and case.landing in CENTRE
    )


@checks("idea-chased")
def chased(case, victim):
    return is_driven_away(case, victim.on(case.after, not case.actor))


@checks("idea-idle-check")
def idle_check(case, victim):
    at = victim.on(case.after, case.side)
    return (
        at == case.played.to_square
        and case.before.is_check()
        and case.after.is_attacked_by(case.actor, at)
    )


def pawns_on_the_file(board, square):
    return board.pawns & chess.BB_FILES[chess.square_file(square)]


@checks("idea-doubled-pawns")
def doubled_pawns(case):
    end = case.boards[case.at + 2]
    theirs = pawns_on_the_file(end, case.landing) & end.occupied_co[not case.actor]
    return case.landing in chess.SquareSet(theirs) and chess.popcount(theirs) > 1


@checks("idea-open-file")
def open_file(case):
    return case.landing in chess.SquareSet(case.after.rooks) and not pawns_on_the_file(
        case.after, case.landing
    )


@checks("idea-seventh-rank")
def seventh_rank(case):
    return (
        case.landing in chess.SquareSet(case.after.rooks)
        and rank_for(case.actor, case.landing) == 7
    )


@checks("idea-perpetual-check")
def perpetual_check(case):
    given = [board.is_check() for board in case.boards[case.first + 1 :: 2]]
    return len(given) > 2 and all(given)


@checks("idea-king-moved")
def king_moved(case):
    has_moved = played_piece(case) == chess.KING and not case.start.is_castling(case.played)
    return has_moved and case.start.has_castling_rights(case.side)


@checks("idea-king-driven")
def king_driven(case):
    had_rights = case.after.is_check() and case.after.has_castling_rights(case.side)
    return had_rights and case.moves[case.at + 1].from_square == case.after.king(case.side)


@checks("idea-not-castled")
def not_castled(case, wing):
    notation = {"kingside": "O-O", "queenside": "O-O-O"}[wing]
    king = played_on(case.start, case.played).king(case.side)
    could_castle = case.start.san(case.moves[0]).rstrip("+#") == notation
    return could_castle and chess.square_file(king) in (2, 3, 4, 5)


def shelters(board, pawn, side):
    king = board.king(side)
    is_ahead = (
        rank_for(side, pawn) > rank_for(side, king) and chess.square_distance(pawn, king) <= 2
    )
    return board.piece_at(pawn) == chess.Piece(chess.PAWN, side) and is_ahead


@checks("idea-weakened-cover")
def weakened_cover(case):
    """With the pawn put back, the reply gives no check or lands where the pawn takes it."""
    origin, board = case.played.from_square, case.before.copy(stack=False)
    board.set_piece_at(origin, chess.Piece(chess.PAWN, case.side))
    is_blocked = case.after.is_check() and not played_on(board, case.move).is_check()
    is_used = is_blocked or case.landing == origin or case.landing in board.attacks(origin)
    return shelters(case.start, origin, case.side) and is_used


@checks("idea-broken-cover")
def broken_cover(case, square):
    takes_back = case.moves[case.at + 1] == chess.Move(square, case.landing)
    side = not case.actor
    may_castle_there = (
        case.after.has_kingside_castling_rights(side) and chess.square_file(square) > 4
    )
    is_shelter = shelters(case.after, square, side) or may_castle_there
    return case.before.is_capture(case.move) and takes_back and is_shelter


@checks("idea-pawn-ending")
def pawn_ending(case, result, why):
    """The tables and their reasons are checked in tests/endgames. Only the pawn's side can win."""
    has_the_pawn = bool(case.start.pieces(chess.PAWN, case.side))
    return len(case.start.piece_map()) == 3 and has_the_pawn == (result == "draw") and why


@checks("idea-king-attack")
def king_attack(case):
    given = sum(board.is_check() for board in case.boards[case.first + 1 :: 2])
    return case.at == case.first and given > 1


def traded_on(case, square):
    """Returns the value of the two equal pieces that the line's last moves trade on a square."""
    pairs = list(zip(case.boards, case.moves, strict=False))
    taken = [capture_of(board, move) for board, move in pairs if move.to_square == square]
    values = [VALUES[piece] for piece, _ in filter(None, taken)][:2]
    return values[0] if len(values) == 2 and values[0] == values[1] else 0


@checks("idea-trade-behind")
def trade_behind(case, square):
    return traded_on(case, square) > 1 and lead_of(case.end, case.side) < 0


@checks("idea-into-pawn-ending")
def into_pawn_ending(case, square):
    return traded_on(case, square) > 1 and has_only_pawns(case.end)


@checks("idea-trade-ahead")
def trade_ahead(case):
    is_trade = traded_on(case, case.moves[-1].to_square) == VALUES[chess.QUEEN]
    return is_trade and lead_of(case.end, case.side) > 0


@checks("idea-passed-pawn")
def passed_pawn(case, origin, target):
    at, was_passed = origin, []
    for board, move in zip(case.boards[1:], case.moves, strict=True):
        if move.from_square == at and board.turn != case.actor:
            at = move.to_square
            was_passed.append(bool(move.promotion) or is_passed(board, at))
    return at == target and bool(was_passed) and all(was_passed)


@checks("idea-outside-square")
def outside_square(case, square):
    """Races the king against the pawn on an otherwise empty board."""
    king, to_go = case.before.king(case.side), min(5, 8 - rank_for(case.actor, square))
    goal = chess.square(chess.square_file(square), 7 if case.actor else 0)
    is_pawn = case.before.piece_at(square) == chess.Piece(chess.PAWN, case.actor)
    return is_pawn and chess.square_distance(king, goal) > to_go


@checks("idea-opposition", "merit-opposition")
def opposition(case):
    is_king = case.after.king(case.actor) == case.landing
    return is_king and has_only_pawns(case.after) and kings_face(case.after)


@checks("idea-passive-king", "merit-active-king")
def active_king(case):
    is_nearer = centre_distance(case.landing) < centre_distance(case.move.from_square)
    return case.after.king(case.actor) == case.landing and is_nearer and not case.start.queens
