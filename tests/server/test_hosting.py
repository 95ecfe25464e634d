"""Servers behind a connection pooler, and a database that is down."""

import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import psycopg
import pytest
from websockets import ConnectionClosed

from kibitz.app.games.service import MoveSubmission
from kibitz.app.services import DATABASE_NAME, Services
from kibitz.messages import Message
from tests import postgres
from tests.conftest import SERVE, serving
from tests.server.friends import awaited, move, new_client, page, pair


def await_health(client, status):
    deadline = time.monotonic() + 60
    while (answer := client.get("/api/health")).status_code != status:
        assert time.monotonic() < deadline, answer.text
        time.sleep(0.05)
    return answer


@pytest.mark.parametrize("other_is_pooled", [True, False])
def test_moves_reach_another_server_behind_pgbouncer(tmp_path, cluster, other_is_pooled):
    with ExitStack() as stack:
        direct = cluster()
        pooled, _ = stack.enter_context(postgres.pooled(direct))
        servers = [
            stack.enter_context(serving(tmp_path, (*SERVE, "--database", address)))
            for address in (pooled, pooled if other_is_pooled else direct)
        ]
        players = [stack.enter_context(new_client(server.url)) for server in servers]
        path = pair(*players)
        pages = [stack.enter_context(page(player, path)) for player in players]
        for ply, text in enumerate(
            ["e4", "e5", "Nf3", "Nc6", "Bb5", "a6", "Ba4", "Nf6", "O-O", "Be7", "Re1", "b5"]
        ):
            move(players[ply % 2], path, text, ply).raise_for_status()
            awaited(pages[1 - ply % 2], lambda message, ply=ply: message["ply"] == ply + 1)


def test_nothing_is_left_in_a_session_that_pgbouncer_lends_to_others(tmp_path, cluster):
    with postgres.pooled(cluster(), sessions=1) as (address, _):
        with Services(tmp_path, database=address) as services, ThreadPoolExecutor(4) as pool:

            def play(_):
                return services.games.move(
                    "ann", services.games.start("ann").row.id, MoveSubmission("e4", 0)
                )

            assert {game.state.ply for game in pool.map(play, range(40))} == {1}
        with psycopg.connect(address) as other:
            left = other.execute(
                "SELECT name FROM pg_settings WHERE source = 'session' AND name LIKE '%timeout' "
                "UNION SELECT name FROM pg_prepared_statements "
                "UNION SELECT mode FROM pg_locks WHERE locktype = 'advisory' "
                "AND pid = pg_backend_pid()"
            )
            assert left.fetchall() == []


def test_health_follows_the_database_and_only_the_log_has_its_address(tmp_path, capfd):
    with postgres.running() as cluster, ExitStack() as stack:
        server = stack.enter_context(serving(tmp_path, (*SERVE, "--database", cluster())))
        white, black = (stack.enter_context(new_client(server.url)) for _ in range(2))
        path = pair(white, black)
        assert white.get("/api/health").json() == {"status": "ready"}
        cluster.stop()
        try:
            answers = [white.get("/api/health"), move(white, path, "e4", 0)]
            with (
                page(white, path) as socket,
                pytest.raises(ConnectionClosed) as end,
            ):
                socket.recv(30)
        finally:
            cluster.start()
        assert [answer.status_code for answer in answers] == [503, 503]
        told = {end.value.rcvd.reason, *(answer.json()["detail"] for answer in answers)}
        assert told == {str(Message("database-unavailable-for-players"))}
        await_health(white, 200)
        assert move(white, path, "e4", 0).status_code == 200
    assert "postgresql://kibitz@/test_0 cannot be used" in capfd.readouterr().err


def test_health_answers_while_the_database_hangs(tmp_path, cluster):
    with ExitStack() as stack:
        address, pooler = stack.enter_context(postgres.pooled(cluster()))
        server = stack.enter_context(serving(tmp_path, (*SERVE, "--database", address)))
        client = stack.enter_context(new_client(server.url))
        await_health(client, 200)
        pooler.send_signal(signal.SIGSTOP)
        try:
            assert client.get("/api/health").status_code == 503
        finally:
            pooler.send_signal(signal.SIGCONT)
        await_health(client, 200)


def test_a_locked_file_is_named_in_the_log_and_not_to_players(tmp_path, capfd):
    with serving(tmp_path) as server, new_client(server.url) as client:
        await_health(client, 200)
        with closing(sqlite3.connect(tmp_path / DATABASE_NAME)) as other:
            other.execute("BEGIN EXCLUSIVE")
            answer = client.post("/api/games", json={"opponent": "same_screen"})
            assert client.get("/api/health").status_code == 503
        await_health(client, 200)
    assert answer.status_code == 503
    assert answer.json()["detail"] == str(Message("database-locked-for-players"))
    assert tmp_path.name not in answer.text
    assert str(tmp_path / DATABASE_NAME) in capfd.readouterr().err
