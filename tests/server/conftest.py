import httpx
import pytest


@pytest.fixture
def client(server):
    """A new player."""
    with httpx.Client(base_url=server.url, trust_env=False, timeout=30) as opened:
        yield opened


@pytest.fixture
def stranger(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=30) as opened:
        yield opened


@pytest.fixture
def game(client):
    """The path of a new game."""
    return "/api/games/" + client.post("/api/games", json={"opponent": "same_screen"}).json()["id"]
