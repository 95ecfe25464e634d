"""Nobody's clock pays for an outage, a lost page, or a change of the system's time."""

from contextlib import ExitStack
from dataclasses import dataclass

import pytest

from kibitz import BLACK, WHITE
from kibitz.app import services as services_module
from kibitz.app.errors import NotYourSeatError
from kibitz.app.games import computer
from kibitz.app.games.service import MoveSubmission
from kibitz.app.games.setup import TimeControl, make_settings
from kibitz.app.services import Services
from kibitz.play.events import Moved
from kibitz.play.requests import Action, PlayerRequest
from tests.play.refusals import refused

HOUR = 3_600_000


@dataclass
class Machine:
    """A simulated machine: its running processes, its monotonic time and its system time."""

    start: object
    elapsed: int = 0
    set_by: int = 0

    def __post_init__(self):
        self.running = []

    def server(self):
        self.running.append(services := self.start())
        tick(services)
        return services

    def run(self, milliseconds, each_tick=lambda: None):
        for _ in range(milliseconds // 500):
            self.elapsed += 500
            each_tick()
            for services in self.running:
                tick(services)


def tick(services):
    services.clock_monitor.tick()
    services.friends_clock_monitor.tick()


@pytest.fixture
def machine(tmp_path, database, monkeypatch):
    with ExitStack() as stack:
        made = Machine(lambda: stack.enter_context(Services(tmp_path, database=database)))
        monkeypatch.setattr(services_module, "monotonic_time", lambda: made.elapsed)
        monkeypatch.setattr(
            services_module, "wall_time", lambda: 1_800_000_000_000 + made.elapsed + made.set_by
        )
        yield made


def begin(services, opponent, moves="e2e4 e7e5"):
    """Starts a game of ten seconds each, in which "ann" has White, and returns its id."""
    level, friend = 1 if opponent == "computer" else None, opponent == "friend"
    game = services.games.start(
        "ann", make_settings(WHITE, level, None, False, TimeControl(10), friend)
    )
    if friend:
        game = services.friends.join("bob", game.row.id)
    return services.games.append(
        game, [Moved(uci, services.games.now()) for uci in moves.split()]
    ).row.id


def shown(services, game_id):
    """Returns White's time, as a page would get it."""
    state = services.games.get(game_id).state
    return state.clocks.read(state.turn, services.games.now_for_display())[WHITE]


@pytest.mark.parametrize("opponent", ["friend", "computer"])
def test_a_move_that_waited_out_an_outage_is_not_charged_for_it(machine, opponent):
    one, other = machine.server(), machine.server()
    game_id = begin(one, opponent)
    machine.run(2000)
    machine.elapsed += 60_000
    assert shown(one, game_id) == shown(other, game_id) == 8000
    one.games.move(
        "ann", game_id, MoveSubmission("Nf3", 2, version=one.games.get(game_id).state.version)
    )
    machine.run(1000)
    state = other.games.get(game_id).state
    assert (state.ply, state.clocks.read(BLACK, other.games.now())) == (3, (9000, 8000))


@pytest.mark.parametrize(
    ("opponent", "action"), [("friend", Action.RESIGN), ("computer", Action.PAUSE)]
)
def test_an_action_that_waited_out_an_outage_is_not_charged_for_it(machine, opponent, action):
    services = machine.server()
    game_id = begin(services, opponent)
    machine.run(2000)
    version = services.games.get(game_id).state.version
    machine.elapsed += 60_000
    state = services.games.act("ann", game_id, PlayerRequest(action, WHITE), version).state
    assert (state.deadline, state.clocks.left[WHITE]) == (None, 8000)


def test_a_move_that_overtakes_the_refund_does_not_leave_the_outage_to_the_opponent(
    machine, monkeypatch
):
    services = machine.server()
    game_id = begin(services, "friend")
    machine.run(2000)
    on_its_way = [(services.games.get(game_id), [Moved("g1f3", services.games.now())])]
    machine.elapsed += 60_000
    append_all = services.games.append_all

    def overtaken(changes):
        if changes and on_its_way:
            append_all([on_its_way.pop()])
        return append_all(changes)

    monkeypatch.setattr(services.games, "append_all", overtaken)
    tick(services)
    state = services.games.get(game_id).state
    assert (state.ended, state.clocks.read(BLACK, services.games.now())) == (None, (10_000, 8000))


def test_after_an_outage_on_its_turn_the_computer_moves_and_the_game_waits(machine):
    services = machine.server()
    game_id = begin(services, "computer", "e2e4 e7e5 g1f3")
    machine.elapsed += 60_000
    tick(services)
    game = services.games.get(game_id)
    assert computer.must_act(game.state)
    state = computer.submit(services.games, game, PlayerRequest(Action.MOVE, BLACK, "Nc6")).state
    assert (state.ply, state.paused, state.clocks.left) == (4, True, (10_000, 10_000))
    assert services.games.move("ann", game_id, MoveSubmission("Bb5", 4)).state.deadline


def test_a_pause_that_was_asked_for_stops_the_computer_and_says_how_to_go_on(machine):
    services = machine.server()
    game_id = begin(services, "computer", "e2e4 e7e5 g1f3")
    assert not computer.must_act(
        services.games.act("ann", game_id, PlayerRequest(Action.PAUSE, WHITE), 3).state
    )
    with refused("game-paused-on-computers-turn", NotYourSeatError):
        services.games.move("ann", game_id, MoveSubmission("Bb5", 3))
    assert computer.must_act(
        services.games.act("ann", game_id, PlayerRequest(Action.RESUME, WHITE), 4).state
    )


@pytest.mark.parametrize("fate", ["page is lost", "server is lost"])
def test_no_server_flags_a_player_who_is_gone(machine, fate):
    one, other = machine.server(), machine.server()
    game_id = begin(one, "computer")
    machine.run(9000, lambda: one.clock_monitor.player_seen(game_id))
    if fate == "server is lost":
        machine.running.remove(one)
    machine.run(6000)
    state = other.games.get(game_id).state
    assert (state.paused, state.ended, state.clocks.left[WHITE]) == (True, None, 1000)


def test_a_player_who_is_there_is_flagged_whichever_servers_run(machine):
    one, other = machine.server(), machine.server()
    game_id = begin(one, "computer")
    machine.run(
        10_000, lambda: [services.clock_monitor.player_seen(game_id) for services in (one, other)]
    )
    assert other.games.get(game_id).state.ended.kind == "timeout"


@pytest.mark.parametrize("set_by", [-HOUR, HOUR])
def test_setting_the_time_changes_no_clock(machine, set_by):
    services = machine.server()
    games = [begin(services, "friend"), begin(services, "computer")]
    machine.run(1000)
    before = services.games.utc_now()
    machine.set_by = set_by
    assert (services.games.utc_now() - before).total_seconds() * 1000 == set_by
    machine.run(2000)
    assert [shown(services, game_id) for game_id in games] == [7000, 7000]


@pytest.mark.parametrize("set_by", [-HOUR, HOUR])
def test_a_restart_after_setting_the_time_is_an_outage_like_any_other(machine, set_by):
    services = machine.server()
    shared, own = begin(services, "friend"), begin(services, "computer")
    machine.run(1000)
    machine.running.clear()
    machine.elapsed, machine.set_by = machine.elapsed + 60_000, set_by
    restarted = machine.server()
    machine.run(2000)
    assert (shown(restarted, shared), shown(restarted, own)) == (7000, 9000)


@pytest.mark.parametrize("set_by", [-HOUR, HOUR])
def test_a_process_that_starts_after_setting_the_time_agrees_with_one_that_runs(machine, set_by):
    one = machine.server()
    game_id = begin(one, "computer")
    machine.set_by = set_by
    other = machine.start()
    store = other.clock_monitor._store
    look = store.is_any_clock_running

    def look_while_the_first_runs():
        machine.run(1000)
        return look()

    store.is_any_clock_running = look_while_the_first_runs
    tick(other)
    machine.running.append(other)
    machine.run(1000)
    assert shown(one, game_id) == shown(other, game_id) == 8000


@pytest.mark.parametrize("set_by", [-HOUR, HOUR])
def test_it_also_agrees_with_a_process_that_has_no_clock_running(machine, set_by):
    one = machine.server()
    machine.run(5000)
    machine.set_by = set_by
    other = machine.server()
    for services in (one, other):
        tick(services)
    game_id = begin(other, "computer")
    machine.run(2000)
    assert shown(one, game_id) == shown(other, game_id) == 8000


def overtake_once(services, monkeypatch):
    """Has the computer play its second move just before the clock monitor's next write."""
    append_all = services.games.append_all

    def overtaken(changes):
        if changes and changes[0][0].state.ply == 3:
            computer.submit(services.games, changes[0][0], PlayerRequest(Action.MOVE, BLACK, "Nc6"))
        return append_all(changes)

    monkeypatch.setattr(services.games, "append_all", overtaken)


def test_a_pause_for_an_absent_player_that_a_move_overtakes_is_made_again(machine, monkeypatch):
    services = machine.server()
    game_id = begin(services, "computer", "e2e4 e7e5 g1f3")
    services.clock_monitor.player_seen(game_id)
    overtake_once(services, monkeypatch)
    machine.run(20_000)
    state = services.games.get(game_id).state
    assert (state.ply, state.ended, state.paused) == (4, None, True)
    assert state.clocks.left[WHITE] == 10_000


def test_a_pause_at_shutdown_that_a_move_overtakes_is_made_again(machine, monkeypatch):
    services = machine.server()
    game_id = begin(services, "computer", "e2e4 e7e5 g1f3")
    services.clock_monitor.player_seen(game_id)
    overtake_once(services, monkeypatch)
    services.clock_monitor.pause_own_games()
    state = services.games.get(game_id).state
    assert (state.ply, state.paused) == (4, True)
