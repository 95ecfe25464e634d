"""A game's clocks."""

from dataclasses import replace

import pytest

from kibitz import BLACK, STARTING_FEN, WHITE
from kibitz.play.decisions import decide
from kibitz.play.endings import timeout
from kibitz.play.events import Ended, GameSettings
from kibitz.play.requests import Action, PlayerRequest
from kibitz.play.state import GameState
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.outcome import pgn_result
from tests.play.refusals import refused
from tests.support import cases

LOCKED_BY_E4 = "4k3/8/8/1p2p2p/1P5P/4P3/8/4K3 w - - 0 60"


def start(fen=STARTING_FEN, **settings):
    times = {"white_time": 60_000, "black_time": 60_000, "increment": 2000}
    return GameState.start(GameSettings(fen=fen, **times | settings))


def run(state, script):
    """Applies moves and actions, each at the second that follows it: `e4@3 pause@5`."""
    for step in script.split():
        text, second = step.split("@")
        action, move = (text, None) if text in set(Action) else ("move", text)
        request = PlayerRequest(Action(action), state.turn, move)
        state = state.after(decide(state, request, int(second) * 1000))
    return state


def seconds(state, second):
    left = state.clocks.read(state.turn, second * 1000)
    return left[WHITE] / 1000, left[BLACK] / 1000


def test_the_clocks_start_once_both_sides_have_moved():
    assert run(start(), "e4@500").deadline is None
    state = run(start(), "e4@500 e5@1000")
    assert (seconds(state, 1010), state.deadline) == ((50, 60), 1_060_000)


def test_a_move_stops_one_clock_adds_the_increment_and_starts_the_other():
    assert seconds(run(start(), "e4@0 e5@0 Nf3@10"), 15) == (52, 55)


def test_time_odds():
    assert run(start(black_time=5000), "e4@0 e5@0 Nf3@10").deadline == 15_000


def test_a_takeback_restores_both_clocks():
    state = run(start(), "e4@0 e5@0 Nf3@10 Nc6@30 take_back@45")
    assert (seconds(state, 45), seconds(state, 50)) == ((52, 60), (52, 55))
    assert run(state, "take_back@50 take_back@51").deadline is None


def test_against_the_computer_a_takeback_returns_to_the_players_turn():
    state = run(start(opponent="computer", computer=BLACK), "e4@0 e5@0 Nf3@10 Nc6@11 take_back@20")
    assert (state.ply, seconds(state, 20)) == (2, (60, 60))
    with refused("offer-nothing-to-take-back"):
        run(start(opponent="computer", computer=WHITE), "e4@0 take_back@1")


@pytest.mark.parametrize(("going_on", "left"), [("resume@900", (45, 60)), ("Nf3@900", (52, 55))])
def test_a_pause_costs_nothing_and_a_move_ends_it_too(going_on, left):
    paused = run(start(), "e4@0 e5@0 pause@10")
    assert timeout(paused, 10**9) == []
    assert seconds(run(paused, going_on), 905) == left


def test_time_that_is_set_back_gives_none_away():
    assert seconds(run(start(increment=0), "e4@100 e5@100 Nf3@40"), 40) == (60, 60)


def test_running_out_of_time_loses_and_a_late_move_does_not_count():
    state = run(start(), "e4@0 e5@0")
    assert timeout(state, 59_999) == []
    assert timeout(state, 60_000) == [Ended("timeout", BLACK, 60_000)]
    assert seconds(state.after(timeout(state, 61_000)), 99) == (0, 60)
    with refused("game-time-has-run-out", side=side_arg(WHITE)):
        run(state, "Nf3@60")


@pytest.mark.parametrize("case", cases("flag"))
def test_known_flag(case):
    state = start(case["fen"])
    assert state.turn == (case["flagged"] == "white")
    (ended,) = timeout(replace(state, clocks=replace(state.clocks, running_since=0)), 60_000)
    assert pgn_result(ended.winner) == case["result"]


def test_a_dead_position_ends_the_game_at_once():
    assert run(start(LOCKED_BY_E4), "e4@0").ended.kind == "dead_position"


def test_resigning_is_a_draw_when_every_line_ends_before_the_other_could_mate():
    forced_to_take_the_queen = "7k/6Q1/8/8/8/p7/8/K7 b - - 0 60"
    assert run(start(forced_to_take_the_queen), "resign@0").ended.kind == "drawn_resignation"
