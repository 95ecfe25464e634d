"""What Kibitz says, above all where beginners think that they have found a bug."""

import pytest

from kibitz import STARTING_FEN, Board, Move, Reason, describe, explain, explain_ending, square_name
from kibitz.reasons.describe import describe_attackers, surprise
from kibitz.rules.squares import parse_square
from tests.support import after

START = STARTING_FEN
CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 9"
DOUBLE_CHECK = "4r1k1/8/8/8/1b6/P7/7R/4K3 w"
PROMOTING = "8/1P6/8/7k/8/8/6P1/4K3 w"

# The position, the moves played, the try; then its reason, its culprits and part of its sentence.
REFUSALS = [
    (START, "", "xyzzy", "unreadable", "", '"xyzzy" is not a move'),
    (START, "", "0000", "unreadable", "", "can't pass"),
    (START, "", "Cf3", "unreadable", "", "not a move"),
    (START, "", "\x1b[2J", "unreadable", "", '"?[2J"'),
    (START, "d4 d5 Nf3 e6", "Nd2", "ambiguous", "b1 f3", "Say which: Nbd2 or Nfd2."),
    (CASTLES, "", "castle", "ambiguous", "e1", "O-O or O-O-O"),
    (START, "", "e4e5", "no_piece", "", "There is no piece on e4."),
    (CASTLES, "", "Nf3", "no_piece", "", "You have no knight on the board."),
    (START, "", "Ne2e4", "no_piece", "", "You have no knight on e2."),
    (START, "", "e7e5", "opponent_piece", "", "is Black's, and it is White's turn"),
    (START, "", "g1g3", "wrong_shape", "", "A knight moves in an L"),
    (START, "", "e5", "wrong_shape", "", "one square forward, or two"),
    (START, "", "Qh5", "blocked", "e2", "Your own pawn on e2 is in the way"),
    (START, "", "Ne2", "own_piece", "e2", "can't take your own pieces"),
    (CASTLES, "", "h1e1", "own_piece", "e1", "To castle, move the king"),
    ("6kr/8/8/8/8/8/8/4K3 b", "", "g8h8", "own_piece", "h8", "can't take your own pieces"),
    ("rk6/8/8/8/8/8/8/4K3 b", "", "Ka8", "own_piece", "a8", "can't take your own pieces"),
    (CASTLES, "Kf1 Kd7 Kg1 Kd6", "Kh1", "own_piece", "h1", "can't take your own pieces"),
    ("4k3/8/8/8/8/8/8/RK6 w", "", "b1a1", "own_piece", "a1", "can't take your own pieces"),
    (START, "e4 e5", "e4e3", "pawn_backward", "", "never moves backward"),
    (START, "e3 a6", "e5", "pawn_double_step", "", "only from its starting square"),
    (START, "e4 e5", "e4e5", "pawn_blocked", "e5", "takes diagonally, never straight ahead"),
    (START, "Nf3 e5", "f4", "pawn_blocked", "f3", "Your own knight on f3 blocks"),
    (START, "", "exd3", "pawn_no_capture", "", "nothing on d3"),
    (START, "e4 Nf6 e5 Nd5", "exd6", "pawn_no_capture", "", "Only a pawn can be taken en passant"),
    (START, "e4 a6 e5 d5 a3 a5", "exd6", "no_en_passant", "d5", "reached d5 on move 2"),
    (START, "e4 d6 e5 d5", "exd6", "no_en_passant", "d5", "by a single step on move 2"),
    (START, "e4 d5 e5 a6", "exd6", "no_en_passant", "d5", "before your pawn stood beside it"),
    ("k7/8/8/3pP3/8/8/8/K7 w", "", "exd6", "no_en_passant", "d5", "position does not say"),
    ("k7/8/8/3pP3/8/8/8/K7 b", "Kb8", "exd6", "no_en_passant", "d5", "not make a double step"),
    (CASTLES, "Ke2 Ke7 Ke1 Ke8", "O-O", "castling_right_lost", "", "your king moved on move 9."),
    (CASTLES, "Rh2 Ke7 Rh1 Ke8", "e1g1", "castling_right_lost", "", "rook left h1 on move 9"),
    (CASTLES, "Rxa8 Ke7 Kd1", "O-O-O", "castling_right_lost", "", "rook on a8 was taken on move 9"),
    (CASTLES, "O-O Ke7", "O-O", "castling_right_lost", "", "you castled on move 9"),
    ("4k3/8/8/8/8/8/8/4K2R w -", "", "O-O", "castling_right_lost", "", "set up without that right"),
    ("4k3/8/8/8/8/8/8/4K2R w -", "", "e1c1", "castling_right_lost", "", "no rook on a1"),
    ("4k3/8/8/8/8/8/8/5K1R w -", "", "f1h1", "castling_right_lost", "", "not on his starting"),
    (START, "", "e1h1", "castling_blocked", "f1 g1", "bishop on f1 and the knight on g1 are in"),
    ("k3r3/8/8/8/8/8/8/4K2R w K", "", "O-O", "castling_in_check", "e8", "castle out of check"),
    ("4k3/8/b7/8/8/8/8/4K2R w K", "", "O-O", "castling_through_check", "a6", "would cross f1"),
    ("4k1r1/8/8/8/8/8/8/4K2R w K", "", "O-O", "castling_into_check", "g8", "your king on g1"),
    ("3k4/8/8/3n4/8/4b3/4K3/3R4 w", "", "Kxe3", "king_into_check", "d5", "pinned piece still"),
    ("8/8/8/4k3/8/4K3/8/8 w", "", "Ke4", "king_into_check", "e5", "never stand side by side"),
    ("4r2k/8/8/8/8/8/4K3/8 w", "", "Ke1", "king_into_check", "e8", "still be in check on e1"),
    (START, "e4 f6 Qh5", "a6", "still_in_check", "h5", "that move doesn't stop it"),
    ("7k/8/8/8/8/5n2/R7/4K3 w", "", "Re2", "still_in_check", "f3", "can't be blocked"),
    (DOUBLE_CHECK, "", "axb4", "still_in_check", "e8", "Taking the bishop stops only one check."),
    (DOUBLE_CHECK, "", "Re2", "still_in_check", "b4", "Blocking the rook stops only one check."),
    (DOUBLE_CHECK, "", "a4", "still_in_check", "b4 e8", "double check"),
    ("4r1k1/8/8/8/8/8/4N3/4K2N w", "", "Nc3", "pinned", "e8", "Your knight on e2 is pinned"),
    ("4r1k1/8/8/8/8/8/4R3/4K3 w", "", "Ra2", "pinned", "e8", "leaving its line"),
    ("4r1k1/8/8/b7/8/8/4N3/4K3 w", "", "Nc3", "pinned", "e8", "That would stop the check, but"),
    ("7k/8/8/K1pP3r/8/8/8/8 w - c6", "", "dxc6", "pinned", "h5", "would clear both d5 and c5"),
    (PROMOTING, "", "b7b8", "promotion_missing", "", "Say which, like b8=Q."),
    (PROMOTING, "", "b8=K", "promotion_invalid", "", "can't become a king"),
    (PROMOTING, "", "g4=Q", "promotion_invalid", "", "only at the far end"),
]


@pytest.mark.parametrize(("fen", "moves", "text", "reason", "culprits", "said"), REFUSALS)
def test_refusal(fen, moves, text, reason, culprits, said):
    refusal = explain(after(moves, fen), text)
    assert (refusal.reason, " ".join(map(square_name, refusal.squares))) == (reason, culprits)
    assert said in refusal.text


def test_every_reason_has_an_example_above():
    assert {row[3] for row in REFUSALS} == set(Reason)


def test_a_pin_is_drawn_from_the_attacker_to_the_king_and_cites_its_rule():
    refusal = explain(Board("4r1k1/8/8/8/8/8/4N3/4K3 w"), "e2c3")
    assert refusal.arrows == ((parse_square("e8"), parse_square("e1")),)
    assert (refusal.article, refusal.lesson) == ("3.9.2", "pins")


def test_a_chess960_king_is_told_how_to_castle():
    assert "onto the rook on h1" in explain(Board(CASTLES, chess960=True), "e1g1").text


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
    ("fen", "moves", "text", "words", "note"),
    [
        (START, "Nf3 a6 Ne5 a5", "Nxf7", "White knight takes on f7", None),
        (START, "d4 d5 Nf3 e6", "Nbd2", "White knight from b1 to d2", None),
        (START, "f3 e5 g4", "Qh4", "Black queen to h4, checkmate", None),
        (CASTLES, "", "O-O-O", "White castles queenside", "king went to c1 and the rook to d1"),
        (START, "e4 a6 e5 d5", "exd6", "White pawn from e5 takes en passant on d6", "pawn on d5"),
        ("7k/P7/8/8/8/8/8/K7 w", "", "a8R", "White pawn to a8 and becomes a rook, check", "a rook"),
    ],
)
def test_a_legal_move_in_words(fen, moves, text, words, note):
    board = after(moves, fen)
    move = board.parse_move(text)
    assert describe(board, move) == words
    assert surprise(board, move) is None if note is None else note in surprise(board, move)


def test_an_illegal_move_cannot_be_described():
    with pytest.raises(ValueError, match="can't reach"):
        describe(Board(), Move.from_uci("e2e5"))


def test_what_attacks_a_square():
    assert describe_attackers(after("e4 e5 Nf3 Nc6"), parse_square("e5")).text == (
        "White attacks e5 with the knight on f3. Black defends e5 with the knight on c6."
    )


def test_an_ending_is_explained_and_a_game_in_play_is_not():
    ending = explain_ending(after("f3 e5 g4 Qh4"))
    assert ending.text.startswith("Checkmate, Black wins")
    assert (parse_square("h4"), parse_square("e1")) in ending.arrows
    assert explain_ending(Board()) is None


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
