"""A stand-in on loopback for the parts of Lichess's and chess.com's APIs that Kibitz uses."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from kibitz.app.sites.catalog import SITES

# White's second move allows mate.
MOVES = "1. f3 e5 2. g4 Qh4# 0-1"


def game_text(white, black, date="2024.05.01", moves=MOVES, **tags):
    tags = {"White": white, "Black": black, "Result": moves.split()[-1], "UTCDate": date} | tags
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{moves}\n\n"


def lichess_game(game_id, white, black, variant="standard", status="mate", **tags):
    text = game_text(white, black, Site=f"https://lichess.org/{game_id}", **tags)
    return {"id": game_id, "variant": variant, "status": status, "pgn": text}


def chess_com_game(number, white, black, rules="chess"):
    link = f"https://www.chess.com/game/live/{number}"
    text = game_text(white, black, Site="Chess.com", Link=link)
    return {"url": link, "rules": rules, "end_time": number, "pgn": text}


class StandIn(ThreadingHTTPServer):
    """`pages` maps a path to its JSON, to its bytes, or to a function that answers by itself."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.pages, self.requests = {}, []
        self.variables = {site.variable: self.url for site in SITES.values()} | {"no_proxy": "*"}

    def add_lichess_account(self, name, games):
        self.pages[f"/api/user/{name}"] = {"id": name.lower(), "username": name}
        lines = "".join(f"{json.dumps(game)}\n" for game in games)
        self.pages[f"/api/games/user/{name}"] = lines.encode()

    def add_chess_com_account(self, name, months):
        account = f"/pub/player/{name}"
        self.pages[account] = {"username": name, "status": "basic"}
        archives = [f"{self.url}{account}/games/{month}" for month in months]
        self.pages[f"{account}/games/archives"] = {"archives": archives}
        self.pages |= {f"{account}/games/{month}": {"games": it} for month, it in months.items()}

    @property
    def paths(self):
        return [urlsplit(path).path for path, _ in self.requests]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers))
        page = self.server.pages.get(urlsplit(self.path).path)
        if callable(page):
            page(self)
        elif page is None:
            self.answer(404)
        else:
            self.answer(200, page if isinstance(page, bytes) else json.dumps(page).encode())

    def answer(self, status, body=b"", headers=()):
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | dict(headers)).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def standing_in():
    with StandIn() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
