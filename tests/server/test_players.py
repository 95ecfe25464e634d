"""Switching players, private links and the club, and the server's guards and limits."""

from contextlib import ExitStack
from socket import create_connection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Close
from websockets.sync.client import connect

from kibitz.app.errors import LimitError
from kibitz.app.games.setup import make_settings
from kibitz.app.services import Services
from kibitz.messages import Message
from kibitz.server import rate_limits, schemas
from tests.conftest import serving
from tests.server.friends import awaited, move, new_client, page, pair


def name(client, nickname):
    return client.put("/api/me/name", json={"name": nickname}).json()


def test_a_game_is_as_the_routes_describe_it(client, stranger):
    path = pair(client, stranger, clock={"seconds": 60})
    for ply, text in enumerate(["f3", "e5", "g4", "Qh4"]):
        answer = move([client, stranger][ply % 2], path, text, ply)
        assert (
            schemas.Game.model_validate_json(answer.text).model_dump(mode="json") == answer.json()
        )


def test_presence_and_a_name_reach_the_other_player(client, stranger):
    name(stranger, '<b>"Bo"</b>')
    path = pair(client, stranger)
    with page(client, path, "?presence=true") as socket:
        with page(stranger, path):
            awaited(socket, lambda message: message.get("presence", {}).get("black"))
        awaited(socket, lambda message: "presence" in message and not message["presence"]["black"])
    assert '[Black "<b>\\"Bo\\"</b>"]' in client.get(f"{path}/pgn").text
    assert client.get(f"{path}/hints").status_code == 409


def test_one_browser_switches_only_between_its_own_players(client, stranger, game):
    first, outsider = name(client, "First"), name(stranger, "Outsider")
    assert client.post("/api/me/switch", json={"id": None}).json()["others"][0]["name"] == "First"
    assert (client.get("/api/games").json()["total"], client.delete(game).status_code) == (0, 403)
    assert client.post("/api/me/switch", json={"id": outsider["id"]}).status_code == 409
    client.post("/api/me/switch", json={"id": first["id"]})
    assert client.get("/api/games").json()["total"] == 1
    assert client.post("/api/me/forget").json()["others"] == []


def test_a_private_link_carries_a_player_but_takes_nothing_from_whoever_opens_it(client, stranger):
    for player in (client, stranger):
        player.post("/api/games", json={"opponent": "same_screen"})
    link = client.post("/api/me/link").json()
    assert link["qr"] is None
    stranger.get(link["url"])
    assert stranger.get("/api/games").json() == client.get("/api/games").json()
    assert client.get("/api/games").json()["total"] == 1


def test_the_owners_link_takes_nothing_from_another_player_of_the_browser(server, client):
    client.get(server.link)
    client.post("/api/me/switch", json={"id": None})
    game = client.post("/api/games", json={"opponent": "same_screen"}).json()["id"]
    client.get(server.link)
    assert client.get(f"/api/games/{game}").json()["seats"] == []
    assert len(client.get("/api/me").json()["others"]) == 1


def test_only_the_owner_sees_the_club_and_removes_a_player(server, client, game):
    member = name(client, "!Removed")["id"]
    move(client, game, "Ra3", 0)
    assert client.get("/api/club").status_code == 403
    assert client.delete(f"/api/club/{member}").status_code == 403
    with new_client(server.url) as owner:
        owner.get(server.link)
        club = owner.get("/api/club").json()
        assert club["link"] == {"url": f"{server.url}/", "qr": None}
        shown = club["members"][0]
        assert (shown["name"], shown["games"], shown["slips"][0]["count"]) == ("!Removed", 1, 1)
        owner.delete(f"/api/club/{member}").raise_for_status()
    assert (client.get(game).status_code, client.get("/api/me").json()["name"]) == (404, None)


@pytest.mark.parametrize(
    ("host", "status"),
    [("elsewhere.example", 403), ("localhost.example", 403), ("", 403), ("[::1]:80", 200)],
)
def test_only_the_servers_own_names_are_answered(client, host, status):
    assert client.get("/api/health", headers={"Host": host}).status_code == status


def test_the_host_is_checked_on_sockets_too_and_messages_are_small(client, game):
    loopback = client.base_url.host, client.base_url.port
    with pytest.raises(InvalidStatus), create_connection(loopback) as opened:
        connect(f"ws://elsewhere.example{game}/live", sock=opened).close()
    with page(client, game) as own:
        own.recv(30)
        own.send("x" * 2000)
        with pytest.raises(ConnectionClosed, match="1009"):
            own.recv(30)


def test_guessing_codes_is_limited_whatever_the_cookie(tmp_path):
    statuses = []
    with serving(tmp_path) as server, new_client(server.url) as guesser:
        for code in range(120):
            guesser.cookies.clear()
            statuses.append(guesser.post("/api/codes", json={"code": f"{code}"}).status_code)
    assert (set(statuses[:100]), 429 in statuses) == ({404}, True)


def test_a_rate_limit_runs_out_for_one_client_and_comes_back(monkeypatch):
    limiter = rate_limits.RateLimiter(burst=2, per_minute=60)
    monkeypatch.setattr(rate_limits.time, "monotonic", lambda: 0)
    for client in "aab":
        limiter.spend(client)
    with pytest.raises(LimitError):
        limiter.spend("a")
    monkeypatch.setattr(rate_limits.time, "monotonic", lambda: 1)
    limiter.spend("a")


def test_open_games_are_limited(server, client):
    with Services(server.home) as services:
        player = client.get("/api/me").json()["id"]
        for _ in range(rate_limits.MAX_OPEN_GAMES):
            services.games.start(player, make_settings())
    answer = client.post("/api/games", json={"opponent": "friend"})
    reason = Message("limit-open-games", limit=rate_limits.MAX_OPEN_GAMES)
    assert (answer.status_code, answer.json()["detail"]) == (429, str(reason))


def test_a_socket_past_a_limit_is_told_why(client, game):
    with ExitStack() as pages:
        for _ in range(50):
            pages.enter_context(page(client, game)).recv(30)
        with page(client, game) as last, pytest.raises(ConnectionClosed) as closed:
            last.recv(30)
    assert closed.value.rcvd == Close(4429, str(Message("limit-open-pages")))


def test_a_socket_that_says_too_much_is_told_why(client, game):
    def chatter(socket):
        for _ in range(20_000):
            socket.send("hello")
        while socket.recv(30):
            pass

    with page(client, game) as socket, pytest.raises(ConnectionClosed) as closed:
        chatter(socket)
    assert closed.value.rcvd == Close(4429, str(Message("limit-requests")))
