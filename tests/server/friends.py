"""Helpers with which tests play against a real server, over HTTP and WebSocket."""

import json
from contextlib import closing

import httpx
from websockets.sync.client import connect


def new_client(url, **options):
    return closing(httpx.Client(base_url=url, trust_env=False, timeout=30, **options))


def pair(white, black, **settings):
    """Starts a game between the two clients, and returns its path."""
    game = white.post("/api/games", json={"opponent": "friend"} | settings).json()
    black.post(f"/api/games/{game['id']}/join").raise_for_status()
    return f"/api/games/{game['id']}"


def move(client, path, text, ply, **more):
    return client.post(f"{path}/moves", json={"move": text, "ply": ply, **more})


def page(client, path, query="", **options):
    """Opens the game's WebSocket with the client's cookies and language, as its page would."""
    cookie = "; ".join(f"{name}={value}" for name, value in client.cookies.items())
    address = f"ws://{client.base_url.netloc.decode()}{path}/live{query}"
    headers = {"Cookie": cookie, "Accept-Language": client.headers.get("Accept-Language", "en")}
    return connect(address, proxy=None, additional_headers=headers, **options)


def awaited(socket, condition):
    """Returns the first message that meets the condition."""
    while not condition(message := json.loads(socket.recv(30))):
        pass
    return message
