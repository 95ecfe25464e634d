"""Checkmate and stalemate: all that is said is true, and nothing is left unsaid."""

import random
from collections import Counter

import chess
import chess.pgn
import pytest

from kibitz import COLORS, Board, can_mate, explain_ending
from kibitz.rules.core import COMPILED
from tests.reasons.arguments import assert_says
from tests.reasons.endings.claims import CHECKERS, takes_or_blocks, verify
from tests.support import after, corpus, random_game, scaled

# What chance seldom finds, by the key of the detail that each must have.
RARE = {
    "detail-stalemate-shut-in": "k7/8/8/8/8/1p1p4/1P1P1q2/2B4K w",
    "refusal-en-passant-unknown": "8/8/7p/5K1k/6Pp/8/8/8 b",
    "detail-flight-castling": "4k2r/8/8/8/8/8/8/K2RRQ2 b k",
    "detail-defence-en-passant": "8/7p/7k/7p/2pP4/8/8/K1B3R1 b - d3",
    "detail-stalemate-en-passant": "8/8/2N5/8/k2Pp2R/4P3/1K6/5B2 b - d3",
}


def audit(board):
    """Checks the whole explanation, and returns the keys of its details."""
    ending, oracle = explain_ending(board), chess.Board(board.fen(en_passant="xfen"))
    king, keys, accounted = oracle.king(oracle.turn), set(), Counter()
    for detail in ending.details:
        squares = verify(oracle, detail)
        keys.add(detail.message.key)
        accounted.update(squares)
        assert set(squares) <= set(detail.squares)
        assert detail.ply is None
    expected = Counter(oracle.attacks(king))
    if oracle.is_stalemate():
        assert_says(ending.message, "ending-stalemate", mover=oracle.turn)
        expected.update(chess.SquareSet(oracle.occupied_co[oracle.turn] & ~oracle.kings))
    else:
        checkers = [(oracle.piece_type_at(square), square) for square in oracle.checkers()]
        sides = {"winner": not oracle.turn, "loser": oracle.turn}
        assert_says(ending.message, "ending-checkmate-by", checkers=checkers, **sides)
        assert ending.squares == tuple(oracle.checkers())
        drawn = {arrow for detail in ending.details for arrow in detail.arrows}
        assert drawn >= {(move.from_square, move.to_square) for move in takes_or_blocks(oracle)}
    assert accounted == expected
    assert_net_is_drawn(oracle, ending)
    return keys


def assert_net_is_drawn(oracle, ending):
    """Each arrow is an attack, and one ends on every square that the king's side leaves open."""
    king = oracle.king(oracle.turn)
    open_squares = oracle.attacks(king) & ~oracle.occupied_co[oracle.turn]
    assert {head for _, head in ending.arrows} >= set(open_squares)
    assert {(checker, king) for checker in oracle.checkers()} <= set(ending.arrows)
    bare = oracle.copy()
    bare.remove_piece_at(king)
    for tail, head in ending.arrows:
        assert oracle.color_at(tail) == (not oracle.turn)
        shields = chess.between(tail, head) & oracle.occupied
        assert head in bare.attacks(tail) or (head == king and shields.bit_count() <= 2)


def crowded_kings(chance, attackers, defenders, spread):
    """Returns a board with Black's king at the edge, and random pieces around him."""
    king = chance.choice([chess.A8, chess.H8, chess.H1, chess.E8, chess.A5])
    near = [at for at in chess.SQUARES if 0 < chess.square_distance(at, king) <= spread]
    while True:
        rows = ["1"] * 64
        for name in chance.choices("pppbbnr", k=chance.randint(*defenders)):
            rows[chance.choice(near)] = name
        for name in [*chance.choices("QRRBBNPP", k=attackers), "K"]:
            rows[chance.choice(near) if chance.random() < 0.4 else chance.randrange(64)] = name
        rows[king] = "k"
        ranks = ["".join(rows[at : at + 8]) for at in range(56, -1, -8)]
        try:
            return Board(merge_gaps("/".join(ranks)) + " b")
        except ValueError:
            continue


def merge_gaps(placement):
    for run in range(8, 1, -1):
        placement = placement.replace("1" * run, str(run))
    return placement


def random_mates_and_stalemates(count, *recipe):
    chance = random.Random(count)
    boards = (crowded_kings(chance, *recipe) for _ in range(scaled(count)))
    return [
        board for board in boards if not board.legal_moves and not board.is_insufficient_material()
    ]


def helpmates():
    for seed in range(scaled(12)):
        for board in random_game(seed, plies=150):
            if board.ply() % 5 == 0:
                mated = board.copy()
                for move in can_mate(board, seed % 2 == 0, nodes=scaled(5_000)).line:
                    mated.push(move)
                if mated.is_checkmate():
                    yield mated


def test_every_claim_holds_and_every_kind_of_claim_is_made():
    boards = [
        *random_mates_and_stalemates(10_000, 6, (2, 7), 3),
        *random_mates_and_stalemates(5_000, 5, (0, 2), 1),
        *helpmates(),
        *map(Board, RARE.values()),
    ]
    seen = Counter()
    for board in boards:
        seen.update(audit(board.mirror() if len(board.piece_map()) % 2 else board))
    assert seen["detail-stalemate-no-check"] >= scaled(100)
    assert len(boards) - seen["detail-stalemate-no-check"] >= scaled(1_000)
    if COMPILED:  # The interpreter tries too few positions to meet them all.
        assert set(seen) >= {key for key in CHECKERS if key.startswith("detail-")}


@pytest.mark.parametrize(("key", "fen"), RARE.items(), ids=RARE)
def test_rare_details(key, fen):
    assert key in audit(Board(fen))
    assert key in audit(Board(fen).mirror())


def test_real_mates_and_stalemates():
    ends = Counter()
    with corpus("pgn/lichess-database-2021-10.pgn").open(encoding="utf-8") as handle:
        while ends.total() < scaled(200) and (
            oracle := chess.pgn.read_game(handle, Visitor=chess.pgn.BoardBuilder)
        ):
            if not any(oracle.legal_moves):
                audit(after(" ".join(move.uci() for move in oracle.move_stack)))
                ends[oracle.is_check()] += 1
    assert ends[True] >= scaled(100)


def test_a_mate_reads_from_the_check_to_the_last_way_out():
    ending = explain_ending(after("e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nd7 Qe2 Ngf6 Nd6"))
    assert [str(ending), *map(str, ending.details)] == [
        "Checkmate, White wins: Black's king is attacked by the knight on d6, "
        "and no move can save him.",
        "The knight on d6 gives check. "
        "No legal move takes it, and a knight's check can't be blocked.",
        "The king's own pieces stand in his way on d7, e7, f7, d8 and f8.",
        "The pawn on e7 can't take the knight, because it is pinned: "
        "moving would expose the king to the queen on e2.",
    ]


@pytest.mark.parametrize("color", COLORS)
def test_a_stalemate_groups_its_pawns(color):
    board = Board("kb5R/8/1K6/p1p1p3/P1P1P3/8/8/8 b")
    ending = explain_ending(board.mirror() if color else board)
    assert (ending.article, ending.lesson) == ("5.2.1", "stalemate")
    assert [len(detail.squares) for detail in ending.details] == [1, 2, 1, 1, 3]


def test_a_game_in_play_has_no_ending():
    assert explain_ending(Board()) is None
