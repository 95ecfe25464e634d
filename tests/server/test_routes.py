"""The HTTP routes of games, and the guards that every request passes."""

import asyncio
import json

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from kibitz.app.games.service import MoveSubmission
from kibitz.app.services import Services
from kibitz.server.application import create_app
from kibitz.server.games import routes
from kibitz.server.security import MAX_BODY_BYTES
from kibitz.server.share_links import ShareLinks
from tests.server.friends import move


@pytest.fixture
def services(tmp_path):
    with Services(tmp_path) as opened:
        yield opened


def live(server, game, **options):
    return connect(f"{server.url.replace('http', 'ws')}{game}/live", proxy=None, **options)


def test_a_game_is_played_to_its_end(client, game):
    for ply, text in enumerate(["f3", "e7e5", "g2-g4", "qh4"]):
        answer = move(client, game, text, ply).json()
    assert answer == client.get(game).json()
    assert (answer["moves"], answer["result"]) == (["f2f3", "e7e5", "g2g4", "d8h4"], "0-1")
    assert (answer["legal"], answer["ending"]["title"]) == ([], "Checkmate")
    assert move(client, game, "a3", 4).status_code == 409
    assert move(client, game, "Qh4#", 3).status_code == 200


def test_every_move_passes_through_its_route(services, monkeypatch):
    """So a check that is added to the route cannot miss any."""
    seen = []

    def noting(text, *more):
        seen.append(text)
        return MoveSubmission(text, *more)

    async def play(moves):
        transport = httpx.ASGITransport(create_app(services, ShareLinks((), ())))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            started = await client.post("/api/games", json={"opponent": "same_screen"})
            path = f"/api/games/{started.json()['id']}"
            return [(await move(client, path, *played)).status_code for played in moves]

    monkeypatch.setattr(routes, "MoveSubmission", noting)
    moves = [("e4", 0), ("e5", 1), ("Ke3", 2), ("d4", 0)]
    assert services.workers.lessons.submit(asyncio.run, play(moves)).result() == [
        200,
        200,
        422,
        409,
    ]
    assert seen == ["e4", "e5", "Ke3", "d4"]


def test_a_refused_move_is_422_with_its_data(client, game):
    answer = move(client, game, "f1c4", 0)
    assert answer.status_code == 422
    assert answer.json()["refusal"] == {
        "reason": "blocked",
        "text": "Your own pawn on e2 is in the way, and a bishop can't jump.",
        "squares": ["e2"],
        "arrows": [["f1", "e2"]],
        "article": "3.5",
        "lesson": "bishop",
    }


def test_a_repeat_is_harmless_and_anything_else_at_a_stale_ply_is_409(client, game):
    first = move(client, game, "e4", 0, version=0).json()
    assert move(client, game, "e2e4", 0, version=0).json() == first
    assert move(client, game, "d4", 0).status_code == 409
    assert move(client, game, "e5", 7).status_code == 409


def test_a_move_that_crosses_a_takeback_is_409(client, game):
    move(client, game, "e4", 0)
    client.post(f"{game}/actions", json={"action": "take_back", "side": "white", "version": 1})
    assert move(client, game, "d4", 0, version=0).status_code == 409
    assert move(client, game, "d4", 0, version=2).json()["moves"] == ["d2d4"]


def test_another_player_can_look_but_neither_list_nor_change(client, stranger, game):
    move(client, game, "e4", 0)
    resign = {"action": "resign", "side": "white", "version": 1}
    refused = [
        move(stranger, game, "e5", 1),
        move(stranger, game, "e4", 0),
        stranger.post(f"{game}/actions", json=resign),
        stranger.post(f"{game}/rematch"),
        stranger.delete(game),
    ]
    assert [answer.status_code for answer in refused] == [403] * 5
    assert stranger.get(game).json()["seats"] == []
    assert stranger.get("/api/games").json() == {"games": [], "total": 0, "marks": {}}


def test_castling_can_be_dropped_on_its_square_or_on_the_rook(client):
    body = {"opponent": "same_screen", "fen": "4k3/8/8/8/8/8/8/4K2R w K"}
    legal = client.post("/api/games", json=body).json()["legal"]
    assert [step["drops"] for step in legal if step["san"] == "O-O"] == [["g1", "h1"]]


def test_games_are_listed_by_page_and_can_be_deleted(client, game):
    drawn = {"opponent": "same_screen", "fen": "k7/8/8/8/8/8/8/K7 w"}
    newest = client.post("/api/games", json=drawn).json()
    page = client.get("/api/games", params={"limit": 1}).json()
    assert (page["total"], [row["id"] for row in page["games"]]) == (2, [newest["id"]])
    assert client.get("/api/games", params={"unfinished": True}).json()["total"] == 1
    assert (client.delete(game).status_code, client.get(game).status_code) == (204, 404)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"opponent": "same_screen", "fen": "8/8/8/8/8/8/8/K7 w"}, "Black has no king"),
        ({"opponent": "same_screen", "fen": "\ud800"}, "FEN|fen"),
        ({"opponent": "ghost"}, "opponent"),
        ({"opponent": "same_screen", "colour": "white"}, "colour"),
        ([], "body"),
    ],
)
def test_a_bad_request_names_its_cause(client, body, cause):
    headers = {"Content-Type": "application/json"}
    answer = client.post("/api/games", content=json.dumps(body), headers=headers)
    assert answer.status_code == 422
    assert any(word in answer.json()["detail"] for word in cause.split("|"))


def test_an_oversized_request_is_refused(client, game):
    assert move(client, game, "e" * MAX_BODY_BYTES, 0).status_code == 413


def test_another_sites_page_is_kept_out(server, client, game):
    origin = "http://elsewhere.example"
    assert client.delete(game, headers={"Origin": origin}).status_code == 403
    with pytest.raises(InvalidStatus), live(server, game, origin=origin):
        pass


def test_first_contact_sets_a_guarded_cookie_once(client):
    cookie = client.get("/api/health").headers["set-cookie"]
    assert all(part in cookie for part in ("kibitz_", "HttpOnly", "SameSite=lax"))
    assert "set-cookie" not in client.get("/api/health").headers


def test_any_address_serves_the_app_but_a_wrong_route_is_404(client):
    assert "<!doctype html>" in client.get("/games/anything").text.lower()
    assert client.get("/api/nothing").status_code == 404
    assert "/api/games/{game_id}/moves" in client.get("/openapi.json").json()["paths"]


def test_the_owners_link_makes_a_browser_the_same_player_as_the_terminal(server, client):
    client.get("/", params={"key": "x" * 32})
    with Services(server.home) as services:
        row = services.games.start(services.players.owner).row
    assert client.get(f"/api/games/{row.id}").json()["seats"] == []
    assert client.get(server.link).headers["location"] == "/"
    assert client.get(f"/api/games/{row.id}").json()["seats"] == ["white", "black"]


def test_the_socket_sends_the_game_and_then_each_change_from_any_process(server, client, game):
    with live(server, game) as socket, Services(server.home) as elsewhere:
        assert json.loads(socket.recv(10))["version"] == 0
        move(client, game, "e4", 0)
        assert json.loads(socket.recv(10))["moves"] == ["e2e4"]
        row = elsewhere.games.get(game.rsplit("/")[-1]).row
        elsewhere.games.move(row.players[True], row.id, MoveSubmission("e5", 1))
        assert json.loads(socket.recv(10))["moves"] == ["e2e4", "e7e5"]
        client.delete(game)
        with pytest.raises(ConnectionClosed, match="4404"):
            socket.recv(10)
