"""The worker pools."""

import asyncio
import threading
from contextlib import closing

import pytest

from kibitz.app.workers import WorkerPools
from kibitz.messages import current_language


@pytest.fixture
def pools():
    with closing(WorkerPools(cores=2)) as opened:
        yield opened


@pytest.fixture
def release(pools):
    """An event for blocked work to wait on. It is set before the pools close."""
    event = threading.Event()
    yield event
    event.set()


def test_work_keeps_its_callers_language(pools):
    async def ask(language):
        current_language.set(language)
        return await pools.games.run_for(language, current_language.get)

    async def ask_both():
        return await asyncio.gather(ask("de"), ask("fr"))

    assert pools.lessons.submit(asyncio.run, ask_both()).result(30) == ["de", "fr"]


def test_games_go_on_while_every_other_pool_is_full(pools, release):
    background = pools.reviews, pools.review_queue, pools.fetches, pools.imports
    for pool in (pools.analysis, pools.lessons, *background):
        for _ in range(pool.size + 1):
            pool.submit(release.wait)
    for pool in (pools.games, pools.game_requests, pools.move_checks):
        assert pool.submit(lambda: "done").result(30) == "done"


def test_a_player_who_gives_up_a_search_still_cannot_start_a_second_beside_it(pools, release):
    started = threading.Event()

    def search():
        started.set()
        release.wait()

    async def scenario():
        first = asyncio.create_task(pools.games.run_for("ann", search))
        await asyncio.to_thread(started.wait)
        first.cancel()
        second = asyncio.create_task(pools.games.run_for("ann", release.is_set))
        for _ in range(3):
            assert await pools.games.run_for("bob", release.is_set) is False
        release.set()
        return await second

    assert pools.lessons.submit(asyncio.run, scenario()).result(30) is True
