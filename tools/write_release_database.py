"""Writes the database that every later release must open whole. Run it once for each release.

    python -m tools.write_release_database

It plays through a real server, which takes over two minutes, for a deserted game must be waited
out. Beside the database it saves each player's cookie and all that they could see of it.
"""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

import httpx
from websockets.sync.client import connect

from kibitz import __version__
from kibitz.play.events import KINDS
from kibitz.reasons.endings import EndingKind

FOLDER = Path(__file__).parent.parent / "tests/release/databases"
KIBITZ = [sys.executable, "-m", "kibitz"]
TABLES = "SELECT name FROM sqlite_master WHERE type = 'table'"
CLOCK = {"seconds": 3600, "increment": 5}
QUEEN = "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1"
SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "
PGN = """[Event "Café open"] [White "Réti, A."] [Black "Çelik, B."] [Result "1-0"]
1. Nf3 { Flexible. [%clk 0:05:00] } d5 $1 (1... Nf6 2. c4) 2. c4 1-0

[Result "1/2-1/2"] 1. d4 d5 1/2-1/2

[Result "*"] 1. c4 *
"""
PUZZLES = """PuzzleId,FEN,Moves,Rating,Themes
club1,6k1/p4ppp/8/8/8/8/8/1R2K3 b - - 0 1,a7a6 b1b8,500,mateIn1 backRankMate
"""
# Moves are in chess notation, and anything else is an action of the side to move.
AT_ONE_SCREEN: list[tuple[str, dict[str, Any]]] = [
    ("f3 e5 g4 Qh4", {}),
    ("Qh1 take_back Qf7", {"fen": "7k/8/6K1/3Q4/8/8/8/8 w - - 0 1"}),
    ("Kxe2", {"fen": "4k3/8/8/8/8/8/4r3/4K3 w - - 0 1"}),
    ("h4", {"fen": "4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/4K3 w - - 0 1"}),
    ("Qa2", {"fen": QUEEN.replace("0 1", "149 90")}),
    ("Qa2 claim_draw", {"fen": QUEEN.replace("0 1", "99 60")}),
    (SHUFFLE * 4, {}),
    (SHUFFLE * 2 + "claim_draw", {}),
    ("offer_draw e4 decline_draw offer_draw e5 accept_draw", {}),
    ("resign", {"fen": QUEEN}),
    ("e4 e5", {"clock": {"seconds": 0.2}}),
    ("Qa2 Ke7", {"clock": {"seconds": 0.2}, "fen": QUEEN}),
    ("O-O", {"fen": "4k3/pp6/8/8/8/8/8/5KR1 w G - 0 1", "chess960": True}),
    ("e4 e5 pause resume Nf3 pause", {"clock": CLOCK | {"opponent_seconds": 1800}}),
]


class Player(httpx.Client):
    def __init__(self, url: str, cookies: dict[str, str] | None = None) -> None:
        super().__init__(base_url=f"{url}/api", cookies=cookies, trust_env=False, timeout=120)

    def ask(self, path: str, body: object = None, method: str = "POST") -> Any:
        answer = self.request(method, path, json=body).raise_for_status()
        return answer.json() if answer.content else None

    def see(self, path: str) -> Any:
        return self.ask(path, method="GET")

    def start(self, opponent: str, friend: "Player | None" = None, **settings: Any) -> str:
        path = f"/games/{self.ask('/games', {'opponent': opponent} | settings)['id']}"
        if friend:
            friend.ask(f"{path}/join")
        return path

    def play(self, path: str, steps: str, **more: Any) -> None:
        for step in steps.split():
            game = self.see(path)
            if re.fullmatch("[a-z_]{5,}", step):
                side = game["turn"] if game["turn"] in game["seats"] else game["seats"][0]
                action = {"action": step, "side": side, "version": game["version"]}
                self.ask(f"{path}/actions", action)
            else:
                self.ask(f"{path}/moves", {"move": step, "ply": game["ply"]} | more)

    def wait(self, path: str, field: str, unless: object = None) -> None:
        while self.see(path)[field] == unless:
            time.sleep(0.2)


def belongings(player: Player) -> dict[str, Any]:
    """Returns what is stored for a player, less the wording, which a later release may improve."""
    listed = player.see("/games?limit=100")["games"]
    course = player.see("/lessons")
    stars = {it["id"]: sorted(filter(None, it["stars"])) for it in course["lessons"]}
    return {
        "me": _pick(player.see("/me"), "id name is_owner"),
        "games": {game["id"]: _game(player, game["id"]) for game in listed},
        "stars": {lesson: earned for lesson, earned in stars.items() if earned},
        "slips": {it["lesson"]["id"]: it["illegal_moves"] for it in course["practice"]},
        "puzzles": _pick(player.see("/practice"), "rating tried solved own games"),
    }


def _game(player: Player, game_id: str) -> dict[str, Any]:
    game = player.see(f"/games/{game_id}")
    found = _pick(game, "opponent level chess960 time_control seats free_seat fen result")
    found |= _pick(game, "draw_offer takeback_offer rematch_offer rematch paused")
    found["moves"] = " ".join(game["moves"])
    found["comments"] = [move["comment"] for move in game["history"] if move["comment"]]
    found["ending"] = game["ending"] and game["ending"]["kind"]
    if game["opponent"] in ("friend", "imported"):
        found |= _pick(game, "white black")
    if game["clock"] and not game["clock"]["running"]:
        found["clock"] = _pick(game["clock"], "white black increment")
    if game["over"] and (review := player.see(f"/games/{game_id}/review")["review"]):
        found["review"] = _pick(review, "sides puzzles")
        found["judgments"] = [move["judgment"] for move in review["moves"]]
    return {name: value for name, value in found.items() if value not in (None, [])}


def _pick(answer: dict[str, Any], names: str) -> dict[str, Any]:
    return {name: answer[name] for name in names.split()}


def _play_alone(owner: Player) -> None:
    for steps, settings in AT_ONE_SCREEN:
        owner.play(owner.start("same_screen", **settings), steps)
    warned = owner.start("computer", level=3, fen="3rk3/8/8/8/8/8/7P/Q3K3 w - - 0 1", clock=CLOCK)
    owner.play(warned, "Qa8", coach=True)
    owner.wait(owner.start("computer", level=1, color="black"), "ply", unless=0)
    owner.post("/imports", content=PGN.encode()).raise_for_status()


def _play_friends(ann: Player, bo: Player) -> None:
    first = ann.start("friend", bo, clock=CLOCK)
    turns = "e4|e5|take_back|decline_takeback|Nf3|Nc6|take_back|accept_takeback|Nc3|resign"
    for number, step in enumerate(turns.split("|")):
        (ann, bo)[number % 2].play(first, step, thought=0)
    for player, method in [(ann, "POST"), (ann, "DELETE"), (ann, "POST"), (bo, "POST")]:
        running = f"/games/{player.ask(f'{first}/rematch', method=method)['id']}"
    for player, steps in [(bo, "d4"), (ann, "d5"), (bo, "offer_draw c4")]:
        player.play(running, steps, thought=0)
    bo.ask(first, method="DELETE")
    ann.play(ann.start("friend", bo), "abort")
    waiting = bo.start("friend", color="black")
    bo.ask(f"{waiting}/invitation")
    bo.ask(f"{waiting}/listing", {"listed": True}, "PUT")


@contextmanager
def _deserted(stayer: Player, leaver: Player, **settings: Any) -> Iterator[None]:
    path = stayer.start("friend", leaver, clock=CLOCK, **settings)
    for player, move in [(stayer, "Kd1"), (leaver, "Kd8"), (stayer, "Kc1")]:
        player.play(path, move)
    cookie = {"Cookie": "; ".join(map("=".join, stayer.cookies.items()))}
    address = f"ws://{stayer.base_url.netloc.decode()}/api{path}/live"
    with connect(address, additional_headers=cookie, proxy=None):
        yield
        while stayer.post(f"{path}/claim").status_code == httpx.codes.CONFLICT:
            time.sleep(1)


def _study(ann: Player) -> None:
    ann.ask("/lessons/rook/exercises/1", {"entries": ["c2 c7"]})
    path = ann.start("same_screen")
    ann.post(f"{path}/moves", json={"move": "Bc4", "ply": 0})  # Refused, and counted as a slip.
    ann.play(path, "e4 e5 Nf3 Qh4 d3 Qf4 a3 resign")
    ann.ask(f"{path}/review")
    ann.wait(f"{path}/review", "review")
    ann.ask(f"{path}/review/sides", {"sides": ["white"]})
    own = ann.see("/practice/next?theme=mine")["id"]
    ann.ask(f"/puzzles/{own}/answers", {"moves": ["Nxh4"]})
    ann.ask(f"/puzzles/{ann.see('/practice/next?theme=fork')['id']}/hints", {"moves": []})
    ann.ask("/puzzles/club1/answers", {"moves": ["Rb8"]})


def _fill(link: str) -> dict[str, Any]:
    with ExitStack() as stack:
        url = link.partition("/?")[0]
        players = {name: stack.enter_context(Player(url)) for name in ("Owner", "Ann", "Bø")}
        owner, ann, bo = players.values()
        owner.get(link)
        for name, player in players.items():
            player.ask("/me/name", {"name": name}, "PUT")
        with (
            _deserted(owner, bo, fen=QUEEN),
            _deserted(owner, bo, fen="q3k3/8/8/8/8/8/8/4K3 w - - 0 1"),
        ):
            _play_alone(owner)
            _study(ann)
        _play_friends(ann, bo)
        return {
            name: {"cookies": dict(player.cookies), "has": belongings(player)}
            for name, player in players.items()
        }


def _lacking(path: Path) -> set[str]:
    """Returns the tables, and the kinds of event and ending, of which a database has no example."""
    with closing(sqlite3.connect(path)) as database:
        kinds = database.execute("SELECT kind FROM events UNION SELECT ending FROM games")
        lacking = {*KINDS, *EndingKind} - {kind for (kind,) in kinds}
        tables = [name for (name,) in database.execute(TABLES)]
        return lacking | {
            t for t in tables if not database.execute(f"SELECT * FROM {t}").fetchall()
        }


def main() -> None:
    target = FOLDER / f"{__version__}.db"
    if target.exists():
        sys.exit(f"{target} exists, and a release's database is never written again.")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(KIBITZ_HOME=home, KIBITZ_DATABASE="", KIBITZ_ENGINE="builtin")
        subprocess.run([*KIBITZ, "puzzles", "import", "-"], input=PUZZLES.encode(), check=True)
        serve = [*KIBITZ, "serve", "--no-browser", "--port", "0"]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
            try:
                players = _fill(next(line for line in server.stdout or () if "://" in line).strip())
            finally:
                server.terminate()
        if Path(home, "kibitz.db-wal").exists():
            sys.exit("The server did not stop cleanly, so its database is not one file.")
        if lacking := _lacking(Path(home, "kibitz.db")):
            sys.exit(f"Add to this script, for it stores nothing of: {', '.join(sorted(lacking))}.")
        FOLDER.mkdir(exist_ok=True)
        shutil.copyfile(Path(home, "kibitz.db"), target)
    text = json.dumps({"written": int(time.time()), "players": players}, indent=1)
    target.with_suffix(".json").write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
