"""An example of each refusal, above all where beginners think that they have found a bug."""

import io

import chess
import pytest
from chess import A1, B4, C5, D5, E1, E2, E4, E7, E8, F1, F3, G1, H1

from kibitz import (
    BISHOP,
    BLACK,
    KNIGHT,
    PAWN,
    ROOK,
    STARTING_FEN,
    WHITE,
    Board,
    Move,
    Reason,
    explain,
    pgn,
    square_name,
)  # fmt: skip
from tests.reasons.arguments import assert_says, keys_in, oracle_for
from tests.reasons.refusal_claims import CHECKERS, verify
from tests.support import after

START = STARTING_FEN
CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 9"
DOUBLE_CHECK = "4r1k1/8/8/8/1b6/P7/7R/4K3 w"
PROMOTING = "8/1P6/8/7k/8/8/6P1/4K3 w"

# By reason: the position, the moves played and the attempt, then the squares to blame, the end of
# the message's key, and perhaps some of its arguments. An attempt in UCI is also checked against
# python-chess.
EXAMPLES = {
    "unreadable": [
        (START, "", "xyzzy", "", "unreadable", {"text": '"xyzzy"'}),
        (START, "", "Cf3", "", "unreadable"),
        (START, "", "\x1b[2J", "", "unreadable", {"text": '"?[2J"'}),
        (START, "", " ", "", "no-text"),
        (START, "", "0000", "", "pass"),
    ],
    "ambiguous": [
        (START, "d4 d5 Nf3 e6", "Nd2", "b1 f3", "ambiguous", {"choices": ["Nbd2", "Nfd2"]}),
        (CASTLES, "", "castle", "e1", "ambiguous", {"choices": ["O-O", "O-O-O"]}),
    ],
    "no_piece": [
        (START, "", "e4e5", "", "empty-square", {"origin": E4}),
        (CASTLES, "", "Nf3", "", "no-piece", {"piece": KNIGHT}),
        (START, "", "Ne2e4", "", "no-piece-on-square", {"piece": KNIGHT, "origin": E2}),
        (START, "", "Nef3", "", "no-piece-on-file", {"piece": KNIGHT, "file": "e"}),
        (START, "", "R3a4", "", "no-piece-on-rank", {"piece": ROOK, "rank": 3}),
        (CASTLES, "", "xd5", "", "no-pawn-to-take", {"target": D5}),
    ],
    "opponent_piece": [
        (START, "", "e7e5", "", "opponent-piece", {"origin": E7, "owner": BLACK, "mover": WHITE}),
    ],
    "wrong_shape": [
        (START, "", "g1g1", "", "same-square"),
        (START, "", "g1g3", "", "knight-shape"),
        (START, "", "c1c3", "", "bishop-shape"),
        (START, "", "a1b3", "", "rook-shape"),
        (START, "", "d1e3", "", "queen-shape"),
        (START, "", "e1e3", "", "king-shape"),
        (START, "", "e5", "", "pawn-too-far", {"origin": E2}),
        (START, "e4 e5", "e4d4", "", "pawn-sideways"),
        (START, "", "e2g4", "", "pawn-shape"),
    ],
    "blocked": [
        (START, "", "Qh5", "e2", "blocked-by-own", {"culprit": PAWN, "at": E2}),
        (START, "e4 b5", "f1a6", "b5", "blocked-by-enemy"),
    ],
    "own_piece": [
        (START, "", "Ne2", "e2", "own-piece"),
        (CASTLES, "", "h1e1", "e1", "rook-onto-king"),
        ("6kr/8/8/8/8/8/8/4K3 b", "", "g8h8", "h8", "own-piece"),
        ("rk6/8/8/8/8/8/8/4K3 b", "", "Ka8", "a8", "own-piece"),
        (CASTLES, "Kf1 Kd7 Kg1 Kd6", "Kh1", "h1", "own-piece"),
        ("4k3/8/8/8/8/8/8/RK6 w", "", "b1a1", "a1", "own-piece"),
    ],
    "pawn_backward": [(START, "e4 e5", "e4e3", "", "pawn-backward")],
    "pawn_double_step": [(START, "e3 a6", "e5", "", "pawn-double-step")],
    "pawn_blocked": [
        (START, "e4 e5", "e4e5", "e5", "pawn-takes-straight"),
        (START, "Nf3 e5", "f4", "f3", "pawn-blocked-by-own", {"culprit": KNIGHT, "at": F3}),
        ("4k3/8/8/8/8/4n3/4P3/K7 w", "", "e2e4", "e3", "pawn-jump"),
    ],
    "pawn_no_capture": [
        (START, "", "exd3", "", "pawn-nothing-to-take", {"target": chess.D3}),
        (START, "e4 Nf6 e5 Nd5", "e5d6", "", "en-passant-not-a-pawn"),
    ],
    "no_en_passant": [
        (START, "e4 a6 e5 d5 a3 a5", "exd6", "d5", "en-passant-too-late", {"at": D5, "number": 2}),
        (START, "e4 d6 e5 d5", "e5d6", "d5", "en-passant-single-step", {"number": 2}),
        (START, "e4 e6 e5 a6 d4 a5 d5 exd5", "e5d6", "d5", "en-passant-after-capture"),
        (START, "e4 d5 e5 a6", "e5d6", "d5", "en-passant-came-later", {"number": 1}),
        ("k7/8/8/3pP3/8/8/8/K7 w", "", "e5d6", "d5", "en-passant-unknown"),
        ("k7/8/8/3pP3/8/8/8/K7 b", "Kb8", "e5d6", "d5", "en-passant-not-last-move"),
    ],
    "castling_right_lost": [
        (CASTLES, "Ke2 Ke7 Ke1 Ke8", "O-O", "", "castling-king-moved", {"number": 9}),
        (CASTLES, "Rh2 Ke7 Rh1 Ke8", "e1g1", "", "castling-rook-moved", {"rook": H1, "number": 9}),
        (
            CASTLES,
            "Rxa8 Ke7 Kd1",
            "O-O-O",
            "",
            "castling-rook-taken",
            {"rook": chess.A8, "number": 9},
        ),
        (CASTLES, "O-O Ke7", "O-O", "", "castling-again", {"number": 9}),
        ("4k3/8/8/8/8/8/8/4K2R w -", "", "O-O", "", "castling-no-right"),
        ("4k3/8/8/8/8/8/8/4K2R w -", "", "e1c1", "", "castling-no-rook", {"rook": A1}),
        ("4k3/8/8/8/8/8/8/5K1R w -", "", "f1h1", "", "castling-king-away"),
        ("4k3/8/8/8/8/8/8/7R w -", "", "O-O", "", "castling-no-king"),
    ],
    "castling_blocked": [
        (
            START,
            "",
            "e1h1",
            "f1 g1",
            "castling-blocked",
            {"culprits": [(BISHOP, F1), (KNIGHT, G1)]},
        ),
    ],
    "castling_in_check": [("k3r3/8/8/8/8/8/8/4K2R w K", "", "O-O", "e8", "castling-in-check")],
    "castling_through_check": [
        ("4k3/8/b7/8/8/8/8/4K2R w K", "", "O-O", "a6", "castling-through-check", {"square": F1}),
    ],
    "castling_into_check": [
        ("4k1r1/8/8/8/8/8/8/4K2R w K", "", "O-O", "g8", "castling-into-check", {"square": G1}),
    ],
    "king_into_check": [
        ("3rk3/8/8/8/8/8/8/4K3 w", "", "e1d1", "d8", "king-attacked"),
        ("3k4/8/8/3n4/8/8/4K3/3R4 w", "", "e2e3", "d5", "king-attacked-by-pinned"),
        ("3k4/8/8/3n4/8/4b3/4K3/8 w", "", "e2e3", "d5", "king-takes-protected"),
        ("3k4/8/8/3n4/8/4b3/4K3/3R4 w", "", "Kxe3", "d5", "king-takes-protected-by-pinned"),
        ("8/8/8/4k3/8/4K3/8/8 w", "", "e3e4", "e5", "kings-adjacent"),
        ("4r2k/8/8/8/8/8/4K3/8 w", "", "e2e1", "e8", "king-along-check"),
    ],
    "still_in_check": [
        (START, "e4 f6 Qh5", "a6", "h5", "check-ignored"),
        ("7k/8/8/8/8/5n2/R7/4K3 w", "", "Re2", "f3", "check-unblockable"),
        (DOUBLE_CHECK, "", "axb4", "e8", "double-check-takes-one", {"stopped": BISHOP}),
        (DOUBLE_CHECK, "", "Re2", "b4", "double-check-blocks-one", {"stopped": ROOK}),
        (DOUBLE_CHECK, "", "a4", "b4 e8", "double-check", {"culprits": [(BISHOP, B4), (ROOK, E8)]}),
    ],
    "pinned": [
        ("4r1k1/8/8/8/8/8/4N3/4K2N w", "", "Nc3", "e8", "pinned", {"piece": KNIGHT, "origin": E2}),
        ("4r1k1/8/8/8/8/8/4R3/4K3 w", "", "Ra2", "e8", "pinned-to-line"),
        ("4r1k1/8/8/b7/8/8/4N3/4K3 w", "", "e2c3", "e8", "pinned-in-check"),
        ("7k/8/8/K1pP3r/8/8/8/8 w - c6", "", "dxc6", "h5", "pinned-en-passant", {"taken": C5}),
    ],
    "promotion_missing": [(PROMOTING, "", "b7b8", "", "promotion-missing", {"example": "b8=Q"})],
    "promotion_invalid": [
        (PROMOTING, "", "b8=K", "", "promotion-to-king"),
        (PROMOTING, "", "b8=P", "", "promotion-to-pawn"),
        (PROMOTING, "", "g4=Q", "", "promotion-too-early"),
        (PROMOTING, "", "e1e2q", "", "promotion-not-a-pawn"),
    ],
}
ROWS = [(reason, row) for reason, rows in EXAMPLES.items() for row in rows]

# `explain` gives none of these on a standard board. Each has a test of its own below.
OTHER_KEYS = {
    "castling-chess960", "wrong-notation", "pass-in-check",
    "unknown-letters", "not-a-written-move", "two-readings", "castling-as-step",
}  # fmt: skip


@pytest.mark.parametrize(("reason", "row"), ROWS, ids=[row[4] for _, row in ROWS])
def test_refusal(reason, row):
    fen, moves, text, culprits, key, *arguments = row
    board = after(moves, fen, kings_required=False)
    refusal = explain(board, text)
    assert (refusal.reason, " ".join(map(square_name, refusal.squares))) == (reason, culprits)
    assert_says(refusal.message, f"refusal-{key}", **dict(*arguments))
    if text[:2] in chess.SQUARE_NAMES and text[2:4] in chess.SQUARE_NAMES:
        origin, target = chess.parse_square(text[:2]), chess.parse_square(text[2:4])
        verify(
            oracle_for(board),
            chess.Move(origin, target, chess.QUEEN if text[4:] else None),
            refusal,
        )


def test_every_reason_and_every_message_has_an_example():
    assert EXAMPLES.keys() == set(Reason)
    tested = {f"refusal-{key}" for key in OTHER_KEYS | {row[4] for _, row in ROWS}}
    assert tested == keys_in("refusals.ftl") >= CHECKERS.keys()


def test_a_pin_is_drawn_from_the_attacker_to_the_king_and_cites_its_rule():
    refusal = explain(Board("4r1k1/8/8/8/8/8/4N3/4K3 w"), "e2c3")
    assert refusal.arrows == ((E8, E1),)
    assert (refusal.article, refusal.lesson) == ("3.9.2", "pins")


def test_a_chess960_king_is_told_how_to_castle():
    refusal = explain(Board(CASTLES, chess960=True), "e1g1")
    assert_says(refusal.message, "refusal-castling-chess960", rook=H1)


def test_strict_notation_names_the_proper_spelling():
    with pytest.raises(ValueError, match="Nf3") as raised:
        Board().parse_san("nf3")
    assert_says(raised.value.message, "refusal-wrong-notation", notation="SAN", proper="Nf3")


def test_passing_in_check_blames_the_checker():
    with pytest.raises(ValueError, match="h5") as raised:
        after("e4 f6 Qh5").push(Move.null())
    assert_says(raised.value.message, "refusal-pass-in-check", culprit=chess.QUEEN, at=chess.H5)


@pytest.mark.parametrize(
    ("moves", "key", "arguments"),
    [
        ("e4 oops", "refusal-not-a-written-move", {"text": '"oops"'}),
        ("Hf3", "refusal-unknown-letters", {"text": '"Hf3"'}),
        ("Pf3", "refusal-two-readings", {"choices": ["Nf3", "f3"]}),
        ("e4 e5 Nf3 Nf6 Bc4 Bc5 Kg1", "refusal-castling-as-step", {}),
    ],
)
def test_a_move_in_a_pgn_is_not_guessed_at(moves, key, arguments):
    (game,) = pgn.read_games(io.StringIO(f"{moves} *"))
    assert_says(game.errors[0].refusal.message, key, **arguments)


@pytest.mark.parametrize(
    ("moves", "english"),
    [
        ("Nf3 a6", "You can't castle yet: the bishop on f1 is in the way."),
        ("", "You can't castle yet: the bishop on f1 and the knight on g1 are in the way."),
    ],
)
def test_the_verb_agrees_with_the_pieces_in_the_way(moves, english):
    assert explain(after(moves), "O-O").text == english


@pytest.mark.parametrize(
    ("uci", "texts"),
    [
        ("g1f3", "Nf3|nf3|NF3|g1f3|G1F3|g1 f3|g1-f3|Ng1\u2013f3|♞f3|Sf3|sf3|knight to f3|3. Nf3!?"),
        ("e4d5", "exd5|ed5|e4xd5|e4:d5|EXD5|xd5|Pxd5|pawn takes d5|e4 to d5"),
        ("b2b4", "b4|B4|b2b4|B2B4|B2b4| b4\r\n"),
        ("f1c4", "Bc4|bc4|Lc4|bishop c4"),
        ("f1b5", "Bb5+|bb5"),
        ("d1g4", "Qg4|Dg4|♕g4"),
        ("d2d4", "d4|D4|D2d4"),
    ],
)
def test_moves_are_read_as_people_type_them(uci, texts):
    board = after("e4 d5")
    assert {text: board.parse_move(text).uci() for text in texts.split("|")} == dict.fromkeys(
        texts.split("|"), uci
    )


@pytest.mark.parametrize("text", ["b8=N", "b8N", "b8n", "b7b8n", "b8(N)", "b8/N", "b8=S", "b8♘"])
def test_a_promotion_is_read_in_any_spelling(text):
    assert Board(PROMOTING).parse_move(text).uci() == "b7b8n"


def test_a_pinned_b_pawn_is_not_taken_for_a_bishop():
    assert explain(Board("1r4k1/8/8/8/8/2n5/1P1B4/1K6 w"), "bxc3").reason == "pinned"


@pytest.mark.parametrize(
    ("fen", "text", "article"),
    [
        ("4k3/8/8/8/8/8/8/4K2R w - - 0 1", "xyzzy", "C.8"),
        ("4k3/8/8/8/8/8/8/4K2R w - - 0 1", "Nf3", "3.10.2"),
        ("4k3/8/8/8/8/8/8/4K2R w - - 0 1", "O-O-O", "3.8.2"),
        ("4k3/8/8/8/8/4n3/4P3/K7 w - - 0 1", "e2e4", "3.7.2"),
        ("4k3/8/8/8/8/4n3/4P3/K7 w - - 0 1", "e2e3", "3.7.3"),
    ],
)
def test_the_article_is_the_one_that_the_move_breaks(fen, text, article):
    assert explain(Board(fen), text).article == article
