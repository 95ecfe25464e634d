"""Killed servers, crossing moves and slow watchers."""

import random
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import httpx

from kibitz import Board
from tests.conftest import SERVE, serving
from tests.server.friends import awaited, move, new_client, page, pair
from tests.support import scaled


def play_until_cut_off(players, path, acknowledged):
    board = Board()
    with suppress(httpx.TransportError):
        for uci in players[0].get(path).json()["moves"]:
            board.push_uci(uci)
        rng = random.Random(board.ply())
        while True:
            choices = [
                m for m in board.legal_moves if not board.gives_check(m)
            ] or board.legal_moves
            uci = rng.choice(choices).uci()
            answer = move(players[board.ply() % 2], path, uci, board.ply())
            if answer.raise_for_status().json()["over"]:
                return
            board.push_uci(uci)
            acknowledged(path, answer.json()["moves"])


def test_every_acknowledged_move_survives_a_killed_server(tmp_path):
    kept, paths, rng = {}, [], random.Random(7)
    with new_client("") as white, new_client("") as black, ThreadPoolExecutor(4) as pool:
        for _ in range(5):
            with serving(tmp_path) as server:
                white.base_url = black.base_url = server.url
                paths = paths or [pair(white, black, clock={"seconds": 600}) for _ in range(4)]
                for path, moves in kept.items():
                    assert white.get(path).json()["moves"][: len(moves)] == moves
                made = threading.Semaphore(0)

                def acknowledged(path, moves, made=made):
                    kept[path] = moves
                    made.release()

                games = [
                    pool.submit(play_until_cut_off, (white, black), p, acknowledged) for p in paths
                ]
                assert all(made.acquire(timeout=30) for _ in range(rng.randrange(10, 30)))
                server.process.kill()
                assert [game.result() for game in games] == [None] * 4
    assert sum(map(len, kept.values())) >= 50


def test_a_game_and_its_clock_go_on_through_the_other_server(tmp_path, cluster):
    arguments = (*SERVE, "--database", cluster())
    with ExitStack() as stack:
        one, other = (stack.enter_context(serving(tmp_path, arguments)) for _ in range(2))
        white, black = (stack.enter_context(new_client(server.url)) for server in (one, other))
        path = pair(white, black, clock={"seconds": 600, "opponent_seconds": 3})
        whites_page = stack.enter_context(page(white, path))
        blacks_page = stack.enter_context(page(black, path, "?presence=true"))
        awaited(blacks_page, lambda message: message.get("presence", {}).get("white"))
        move(white, path, "e4", 0)
        awaited(blacks_page, lambda message: message.get("ply") == 1)
        move(black, path, "e5", 1)
        awaited(whites_page, lambda message: message["ply"] == 2)
        one.process.kill()
        white.base_url = other.url
        assert move(white, path, "Nf3", 2).json()["clock"]["white"] < 600
        assert (
            awaited(blacks_page, lambda message: message.get("over"))["status"]
            == "White won on time"
        )


def test_two_moves_sent_at_once_never_both_land(client, stranger):
    with ThreadPoolExecutor(4) as pool:
        for _ in range(scaled(20)):
            path = pair(client, stranger)
            tries = {
                uci: pool.submit(move, client, path, uci, 0) for uci in ("e2e4", "d2d4", "c2c4")
            }
            statuses = {uci: sent.result().status_code for uci, sent in tries.items()}
            (landed,) = client.get(path).json()["moves"]
            assert statuses == dict.fromkeys(tries, 409) | {landed: 200}


def test_a_watcher_who_reads_nothing_delays_nobody(server, client, game):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect((client.base_url.host, client.base_url.port))
    options = {"sock": narrow, "max_queue": 1, "close_timeout": 0}
    with page(client, game, **options), page(client, game) as keen:
        for turn in range(scaled(400)):  # More than the system's buffers take.
            version = move(client, game, "e4", 0).json()["version"]
            client.post(
                f"{game}/actions", json={"action": "take_back", "side": "white", "version": version}
            )
            awaited(keen, lambda message, turn=turn: message["version"] == 2 * turn + 2)
