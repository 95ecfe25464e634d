"""A game comes back whole, or with a fault, in whatever layout and language it was typed."""

import random
import re

import chess
import pytest

from tests.pgn.support import TAGGED, game, games, sans
from tests.support import scaled

# The letters of the king, queen, rook, bishop and knight.
LANGUAGES = {
    "English": "KQRBN",
    "German": "KDTLS",
    "French": "RDTFC",
    "Spanish": "RDTAC",
    "Portuguese": "RDTBC",
    "Dutch": "KDTLP",
    "Russian": ["\u041a\u0440", *"\u0424\u041b\u0421\u041a"],
    "figurines": "♔♕♖♗♘",
}
SPELLINGS = {
    "short": lambda board, move: board.san(move),
    "long": lambda board, move: board.lan(move),
    "spaced": lambda board, move: re.sub(r"(?<=\d)([-x])", r" \1 ", board.lan(move)),
    "spaced capture": lambda board, move: board.san(move).replace("x", " x "),
    "by files": lambda board, move: re.sub(r"^([a-h])x([a-h])\d", r"\1\2", board.san(move)),
}
CASES = {
    "usual": str,
    "capitals": str.upper,
    "lower case": str.lower,
    "Cyrillic files": lambda text: text.translate(
        str.maketrans("acex", "\u0430\u0441\u0435\u0445")
    ),
}
ROWS = [
    "{}. {} {} ",
    "{}.{} {}\r\n",
    "{}) {} {}\n",
    "{}- {} {}\n",
    "{}-{} {} ",
    "{}.- {} {}\n",
    "{}.) {} {} ",
    "({}) {} {} ",
    "{}/ {} {}\n",
    "> {}. {} {}\n",
    "{}. {} / {}\n",
    "{}\t{}\t{}\n",
    "{},{},{}\n",
    "{};{};{}\n",
    '"{}","{}","{}"\n',
    "{}. {} {}; ",
    "{}. {} - {}\n",
]
FRAMES = ["{}", TAGGED + "{}", "Game 1: {}", "“{}”", "[pgn]{}[/pgn]", "{} Black resigns"]


def typed_game(seed):
    """Returns a text that python-chess has spelled, its moves, and its style."""
    chance = random.Random(seed)
    style = [
        chance.choice(list(options)) for options in (LANGUAGES, SPELLINGS, CASES, ROWS, FRAMES)
    ]
    language, spelling, case, row, frame = style
    letters = str.maketrans(dict(zip("KQRBN", LANGUAGES[language], strict=True)))
    board, written = chess.Board(), []
    while len(written) < 2 * (2 + seed % 50) and not board.is_game_over():
        moves = list(board.legal_moves)
        weights = [9 if move.promotion or board.is_castling(move) else 1 for move in moves]
        [move] = chance.choices(moves, weights)
        written.append(CASES[case](SPELLINGS[spelling](board, move).translate(letters)))
        board.push(move)
    pairs = zip(written[::2], written[1::2], strict=False)
    rows = [row.format(number, *pair) for number, pair in enumerate(pairs, start=1)]
    moves = [move.uci() for move in board.move_stack[: 2 * len(rows)]]
    return frame.format("".join(rows).rstrip()), moves, style


@pytest.mark.parametrize("part", range(4))
def test_a_typed_game_is_whole_unless_it_is_ambiguous(part):
    whole = 0
    for seed in range(part, scaled(400), 4):
        text, moves, (_, spelling, _, row, _) = typed_game(seed)
        read = game(text)
        found = [move.uci() for move in read.mainline_moves()]
        assert found == moves[: len(found)], text
        assert bool(read.errors) is (found != moves), text
        whole += found == moves
        if read.errors and not (spelling == "spaced" and " - " in row):
            assert [error.refusal and error.refusal.reason for error in read.errors] == [
                "ambiguous"
            ], text
    assert whole >= scaled(400) // 4 * 0.8


ENDGAME = '[FEN "3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w - - 0 30"]\n'


@pytest.mark.parametrize(
    ("text", "kept", "faults"),
    [
        (ENDGAME + "30. Rf1 Rf8 *", "Rf1 Rf8", []),
        (ENDGAME + "30. Rf1 Rf8 31. Te1 *", "Kf1 Kf8 Re1", []),
        (ENDGAME + "30. rf1 rf8 31. te1 *", "Kf1 Kf8 Re1", []),
        (ENDGAME + "30. Rf1 Rf8 31. Te7 *", "Kf1 Kf8", ["pgn-illegal-move"]),
        ("1. e4 e5 2. Kf3 *", "e4 e5", ["pgn-illegal-move"]),
        ("1. e4 e5 2. Nf3 Sc6 *", "e4 e5 Nf3", ["pgn-unreadable-move"]),
        ("1. d4 d5 2. Pf3 *", "d4 d5", ["pgn-ambiguous-move"]),
        ("1. Pf3 d5 2. Pe5 *", "Nf3 d5 Ne5", []),
        ("1. Pe4 Nf6 *", "e4 Nf6", []),
        ("1. e4 e5 2. \u041ae2 *", "e4 e5", ["pgn-ambiguous-move"]),
        ("1. B3 C5 2. E3 C4 3. BXC4 *", "b3 c5 e3 c4", ["pgn-ambiguous-move"]),
        ("1. e4 e5 ; 2. Nf3 is usual", "e4 e5", ["pgn-moves-in-comment"]),
        ("1. e4; e5 2. Nf3", "e4", ["pgn-moves-in-comment"]),
        ("1. e4 e5 ; 2. Nf3 is usual\n2. Bc4", "e4 e5 Bc4", []),
        ("1. e4 e5 ; 2. Nf3 is usual\n1-0", "e4 e5", []),
        ("1. e4 ; best by test\ne5 ; or e6", "e4 e5", []),
        ("1. d4-d5 2. Nc3-Nf6", "d4 d5 Nc3 Nf6", []),
        ("1) e4 (1. d4 d5 2) e5", "e4 e5", []),
        ("1. e4 <> 2. d4+-→ --- 3. c4!?+/=↑", "e4 -- d4 -- c4", []),
        ("Moves: e4 e5 Nf3", "e4 e5 Nf3", []),
        ('"e4","e5"\n"Nf3","Nc6"', "e4 e5 Nf3 Nc6", []),
        ("NF3 NF6 G3", "Nf3 Nf6 g3", []),
        ("E4\nE5\nNF3", "e4 e5 Nf3", []),
        ("17,Orla,Ilse,e4 e5", "e4 e5", []),
        ("Orla - Ilse (1-0) 1. e4 e5", "e4 e5", []),
        ("My game {blitz} 1. e4 e5", "e4 e5", []),
        ("and so on " * 90 + "1. e4 e5", "e4 e5", []),
        ("1. P-K4 P-K4", "", ["pgn-unreadable-move"]),
        ("Chapter 1: e4 openings\n" + TAGGED + "1. d4 *", "d4", []),
        ("Groups A1 B2\n" + TAGGED + "1. d4 *", "d4", []),
        ('Look: [pgn_compat][White "Orla"] 1. e4 *[/pgn_compat]', "e4", []),
        ('> [White "Orla"]\n>\n> 1. e4 e5\n> 2. Nf3 *', "e4 e5 Nf3", []),
        ("1,e4,e5\n2,Nf3,\n3,,\n4,,\n", "e4 e5 Nf3", []),
        ("1. e4 - d5 2. ed: - Nf6 1 - 0", "e4 d5 exd5 Nf6", []),
        ("1. e4 e5 2. N f3 N c6 3. B b5", "e4 e5 Nf3 Nc6 Bb5", []),
        ("1. e4 {a {b} c} e5 ] 2. Ktf3", "e4 e5 Nf3", ["pgn-stray-text"] * 2),
        ("1. e4 e5 ; then 2. Nf3 Nc6", "e4 e5", ["pgn-moves-in-comment"]),
        ("1. e4 e5 2. Nf3 great game\n\n", "e4 e5 Nf3", ["pgn-unreadable-move"]),
    ],
)
def test_what_is_kept_and_what_is_reported(text, kept, faults):
    read = game(text)
    assert (sans(read), [error.message.key for error in read.errors]) == (kept, faults)


@pytest.mark.parametrize(
    "layout",
    [
        *("Game 1: 1. {} {}", "Next game\n1. {} {}", '"1. {} {}"', "[pgn]1. {} {}[/pgn]"),
        *("1- {} {}", "1) {} {}", "1\t{}\t{}", "1;{};{}"),
    ],
)
def test_typed_games_without_results_are_told_apart(layout):
    text = "\n".join(layout.format(*moves) for moves in (("e4", "e5"), ("d4", "d5")))
    assert [(sans(one), one.errors) for one in games(text)] == [("e4 e5", []), ("d4 d5", [])]


@pytest.mark.parametrize(
    ("words", "result"),
    [
        ("Black resigns", "1-0"),
        ("and White lost on time.", "0-1"),
        ("Black wins", "0-1"),
        ("draw agreed", "1/2-1/2"),
        ("resigns", "*"),
    ],
)
def test_closing_words_are_kept_and_give_the_result(words, result):
    read = game(f"1. e4 e5 {words}")
    assert (read.headers["Result"], read.errors) == (result, [])
    assert read.end().comments == [words.rstrip(".")]


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ('"1. e4 e5 1-0"', "1-0"),
        ("1) e4 e5 (1... c5 2. Dh5 1-0)", "*"),
        ("1. e4 e5 White offers a draw", "*"),
    ],
)
def test_only_a_clear_ending_gives_a_result(text, result):
    assert game(text).headers["Result"] == result


@pytest.mark.parametrize("value", ["31cp d19", "0.31 depth 19", "+31, 19"])
def test_spellings_of_a_score_and_a_time(value):
    node = game(f"1. e4 {{[%eval {value}] [%emt 250ms] [%clk 0:01:\n05]}}").end()
    assert (node.eval().white().score(), node.eval_depth()) == (31, 19)
    assert (node.emt(), node.clock()) == (0.25, 65)


def test_a_label_and_a_draw_offer_are_kept_as_comments():
    read = game("Round 3: 1. e4 (=) e5")
    assert read.export(headers=False) == "{ Round 3: } 1. e4 { (=) } 1... e5 *"


def test_castling_is_a_forfeit_only_as_the_last_word_and_by_the_tag():
    moves = "1. d4 d5 2. Nf3 Nf6 3. g3 g6 4. Bg2 Bg7"
    assert sans(game(f"{moves} 0-0")).endswith("Bg7 O-O")
    assert sans(game(f'[Result "0-0"]\n{moves} 0\u20130')).endswith("Bg7")
    assert sans(game(f'[Result "0-0"]\n{moves} 5. 0-0 e6 0-0 {{Both left.}}')).endswith("O-O e6")
