"""No text makes the reader fail, and whatever it reads it can write."""

import io

from hypothesis import example, given
from hypothesis import strategies as st

from kibitz import pgn
from kibitz.pgn.reader import read_pieces
from kibitz.pgn.validation import find_problems
from tests.pgn.support import games, tree, whole

PARTS = [
    *'{}()[];%$*!?"\\. \n\r\0½é♘',
    *["1.", "1...", "2.", "e4", "e5", "d4", "Nf3", "Nc6", "exd4", "O-O", "0-0", "--", "1-0"],
    *["$1", "$99999", "e8(Q)", "+-", "e.p.", "1 - 0", "(0-1)", "Title", '[Site\n"x"]'],
    *["\n\n", " ", " ", '[Event "x"]', '[FEN "', '[Variant "Chess960"]', "[%clk 0:01]"],
]


@given(st.lists(st.sampled_from(PARTS), max_size=40).map("".join))
def test_any_text_is_read_and_written(text):
    for game in games(text):
        assert game.mainline_moves() == [node.move for node in game.mainline()]
        assert all(1 <= problem.line <= len(text) + 1 for problem in find_problems(game))
        (again,) = pgn.read_games(io.StringIO(str(game)))
        assert [row[0] for row in tree(again)] == [row[0] for row in tree(game)]


@given(st.lists(st.sampled_from(PARTS), max_size=12).map("".join))
@example('1. e4 for all\n[Site\n\n"x"\n]\n1. d4 1/2 - 1/2\n1. c4 (0-1)')
def test_games_do_not_depend_on_where_the_text_is_cut(text):
    expected = [whole(game) for game in read_pieces(iter([text]))]
    for cut in range(1, len(text)):
        assert [whole(game) for game in read_pieces(iter([text[:cut], text[cut:]]))] == expected
