"""The released public routes. Other programs call them, so none may be changed or removed."""

import json

import pytest

from tests.server.friends import new_client, page

# Each with the schemas of its request and its answer.
ROUTES = {
    "GET /api/health": (None, None),
    "POST /api/games": ("NewGame", "Game"),
    "POST /api/games/{game_id}/join": (None, "Game"),
    "GET /api/games/{game_id}": (None, "Game"),
    "POST /api/games/{game_id}/moves": ("MoveRequest", "Game"),
    "GET /api/games/{game_id}/pgn": (None, None),
}
# The fields that a request must have, and then those that it may.
REQUESTS = {
    "NewGame": ("opponent", "color level fen chess960 clock"),
    "TimeControl": ("seconds", "increment opponent_seconds"),
    "MoveRequest": ("move ply", "version"),
}
ANSWERS = {
    "Game": "id version fen moves result",
    "RefusedMove": "refusal",
    "Refusal": "reason text squares arrows article lesson",
    "Problem": "detail",
}
CHOICES = {
    ("NewGame", "opponent"): "same_screen friend computer",
    ("NewGame", "color"): "white black random",
    ("Game", "result"): "* 1-0 0-1 1/2-1/2",
}


@pytest.fixture(scope="module")
def document(server):
    with new_client(server.url) as client:
        return client.get("/openapi.json").json()


def schema_of(message):
    schema = message.get("content", {}).get("application/json", {}).get("schema", {})
    return schema.get("$ref", "").rpartition("/")[2] or None


def test_the_public_routes_are_those_released_and_all_others_are_marked_internal(document):
    routes = {
        f"{method.upper()} {path}": route
        for path, methods in document["paths"].items()
        for method, route in methods.items()
    }
    public = {
        name: (schema_of(route.get("requestBody", {})), schema_of(route["responses"]["200"]))
        for name, route in routes.items()
        if route["tags"] != ["internal"]
    }
    assert public == ROUTES
    assert {tag for name in public for tag in routes[name]["tags"]} == {"public"}


def test_the_promised_fields_are_there(document):
    schemas = document["components"]["schemas"]
    for name, (required, optional) in REQUESTS.items():
        assert schemas[name]["required"] == required.split()
        assert set(schemas[name]["properties"]) >= set(optional.split())
    for name, fields in ANSWERS.items():
        assert set(schemas[name]["required"]) >= set(fields.split())
    for (name, field), choices in CHOICES.items():
        assert schemas[name]["properties"][field]["enum"] == choices.split()


def test_a_game_is_played_by_the_public_routes_alone(server):
    with new_client(server.url) as white, new_client(server.url) as black:
        settings = {
            "opponent": "friend",
            "color": "white",
            "clock": {"seconds": 600, "increment": 5},
        }
        game_id = white.post("/api/games", json=settings).json()["id"]
        path = f"/api/games/{game_id}"
        black.post(f"{path}/join").raise_for_status()
        with page(black, path) as live:
            assert json.loads(live.recv(30))["moves"] == []
            tries = [(black, "e4", 0), (white, "e5", 0), (white, "e4", 0), (white, "e4", 0)]
            statuses = [
                player.post(f"{path}/moves", json={"move": move, "ply": ply}).status_code
                for player, move, ply in [*tries, (white, "d4", 0)]
            ]
            assert statuses == [403, 422, 200, 200, 409]
            games = [json.loads(live.recv(30)), white.get(path).json()]
        fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
        for game in games:
            promised = [game[field] for field in ANSWERS["Game"].split()]
            assert promised == [game_id, 2, fen, ["e2e4"], "*"]
        assert "\n1. e4 " in white.get(f"{path}/pgn").text
