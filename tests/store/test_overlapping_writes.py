"""On PostgreSQL, a write that is held open holds up only the writes that depend on it."""

import random

import pytest

from kibitz import WHITE
from kibitz.app.errors import NotAllowedError
from kibitz.app.games.service import MoveSubmission
from kibitz.app.games.setup import make_settings
from kibitz.play.events import Moved
from kibitz.store.signals import SignalReader
from tests import postgres
from tests.store.servers import two_servers, until


@pytest.fixture
def servers(tmp_path, cluster):
    with two_servers(tmp_path, cluster()) as opened:
        yield opened


def start(services, player="ann", **settings):
    return services.games.start(player, make_settings(**settings)).row.id


def move(services, game_id, text="e4", ply=0, player="ann"):
    return services.games.move(player, game_id, MoveSubmission(text, ply))


def test_a_held_move_holds_up_nothing_else_of_another_server(servers):
    there = servers.there
    held, other, waiting = start(there), start(there), start(there, friend=True)
    with servers.holding(lambda here: move(here, held)):
        assert move(there, other).state.ply == 1
        assert there.friends.invitation("ann", waiting)
        assert there.friends.join("bob", waiting).state.version == 1
        there.friends.presence.record(held, WHITE, True, there.games.now())
        there.players.rename("ann", "Ann")
        there.games.delete("ann", start(there))
        there.players.remove("bob")
        there.clock_monitor.tick()
        there.check_database()
        assert there.games.get(held).state.ply == 0


def test_a_move_that_waits_for_its_game_holds_up_no_other_in_its_batch(servers):
    there = servers.there
    held, other = start(there), start(there)
    with servers.holding(lambda here: move(here, held)):
        rival = servers.pool.submit(move, there, held, "d4")
        until(servers.count_waiting)
        assert (move(there, other).state.ply, rival.done()) == (1, False)
    assert isinstance(rival.exception(), NotAllowedError)


def test_a_move_that_had_to_wait_is_stored_if_the_game_has_not_moved_on(servers):
    game_id = start(servers.here, "guest")
    _, moved = servers.race(
        lambda here: here.players.merge_into_owner("guest"),
        lambda there: move(there, game_id, player="guest"),
    )
    assert moved.result().state.ply == 1
    assert servers.here.games.get(game_id).row.seats_of(servers.here.players.owner)


def test_the_clocks_pass_over_a_held_game(servers):
    there = servers.there
    games = [there.games.get(start(there)) for _ in range(2)]
    with servers.holding(lambda here: move(here, games[0].row.id)):
        there.games.append_all([(game, [Moved("d2d4")]) for game in games])
    assert [there.games.get(it.row.id).state.board.peek().uci() for it in games] == ["e2e4", "d2d4"]


def test_a_held_newcomer_holds_up_no_other(servers):
    with servers.holding(lambda here: start(here, "ann")):
        start(servers.there, "bob")
    assert {row.number for row in servers.here.players.find(["ann", "bob"]).values()} == {1, 2}


def test_a_signal_is_not_lost_when_a_later_one_is_committed_first(servers):
    early, late = start(servers.here), start(servers.here)
    reader = SignalReader(servers.there.database)
    assert reader.read() is None
    with servers.holding(lambda here: move(here, early)):
        move(servers.there, late)
        assert [line.split()[-1] for line in reader.read()] == [late]
    assert [line.split()[-1] for line in reader.read()] == [early]
    assert reader.read() == []


def test_writes_overlap_behind_pgbouncer(tmp_path, cluster):
    with postgres.pooled(cluster()) as (address, _), two_servers(tmp_path, address) as servers:
        held, other = start(servers.here), start(servers.here)
        with servers.holding(lambda here: move(here, held)):
            assert move(servers.there, other).state.ply == 1


def test_crossing_batches_and_removals_never_deadlock(servers):
    """PostgreSQL would end one transaction of a deadlock, and its caller would get a StoreError."""
    here, chance = servers.here, random.Random(1)

    def pair(white, black):
        return here.friends.join(black, start(here, white, friend=True))

    def append(services, games):
        services.games.append_all([(game, [Moved("e2e4")]) for game in games])

    def visit(services, games):
        for game in games:
            services.friends.presence.record(game.row.id, WHITE, True, services.games.now())

    for turn in range(5):
        ann, bob = f"ann{turn}", f"bob{turn}"
        games = [pair(*chance.sample([ann, bob], 2)) for _ in range(8)]
        calls = [
            servers.pool.submit(work, services, chance.sample(games, len(games)))
            for work in (visit, append)
            for services in (here, servers.there)
        ]
        calls.append(servers.pool.submit(here.players.remove, ann))
        calls.append(servers.pool.submit(servers.there.players.remove, bob))
        assert [call.exception() for call in calls] == [None] * 6
