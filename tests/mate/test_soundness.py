"""No verdict is ever wrong: seeded positions against games, exhaustive searches and labels."""

import random
from collections import Counter

import pytest

from benchmarks.mate import answer, is_wrong, labelled_questions, real_questions
from kibitz import COLORS
from kibitz.mate import DEFAULT_NODES, Cause, can_mate, is_dead
from kibitz.rules.core import COMPILED
from tests.mate.oracles import Graph, assert_mates, blocked_board, cramped_board
from tests.support import corpus, random_game, scaled


def play_to_the_end(board, chance):
    """Plays a random game in which no mate in one is missed, and returns its positions."""
    positions = [board.copy(stack=False)]
    while board.legal_moves and len(positions) < 200:
        moves = list(board.legal_moves)
        chance.shuffle(moves)
        for move in moves:
            board.push(move)
            if board.is_checkmate() or move == moves[-1]:
                break
            board.pop()
        positions.append(board.copy(stack=False))
    return positions


def test_a_side_that_went_on_to_mate_is_never_denied():
    mates = 0
    for seed in range(scaled(1500)):
        positions = play_to_the_end(blocked_board(seed), random.Random(seed))
        if positions[-1].is_checkmate():
            mates += 1
            for board in positions:
                assert can_mate(board, not positions[-1].turn, nodes=10).possible is not False
                assert is_dead(board) is None
    assert mates >= scaled(100)


@pytest.mark.parametrize("chess960", [False, True])
def test_lines_from_random_games_replay_to_mate(chess960):
    lines = 0
    for seed in range(scaled(20)):
        for board in random_game(seed, chess960):
            if board.ply() % 11 == 0:
                color = board.ply() % 3 == 0
                verdict = can_mate(board, color, nodes=scaled(20_000))
                if verdict.possible:
                    lines += 1
                    assert_mates(board, color, verdict.line)
    assert lines >= scaled(60)


def test_no_search_finds_a_mate_in_a_locked_position():
    locks = 0
    for seed in range(scaled(700)):
        board = blocked_board(seed)
        locked = [side for side in COLORS if can_mate(board, side, nodes=0).cause is Cause.LOCKED]
        if locked:
            locks += 1
            graph = Graph(board, most=scaled(4_000))
            assert not any(graph.winnable(side) for side in locked), board.fen()
    assert locks >= scaled(60)


def test_verdicts_agree_with_the_whole_graph_of_a_cramped_position():
    seen = Counter()
    for seed in range(max(scaled(400), 100)):
        graph = Graph(cramped_board(seed), most=scaled(1_500))
        for color in COLORS:
            winnable = graph.winnable(color)
            for key in winnable:
                assert can_mate(graph.boards[key], color, nodes=0).possible is not False, key
            for key in list(graph.boards)[:: 100 if graph.complete else 1_000]:
                verdict = can_mate(graph.boards[key], color, nodes=scaled(20_000))
                seen[verdict.possible, verdict.cause] += 1
                if verdict.possible:
                    assert_mates(graph.boards[key], color, verdict.line)
                if graph.complete or key in winnable:
                    assert verdict.possible in (key in winnable, None), key
    assert min(seen[True, None], seen[False, Cause.LOCKED], seen[False, Cause.EXHAUSTED]) > 0


@pytest.mark.skipif(not COMPILED, reason="searches too far for the interpreter")
@pytest.mark.parametrize(
    ("read", "name", "label", "every", "least"),
    [
        (real_questions, "unwinnable-timeouts.txt", False, 1, 0.995),
        (real_questions, "final-positions.txt", None, 5, 0.99),
        (labelled_questions, "labelled.txt", False, 3, 0.75),
        (labelled_questions, "labelled.txt", True, 3, 0.75),
    ],
)
def test_public_positions_are_decided_and_none_wrongly(read, name, label, every, least):
    questions = list(read(corpus(f"dead/{name}"), label))[::every]
    answers = [answer(question, DEFAULT_NODES) for question in questions]
    assert not [each for each in answers if is_wrong(each.question, each.verdict)]
    assert sum(each.verdict.possible is not None for each in answers) >= least * len(answers)
