"""Two sets of services on one database, whose transactions a test can make overlap."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager

import sqlalchemy as sa

from kibitz.app.services import Services

_WAITING = (
    "SELECT count(*) FROM pg_stat_activity "
    "WHERE datname = current_database() AND wait_event_type = 'Lock'"
)


class TwoServers:
    def __init__(self, here, there, pool):
        self.here, self.there, self.pool = here, there, pool

    @contextmanager
    def holding(self, write):
        """Runs `write(here)` in a thread, and keeps its first change uncommitted during the block.

        Yields the call's future. This needs PostgreSQL.
        """
        is_held, release = threading.Event(), threading.Event()

        def hold(connection):
            has_written = connection.exec_driver_sql("SELECT txid_current_if_assigned()").scalar()
            if has_written and not is_held.is_set():
                is_held.set()
                release.wait(60)

        sa.event.listen(self.here.database._engine, "commit", hold)
        future = self.pool.submit(write, self.here)
        try:
            until(lambda: is_held.is_set() or future.done())
            assert is_held.is_set(), future.result()
            yield future
        finally:
            release.set()
            wait([future])

    def race(self, first, second):
        """Runs `first(here)` and `second(there)` at once, and returns their finished futures.

        On PostgreSQL the second goes as far as it can while the first is about to commit.
        """
        if self.here.database._engine.dialect.name == "sqlite":
            futures = self.pool.submit(first, self.here), self.pool.submit(second, self.there)
        else:
            with self.holding(first) as held:
                futures = held, self.pool.submit(second, self.there)
                until(lambda: futures[1].done() or self.count_waiting())
        wait(futures)
        return futures

    def count_waiting(self):
        """Returns how many transactions wait for a lock."""
        with self.there.database.reading() as connection:
            return connection.exec_driver_sql(_WAITING).scalar()


@contextmanager
def two_servers(folder, address):
    with (
        Services(folder, database=address) as here,
        Services(folder, database=address) as there,
        ThreadPoolExecutor(8) as pool,
    ):
        yield TwoServers(here, there, pool)


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)
