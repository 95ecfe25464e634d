"""The clock monitor ends and pauses games whose clocks are running."""

import pytest

from kibitz import BLACK, WHITE
from kibitz.app.games.records import as_pgn
from kibitz.app.games.setup import TimeControl, make_settings
from kibitz.app.services import Services


@pytest.fixture
def running(services, play):
    return play(services.games.start("ann", make_settings(clock=TimeControl(10, 1, 30))), "e4 e5")


def tick_for(services, time, seconds):
    for _ in range(seconds):
        time.seconds += 1
        services.clock_monitor.tick()


def test_a_flag_falls_with_nobody_there(services, time, running):
    tick_for(services, time, 9)
    assert services.games.get(running.row.id).state.ended is None
    tick_for(services, time, 1)
    game = services.games.get(running.row.id)
    assert (game.row.ended.kind, game.row.ended.winner) == ("timeout", BLACK)
    assert '[Termination "time forfeit"]' in as_pgn(game)


def test_time_in_which_nothing_ran_is_charged_to_nobody(
    services, time, running, tmp_path, database
):
    tick_for(services, time, 4)
    time.seconds += 3600
    with Services(tmp_path, time, database) as restarted:
        restarted.clock_monitor.tick()
        state = restarted.games.get(running.row.id).state
    assert (state.paused, state.ended, state.clocks.left[WHITE]) == (True, None, 6000)


def test_a_closed_game_is_paused_as_of_its_closing(services, time, running):
    closed = time() + 1000
    tick_for(services, time, 3)
    services.clock_monitor.pause(running.row.id, closed)
    tick_for(services, time, 20)
    assert services.games.get(running.row.id).state.clocks.left == (30_000, 9000)


def test_times_go_into_the_pgn(services, time, play, running):
    time.seconds += 2.55
    text = " ".join(as_pgn(play(running, "Nf3")).split())
    assert '[BlackTimeControl "30+1"]' in text
    assert '[Termination "unterminated"]' in text
    assert text.endswith("1... e5 { [%clk 0:00:30] } 2. Nf3 { [%clk 0:00:08.4] } *")
