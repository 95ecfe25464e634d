"""What the server does by itself: the computer's moves and the clocks."""

import json
import sys
import time

import httpx
import pytest

from kibitz.app.games.setup import make_settings
from kibitz.app.services import Services
from kibitz.play.events import Moved, TookBack
from tests.conftest import serving
from tests.server.friends import page, pair


def start(client, moves="", **settings):
    game = client.post("/api/games", json={"opponent": "same_screen"} | settings).json()
    path = f"/api/games/{game['id']}"
    for ply, move in enumerate(moves.split()):
        client.post(f"{path}/moves", json={"move": move, "ply": ply}).raise_for_status()
    return path


def wait_until(client, path, condition):
    deadline = time.monotonic() + 30
    while not condition(game := client.get(path).json()):
        assert time.monotonic() < deadline, game
        time.sleep(0.05)
    return game


def test_the_computer_opens_and_replies(client):
    path = start(client, opponent="computer", color="black", level=2)
    with page(client, path) as socket:
        game = next(game for game in map(json.loads, socket) if game["ply"])
    assert (game["seats"], game["white"]) == (["black"], "Clover (level 2)")
    client.post(f"{path}/moves", json={"move": "a6", "ply": 1}).raise_for_status()
    wait_until(client, path, lambda game: game["ply"] == 3)
    assert set(client.get(f"{path}/hints").json()) == {"piece", "move"}


def test_a_game_left_on_the_computers_turn_goes_on(server, client):
    with Services(server.home) as services:
        left = services.games.start(services.players.owner, make_settings(False, level=1))
    wait_until(client, f"/api/games/{left.row.id}", lambda game: game["ply"] == 1)


def test_a_flag_falls_with_nobody_connected(server, client):
    path = start(client, "e4 e5", clock={"seconds": 0.3})
    with Services(server.home) as services:
        deadline = time.monotonic() + 30
        while not services.games.get(path.rpartition("/")[2]).state.ended:
            assert time.monotonic() < deadline
            time.sleep(0.05)
    assert client.get(path).json()["clock"] == {
        "white": 0,
        "black": 0.3,
        "increment": 0,
        "running": None,
    }


def test_the_clock_stops_when_the_player_leaves_but_not_when_a_watcher_does(client, stranger):
    watched, closed = (start(client, "e4 e5", clock={"seconds": 600}) for _ in range(2))
    stranger.get(watched)
    for visitor, path in [(stranger, watched), (client, closed)]:
        with page(visitor, path) as socket:
            socket.recv()
    assert wait_until(client, closed, lambda game: game["paused"])["clock"]["running"] is None
    assert client.get(watched).json()["clock"]["running"] == "white"


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGTERM")
def test_stopping_the_server_stops_the_clock_of_an_open_game(tmp_path):
    with serving(tmp_path) as server, httpx.Client(base_url=server.url, trust_env=False) as client:
        path = start(client, "e4 e5", clock={"seconds": 600})
        with page(client, path) as socket:
            socket.recv()
            server.process.terminate()
            server.process.wait(20)
    with Services(tmp_path) as services:
        assert services.games.get(path.rpartition("/")[2]).state.paused


@pytest.mark.parametrize(
    "settings",
    [
        {"level": 11},
        {"engine": "/bin/sh"},
        {"clock": {"seconds": 0}},
        {"clock": {"seconds": "NaN"}},
        {"clock": {"seconds": 60, "increment": -1}},
    ],
)
def test_wrong_settings_are_refused(client, settings):
    assert client.post("/api/games", json={"opponent": "computer"} | settings).status_code == 422


def test_a_game_goes_out_and_comes_in_as_pgn(client, stranger):
    download = stranger.get(f"{start(client, 'f3 e5 g4 Qh4')}/pgn")
    assert download.text.endswith("2. g4 Qh4# { Black won by checkmate. } 0-1\n\n")
    assert download.headers["content-disposition"].endswith('.pgn"')
    report = stranger.post("/api/imports", content=download.content + b" " * 100_000).json()
    game = stranger.get(f"/api/games/{report['added'][0]}").json()
    assert (game["ply"], game["opponent"], game["ending"]["kind"]) == (4, "imported", "checkmate")
    assert stranger.get("/api/games", params={"search": "casual"}).json()["total"] == 1


def test_a_move_is_not_refused_for_a_position_that_another_process_has_left(server, client):
    path = start(client, "e4")
    with Services(server.home) as services:
        game = services.games.get(path.rpartition("/")[2])
        services.games.append(game, [TookBack(1), Moved("d2d4")])
    stale = {"move": "Ke7", "ply": 1, "version": 1}
    assert client.post(f"{path}/moves", json=stale).status_code == 409


def test_an_offer_of_a_rematch_is_withdrawn(client, stranger):
    path = pair(client, stranger)
    client.post(f"{path}/actions", json={"action": "resign", "side": "white", "version": 1})
    assert client.post(f"{path}/rematch").json()["rematch_offer"] == "white"
    assert client.delete(f"{path}/rematch").json()["rematch_offer"] is None


def test_a_search_of_signs_that_fold_to_many_words_is_answered(client):
    assert client.get("/api/games", params={"search": "\ufdfa" * 200}).json()["total"] == 0
