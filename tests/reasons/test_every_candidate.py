"""All 64 x 64 candidate moves, with legality and culprits worked out again by python-chess."""

import random

import chess
import pytest

import kibitz
from tests.support import random_game, scaled

COMPOSED = [
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r3k2r/8/8/8/8/5n2/8/R3K2R w KQkq - 0 1",
    "r3k2r/8/B7/2B5/8/8/8/R3K1R1 b Qkq - 0 1",
    "7k/8/8/K1pP3r/8/8/8/8 w - c6 0 40",
    "4r1k1/1P6/8/8/1b6/P7/3p3R/4K3 w - - 0 1",
    "4r1k1/8/8/8/1b6/P7/7R/4K3 w - - 0 1",
    "rnbqk1nr/bb3p1p/1q2r3/2pPp3/3P4/7P/1PP1NpPP/R1BQKBNR w KQkq c6 0 1",
    "1b1k4/8/8/1rPpK3/8/8/8/8 w - d6 0 1",
    "8/8/8/8/8/4k3/r4p1P/1Q2K3 w - - 0 1",
]
COMPOSED_960 = [
    "4r3/3k4/8/8/8/8/6PP/qR1K1R2 w KQ - 0 1",
    "4k3/8/8/8/8/8/8/rR2K1R1 w KQ - 0 1",
    "4rrk1/pbbp2p1/1ppnp3/3n1pqp/3N1PQP/1PPNP3/PBBP2P1/4RRK1 w Ff - 0 1",
    "2r1k1r1/8/8/8/8/8/8/RK5R w KQ - 0 1",
    "1r2k3/8/8/8/8/8/8/RR3KR1 w GB - 0 1",
]


def sampled_positions(seed, chess960):
    chance = random.Random(seed)
    for board in random_game(seed, chess960, plies=120):
        if chance.random() < (0.5 if board.is_check() or board.ep_square else 0.04):
            yield board


@pytest.mark.parametrize("fen", COMPOSED + COMPOSED_960)
def test_composed_positions(fen):
    board = kibitz.Board(fen, chess960=fen in COMPOSED_960)
    check_every_candidate(board)
    check_every_candidate(board.mirror())


@pytest.mark.parametrize("chess960", [False, True])
@pytest.mark.parametrize("seed", range(scaled(10)))
def test_positions_of_random_games(seed, chess960):
    for board in sampled_positions(seed, chess960):
        check_every_candidate(board)


def check_every_candidate(board):
    oracle = chess.Board(board.fen(en_passant="xfen"), chess960=board.chess960)
    for origin in chess.SQUARES:
        ours = oracle.color_at(origin) == oracle.turn
        promotions = [None, *chess.PIECE_TYPES] if ours and oracle.pawns >> origin & 1 else [None]
        for target in chess.SQUARES:
            for promotion in promotions:
                move = kibitz.Move(origin, target, promotion)
                check_candidate(board, oracle, move, typed_too=ours and origin != target)


def check_candidate(board, oracle, move, typed_too):
    candidate = chess.Move(move.from_square, move.to_square, move.promotion)
    legal = move.promotion not in (chess.PAWN, chess.KING) and oracle.is_legal(candidate)
    refusal = kibitz.explain(board, move)
    assert (refusal is None) == board.is_legal(move) == legal, (board, move, refusal)
    if typed_too:
        assert (move in board.legal_moves) == legal
        assert kibitz.explain(board, move.uci()) == refusal
    if refusal:
        expected = CULPRITS[refusal.reason](oracle, candidate)
        assert set(refusal.squares) == set(expected), (board, move, refusal)
        assert "None" not in refusal.text


def nobody(holds):
    def culprits(board, move):
        assert holds(board, move), (board, move)
        return []

    return culprits


def somebody(find):
    def culprits(board, move):
        found = list(find(board, move))
        assert found, (board, move)
        return found

    return culprits


def ranks_ahead(board, move):
    ranks = chess.square_rank(move.to_square) - chess.square_rank(move.from_square)
    return ranks if board.turn else -ranks


def is_pawn(board, move):
    return board.piece_type_at(move.from_square) == chess.PAWN


def is_out_of_reach(board, move):
    alone = chess.Board(None)
    alone.set_piece_at(move.from_square, board.piece_at(move.from_square))
    alone.turn = board.turn
    plain = chess.Move(move.from_square, move.to_square)
    # A Chess960 king is told which rook to castle with, also when he stands beside another.
    if board.chess960 and board.is_castling(plain):
        return True
    return move.to_square not in alone.attacks(move.from_square) and not alone.is_pseudo_legal(
        plain
    )


def first_in_the_way(board, move, with_target=False):
    path = set(chess.SquareSet.between(move.from_square, move.to_square))
    path |= {move.to_square} if with_target else set()
    pieces = [square for square in path if board.piece_at(square)]
    return sorted(pieces, key=lambda square: chess.square_distance(square, move.from_square))[:1]


def pawn_alongside(board, move):
    beside = chess.square(chess.square_file(move.to_square), chess.square_rank(move.from_square))
    on_fifth = chess.square_rank(beside) == (4 if board.turn else 3)
    return [beside] if on_fifth and board.piece_at(beside) == chess.Piece(1, not board.turn) else []


def attackers_afterwards(board, move):
    plain = chess.Move(move.from_square, move.to_square)
    assert any(move.to_square == other.to_square for other in own_moves(board, move))
    later = board.copy()
    later.push(plain)
    return set(later.attackers(later.turn, later.king(board.turn)))


def own_moves(board, move):
    return board.generate_pseudo_legal_moves(chess.BB_SQUARES[move.from_square])


def uncovered(board, move):
    assert not attackers_afterwards(board, move) & set(board.checkers())
    return attackers_afterwards(board, move)


def castling_squares(board, move):
    """The king and rook, and where each would land."""
    king, kingside = move.from_square, move.to_square > move.from_square
    rooks = chess.SquareSet(board.clean_castling_rights() & board.occupied_co[board.turn])
    (rook,) = [rook for rook in rooks if (rook > king) == kingside]
    first = king // 8 * 8
    return king, rook, first + (6 if kingside else 2), first + (5 if kingside else 3)


def has_no_right(board, move):
    if move.to_square > move.from_square:
        return not board.has_kingside_castling_rights(board.turn)
    return not board.has_queenside_castling_rights(board.turn)


def castling_blockers(board, move):
    squares = castling_squares(board, move)
    stretch = range(min(squares), max(squares) + 1)
    return [square for square in stretch if board.piece_at(square) and square not in squares[:2]]


def attackers_of_path(board, move):
    king, _, target, _ = castling_squares(board, move)
    assert not board.is_check()
    path = chess.SquareSet.between(king, target)
    return {attacker for square in path for attacker in board.attackers(not board.turn, square)}


def attackers_after_castling(board, move):
    assert not attackers_of_path(board, move)
    king, rook, _, _ = castling_squares(board, move)
    later = board.copy()
    later.push(chess.Move(king, rook))
    return later.attackers(later.turn, later.king(board.turn))


def is_legal_with(board, move, promotion):
    return board.is_legal(chess.Move(move.from_square, move.to_square, promotion))


CULPRITS = {
    "unreadable": nobody(lambda board, move: not move),
    "no_piece": nobody(lambda board, move: not board.piece_at(move.from_square)),
    "opponent_piece": nobody(lambda b, move: b.color_at(move.from_square) == (not b.turn)),
    "wrong_shape": nobody(is_out_of_reach),
    "blocked": somebody(first_in_the_way),
    "own_piece": somebody(lambda b, m: [m.to_square] * (b.color_at(m.to_square) == b.turn)),
    "pawn_backward": nobody(lambda b, move: is_pawn(b, move) and ranks_ahead(b, move) < 0),
    "pawn_double_step": nobody(lambda b, m: ranks_ahead(b, m) == 2 and is_out_of_reach(b, m)),
    "pawn_blocked": somebody(lambda board, move: first_in_the_way(board, move, with_target=True)),
    "pawn_no_capture": nobody(
        lambda b, m: not b.piece_at(m.to_square) and not pawn_alongside(b, m)
    ),
    "no_en_passant": somebody(pawn_alongside),
    "castling_right_lost": nobody(has_no_right),
    "castling_blocked": somebody(castling_blockers),
    "castling_in_check": somebody(lambda board, move: board.checkers()),
    "castling_through_check": somebody(attackers_of_path),
    "castling_into_check": somebody(attackers_after_castling),
    "king_into_check": somebody(attackers_afterwards),
    "still_in_check": somebody(lambda b, m: attackers_afterwards(b, m) & set(b.checkers())),
    "pinned": somebody(uncovered),
    "promotion_missing": nobody(lambda b, m: not m.promotion and is_legal_with(b, m, chess.QUEEN)),
    "promotion_invalid": nobody(
        lambda b, m: is_legal_with(b, m, None) or is_legal_with(b, m, chess.QUEEN)
    ),
}
