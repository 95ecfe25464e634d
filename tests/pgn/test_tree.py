"""Walking, changing and writing a game's tree."""

import copy
import gc
import io
import pickle
import random
import weakref
from concurrent.futures import ThreadPoolExecutor

import chess.pgn
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kibitz import D4, E2, E4, WHITE, Board, IllegalMoveError, Move, pgn
from kibitz.pgn.game import free_tree
from kibitz.score import Cp, Mate, PovScore
from tests.pgn.support import TAGGED, game, games, sans, tree, whole
from tests.support import after, random_game, scaled

ANNOTATED = (
    "{ Start } 1. e4 $1 { a } ( $142 { s } 1. d4 d5 ( 1... -- 2. c4 ) 2. c4 ) ( 1.\n"
    "c4 ) 1... e5 $2 2. Nf3 *"
)


def all_nodes(root):
    nodes = [root]
    for node in nodes:
        nodes += node.variations
    return nodes


def test_export_format_is_written_back_as_it_was():
    assert game(ANNOTATED).export(headers=False) == ANNOTATED


def test_parts_can_be_left_out():
    bare = game(ANNOTATED).export(headers=False, comments=False, variations=False)
    assert bare == "1. e4 e5 2. Nf3 *"


def test_tags_are_the_seven_then_the_rest_in_ascii_order():
    written = str(game('[b "1"][White "A"][FEN "7k/8/8/8/8/8/8/KR6 b - - 0 9"][Z "2"] Kg8 1-0'))
    names = [line[1:].split()[0] for line in written.splitlines()[:-2]]
    assert " ".join(names) == "Event Site Date Round White Black Result FEN SetUp Z b"
    assert written.endswith("]\n\n9... Kg8 1-0")


@pytest.mark.parametrize("seed", range(scaled(20)))
def test_random_game_is_written_as_python_chess_writes_it(seed):
    *_, board = random_game(seed, chess960=seed % 2 == 1)
    written = str(pgn.Game.from_board(board))
    theirs = chess.pgn.read_game(io.StringIO(written))
    assert written.split() == str(theirs).split()
    assert theirs.end().board().fen() == board.fen()
    assert max(map(len, written.split("\n\n")[1].splitlines())) < 80


AWKWARD_TEXT = st.lists(
    st.sampled_from([*'"\\{}[]();%\n\r\t é', '[Event "x"]', "\n\n", "1. d4", "1-0", "\u2028"])
).map("".join)


@given(name=AWKWARD_TEXT, comment=AWKWARD_TEXT, before=AWKWARD_TEXT)
def test_no_name_or_comment_changes_the_structure(name, comment, before):
    made = pgn.Game({"White": name})
    made.comments = [before]
    node = made.add_variation(Move(E2, E4), comment=comment)
    made.add_variation(Move.from_uci("g1f3"), starting_comment=comment)
    node.add_variation(Move.from_uci("e7e5"), comment=before)
    text = f"{made}\n\n{made}\n"
    handle = io.StringIO(text)
    theirs = list(iter(lambda: chess.pgn.read_game(handle), None))
    for read in [*games(text), *theirs]:
        assert [row[0] for row in tree(read)] == ["None", "e2e4", "e7e5", "g1f3"]
        assert (read.headers["White"].split(), read.errors) == (name.split(), [])
    assert len(theirs) == 2
    assert games(text)[1].next().comment.split() == comment.split()


WORDS = ["word", "é" * 30, "%", "[sic]", "[%clk 0:01:00]", "[%eval 0.17]", "}", "\t", " ", "\n"]


@given(st.lists(st.sampled_from(WORDS), max_size=60).map(" x ".join))
def test_long_comment_is_folded_and_keeps_its_words(comment):
    made = pgn.Game()
    made.add_variation(Move(E2, E4), comment=comment)
    written = made.export(headers=False)
    for line in written.splitlines():
        assert len(line) < 80
        assert not line.startswith(("%", "[sic]"))
        assert "\t" not in line
    assert written.count("[%clk 0:01:00]") == comment.count("[%clk 0:01:00]")
    assert game(written).next().comment.split() == comment.split()
    assert "}" in comment or game(written).export(headers=False) == written


def test_without_columns_a_comment_comes_back_as_it_was():
    long = game(f"1. e4 {{ {'word  ' * 40}end }} *")
    assert tree(game(long.export(columns=None))) == tree(long)


def test_tags_that_the_standard_ties_together_are_written_so():
    written = str(pgn.Game({"Result": "½ - ½", "SetUp": "0", "FEN": Board().fen()}))
    assert '[Result "1/2-1/2"]' in written
    assert written.endswith('[SetUp "1"]\n\n1/2-1/2')


def test_tag_name_that_cannot_be_written_is_an_error():
    with pytest.raises(ValueError, match="cannot name a tag"):
        str(pgn.Game({'a"] 1. e4': "x"}))


def test_boards_are_right_in_any_order_and_independent():
    read = game(ANNOTATED)
    theirs = all_nodes(chess.pgn.read_game(io.StringIO(ANNOTATED)))
    pairs = list(zip(all_nodes(read), theirs, strict=True)) * 5
    random.Random(1).shuffle(pairs)
    boards = [ours.board() for ours, _ in pairs]
    for board, (ours, their) in zip(boards, pairs, strict=True):
        assert (board.fen(), ours.ply(), ours.turn()) == (
            their.board().fen(),
            their.ply(),
            their.turn(),
        )
        assert list(map(str, board.move_stack)) == list(map(str, their.board().move_stack))
        while board.move_stack:
            board.pop()
        board.push_san("a3")


def test_walking_a_game_plays_each_move_once(monkeypatch):
    read = game("Nf3 Nf6 Ng1 Ng8 " * 100)
    nodes, pushed, push = read.mainline(), [], Board.push
    monkeypatch.setattr(Board, "push", lambda board, move: (pushed.append(move), push(board, move)))
    assert [node.board().ply() for node in nodes] == list(range(1, 401))
    assert len(pushed) == 400


def test_threads_may_read_one_game():
    text = "Nf3 Nf6 Ng1 Ng8 " * scaled(100)
    read = next(pgn.read_games(io.StringIO(text)))
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: sans(read), range(8))) == {text.strip()}


def test_illegal_line_is_explained_and_not_added():
    made = pgn.Game()
    with pytest.raises(IllegalMoveError) as raised:
        made.add_line(map(Move.from_uci, ["e2e4", "a8a6"]))
    assert raised.value.refusal.reason == "blocked"
    assert made.is_end()
    assert made.add_variation(Move.from_uci("d2d4")).board() == after("d4")


def test_changes_to_a_read_game_are_seen_all_nodes():
    read = next(pgn.read_games(io.StringIO("{a} 1. e4 e5 *")))
    read.comments = ["b"]
    side = read.add_main_variation(Move.from_uci("d2d4"), nags=[pgn.NAG_GOOD_MOVE])
    assert (str(read.mainline_moves()), side.is_mainline()) == ("1. d4", True)
    assert read[Move(E2, E4)].starts_variation()
    assert not read[1].next().is_mainline()
    assert read.export(headers=False) == "{ b } 1. d4 $1 ( 1. e4 e5 ) *"
    read.remove_variation(side)
    assert (side in read, sans(read), read.next().parent) == (False, "e4 e5", read)


def test_commands_are_read_from_comments():
    first, second = game(
        "1. e4 { [%clk 1:02:03.5] [%eval 0.17,20] [%csl Rd4][%cal Ge2e4] } "
        "e5 {[%eval #-3][%emt\n0:07]}"
    ).mainline()
    assert (first.clock(), first.eval().white(), first.eval_depth()) == (3723.5, Cp(17), 20)
    assert first.arrows() == [(D4, D4, "red"), (E2, E4, "green")]
    assert (second.clock(), second.emt(), second.eval().white()) == (None, 7, Mate(-3))


def test_commands_are_replaced_and_the_words_kept():
    node = game("1. e4 { Good. [%clk 0:01:00] }").next()
    node.set_clock(59.96)
    node.set_eval(PovScore(Cp(-5), WHITE))
    node.set_arrows([Move(E2, E4), pgn.Arrow(D4, D4, "blue")])
    assert node.comments == ["Good. [%clk 0:00:59.96] [%eval -0.05] [%csl Bd4] [%cal Ge2e4]"]
    node.set_clock(None)
    node.set_eval(None)
    node.set_arrows([])
    assert node.comments == ["Good."]


@pytest.mark.parametrize(
    "duplicate", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]
)
def test_games_and_nodes_can_be_pickled(duplicate):
    text = TAGGED + ANNOTATED[:-1] + "Nf6 Ng1 Ng8 Nf3 " * scaled(1000) + "Ke5"
    read = next(pgn.read_games(io.StringIO(text)))
    again = duplicate(read)
    assert whole(again) == whole(read)
    assert again.errors[0].refusal.reason == read.errors[0].refusal.reason
    assert duplicate(read.end()).board() == read.end().board()
    assert duplicate(read[1]).san() == "d4"


def test_a_freed_tree_does_not_wait_for_the_garbage_collector():
    gc.disable()
    try:
        read = next(pgn.read_games(io.StringIO(ANNOTATED)))
        read.end().board()
        nodes = [weakref.ref(node) for node in all_nodes(read)]
        free_tree(read)
        del read
        assert [node() for node in nodes] == [None] * len(nodes)
    finally:
        gc.enable()
