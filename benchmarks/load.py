"""Plays many timed games at once on loopback, against Kibitz and against a bare relay.

Each player has a cookie, a connection for moves and a WebSocket. The delay is from sending a
move to its arrival at the opponent's socket.
"""

import argparse
import asyncio
import gc
import os
import random
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import aiohttp
import psutil

from kibitz import Board
from kibitz.server.http_server import allow_many_files

SECONDS_PER_MOVE = 3
_PLY = re.compile(r'"ply":(\d+)')


class Player:
    """One browser, which notes when each ply first arrives at its socket."""

    def __init__(self, url: str) -> None:
        self.session = aiohttp.ClientSession(url, cookie_jar=aiohttp.CookieJar(unsafe=True))
        self.arrivals: dict[int, float] = {}

    async def post(self, path: str, body: object = None) -> bytes:
        async with self.session.post(path, json=body, raise_for_status=True) as answer:
            return await answer.read()

    async def watch(self, path: str) -> None:
        live = await self.session.ws_connect(f"{path}/live?presence=true")

        async def listen() -> None:
            async for message in live:
                if ply := _PLY.search(message.data):
                    self.arrivals.setdefault(int(ply[1]), time.perf_counter())

        self.listening = asyncio.create_task(listen())


class BenchmarkGame:
    """Two players, their moves, and the time at which each move was sent."""

    def __init__(self, url: str, number: int, plies: int) -> None:
        self.players = Player(url), Player(url)
        self.path = f"/api/games/{number}"
        self.moves = random_moves(number, plies)
        self.sent: list[float] = []

    async def set_up(self, is_relay: bool) -> None:
        if not is_relay:
            settings = {"opponent": "friend", "clock": {"seconds": 900, "increment": 10}}
            async with self.players[0].session.post("/api/games", json=settings) as answer:
                self.path = f"/api/games/{(await answer.json())['id']}"
            await self.players[1].post(f"{self.path}/join")
        for player in self.players:
            await player.watch(self.path)

    async def play(self, start: float) -> None:
        for ply, move in enumerate(self.moves):
            await asyncio.sleep(start + ply * SECONDS_PER_MOVE - time.perf_counter())
            self.sent.append(time.perf_counter())
            await self.players[ply % 2].post(f"{self.path}/moves", {"move": move, "ply": ply})

    def delays(self) -> list[float]:
        """Returns each move's delay in seconds, which is infinite if it never arrived."""
        return [
            self.players[1 - ply % 2].arrivals.get(ply + 1, float("inf")) - sent
            for ply, sent in enumerate(self.sent)
        ]

    async def is_stored(self) -> bool:
        async with self.players[0].session.get(self.path) as answer:
            return bool((await answer.json())["moves"] == self.moves)


def random_moves(seed: int, plies: int) -> list[str]:
    rng, board = random.Random(seed), Board()
    while board.ply() < plies:
        board.push(rng.choice(board.legal_moves))
        if board.is_game_over():
            board.reset()
    return [move.uci() for move in board.move_stack]


@contextmanager
def serving(is_relay: bool) -> Iterator[tuple[str, int]]:
    """Runs a server in a process of its own, and yields its address and its process id."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    command = ["benchmarks.relay"] if is_relay else ["kibitz", "serve", "--no-browser", "--port"]
    with tempfile.TemporaryDirectory() as home:
        options: Any = {"env": os.environ | {"KIBITZ_HOME": home}, "stdout": subprocess.DEVNULL}
        with subprocess.Popen([sys.executable, "-m", *command, port], **options) as server:
            try:
                yield f"http://127.0.0.1:{port}", server.pid
            finally:
                server.kill()


async def until_ready(url: str) -> None:
    async with aiohttp.ClientSession(url) as session, asyncio.timeout(60):
        while True:
            with suppress(aiohttp.ClientConnectionError):
                (await session.get("/api/health")).close()
                return
            await asyncio.sleep(0.1)


async def measure(is_relay: bool, games: int, plies: int) -> None:
    with serving(is_relay) as (url, pid):
        await until_ready(url)
        running = [BenchmarkGame(url, number, plies) for number in range(games)]
        for game in running:
            await game.set_up(is_relay)
        gc.collect()
        gc.disable()  # The players' own pauses must not be taken for the server's.
        server, rng, start = psutil.Process(pid), random.Random(0), time.perf_counter() + 3
        await asyncio.sleep(3)
        server.cpu_percent()
        await asyncio.gather(
            *(game.play(start + rng.uniform(0, SECONDS_PER_MOVE)) for game in running)
        )
        load, memory = server.cpu_percent(), server.memory_info().rss / 1e6
        await asyncio.sleep(2)
        delays = sorted(delay * 1000 for game in running for delay in game.delays())
        not_stored = 0 if is_relay else sum([not await game.is_stored() for game in running])
        lost = delays.count(float("inf")) + not_stored
        percentiles = " | ".join(f"{delays[int(len(delays) * p)]:.1f} ms" for p in (0.5, 0.99))
        name = "bare relay" if is_relay else "Kibitz"
        print(
            f"| {name} | {len(delays):,} | {lost} | {percentiles} | {load:.0f}% | {memory:.0f} MB |"
        )
        await asyncio.gather(*(p.session.close() for game in running for p in game.players))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--plies", type=int, default=20)
    options = parser.parse_args()
    allow_many_files()
    print("| server | moves | lost | median | 99% within | of a core | memory |")
    print("| --- | --- | --- | --- | --- | --- | --- |", flush=True)
    for is_relay in (False, True):
        asyncio.run(measure(is_relay, options.games, options.plies))


if __name__ == "__main__":
    main()
