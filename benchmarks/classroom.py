"""A class starts the two-rook mate at one moment, on loopback, while a timed game is played.

The delay is from sending a move of that game to its arrival at the opponent's socket.
"""

import argparse
import asyncio
import statistics
import time

import psutil

from benchmarks.load import BenchmarkGame, Player, serving, until_ready

EXERCISE = "/api/lessons/two-rook-mate/exercises/5"
SECONDS_A_MOVE = 0.05


async def play_until(game: BenchmarkGame, is_over: asyncio.Task[float]) -> None:
    for ply, move in enumerate(game.moves):
        if is_over.done():
            return
        game.sent.append(time.perf_counter())
        await game.players[ply % 2].post(f"{game.path}/moves", {"move": move, "ply": ply})
        await asyncio.sleep(SECONDS_A_MOVE)


async def measure(url: str, server: psutil.Process, size: int) -> None:
    await until_ready(url)
    game, pupils = BenchmarkGame(url, 0, 200), [Player(url) for _ in range(size)]
    await game.set_up(is_relay=False)
    for pupil in pupils:
        await pupil.post(EXERCISE, {"entries": []})
    memory = [server.memory_info().rss]
    worked, began = sum(server.cpu_times()[:2]), time.perf_counter()

    async def lesson() -> float:
        await asyncio.gather(*(it.post(EXERCISE, {"entries": ["Ra4"]}) for it in pupils))
        return time.perf_counter() - began

    answered = asyncio.create_task(lesson())
    playing = asyncio.create_task(play_until(game, answered))
    while not playing.done():
        memory.append(server.memory_info().rss)
        await asyncio.sleep(SECONDS_A_MOVE)
    delays = [1000 * delay for delay in game.delays()]
    print(
        f"{size} pupils answered in {await answered:.1f} s, "
        f"for {sum(server.cpu_times()[:2]) - worked:.1f} s of the server's processor time. "
        f"Memory: {memory[0] >> 20} MB, then at most {max(memory) >> 20} MB. "
        f"{len(delays)} moves: median {statistics.median(delays):.0f} ms, "
        f"slowest {max(delays):.0f} ms."
    )
    for player in (*pupils, *game.players):
        await player.session.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=40)
    with serving(is_relay=False) as (url, pid):
        asyncio.run(measure(url, psutil.Process(pid), parser.parse_args().pupils))


if __name__ == "__main__":
    main()
