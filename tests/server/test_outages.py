"""A server that is stopped, and a page that falls silent."""

import json
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.conftest import serving
from tests.server.friends import move, new_client, page, pair
from tests.server.test_live_games import start, wait_until

OUTAGE = 5


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
def test_what_is_sent_to_a_stopped_server_is_not_charged_the_outage(tmp_path):
    with (
        serving(tmp_path) as server,
        new_client(server.url) as white,
        new_client(server.url) as black,
        ThreadPoolExecutor(3) as pool,
    ):
        shared, read = (pair(white, black, clock={"seconds": 600}) for _ in range(2))
        for path in (shared, read):
            move(white, path, "e4", 0)
        began = time.monotonic()
        for path in (shared, read):
            move(black, path, "e5", 1)
        alone = start(white, "e4 e5", clock={"seconds": 600})
        server.process.send_signal(signal.SIGSTOP)
        try:
            sent = [pool.submit(move, white, path, "Nf3", 2) for path in (shared, alone)]
            sent.append(pool.submit(white.get, read))
            time.sleep(OUTAGE)
        finally:
            server.process.send_signal(signal.SIGCONT)
        charged = [600 - answer.result().json()["clock"]["white"] for answer in sent]
        assert max(charged) < time.monotonic() - began - OUTAGE + 0.1


def test_a_page_that_stops_answering_is_paused_but_a_socket_that_never_did_is_not(client):
    public, silent = (start(client, "e4 e5", clock={"seconds": 600}) for _ in range(2))
    with page(client, public) as plain, page(client, silent, "?pings=true") as asked:
        asked.recv(30)
        assert asked.recv(30) == "ping"
        asked.send("pong")
        at_last_answer = client.get(silent).json()["clock"]["white"]
        paused = wait_until(client, silent, lambda game: game["paused"])
        assert paused["clock"]["white"] > at_last_answer - 2
        move(client, public, "Nf3", 2)
        games = [json.loads(plain.recv(30)) for _ in range(2)]
        assert [(game["ply"], game["paused"]) for game in games] == [(2, False), (3, False)]


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
def test_pages_that_gave_up_during_an_outage_leave_no_error_in_the_log(tmp_path, capfd):
    with serving(tmp_path) as server, new_client(server.url) as client, ExitStack() as stack:
        path = start(client, "e4 e5", clock={"seconds": 600})
        pages = [
            stack.enter_context(page(client, path, "?pings=true", close_timeout=0))
            for _ in range(10)
        ]
        for socket in pages:
            socket.recv(30)
        server.process.send_signal(signal.SIGSTOP)
        try:
            for socket in pages:
                socket.send("ping")
                socket.close()
            time.sleep(OUTAGE)
        finally:
            server.process.send_signal(signal.SIGCONT)
        wait_until(client, path, lambda game: game["paused"])
    assert "Traceback" not in capfd.readouterr().err
