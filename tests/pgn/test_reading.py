"""The reader takes movetext and tags as people and programs write them, and reports faults."""

import io

import pytest

from kibitz import BLACK, WHITE, pgn
from kibitz.messages import Message
from kibitz.pgn.reader import MAX_GAME_LENGTH
from kibitz.pgn.scanner import MAX_NODES
from kibitz.pgn.tree_builder import MAX_ERRORS, MAX_NESTING
from kibitz.reasons.cases import UNREADABLE
from kibitz.rules.message_arguments import side_arg
from tests.pgn.support import TAGGED, game, games, sans


def faults(read):
    return [error.message for error in read.errors]


def unreadable(case, word):
    return UNREADABLE[case].refuse(text=f'"{word}"').message


def wrong_number(written, side, number):
    return Message("pgn-wrong-move-number", written=written, side=side_arg(side), number=number)


@pytest.mark.parametrize(
    "movetext",
    [
        "1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.0-0",
        "1 e4 e5 2 Nf3 Nc6 3 Bc4 Bc5 4 O-O",
        "1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.00 1-0.",
        "1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.0\u20130",
        "1 . e4 1 ... e5 2 .Nf3 2 . . . Nc6 3 3. Bc4 3. Bc5 4. O-O 4",
        "1e4 e5 2Nf3 Nc6 3Bc4 Bc5 4O-O",
        "1. e4 1… e5 2. ♘f3 2. ... ♞c6 3. ♗c4 ♝c5 4. O\u2013O",
        "1. e4 e5 2. Sf3 Sc6 3. Lc4 Lc5 4. o-o",
        "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1",
        "1. e2-e4 e7-e5, 2. Ng1-f3 Nb8-c6, 3. Bf1-c4 Bf8-c5, 4. Ke1-g1",
        "1.\u00a0e4\te5\r2.\nNf3 () Nc6 ( ) 3. Bc4 {} Bc5 4. O-O\x1a",
        "1. e4! e5?! 2. Nf3+= Nc6 N 3. Bc4 ± Bc5$14 4. O-O!!*",
    ],
)
def test_spellings_of_one_opening(movetext):
    read = game(TAGGED + movetext)
    assert (sans(read), read.errors) == ("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O", [])
    assert read.mainline_moves() == [node.move for node in read.mainline()]


@pytest.mark.parametrize("promotion", ["a8=N", "a8N", "a8(N)", "a8=S", "a7a8n", "a8/N"])
def test_spellings_of_a_promotion(promotion):
    assert sans(game(f'[FEN "7k/P6p/8/8/8/8/8/K7 w - - 0 1"]\n1. {promotion} *')) == "a8=N"


@pytest.mark.parametrize(
    ("written", "result"),
    [
        *[(draw, "1/2-1/2") for draw in ("½-½", "0.5-0.5", "1/2 - 1/2", "½ - ½", "(0.5 : 0.5)")],
        *[(win, "1-0") for win in ("1\u20130", "1 - 0", "1- 0", "1 -0.", "(1-0)", "[ 1 - 0 ]")],
        *[(loss, "0-1") for loss in ("0:1", "0 \u2013 1", "\n(0-1) {On time.}")],
        ("", "*"),
    ],
)
def test_spellings_of_a_result(written, result):
    read, following = games(f"1. e4 e5 {written}\n\n1. d4 *")
    assert (sans(read), read.headers["Result"], read.errors) == ("e4 e5", result, [])
    assert (sans(following), following.errors) == ("d4", [])


@pytest.mark.parametrize("aside", ["(1-0)", "(1. d4 1 - 0)", "(1 d4 (0-1)\n)"])
def test_a_result_in_passing_does_not_end_the_game(aside):
    read = game(f"1. e4 {aside} e5 *")
    assert (sans(read), read.headers["Result"], read.errors) == ("e4 e5", "*", [])


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_tag_may_span_lines(line_end):
    text = '[\nWhite\n"A \\"B\\""\n]\n[Black "C"\n] [Site\n\n"D"]\n1. Ke2 *'
    read = game(text.replace("\n", line_end))
    assert [read.headers[name] for name in ("White", "Black", "Site")] == ['A "B"', "C", "D"]
    assert [error.line for error in read.errors] == [9]


@pytest.mark.parametrize(
    ("moves", "kept", "reason"),
    [
        ("1. e4 e5 2. Hf3", "e4 e5", unreadable("letters", "Hf3")),
        (
            "1. c3 d5 2. e4 d4 3. Qb3 Qd7 4. Cxd4",
            "c3 d5 e4 d4 Qb3 Qd7",
            unreadable("letters", "Cxd4"),
        ),
        ("1. N c3", "", unreadable("written", "N")),
        (
            "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. Kh1",
            "e4 e5 Nf3 Nf6 Bc4 Bc5",
            UNREADABLE["castling"].refuse(king="e1", target="h1").message,
        ),
    ],
)
def test_a_word_that_is_no_move_is_not_guessed_at(moves, kept, reason):
    read = game(f"{TAGGED}{moves} a6 *")
    number = len(kept.split()) // 2 + 1
    assert sans(read) == kept
    assert faults(read) == [
        Message("pgn-unreadable-move", side=side_arg(WHITE), number=number, reason=reason)
    ]


@pytest.mark.parametrize(
    ("kept", "bad", "key"),
    [
        ("d3 g5 a3 h6", "3. bxg5", "pgn-illegal-move"),
        ("d4 d5 Nf3 e6", "3. Nd2", "pgn-ambiguous-move"),
        ("e4 d5 Bb5+", "2... --", "pgn-illegal-move"),
    ],
)
def test_a_refused_move_is_named_with_its_reason(kept, bad, key):
    read = game(f"{TAGGED}{kept} {bad} a6 *")
    (error,) = read.errors
    assert sans(read) == kept
    assert error.message == Message(key, move=f'"{bad}"', reason=error.refusal.message)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("1. f3 e5 2. g4 Qh4# 3. a3", "pgn-move-after-checkmate"),
        ('[FEN "8/8/8/8/8/5k2/4q3/7K b - - 0 2"] 2... Qf2 3. a3', "pgn-move-after-stalemate"),
    ],
)
def test_a_move_after_the_end_is_not_called_illegal(text, key):
    assert faults(game(text)) == [Message(key, move='"3. a3"')]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_bad_game_keeps_its_good_moves_and_the_next_is_read(line_end):
    bad = "1. e4 {two\nlines} e5\n2. Nf3 Nc6\n3. Bb5 d6 4. O-O Nd4 5. a3 1-0\n\n"
    text = f"{TAGGED}1. d4 *\n\n{TAGGED}{bad}{TAGGED}1. c4 *\n"
    first, second, third = games(text.replace("\n", line_end))
    (error,) = second.errors
    assert (error.game, error.line, error.refusal.reason) == (2, 16, "pinned")
    assert str(error).startswith('Game 2, line 16: "4... Nd4" is illegal. Your knight on c6 is')
    assert sans(second) == "e4 e5 Nf3 Nc6 Bb5 d6 O-O"
    assert second.headers["Result"] == "1-0"
    assert (sans(third), first.errors, third.errors) == ("c4", [], [])


def test_bad_move_in_a_variation_costs_only_the_rest_of_that_variation():
    read = game("1. e4 (1. d4 d5 2. Ke3 (2. c4) e6) (1. c4) e5 *")
    assert read.export(headers=False) == "1. e4 ( 1. d4 d5 ) ( 1. c4 ) 1... e5 *"
    assert len(read.errors) == 1


@pytest.mark.parametrize(
    ("line", "site"),
    [
        ('[Site "Oslo]', "Oslo"),
        ('[Site "Oslo"', "Oslo"),
        ("[Site Oslo]", "Oslo"),
        ('Site "Oslo"]', "Oslo"),
        ("[Site “Oslo”]", "Oslo"),
        ("[Site]", "?"),
        ("[]", "?"),
        ('["Oslo"]', "?"),
        ("Played in Oslo", "?"),
        ('[Site "Oslo"]]', "Oslo"),
        ('[Site "Oslo"]\n[Site "Bergen"]', "Oslo"),
    ],
)
def test_damaged_tag_line_is_reported_and_costs_no_moves(line, site):
    read = game(f'[Event "x"]\n{line}\n[White "A"]\n\n1. e4 e5 *')
    assert (sans(read), read.headers["Site"], read.headers["White"]) == ("e4 e5", site, "A")
    assert len(read.errors) == 1


def test_damaged_fen_tag_still_sets_up_the_position():
    assert sans(game('[FEN "7k/8/8/8/8/8/8/KR6 w - - 0 1]\n\n1. Rb8+ *')) == "Rb8+"


@pytest.mark.parametrize(
    ("written", "value"),
    [(r"Cup \ ", "Cup \\ "), ("Cup \\", "Cup \\"), (r"a \"] b", 'a "] b'), (r"a\\", "a\\")],
)
def test_backslashes_in_a_tag(written, value):
    read = game(f'[Event "{written}"]\n\n1. e4 *')
    assert (read.headers["Event"], read.errors) == (value, [])


@pytest.mark.parametrize(
    "title",
    ["Spring open", "1. Bundesliga 2024", "B20 Sicilian", "2024", "*** Games ***", "(c) the club"],
)
@pytest.mark.parametrize("start", [TAGGED, ""])
def test_title_above_a_game_is_passed_over(title, start):
    read = game(f"{title}\n\n{start}1. e4 e5 *\n\n{title}\n")
    assert (sans(read), read.errors) == ("e4 e5", [])


@pytest.mark.parametrize("title", ["e4 openings", "1. d4 for beginners"])
@pytest.mark.parametrize("start", [TAGGED, ""])
def test_title_may_begin_like_a_move(title, start):
    read = games(f"{title}\n\n{start}1. e4 e5 *\n\n" * 2)
    assert [(sans(one), one.errors) for one in read] == [("e4 e5", [])] * 2


@pytest.mark.parametrize(
    "short", ["1. e4", "1. e4 resigns", "1. e4 oops 1-0", "1. e4 {a game}", "1. e4 oops\ne5"]
)
def test_short_game_is_not_taken_for_a_title(short):
    assert [sans(one) for one in games(f"{short}\n\n{TAGGED}1. d4 *")] == ["e4", "d4"]


@pytest.mark.parametrize("between", [" 1-0 ", " 1-0\n", "\n\n", "\n", " *\n\nRound two\n"])
def test_games_without_tags_are_told_apart(between):
    assert [sans(one) for one in games(f"1. e4 e5{between}1. d4 d5")] == ["e4 e5", "d4 d5"]


def test_games_without_moves_are_told_apart():
    read = games('[Event "a"]\n[White "A"]\n\n[Event "b"]\n[White "B"]\n\n1. e4 *')
    assert [(one.headers["White"], sans(one)) for one in read] == [("A", ""), ("B", "e4")]


@pytest.mark.parametrize(
    ("moves", "fault"),
    [
        ("15. Nf3 Nf6 16. d4 d5", wrong_number("15.", WHITE, 1)),
        ("1. e4 d5 2. Nc3 3. e5", wrong_number("3.", BLACK, 2)),
        ("1. e4 d5 (2. e5) 2. d3", wrong_number("2.", BLACK, 1)),
        ("1. e4 e5 3. Bc4 Nf6 4. d3", wrong_number("3.", WHITE, 2)),
        ("1. e4 e5 2. Nf3 (2... d3)", wrong_number("2...", WHITE, 2)),
        ("1. 5254", wrong_number("5254.", WHITE, 1)),
        ("1. e4 N f6", Message("pgn-glyph-or-piece", text="N f6")),
        ("1. e4 e5 1-0 0-1", Message("pgn-two-results", first="1-0", second="0-1")),
    ],
)
def test_what_may_have_been_misread_is_reported(moves, fault):
    assert faults(game(TAGGED + moves)) == [fault]


def test_a_set_up_position_may_be_numbered_from_anywhere():
    assert game('[FEN "7k/8/8/8/8/8/8/KR6 w - - 0 1"]\n41. Rb2 Kg8 42. Rb3 *').errors == []


def test_a_variation_after_the_result_is_kept_and_a_forfeit_is_no_move():
    assert len(game("1. e4 1-0 (1. d4) {Better.}").variations) == 2
    assert game('[Result "0-0"]\n\n0-0').errors == []


def test_blank_lines_and_tag_lines_may_stand_in_a_comment():
    read = game(f'{TAGGED}1. e4 {{see\n\n[Event "Paris"]\n\n1. d4 1-0}}\n\n1... e5 * {{last}}')
    assert read.next().comments == ['see\n\n[Event "Paris"]\n\n1. d4 1-0']
    assert read.end().comments == ["last"]


@pytest.mark.parametrize("later", ["1. d4 *", "1. d4 {fine} *", "1. d4 ; :-}"])
@pytest.mark.parametrize(
    ("fault", "key"),
    [("{never closed", "pgn-unclosed-comment"), ("(1. c4", "pgn-unclosed-variation")],
)
def test_forgotten_bracket_does_not_swallow_the_next_game(fault, key, later):
    first, second = games(f"{TAGGED}1. e4 {fault} *\n\n{TAGGED}{later}")
    assert (sans(first), sans(second), second.errors) == ("e4", "d4", [])
    assert [(error.line, error.message.key) for error in first.errors] == [(6, key)]


def test_results_that_disagree_are_reported():
    read = game('[Result "1-0"]\n\n1. e4 0-1')
    assert read.headers["Result"] == "1-0"
    assert faults(read) == [Message("pgn-results-disagree", after_moves="0-1", in_tag="1-0")]


def test_another_variant_is_named():
    zh, usual = games(f'[Variant "Crazyhouse"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 *\n\n{TAGGED}1. e4')
    assert faults(zh) == [Message("pgn-unsupported-variant", variant='"Crazyhouse"')]
    assert (zh.mainline_moves(), sans(usual)) == ([], "e4")
    assert str(zh.mainline_moves()) == ""


@pytest.mark.parametrize(
    ("variant", "rights"), [("Chess960", "KQkq"), ("fischerandom", "GEge"), ("Standard", "KQkq")]
)
def test_chess960_castles_with_or_without_its_tag(variant, rights):
    fen = f"bqnnrkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRKRB w {rights} - 0 1"
    read = game(f'[Variant "{variant}"]\n[FEN "{fen}"]\n\n1. O-O *')
    assert [move.uci() for move in read.mainline_moves()] == ["f1g1"]


def nested(depth):
    return "1. e4 " + "(1. d4 " * depth + ")" * depth + " e5 *"


def test_nesting_has_a_limit():
    assert game(nested(MAX_NESTING)).errors == []
    read = game(nested(50 * MAX_NESTING))
    assert sans(read) == "e4 e5"
    assert faults(read) == [Message("pgn-nested-too-deep", most=MAX_NESTING)]


@pytest.mark.compiled
def test_a_long_line_of_unclosed_tags_is_read_once():
    (read,) = pgn.read_games(io.StringIO('[a "x]' * 300_000 + "\n\n1. e4 *"))
    assert sans(read) == "e4"


def test_errors_have_a_limit():
    assert len(game("1. e4 " + ") " * 5000).errors) == MAX_ERRORS + 1


@pytest.mark.compiled
@pytest.mark.parametrize("times", [1.1, 5])
def test_length_has_a_limit_and_the_next_game_is_read(times):
    padding = "x" * 99 + "\n"
    lines = int(MAX_GAME_LENGTH * times) // 100
    huge, usual = games(f"{TAGGED}1. e4 {{{padding * lines}}} *\n\n{TAGGED}1. Ke2 *")
    assert faults(huge) == [Message("pgn-game-too-long", most=MAX_GAME_LENGTH)]
    assert (usual.errors[0].game, usual.errors[0].line) == (2, lines + 13)


@pytest.mark.compiled
def test_the_number_of_nodes_has_a_limit_and_the_next_game_is_read():
    huge, usual = pgn.read_games(io.StringIO(f"1. e4 {'(d4)' * MAX_NODES} *\n\n1. d4 *"))
    assert faults(huge) == [Message("pgn-game-too-large", most=MAX_NODES)]
    assert (sans(huge), sans(usual)) == ("", "d4")


@pytest.mark.parametrize("ending", [" *\n\n", " *\n", "\n\n", "\n", " * "])
def test_offsets_noted_between_games_can_be_returned_to(ending, tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text("".join(f'[Event "é{n}"]\n\n1. e4{ending}' for n in range(5)), "utf-8")
    with path.open(encoding="utf-8") as handle:
        offsets = [handle.tell()]
        while pgn.read_headers(handle):
            offsets.append(handle.tell())
        for number in (3, 0, 4):
            handle.seek(offsets[number])
            assert pgn.read_game(handle).headers["Event"] == f"é{number}"


def test_handle_that_cannot_seek_loses_nothing():
    class Pipe(io.StringIO):
        def seekable(self):
            return False

    pipe = Pipe(f"{TAGGED}1. e4\n{TAGGED}1. d4 * 1. c4")
    assert pgn.read_headers(pipe) == {
        "Event": "Club night",
        "White": "A",
        "Black": "B",
        "Result": "*",
    }
    assert [sans(pgn.read_game(pipe)), pgn.skip_game(pipe), pgn.read_game(pipe)] == [
        "d4",
        True,
        None,
    ]


@pytest.mark.parametrize("wrong", ["games.pgn", io.BytesIO(b"1. e4"), None])
def test_read_game_says_what_it_needs(wrong):
    with pytest.raises(TypeError, match="read_games"):
        pgn.read_game(wrong)
