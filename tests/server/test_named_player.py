"""A request that names another player than the cookie's changes nothing."""

import pytest
from websockets.exceptions import ConnectionClosed

from kibitz.messages import Message
from kibitz.server.application import create_routes
from tests.server.friends import page


@pytest.fixture
def earlier(client, game):
    """The player of `game`, after whom somebody new has been chosen."""
    player = client.get("/api/me").json()["id"]
    client.post("/api/me/switch", json={"id": None})
    return player


def test_every_route_refuses_a_page_of_another_player(client, earlier):
    paths = create_routes().openapi()["paths"]
    routes = [(method, path) for path in paths for method in paths[path] if path != "/api/health"]
    assert len(routes) > 30
    for method, path in routes:
        answer = client.request(method, path, json={}, headers={"Kibitz-Player": earlier})
        assert (answer.status_code, "set-cookie" in answer.headers) == (409, False), path
        assert answer.json()["detail"] == str(Message("request-player-changed"))


def test_a_move_and_a_socket_are_checked_too(client, game, earlier):
    present = client.get("/api/me").json()["id"]
    client.post("/api/me/switch", json={"id": earlier})
    with (
        page(client, game, f"?player={present}") as socket,
        pytest.raises(ConnectionClosed, match="4409"),
    ):
        socket.recv(30)
    for named, status in [(present, 409), (earlier, 200)]:
        body, headers = {"move": "e4", "ply": 0}, {"Kibitz-Player": named}
        assert client.post(f"{game}/moves", json=body, headers=headers).status_code == status
