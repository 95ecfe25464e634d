"""python-chess is the oracle: over seeded random games, every answer must be the same."""

import chess
import pytest

import kibitz
from tests.support import random_game, scaled

YES_OR_NO = [
    "is_check",
    "is_checkmate",
    "is_stalemate",
    "is_insufficient_material",
    "is_repetition",
    "is_fivefold_repetition",
    "is_fifty_moves",
    "is_seventyfive_moves",
    "can_claim_fifty_moves",
    "can_claim_threefold_repetition",
    "is_game_over",
]
BY_COLOR = [
    "king",
    "has_insufficient_material",
    "has_kingside_castling_rights",
    "has_queenside_castling_rights",
]
BY_MOVE = ["san", "is_capture", "is_castling", "is_en_passant", "gives_check"]


def side_by_side(seed, chess960, plies=300):
    theirs = None
    for ours in random_game(seed, chess960, plies):
        if theirs is None:
            theirs = chess.Board(ours.fen(), chess960=chess960)
        else:
            theirs.push_uci(ours.peek().uci())
        yield ours, theirs


def answers(board, names, *arguments):
    return {name: getattr(board, name)(*arguments) for name in names}


def verdict(board, claim_draw):
    outcome = board.outcome(claim_draw=claim_draw)
    return outcome and (outcome.termination.name, outcome.winner, outcome.result())


def assert_same_state(ours, theirs):
    assert ours.fen() == theirs.fen()
    assert answers(ours, YES_OR_NO) == answers(theirs, YES_OR_NO), ours
    assert verdict(ours, False) == verdict(theirs, False)
    assert verdict(ours, True) == verdict(theirs, True)
    for color in kibitz.COLORS:
        assert answers(ours, BY_COLOR, color) == answers(theirs, BY_COLOR, color), ours


@pytest.mark.parametrize("chess960", [False, True])
@pytest.mark.parametrize("seed", range(scaled(20)))
def test_moves_notation_outcomes_and_claims_agree_at_every_ply(seed, chess960):
    for ours, theirs in side_by_side(seed, chess960):
        assert_same_state(ours, theirs)
        moves = {move.uci(): move for move in theirs.legal_moves}
        assert sorted(map(str, ours.legal_moves)) == sorted(moves), ours
        for move in ours.legal_moves:
            expected = answers(theirs, BY_MOVE, moves[move.uci()])
            assert answers(ours, BY_MOVE, move) == expected, (ours, move)
            assert ours.parse_san(expected["san"]) == ours.parse_uci(move.uci()) == move


@pytest.mark.parametrize("seed", range(scaled(12)))
def test_long_endings_agree_up_to_the_seventy_five_move_rule(seed):
    fen = "8/2k5/5b2/8/8/1N6/4K3/1N6 w - - 80 90"
    ours, theirs = kibitz.Board(fen), chess.Board(fen)
    while not theirs.is_game_over():
        moves = sorted(map(str, theirs.legal_moves))
        move = moves[(seed + 1) * ours.ply() ** 2 % 1009 % len(moves)]
        ours.push_uci(move), theirs.push_uci(move)
        assert_same_state(ours, theirs)


@pytest.mark.parametrize("chess960", [False, True])
@pytest.mark.parametrize("seed", range(scaled(4)))
def test_looking_and_printing_agree(seed, chess960):
    for ours, theirs in side_by_side(100 + seed, chess960, plies=120):
        printed = ["__str__", "unicode", "board_fen", "epd", "ply", "result"]
        assert answers(ours, printed) == answers(theirs, printed)
        for style in ("legal", "xfen", "fen"):
            options = {"shredder": True, "en_passant": style}
            assert ours.fen(**options) == theirs.fen(**options)
        assert ours.mirror().fen() == theirs.mirror().fen()
        assert kibitz.Board(ours.fen(), chess960=chess960) == ours
        assert list(ours.checkers()) == list(theirs.checkers())
        assert ours.castling_rights == theirs.clean_castling_rights()
        for square in kibitz.SQUARES:
            assert_same_square(ours, theirs, square)
    assert list(map(str, ours.move_stack)) == list(map(str, theirs.move_stack))
    assert ours.root().variation_san(ours.move_stack) == theirs.root().variation_san(
        theirs.move_stack
    )


def assert_same_square(ours, theirs, square):
    plain = ["piece_type_at", "color_at"]
    assert answers(ours, plain, square) == answers(theirs, plain, square)
    assert str(ours.piece_at(square)) == str(theirs.piece_at(square))
    assert int(ours.attacks(square)) == int(theirs.attacks(square))
    for color in kibitz.COLORS:
        assert int(ours.attackers(color, square)) == int(theirs.attackers(color, square))
        asked = ["is_pinned", "is_attacked_by"]
        assert answers(ours, asked, color, square) == answers(theirs, asked, color, square)


def test_all_chess960_start_positions_agree():
    for number in range(960):
        expected = chess.Board.from_chess960_pos(number).fen()
        assert kibitz.Board.from_chess960_pos(number).fen() == expected


@pytest.mark.parametrize("options", [{"borders": True}, {"orientation": False, "borders": True}])
def test_framed_figurines_agree(options):
    assert kibitz.Board().unicode(**options) == chess.Board().unicode(**options)


def test_epd_operations_agree():
    def epd(library):
        move = library.Move.from_uci
        operations = {"bm": [move("g1f3"), move("e2e4")], "pv": [move("e2e4"), move("e7e5")]}
        return library.Board().epd(operations | {"id": 'a "b"', "acd": 3, "noop": None})

    assert epd(kibitz) == epd(chess)


def test_constants_and_square_calls_agree():
    for name in kibitz.__all__:
        if name.isupper():
            assert getattr(kibitz, name) == getattr(chess, name), name
    calls = ["square_file", "square_rank", "square_name", "square_mirror"]
    for square in kibitz.SQUARES:
        assert answers(kibitz, calls, square) == answers(chess, calls, square)
        assert kibitz.parse_square(chess.square_name(square)) == square
        assert kibitz.square(square % 8, square // 8) == square
        assert kibitz.square_distance(square, 19) == chess.square_distance(square, 19)
