"""Checkers for merits.ftl."""

import chess

from tests.coach.claims.case import checks, is_passed, lead_of, mates_on, played_on, with_turn
from tests.coach.claims.principles import at_home, traded_on


@checks("merit-hard-to-find", "merit-only-good-move")
def a_choice(case):
    """These are a model's and an engine's opinions. The board only confirms there was a choice."""
    return case.start.legal_moves.count() > 1


@checks("merit-sound", "merit-changes-little")
def no_mistake(case):
    """These are an engine's opinion. The board only confirms that the game goes on."""
    return not played_on(case.start, case.played).is_stalemate()


@checks("merit-best", "merit-nothing-better")
def best(case):
    return case.played == case.best


@checks("merit-takes")
def takes(case, captured, square):
    return case.takes(captured, square)


@checks("merit-checks")
def gives_check(case):
    return case.after.is_check()


@checks("merit-only-legal-move")
def only_legal_move(case):
    return case.start.legal_moves.count() == 1


@checks("merit-leaves-check")
def leaves_check(case):
    return case.start.is_check()


@checks("merit-stops-mate")
def stops_mate(case, square):
    could_go = any(m.to_square == square for m in with_turn(case.start, not case.side).legal_moves)
    return could_go and not mates_on(case.after, square)


@checks("merit-meets-threat")
def meets_threat(case, attacker, square):
    at = attacker.on(case.start, not case.side)
    moves = with_turn(case.start, not case.side).legal_moves
    return any((move.from_square, move.to_square) == (at, square) for move in moves)


def attack(case, attacker, victim):
    at, square = attacker.on(case.start, not case.side), victim.on(case.start, case.side)
    assert square in case.start.attacks(at), f"no attack in {case.start.fen()}"
    return at, square


@checks("merit-takes-attacker")
def takes_attacker(case, attacker, victim):
    return attack(case, attacker, victim)[0] == case.played.to_square


@checks("merit-moves-away")
def moves_away(case, attacker, victim):
    at, square = attack(case, attacker, victim)
    return square == case.played.from_square and case.landing not in case.after.attacks(at)


@checks("merit-defends")
def defends(case, attacker, victim):
    _, square = attack(case, attacker, victim)
    return bool(case.after.attackers(case.side, square) - case.start.attackers(case.side, square))


@checks("merit-blocks")
def blocks(case, attacker, victim):
    at, square = attack(case, attacker, victim)
    return square not in case.after.attacks(at) and case.after.color_at(square) == case.side


@checks("merit-castles")
def castles(case):
    return case.start.is_castling(case.played) and chess.square_file(case.played.from_square) in (
        3,
        4,
    )


@checks("merit-develops")
def develops(case):
    return at_home(case.after, case.side) < at_home(case.start, case.side)


@checks("merit-frees-bishop")
def frees_bishop(case, square):
    is_bishop = case.after.piece_at(square) == chess.Piece(chess.BISHOP, case.side)
    return is_bishop and case.after.attacks(square) - case.start.attacks(square)


@checks("merit-even-trade")
def even_trade(case, square):
    return traded_on(case, square) > 0


@checks("merit-trades-ahead")
def trades_ahead(case, square):
    return traded_on(case, square) > 1 and lead_of(case.start, case.side) > 0


@checks("merit-attacks")
def attacks(case, victim):
    square = victim.on(case.after, not case.side)
    return case.after.is_attacked_by(case.side, square)


@checks("merit-passed-pawn")
def passed_pawn(case):
    return is_passed(case.after, case.landing)


@checks("merit-open-file")
def open_file(case):
    file = chess.BB_FILES[chess.square_file(case.landing)]
    is_rook = case.after.piece_type_at(case.landing) == chess.ROOK
    return is_rook and not case.after.pieces_mask(chess.PAWN, case.side) & file
