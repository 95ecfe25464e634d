"""Tries all 64 x 64 moves in many positions. python-chess checks each refusal and all it claims."""

import random
from itertools import product

import chess
import pytest

import kibitz
from tests.reasons.arguments import oracle_for
from tests.reasons.refusal_claims import verify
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
    oracle = oracle_for(board)
    for origin in chess.SQUARES:
        if oracle.color_at(origin) == oracle.turn:
            promotions = [None, *chess.PIECE_TYPES] if oracle.pawns >> origin & 1 else [None]
            for target, promotion in product(chess.SQUARES, promotions):
                check_own_move(board, oracle, kibitz.Move(origin, target, promotion))
        else:
            check_moves_from_another_square(board, oracle, origin)


def essence(refusal):
    """Returns what makes refusals equal, without the cost of rendering their text."""
    return refusal and (refusal.message, refusal.squares, refusal.arrows)


def check_own_move(board, oracle, move):
    candidate = chess.Move(move.from_square, move.to_square, move.promotion)
    legal = move.promotion not in (chess.PAWN, chess.KING) and oracle.is_legal(candidate)
    refusal = kibitz.explain(board, move)
    assert (refusal is None) == board.is_legal(move) == legal, (board, move, refusal)
    if move.from_square != move.to_square:
        assert (move in board.legal_moves) == legal
        assert essence(kibitz.explain(board, move.uci())) == essence(refusal)
    if refusal:
        check_claims(oracle, candidate, refusal)


def check_moves_from_another_square(board, oracle, origin):
    """Every target gets the same refusal, so each distinct one is checked only once."""
    distinct = {}
    for target in chess.SQUARES:
        move = kibitz.Move(origin, target)
        assert not board.is_legal(move), (board, move)
        refusal = kibitz.explain(board, move)
        distinct[refusal.message, refusal.squares] = chess.Move(origin, target), refusal
    for candidate, refusal in distinct.values():
        check_claims(oracle, candidate, refusal)


def check_claims(oracle, move, refusal):
    try:
        verify(oracle, move, refusal)
    except AssertionError as error:
        error.add_note(f"{oracle!r}, {move}: {refusal.message!r}")
        raise
