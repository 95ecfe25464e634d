"""The ten levels, their draw policy and move delay, and the coach's search for hanging pieces."""

import random
from itertools import pairwise

import pytest

from kibitz import BLACK, WHITE, Board, Move, parse_square
from kibitz.engine import Engine, Limit
from kibitz.engine.draw_policy import accepts_draw
from kibitz.engine.hanging import material_gain, threat
from kibitz.engine.human.styles import Style
from kibitz.engine.levels import LEVELS
from kibitz.engine.move_delay import natural_pause
from tests.support import after

CAP = Limit(nodes=20_000)  # It binds only the top level, which would think for seconds.


def playing(engine, limit=CAP):
    return lambda board: engine.play(board, limit).move


def play_out(board, white, black):
    while not board.is_game_over() and not board.is_repetition() and not board.is_fifty_moves():
        board.push((white if board.turn else black)(board))
    return board


def share_choosing(level, fen, san):
    board, engine = Board(fen), Engine(level, seed=0)
    return sum(board.san(engine.play(board, CAP).move) == san for _ in range(100)) / 100


def test_there_are_ten_levels_of_rising_rating():
    assert [level.number for level in LEVELS] == list(range(1, 11))
    assert all(lower.rating < higher.rating for lower, higher in pairwise(LEVELS))
    with pytest.raises(ValueError, match="A level is a number from 0 to 10"):
        Engine(11)


@pytest.mark.compiled
@pytest.mark.parametrize("level", range(1, 11))
def test_openings_vary_and_a_seed_repeats_them(level):
    def opening(seed):
        board, choose = Board(), playing(Engine(level, seed=seed), Limit(nodes=2000))
        for _ in range(4):
            board.push(choose(board))
        return board.fen()

    assert len({opening(seed) for seed in range(8)}) >= 4
    assert opening(1) == opening(1)


@pytest.mark.compiled
@pytest.mark.parametrize("level", range(4, 11))
@pytest.mark.parametrize("fen", ["8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KR6 w"])
def test_from_level_four_up_a_bare_king_is_mated(level, fen):
    defender = playing(Engine(), Limit(nodes=3000))
    assert play_out(Board(fen), playing(Engine(level, seed=level)), defender).is_checkmate()


@pytest.mark.compiled
@pytest.mark.parametrize("level", range(1, 6))
def test_two_levels_up_is_stronger(level):
    stronger, weaker = playing(Engine(level + 2, seed=1)), playing(Engine(level, seed=2))
    results = [play_out(Board(), weaker, stronger).result() for _ in range(6)]
    assert results.count("0-1") >= 4


@pytest.mark.compiled
def test_weak_levels_miss_a_free_piece():
    fen = "6kB/8/8/8/8/8/7P/q2N3K w - - 0 20"
    assert share_choosing(2, fen, "Bxa1") + 0.1 < share_choosing(4, fen, "Bxa1")
    assert share_choosing(9, fen, "Bxa1") == 1


@pytest.mark.compiled
def test_weak_levels_overlook_a_threat():
    def share_losing_the_queen(level):
        board, choose = after("e4 e5 Qh5 Nf6"), playing(Engine(level, seed=0))
        return sum(choose(board).from_square != parse_square("h5") for _ in range(100)) / 100

    assert share_losing_the_queen(1) > 0.05
    assert share_losing_the_queen(9) == 0


@pytest.mark.compiled
@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_weak_level_that_is_winning_finishes(level):
    defender, board = playing(Engine(4, seed=0)), Board("8/8/8/4k3/8/8/1PP5/KRR5 w")
    assert play_out(board, playing(Engine(level, seed=level)), defender).result() == "1-0"


@pytest.mark.compiled
@pytest.mark.parametrize("style", [None, *Style])
def test_chess960_and_odds_games_are_played_to_the_end(style):
    without_queen = Board("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")
    for seed, board in enumerate([Board.from_chess960_pos(3), without_queen]):
        white, black = (playing(Engine(level, seed=seed, style=style)) for level in (5, 2))
        assert play_out(board, white, black).is_game_over(claim_draw=True)


@pytest.mark.parametrize("level", [1, 3, 7, 10])
def test_a_level_keeps_to_the_moves_and_limit_that_it_is_given(level):
    board, allowed = Board(), [Move.from_uci("b1a3"), Move.from_uci("f2f3")]
    result = Engine(level).play(board, Limit(nodes=1), root_moves=allowed)
    assert result.move in allowed
    assert result.info["pv"][0] == result.move
    assert result.info["nodes"] <= 1


@pytest.mark.compiled
@pytest.mark.parametrize(
    ("style", "moves", "expected"),
    [
        (Style.QUEEN_RAIDER, "e4 e5", {"Qh5", "Qf3"}),
        (Style.QUEEN_RAIDER, "e4 e5 Qh5 Nc6", {"Bc4"}),
        (Style.QUEEN_RAIDER, "e4 e5 Nc3", {"Qh4", "Qf6"}),
        (Style.F7_ATTACKER, "e4 e5 Nf3 Nc6 Bc4 Nf6", {"Ng5"}),
        (Style.F7_ATTACKER, "e4 e5 Nc3 Nf6 Bc4 Bc5 Nf3", {"Ng4"}),
        (Style.PAWN_GRABBER, "e4 e5 d4 exd4 c3 dxc3 Bc4", {"cxb2"}),
        (Style.TRADER, "e4 e5 Nf3 Nc6 Bb5 d6", {"Bxc6+"}),
    ],
)
def test_a_habit_makes_its_move_the_usual_one(style, moves, expected):
    def share(engine):
        board = after(moves)
        return sum(board.san(playing(engine)(board)) in expected for _ in range(50)) / 50

    assert share(Engine(4, seed=0, style=style)) > max(0.7, share(Engine(4, seed=0)))


@pytest.mark.compiled
def test_a_habit_gives_no_piece_away():
    board, raider = after("e4 Nf6"), playing(Engine(5, seed=0, style="queen-raider"))
    assert "Qh5" not in {board.san(raider(board)) for _ in range(50)}


@pytest.mark.compiled
def test_no_level_underpromotes_by_accident():
    fen = "8/1P6/7k/8/3r4/8/8/6K1 w - - 0 50"
    assert sum(share_choosing(2, fen, f"b8={piece}") for piece in "RBN") == 0


@pytest.mark.compiled
@pytest.mark.parametrize("level", [7, 8, 9])
def test_from_level_seven_up_no_mate_in_one_is_missed(level):
    assert share_choosing(level, after("f3 e5 g4").fen(), "Qh4#") == 1


def test_an_unknown_style_is_refused():
    with pytest.raises(ValueError, match="A style is one of queen-raider, "):
        Engine(3, style="gambler")


@pytest.mark.compiled
def test_level_one_lets_a_child_mate():
    chance = random.Random(0)

    def child(board):
        """Gives mate when it is there, and otherwise wanders without giving anything away."""
        mates = [move for move in board.legal_moves if board.san(move).endswith("#")]
        safe = [move for move in board.legal_moves if material_gain(board, move) >= 0]
        return chance.choice(mates or safe)

    def mates(level):
        fens = ["8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KRR5 w"] * 15
        loser = playing(Engine(level, seed=0))
        return sum(play_out(Board(fen), child, loser).is_checkmate() for fen in fens)

    assert mates(1) >= max(15, 2 * mates(2))


def test_level_one_leaves_the_childs_last_piece():
    board = Board("8/8/8/4k3/4Q3/8/8/K7 b")
    assert not board.is_capture(Engine(1).play(board, Limit()).move)
    assert board.is_capture(Engine(4, seed=0).play(board, Limit()).move)


@pytest.mark.parametrize("level", [0, 1, 5])
def test_a_draw_is_taken_when_worse_or_played_out(level):
    queen_up = after("e4 e5 Qh5 Nc6 Qxe5+ Nxe5")
    assert accepts_draw(queen_up, level, WHITE)
    assert not accepts_draw(queen_up, level, BLACK)
    assert not accepts_draw(after("e4 e5"), level, BLACK)
    assert accepts_draw(Board("4k3/r7/8/8/8/8/7R/4K3 w"), level, BLACK)


def test_the_pause_is_short_for_a_forced_move_and_in_time_trouble():
    open_game = Board("r1bq1rk1/ppp2ppp/2np1n2/2b1p3/2B1P3/2NP1N2/PPP2PPP/R1BQ1RK1 w - - 0 7")
    assert natural_pause(Board("k7/8/1K6/8/8/8/8/8 b")) < natural_pause(open_game) < 2
    assert natural_pause(open_game, clock=3) <= 0.05


@pytest.mark.parametrize(
    ("fen", "move", "gain"),
    [
        ("4k3/8/2p5/3n4/8/8/8/3QK3 w", "Qxd5", -600),
        ("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5", 100),  # The rook behind joins in.
        ("4k3/8/2p5/1B1n4/8/8/8/3QK3 w", "Qxd5", 300),  # The defender is pinned.
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", 100),
        ("4k3/8/8/8/3p4/8/4P3/K7 w", "e4", -100),  # It is taken en passant.
        ("4k3/P7/8/8/8/8/8/4K3 w", "a8=Q", 800),
        ("r3k3/8/8/8/8/8/8/4K2R w K", "O-O", 0),
    ],
)
def test_the_gain_of_a_move(fen, move, gain):
    board = Board(fen)
    assert material_gain(board, board.parse_san(move)) == gain


@pytest.mark.parametrize(
    ("fen", "square", "expected"),
    [
        ("4k3/8/2p5/3N4/4P3/8/8/4K3 w", "d5", ("c6d5", 200)),
        ("4k3/8/2p5/3N4/4P3/8/8/4K3 b", "d5", ("c6d5", 200)),
        ("4k3/8/2p5/3N4/Q7/8/8/4K3 w", "d5", None),  # The attacker is pinned.
        ("3rk3/8/8/3N4/4P3/8/8/4K3 w", "d5", None),
        ("4k3/8/8/8/8/8/2n5/R3K3 w", "a1", ("c2a1", 500)),  # The owner is in check.
        ("3rk3/8/8/3N4/4P2b/8/8/4K3 w", "d5", None),
        ("4k3/8/8/8/3pP3/8/8/K7 b - e3", "e4", ("d4e3", 100)),
        ("4k3/8/8/8/8/8/2n5/R3K3 w", "e1", None),
        ("4k3/8/8/8/8/8/2n5/R3K3 w", "e4", None),
    ],
)
def test_the_threat_to_a_piece(fen, square, expected):
    found = threat(Board(fen), parse_square(square))
    assert found == (expected and (Move.from_uci(expected[0]), expected[1]))


def test_exchanges_refuse_wrong_arguments():
    with pytest.raises(TypeError, match="A Board is needed"):
        threat(None, 0)
    with pytest.raises(ValueError, match="A square"):
        threat(Board(), 64)
    with pytest.raises(ValueError, match="pawn"):
        material_gain(Board(), Move.from_uci("e2e5"))
