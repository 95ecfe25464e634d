"""Plays games as fast as it can through servers that share PostgreSQL, and times their commits.

A trigger makes each commit of moves take a fixed time, as a slow disk or a distant replica would,
and notes when it began and ended. If writers take turns, no two commits overlap, and a second
server stores no more moves than one. Each game stays on one server.
"""

import argparse
import asyncio
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import psycopg

from benchmarks.load import Player, random_moves, until_ready
from tests import postgres

# Each transaction that stores moves adds one row to `signals`.
_SLOW_COMMITS = """
CREATE TABLE commits (began timestamptz, ended timestamptz);
CREATE FUNCTION slow_commit() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE began timestamptz := clock_timestamp();
BEGIN
    PERFORM pg_sleep({seconds});
    INSERT INTO commits VALUES (began, clock_timestamp());
    RETURN NULL;
END $$;
CREATE CONSTRAINT TRIGGER slow_commit AFTER INSERT ON signals
    DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION slow_commit();
"""
_COUNT_COMMITS = """
SELECT count(*), count(*) FILTER (WHERE EXISTS (
    SELECT FROM commits other
    WHERE other.ctid != one.ctid AND other.began < one.ended AND one.began < other.ended
)) FROM commits one
"""


@contextmanager
def serving(kibitz: list[str], database: str) -> Iterator[str]:
    """Runs a server on the database, and yields its address."""
    command = [*kibitz, "serve", "--no-browser", "--port", "0", "--database", database]
    with tempfile.TemporaryDirectory() as home:
        variables = os.environ | {"KIBITZ_HOME": home}
        with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as server:
            try:
                links = (re.search(r"http://[^/\s]+", line) for line in server.stdout or ())
                yield next(filter(None, links))[0]
            finally:
                server.kill()


async def start_game(player: Player) -> str:
    async with player.session.post("/api/games", json={"opponent": "same_screen"}) as answer:
        return f"/api/games/{(await answer.json())['id']}"


async def play(player: Player, path: str, moves: list[str]) -> None:
    for ply, move in enumerate(moves):
        await player.post(f"{path}/moves", {"move": move, "ply": ply})


async def measure(urls: list[str], database: str, options: argparse.Namespace) -> None:
    for url in urls:
        await until_ready(url)
    players = [Player(url) for url in urls for _ in range(options.games)]
    games = [
        (player, await start_game(player), random_moves(seed, options.plies))
        for seed, player in enumerate(players)
    ]
    with psycopg.connect(database, autocommit=True) as connection:
        connection.execute(_SLOW_COMMITS.format(seconds=options.commit_ms / 1000).encode())
        start = time.perf_counter()
        await asyncio.gather(*(play(*game) for game in games))
        rate = len(games) * options.plies / (time.perf_counter() - start)
        [(commits, overlapping)] = connection.execute(_COUNT_COMMITS)
    print(f"| {len(urls)} | {len(games)} | {rate:.0f} | {commits} | {overlapping / commits:.0%} |")
    await asyncio.gather(*(player.session.close() for player in players))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4, help="for each server")
    parser.add_argument("--plies", type=int, default=60)
    parser.add_argument("--commit-ms", type=float, default=50)
    parser.add_argument(
        "--kibitz",
        type=shlex.split,
        default=[sys.executable, "-m", "kibitz"],
        help="the command to measure, such as another release's",
    )
    options = parser.parse_args()
    print("| servers | games | moves a second | commits | overlapping another |")
    print("| --- | --- | --- | --- | --- |", flush=True)
    with postgres.running() as new_database:
        for count in (1, 2):
            database = new_database()
            with ExitStack() as servers:
                urls = [
                    servers.enter_context(serving(options.kibitz, database)) for _ in range(count)
                ]
                asyncio.run(measure(urls, database, options))


if __name__ == "__main__":
    main()
